"""The ways out: a tree as text in another format."""

from importlib import import_module

from ..core import limits
from ..core.tree import Tree

_WRITERS = {"json": ".writers.json_trees", "lp": ".writers.facts", "efg": ".writers.gambit", "test": ".writers.pacman"}


def write(tree: Tree, to: str) -> str:
    """The text of a tree as `gt`, `json`, `lp`, `efg` or `test`, without a final line break."""
    limits.check_nodes(tree.size)
    if to == "gt":
        return str(tree)
    text: str = import_module(_WRITERS[to], __package__).write(tree)
    return text
