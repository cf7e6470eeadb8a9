"""One offline HTML file, to step through an answer or to practise finding it."""

import hashlib
import html
import json
from importlib.resources import files
from string import Template

from ...core.tree import Tree
from ...results.base import Result
from ..annotations import Figure
from .look import Look
from .tasks import title
from .views import views

_SCRIPTS = ("numbers.js", "work.js", "stage.js", "replay.js", "practice.js", "page.js")
_INERT = str.maketrans({"<": r"\u003c", ">": r"\u003e", "&": r"\u0026"})  # so that no text can end the script


def page(subject: Result | Tree, found: list[Figure], look: Look) -> str:
    data = {"practise": look.blank, "situations": len(found), "views": views(subject, found, look)}
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).translate(_INERT)
    return Template(_asset("page.html")).substitute(
        style=_asset("page.css"),
        script="\n".join(map(_asset, _SCRIPTS)),
        title=html.escape(title(subject)),
        id=hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:16],  # under which work is kept
        data=text,
    )


def _asset(name: str) -> str:
    return (files(__package__) / "web" / name).read_text(encoding="utf-8")
