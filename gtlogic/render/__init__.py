"""Results as text and as pictures. Each renderer is imported when it is first used."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..core.tree import Tree
    from ..results.base import Result


def as_text(result: Result, brief: bool = False) -> str:
    from . import sentences, text

    return sentences.brief(result) if brief else text.full_text(result)


def as_svg(subject: Result | Tree) -> str:
    from .pictures import as_svg

    return as_svg(subject)


def as_dot(tree: Tree) -> str:
    from .pictures import as_dot

    return as_dot(tree)


def draw(subject: Result | Tree, path: str | os.PathLike[str], blank: bool = False) -> None:
    from .pictures import draw

    draw(subject, path, blank)
