"""One run of alpha-beta on a tree of numbers, for every verb that needs one."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ..core.exact import INF, Number, Value
from ..core.outline import Outline
from ..solver.facts import scale_for, tree_facts
from ..solver.program import Atoms, Program
from ..solver.scales import Point, Ranks, Scale
from .asking import unknown_leaf
from .options import Search


class Window(NamedTuple):
    alpha: Point
    beta: Point


class Visit(NamedTuple):
    """What the search learnt of a node, and what the node returned."""

    low: Value | None
    high: Value | None
    value: Value


@dataclass
class Run:
    """What a search did. Only `visited` is filled in by a brief run."""

    search: Search
    visited: set[int]
    value: Value | None = None
    move: int | None = None
    visits: dict[int, Visit] = field(default_factory=dict)
    passed: dict[int, Window] = field(default_factory=dict)  # what each reached node was given
    windows: dict[int, Window] = field(default_factory=dict)  # and what it narrowed that to
    best_moves: dict[int, list[int]] = field(default_factory=dict)  # by the true values, in the order of search
    total: Number = INF  # the --sum of a tree of payoff vectors
    bounds: dict[int, Number] = field(default_factory=dict)  # and where each player's node stops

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

    def line(self) -> list[int]:
        """The nodes on the line of play, as far as the search saw it."""
        nodes = [0]
        while moves := self.best_moves.get(nodes[-1]):
            nodes.append(self.outline.children[nodes[-1]][moves[0] - 1])
        return nodes


_SHOW_ALL = """
#show searched(N, A, B, Low, High, V) : learnt(N, A, B, Low, High), returns(N, V).
#show best/2.
#show given(N, A, B) : is(passed(alpha, N), A), is(passed(beta, N), B).
#show narrowed(N, A, B) : closed(N), is(of(alpha, N), A), is(of(beta, N), B).
#show worth(V) : root(N), is(of(value, N), V).
"""


def _solve(
    search: Search, encoding: str, show: str, leaves: Mapping[int, Number], constants: Mapping[str, object]
) -> tuple[Atoms, Scale]:
    outline = search.outline
    scale = scale_for(outline, [*search.numbers, *leaves.values()], arithmetic=search.keep == "move")
    facts = tree_facts(outline, scale, leaves) + search.facts(scale)
    return Program([encoding], facts, scale, search.constants | dict(constants), show).only_answer(), scale


def brief_run(search: Search, leaves: Mapping[int, Number] | None = None, mistake: str | None = None) -> Run:
    """Which nodes are visited, with `leaves` in place of what some leaves hold."""
    encoding, constants = ("mistakes.lp", {"mistake": mistake}) if mistake else ("alphabeta.lp", {})
    atoms, _ = _solve(search, encoding, "#show visited/1.", leaves or {}, constants)
    return Run(search, {node for (node,) in atoms["visited"]})


def full_run(search: Search, fail: str = "soft") -> Run:
    """Everything about a search. A blank leaf is refused if the search reads it."""
    atoms, scale = _solve(search, "intervals.lp", _SHOW_ALL, {}, {"fail": fail})
    point, number = scale.point, scale.number
    run = Run(search, {atom[0] for atom in atoms["searched"]})
    refuse_blanks_read(run)
    for node, alpha, beta, low, high, returned in atoms["searched"]:
        run.windows[node] = Window(point(alpha), point(beta))
        run.visits[node] = Visit(number(low), number(high), number(returned))
    run.windows |= {node: Window(point(alpha), point(beta)) for node, alpha, beta in atoms["narrowed"]}
    run.passed = {node: Window(point(alpha), point(beta)) for node, alpha, beta in atoms["given"]}
    best: dict[int, list[int]] = defaultdict(list)
    for node, move in sorted(atoms["best"], reverse=search.direction == "rtl"):
        best[node].append(move)
    run.best_moves = dict(best)
    run.value, run.move = number(atoms["worth"][0][0]), best[0][0] if 0 in best else None
    return run


def sibling_limits(search: Search) -> dict[tuple[int, int], tuple[int, int]]:
    """Where earlier siblings limit a node's alpha (0) or beta (1): how many they are, and which rank counts.

    That depends only on the parent's kind and width, so the encoding is asked about one parent of each sort.
    """
    outline, sorts = search.outline, defaultdict(list)
    for node, children in zip(outline.nodes, outline.children, strict=True):
        sorts[node.kind, len(children)].append(children)
    families = list(sorts.values())
    facts = [f"node({at},{kind}).child({at},I,c(I)):-I=1..{width}." for at, (kind, width) in enumerate(sorts)]
    show = """
        expands(N) :- inner(N).
        #show limit(0, N, P, I, J) : limit(alpha, N, c(P), top(_, _, I, J)).
        #show limit(1, N, P, I, J) : limit(beta, N, c(P), top(_, _, I, J)).
    """
    atoms = Program(["lib/shape.lp", "lib/windows.lp"], facts, Ranks([]), search.constants, show).only_answer()
    return {
        (end, children[position - 1]): (seen, rank)
        for end, sort, position, seen, rank in atoms["limit"]
        for children in families[sort]
    }


def refuse_blanks_read(run: Run) -> None:
    outline = run.outline
    read = [leaf for leaf in outline.blanks if leaf in run.visited]
    if read:
        raise unknown_leaf(outline, read[-1 if run.search.direction == "rtl" else 0], "the search reads a leaf, but")
