"""One offline HTML file, to step through an answer or to practise finding it."""

import json
from importlib.resources import files
from string import Template

from ...core.tree import Tree
from ...results.base import Result
from ..annotations import Figure
from .views import views

_SCRIPTS = ("numbers.js", "stage.js", "replay.js", "practice.js", "page.js")
_INERT = str.maketrans({"<": r"\u003c", ">": r"\u003e", "&": r"\u0026"})  # so that no text can end the script


def page(subject: Result | Tree, found: list[Figure], blank: bool) -> str:
    data = {"practise": bool(blank), "situations": len(found), "views": views(subject, found)}
    return Template(_asset("page.html")).substitute(
        style=_asset("page.css"),
        script="\n".join(map(_asset, _SCRIPTS)),
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).translate(_INERT),
    )


def _asset(name: str) -> str:
    return (files(__package__) / "web" / name).read_text(encoding="utf-8")
