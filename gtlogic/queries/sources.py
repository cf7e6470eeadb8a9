"""Where the two ends of a window came from, read off the windows along the way to it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from ..core.kinds import CHANCE
from .options import Search

ALPHA, BETA = 0, 1


class Source(NamedTuple):
    """What last moved one end of a window, on the way into the node `at`."""

    cause: Literal["nothing", "siblings", "bounds", "chance", "move"]
    at: int


class Sources:
    """The source of each end of each window. Only whether two ends are equal is used of them."""

    def __init__(
        self, search: Search, passed: Mapping[int, Sequence[object]], windows: Mapping[int, Sequence[object]]
    ) -> None:
        self._search, self._passed, self._windows = search, passed, windows
        self._known: dict[tuple[int, int], Source] = {}

    def of(self, end: int, node: int) -> Source:
        path = []
        while not (source := self._known.get((end, node)) or self._own(end, node)):
            path.append(node)
            node = self._search.outline.parent[node]
        self._known.update(((end, below), source) for below in path)
        return source

    def _own(self, end: int, node: int) -> Source | None:
        outline = self._search.outline
        parent, passed = outline.parent[node], self._passed[node][end]
        if self._windows[node][end] != passed:
            return Source("bounds", node)
        if parent < 0:
            return Source("nothing", node)
        if outline.nodes[parent].kind == CHANCE:
            return Source("chance", node)
        if passed == self._windows[parent][end]:
            return None
        return Source("move" if parent == 0 and self._search.keep == "move" else "siblings", node)


def earlier_siblings(search: Search, node: int) -> list[int]:
    """The siblings that are searched before a node."""
    siblings = search.outline.in_turn(search.outline.parent[node], search.direction)
    return siblings[: siblings.index(node)]
