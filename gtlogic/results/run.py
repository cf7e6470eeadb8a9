"""The record of one search on one tree, with the reasons that the encodings give for it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ..core.exact import INF, Interval, Number, Point, Value
from ..core.outline import Outline
from ..core.search import Search
from .evidence import Forcing, Pair


class Window(NamedTuple):
    alpha: Point
    beta: Point


class Visit(NamedTuple):
    """What the search learnt of a node, and what the node returned."""

    low: Value | None
    high: Value | None
    value: Value | None  # None if the search goes by the definition, and has not learnt it


class Source(NamedTuple):
    """What last moved one end of a window, on the way into the node `at`. See `reasons/sources.lp`."""

    cause: str
    at: int


@dataclass
class Evidence:
    """What one node's window rests on. See `reasons/evidence.lp`."""

    set_by: list[int] = field(default_factory=list)
    rests_on: list[range] = field(default_factory=list)  # the ids of some earlier subtrees


@dataclass
class Run:
    """What a search did. A brief run has only `visited`."""

    search: Search
    visited: set[int] = field(default_factory=set)
    value: Value | None = None
    move: int | None = None
    failed: str | None = None  # "high" or "low", if the value is not inside the first window
    visits: dict[int, Visit] = field(default_factory=dict)
    best_moves: dict[int, list[int]] = field(default_factory=dict)  # in the order of search
    passed: dict[int, Window] = field(default_factory=dict)  # what a node was given, if bounds narrow it
    windows: dict[int, Window] = field(default_factory=dict)  # of each node that the search reaches
    limited: set[int] = field(default_factory=set)  # the nodes whose earlier siblings tightened their window
    sources: dict[tuple[int, str], Source] = field(
        default_factory=dict
    )  # by cut or explained leaf, and "alpha" or "beta"
    evidence: dict[int, Evidence] = field(default_factory=dict)  # for the leaves that were asked about, or their cuts
    ranges: dict[int, Interval] = field(default_factory=dict)  # floor and ceiling of the children of chance nodes
    true_values: dict[int, Value] = field(default_factory=dict)  # of visited nodes, if they were worked out
    total: Number = INF  # the --sum of a tree of payoff vectors
    rival_has: dict[int, Number] = field(default_factory=dict)  # see `reasons/shallow.lp`
    forcings: dict[int, Forcing] = field(default_factory=dict)  # by cut, if the search goes by the definition
    pairs: dict[int, Pair] = field(default_factory=dict)  # by leaf, for those that were asked about and are read

    @property
    def outline(self) -> Outline:
        return self.search.outline

    @cached_property
    def pruned(self) -> tuple[int, ...]:
        return tuple(number for number, leaf in enumerate(self.outline.leaves, 1) if leaf not in self.visited)

    @cached_property
    def cuts(self) -> tuple[int, ...]:
        """The topmost pruned nodes."""
        visited = self.visited
        parents = enumerate(self.outline.parent)
        return tuple(at for at, parent in parents if at not in visited and (parent in visited or parent < 0))

    @property
    def leaves_read(self) -> int:
        return len(self.outline.leaves) - len(self.pruned)

    def given(self, node: int) -> Window:
        """The window that a node was passed."""
        return self.passed.get(node) or self.windows[node]

    def ends(self, node: int) -> tuple[Number | None, Number | None]:
        """A node's alpha and beta as JSON has them: without ε, and None where there is no window."""
        window = self.windows.get(node)
        return (window.alpha.real, window.beta.real) if window else (None, None)

    def leaves_behind(self, node: int) -> list[int]:
        """The leaves that were read, and on which an explained node's window rests."""
        if node in self.forcings:
            return list(self.forcings[node].leaves)
        subtrees, children = self.evidence.get(node, Evidence()).rests_on, self.outline.children
        return sorted({at for ids in subtrees for at in ids if at in self.visited and not children[at]})

    def line(self) -> list[int]:
        """The nodes on the line of play, as far as the search saw it."""
        nodes = [0]
        while moves := self.best_moves.get(nodes[-1]):
            nodes.append(self.outline.children[nodes[-1]][moves[0] - 1])
        return nodes
