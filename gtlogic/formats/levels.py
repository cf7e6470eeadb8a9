"""Trees whose nodes take their kinds from their depth: nested lists, and `--shape` over a row of leaves."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from ..core import limits
from ..core.builders import Leaf
from ..core.errors import InputError, cite
from ..core.exact import to_count
from ..core.kinds import LEAF, to_kind
from ..core.tree import Tree

Levels: TypeAlias = str | Sequence[str] | None
Shape: TypeAlias = str | int | Sequence[int] | None


def read_levels(levels: Levels) -> tuple[str, ...]:
    """The kinds of `--levels max,min`; none if the option is not given."""
    if levels is None:
        return ()
    words = levels.replace(",", " ").split() if isinstance(levels, str) else levels
    if not words or not isinstance(words, Iterable):
        raise InputError("--levels names no kind.", "Write it like max,min or max,chance,min.")
    return tuple(map(to_kind, words))


def kind_at(depth: int, levels: tuple[str, ...], children: Sequence[Tree]) -> str:
    """The kind of a list at some depth: by default max and min in turn, or the players in turn."""
    if levels:
        return levels[depth % len(levels)]
    players = max((child.players for child in children), default=0)
    return f"p{depth % players + 1}" if players else ("max", "min")[depth % 2]


def from_lists(lists: object, levels: tuple[str, ...] = ()) -> Tree:
    """A tree from Python lists, whose items are lists, trees, or anything that `Leaf` takes."""
    top: list[Tree] = []
    stack: list[tuple[Iterator[object], list[Tree]]] = [(iter([lists]), top)]
    size = 0
    while stack:
        items, children = stack[-1]
        for item in items:
            size += 1
            limits.check_nodes(size)
            if isinstance(item, list):
                limits.check_depth(len(stack))
                stack.append((iter(item), []))
                break
            children.append(item if isinstance(item, Tree) else Leaf(item))
        else:
            stack.pop()
            if stack:
                stack[-1][1].append(Tree(kind_at(len(stack) - 1, levels, children), children))
    return top[0]


def read_shape(shape: Shape) -> list[int]:
    """The width of each level of `--shape 3,3` or `3^2`."""
    parts = (
        re.split(r"[,x×\s]+", re.sub(r"\s*(\^|\*\*)\s*", "^", shape.strip()))
        if isinstance(shape, str)
        else shape
    )
    widths: list[int] = []
    for part in parts if isinstance(parts, Iterable) else [parts]:
        match = re.fullmatch(r"(\d+)(?:\^(\d+))?", str(part))
        if not match:
            raise InputError(f"{cite(shape)} is not a shape.", "Give each level's width, like 3,3,2, or 3^2.")
        times = to_count(match[2] or 1, "the depth of --shape", 1)
        widths += [to_count(match[1], "a width of --shape", 1)] * min(times, limits.DEPTH + 1)
        size = level = 1
        for width in widths if len(widths) > limits.DEPTH or widths[-1] > 1 else ():
            level *= width
            size += level
            limits.check_nodes(size, "a tree of that shape")
        limits.check_depth(len(widths))
    return widths


def from_shape(shape: Shape, row: Sequence[Tree] | None, levels: tuple[str, ...] = ()) -> Tree:
    """A complete tree over a row of leaves; without a row, every leaf is unknown."""
    widths = read_shape(shape)
    size = leaves = 1
    for width in widths:
        leaves *= width
        size += leaves
    limits.check_nodes(size, "a tree of that shape")
    layer = [Tree(LEAF)] * leaves if row is None else list(row)
    if len(layer) != leaves:
        cause = f"the shape has {leaves:,} leaves, but the row has {len(layer):,}."
        raise InputError(cause, "Change the shape, or give one value for each leaf (? for an unknown).")
    for depth, width in reversed(list(enumerate(widths))):
        groups = [layer[start : start + width] for start in range(0, len(layer), width)]
        layer = [Tree(kind_at(depth, levels, group), group) for group in groups]
    return layer[0]
