"""Trees as programs take them: nested lists of integers, with max at the root and levels that alternate."""

from collections.abc import Iterator
from typing import TypeAlias

from .kinds import LEAF
from .tree import Tree

Nested: TypeAlias = "int | tuple[Nested, ...]"


def as_tree(nested: Nested, kind: str = "max") -> Tree:
    if isinstance(nested, int):
        return Tree(LEAF, value=nested)
    return Tree(kind, [as_tree(child, "min" if kind == "max" else "max") for child in nested])


def walk(nested: Nested) -> Iterator[Nested]:
    """The subtrees, in preorder."""
    yield nested
    for child in () if isinstance(nested, int) else nested:
        yield from walk(child)


def leaf_ids(nested: Nested) -> list[int]:
    return [at for at, node in enumerate(walk(nested)) if isinstance(node, int)]


def leaf_depths(nested: Nested) -> set[int]:
    return {0} if isinstance(nested, int) else {depth + 1 for child in nested for depth in leaf_depths(child)}


def is_of(family: str, nested: Nested) -> bool:
    """Whether a tree has a move, and is of one of the families of `encodings/small_trees.lp`."""
    is_binary = all(isinstance(node, int) or len(node) == 2 for node in walk(nested))
    is_uniform = len(leaf_depths(nested)) == 1
    return not isinstance(nested, int) and {"any": True, "uniform": is_uniform}.get(family, is_uniform and is_binary)


def complexity(nested: Nested) -> tuple[int, int]:
    """The nodes, and then how far the numbers lie along 0, 1, -1, 2, -2, ..."""
    nodes = list(walk(nested))
    return len(nodes), sum(2 * abs(node) - (node > 0) for node in nodes if isinstance(node, int))
