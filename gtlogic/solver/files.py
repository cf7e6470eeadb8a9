"""Finding and loading the encodings."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

_INCLUDE = re.compile(r'^#include "(.+)"\.$', re.MULTILINE)
_SHOW = re.compile(r"^#show.*$", re.MULTILINE)

# Python has exact rationals, and has checked the tree before it gets here.
_REPLACED = {"lib/integers.lp": "lib/rationals.lp", "lib/checks.lp": None}


def encodings() -> Path:
    """The folder of the `.lp` files that gtlogic runs, and that a plain `clingo` can run too."""
    package = Path(__file__).resolve().parent.parent
    installed = package / "encodings"
    return installed if installed.is_dir() else package.parent / "encodings"


@cache
def source(names: tuple[str, ...]) -> str:
    """The text of some encodings and of all they include, without `#show`: each query says what it reads.

    Includes are resolved here because clingo would look in the user's working directory first.
    """
    folder, texts, todo = encodings(), {}, list(names)
    while todo:
        name = todo.pop(0)
        file = _REPLACED.get(name, name)
        if file and file not in texts:
            text = (folder / file).read_text("utf-8")
            todo += _INCLUDE.findall(text)
            texts[file] = _SHOW.sub("", _INCLUDE.sub("", text))
    return "\n".join(texts.values())
