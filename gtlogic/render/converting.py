"""`convert`: a tree in another format."""

from __future__ import annotations

from typing import Unpack

from ..formats.reading import Reading, as_tree
from ..formats.writing import write
from ..queries.asking import choice
from . import as_dot

FORMATS = ("gt", "json", "lp", "efg", "dot")


def convert(tree: object = None, to: str = "gt", **reading: Unpack[Reading]) -> str:
    """The text of a tree as `gt` (the notation), `json`, `lp` (facts for clingo), `efg` or `dot`.

    >>> convert([[1, 2], 3])
    'max(min(1, 2), 3)'
    """
    to, found = choice(to, "--to", *FORMATS), as_tree(tree, **reading)
    return as_dot(found) if to == "dot" else write(found, to)
