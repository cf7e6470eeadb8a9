"""The ways out: a tree as text in another format."""

from __future__ import annotations

from importlib import import_module

from ..core import limits
from ..core.errors import InputError, cite, did_you_mean
from ..core.tree import Tree

_WRITERS = {"json": ".json_trees", "lp": ".facts_writer", "efg": ".gambit_writer"}
_FORMATS = ("gt", *_WRITERS)


def write(tree: Tree, to: str) -> str:
    """The text of a tree as `gt`, `json`, `lp` or `efg`, without a final line break."""
    name = to.strip().lower().removeprefix(".") if isinstance(to, str) else ""
    if name not in _FORMATS:
        fix = f"{did_you_mean(name, (*_FORMATS, 'dot'))}The formats are {', '.join(_FORMATS)} and dot."
        raise InputError(f"{cite(to)} is not a format that a tree can be written in.", fix)
    limits.check_nodes(tree.size)
    if name == "gt":
        return str(tree)
    text: str = import_module(_WRITERS[name], __package__).write(tree)
    return text
