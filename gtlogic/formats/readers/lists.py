"""Trees whose nodes take their kinds from their depth: `--levels`, and `--shape` over a row of leaves."""

import math
import re
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias, TypeGuard

from ...core import limits
from ...core.errors import InputError, cite
from ...core.exact import spell, to_count
from ...core.kinds import LEAF, to_kind
from ...core.rules import NO_RULES, Rules
from ...core.tree import Tree

Levels: TypeAlias = str | Sequence[str] | None
Shape: TypeAlias = str | int | Sequence[int] | None


class LevelKinds:
    """The kinds of one tree: those that its rules define, and those that `--levels` gives to nodes that have none."""

    def __init__(self, levels: Levels, rules: Rules = NO_RULES) -> None:
        words = levels.replace(",", " ").split() if isinstance(levels, str) else levels
        self.rules, self.uses = rules, 0  # how many nodes took their kinds from their depth
        self.given = tuple(map(self.named, words)) if isinstance(words, Iterable) else ()
        if levels is not None and not self.given:
            raise InputError("--levels names no kind.", "Write it like max,min or max,chance,min.")

    def named(self, word: object) -> str:
        return to_kind(word, self.rules.own_kinds)

    def node(self, kind: str, children: Iterable[Tree], **keywords: Any) -> Tree:
        return Tree(kind, children, _rules=self.rules, **keywords)

    def at(self, depth: int, children: Sequence[Tree]) -> str:
        """The kind at some depth: by default max and min in turn, or the players in turn."""
        self.uses += 1
        if self.given:
            return self.given[depth % len(self.given)]
        players = max((child.players for child in children), default=0)
        return f"p{depth % players + 1}" if players else ("max", "min")[depth % 2]

    def check_used(self) -> None:
        """Refuse levels that changed nothing, rather than answer about another tree than was meant."""
        if self.given and not self.uses:
            fix = "Leave out --levels, or write the nodes as lists: [[3, 12], [2, 4]]."
            raise InputError("--levels cannot apply: every node already has its kind.", fix)


def is_list(thing: object) -> TypeGuard[Iterable[object]]:
    """Whether a Python object lists children: a list, a range or a NumPy array."""
    return isinstance(thing, list | range) or (type(thing).__name__ == "ndarray" and getattr(thing, "ndim", 0) > 0)


def read_shape(shape: Shape) -> list[int]:
    """The width of each level of `--shape 3,3` or `3^2`."""
    parts = re.split(r"[,x×\s]+", re.sub(r"\s*(\^|\*\*)\s*", "^", shape.strip())) if isinstance(shape, str) else shape
    widths: list[int] = []
    size = level = 1
    for part in parts if isinstance(parts, Iterable) else [parts]:
        match = re.fullmatch(r"(\d+)(?:\^(\d+))?", spell(part) if type(part) is int else str(part))
        if not match:
            raise InputError(f"{cite(shape)} is not a shape.", "Give each level's width, like 3,3,2, or 3^2.")
        times = to_count(match[2] or 1, "the depth of --shape", 1)
        width = to_count(match[1], "a width of --shape", 1)
        for _ in range(times):
            widths.append(width)
            level *= width
            size += level
            limits.check_nodes(size, "a tree of that shape")
            limits.check_depth(len(widths))
    if not widths:
        raise InputError("--shape gives no width.", "Give each level's width, like 3,3,2, or 3^2.")
    return widths


def from_shape(shape: Shape, row: Sequence[Tree] | None, levels: LevelKinds) -> Tree:
    """A complete tree over a row of leaves; without a row, every leaf is unknown."""
    widths = read_shape(shape)
    leaves = math.prod(widths)
    layer = [Tree(LEAF)] * leaves if row is None else list(row)
    if len(layer) != leaves:
        cause = f"the shape has {leaves:,} leaves, but the row has {len(layer):,}."
        raise InputError(cause, "Change the shape, or give one value for each leaf (? for an unknown).")
    for depth, width in reversed(list(enumerate(widths))):
        groups = [layer[start : start + width] for start in range(0, len(layer), width)]
        layer = [levels.node(levels.at(depth, group), group) for group in groups]
    return layer[0]
