"""A search in words: why each cut was made, and the steps that led there."""

from __future__ import annotations

import operator
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..core.exact import INF, Number, Value, is_infinite, spell
from ..core.kinds import CHANCE, MEDIANS, player_of
from ..core.words import series
from ..solver.scales import Point
from .result import Record
from .searching import Run, Window
from .sources import ALPHA, BETA, Source, Sources, earlier_siblings


@dataclass(frozen=True)
class Step(Record):
    """One step of a trace. `event` is `enter`, `read`, `update`, `cut` or `return`."""

    event: str
    node: int
    alpha: Number | None
    beta: Number | None
    value: Value | None
    text: str


@dataclass(frozen=True)
class Why(Record):
    """Why one leaf was pruned or read."""

    leaf: int
    pruned: bool
    cut: int | None  # the topmost pruned node above it
    nodes: tuple[int, ...]  # the nodes that set the ends of the window
    leaves: tuple[int, ...]  # the leaves from which they got them
    alpha: Number | None
    beta: Number | None
    text: str


def spell_point(point: Point) -> str:
    return spell(point.real) + ("" if not point.nudge else "+ε" if point.nudge > 0 else "-ε")


def spell_window(window: Window) -> str:
    return f"α = {spell_point(window.alpha)}, β = {spell_point(window.beta)}"


class Explainer:
    """Puts a full run into sentences."""

    def __init__(self, run: Run) -> None:
        self.run, self.outline, self.name = run, run.outline, run.outline.name
        self.sources = Sources(run.search, run.passed, run.windows)

    def reason(self, cut: int) -> str:
        """Why a topmost pruned node was pruned, as a clause."""
        outline, parent = self.outline, self.outline.parent[cut]
        if outline.has_players:
            return self._shallow_reason(parent)
        if cut in self._impossible:
            return f"its probability at {self.name(parent)} is 0"
        if self.run.search.keep == "move" and outline.children[0] == [cut]:
            return "there is only one move"
        alpha, beta = self.sources.of(ALPHA, cut), self.sources.of(BETA, cut)
        window = self.run.windows[cut]
        if alpha == beta and alpha.cause == "bounds":
            return f"the bounds already fix {self.name(alpha.at)} at {spell(window.alpha.real)}"
        if alpha == beta and alpha.cause == "siblings":
            return f"{self.name(outline.parent[alpha.at])} is {spell(window.alpha.real)}, whatever the rest hold"
        first, second = sorted([(ALPHA, alpha), (BETA, beta)], key=lambda side: _lateness(side[1]), reverse=True)
        clauses = (self._clause(end, source, window[end], end == second[0]) for end, source in (first, second))
        return ", and ".join(clauses)

    @cached_property
    def _impossible(self) -> set[int]:
        return {
            child
            for node, children in zip(self.outline.nodes, self.outline.children, strict=True)
            if node.probabilities
            for child, probability in zip(children, node.probabilities, strict=True)
            if not probability
        }

    def _clause(self, end: int, source: Source, point: Point, outer: bool) -> str:
        node, number, lower = self.name(source.at), spell(point.real), end == ALPHA
        if source.cause == "nothing" or point.real == (-INF if lower else INF):
            return f"nothing is {'lower' if lower else 'higher'}"
        if source.cause == "bounds":
            return f"the bounds keep {node} at {number} or {'above' if lower else 'below'}"
        parent = self.outline.parent[source.at]
        if source.cause == "siblings":
            owns = self.outline.nodes[parent].kind == ("max" if lower else "min")
            verb = (
                "already has"
                if owns and (outer or is_infinite(point.real))
                else f"is at {'least' if lower else 'most'}"
            )
            return f"{self.name(parent)} {verb} {number}"
        inclusive = point.nudge or self.run.search.cutoff == "strict"
        beyond, short = ("more", "less") if lower else ("less", "more")
        inside = f"{number} or {beyond}" if inclusive else f"{beyond} than {number}"
        if source.cause == "chance":
            return f"{node} needs {inside} to matter to {self.name(parent)}"
        if lower == (self.outline.tree.kind == "max"):
            return f"{node} needs {inside} to become the move"
        return f"{f'{short} than {number}' if inclusive else f'{number} or {short}'} already makes {node} the move"

    def _shallow_reason(self, node: int) -> str:
        player = player_of(self.outline.nodes[node].kind)
        vector, bound = self.run.visits[node].value, self.run.bounds[node]
        assert isinstance(vector, tuple)
        has = f"player {player} already has {spell(vector[player - 1])} at {self.name(node)}"
        if bound == self.run.total:
            return f"{has}, which is all there is"
        total, parent = self.run.total, self.outline.parent[node]
        return (
            f"{has}, which leaves at most {spell(total - vector[player - 1])} for player "
            f"{player_of(self.outline.nodes[parent].kind)}, "
            f"who already has {spell(total - bound)} at {self.name(parent)}"
        )

    def cuts(self) -> Iterator[tuple[list[int], str]]:
        """The topmost pruned nodes in the order of search, grouped where they have one reason."""
        group: list[int] = []
        reason = ""
        for cut in self.run.cuts[:: -1 if self.run.search.direction == "rtl" else 1]:
            previous, reason = reason, self.reason(cut)
            if group and reason != previous:
                yield group, previous
                group = []
            group.append(cut)
        if group:
            yield group, reason

    def describe(self, node: int) -> str:
        """A pruned node, with its leaves if it is not one."""
        if not self.outline.children[node]:
            return self.outline.name_and_value(node)
        leaves = self.outline.leaves_below(node)
        ends = dict.fromkeys([self.name(leaves[0]), self.name(leaves[-1])])
        return f"{self.name(node)} ({(', ' if len(leaves) == 2 else ' to ').join(ends)})"

    def trace(self) -> Iterator[Step]:
        """The steps of the search, in order."""
        run, outline = self.run, self.outline
        current = dict(run.windows)  # each node's window, as its children narrow it
        stack = [(0, False)]
        while stack:
            node, leaving = stack.pop()
            name, parent = self.name(node), outline.parent[node]
            if leaving:
                yield self._step("return", node, current.get(node), f"{name} returns {self._returned(node)}.")
                continue
            if self._narrows(parent) and node in run.passed and run.passed[node] != current[parent]:
                window = current[parent] = run.passed[node]
                yield self._step("update", parent, window, f"{self.name(parent)} now has {spell_window(window)}.")
            window_here = run.windows.get(node)
            if node not in run.visited:
                yield self._step("cut", node, window_here, f"Cut {self.describe(node)}: {self.reason(node)}.")
            elif not outline.children[node]:
                yield self._step("read", node, window_here, f"Read {outline.name_and_value(node)}.")
            else:
                entering = f" with {spell_window(window_here)}" if window_here else ""
                yield self._step("enter", node, window_here, f"Enter {name}{entering}.")
                stack.append((node, True))
                stack += [(child, False) for child in reversed(outline.in_turn(node, run.search.direction))]

    def _narrows(self, node: int) -> bool:
        """Whether the windows that a node passes on are its own, narrowed."""
        return node >= 0 and self.outline.nodes[node].kind != CHANCE and (node > 0 or self.run.search.keep != "move")

    def _step(self, event: str, node: int, window: Window | None, text: str) -> Step:
        alpha, beta = (window.alpha.real, window.beta.real) if window else (None, None)
        value = self.run.visits[node].value if event in ("read", "return") else None
        return Step(event, node, alpha, beta, value, text)

    def _returned(self, node: int) -> str:
        low, high, value = self.run.visits[node]
        if low is None or high is None or low == high == value:
            return spell(value)
        if low == high:
            return f"{spell(value)}, the end of its window; its value is {spell(low)}"
        return f"{spell(value)}, a bound: its value is {spell_interval(low, high)}"

    def why(self, leaf: int) -> Why:
        run, outline = self.run, self.outline
        node = leaf
        while node > 0 and outline.parent[node] not in run.visited:
            node = outline.parent[node]
        pruned, window = leaf not in run.visited, run.windows.get(node)
        nodes, leaves = self.blame(node) if window or pruned else ([], [])
        named = outline.name_and_value(leaf)
        if pruned:
            along = "" if node == leaf else f" with all of {self.name(node)}"
            text = f"{named} is pruned{along}: {self.reason(node)}."
        else:
            text = f"{named} is read: {self._matters(leaf)}."
        if leaves:
            causes = series([outline.name_and_value(at) for at in leaves])
            text += f" That follows from {causes}." if pruned else f" Its window comes from {causes}."
        alpha, beta = (window.alpha.real, window.beta.real) if window else (None, None)
        cut = node if pruned else None
        return Why(outline.leaf_number[leaf], pruned, cut, tuple(nodes), outline.numbers(leaves), alpha, beta, text)

    def _matters(self, leaf: int) -> str:
        window = self.run.windows.get(leaf)
        if window is None:
            return "no player on the way to it has reached their bound"
        what = f"the root's {self.run.search.keep}"
        low, high = window.alpha.real, window.beta.real
        if window.alpha == window.beta:
            return f"α and β are both {spell(low)}, and the strict cutoff prunes only when α > β"
        if low == high:
            return (
                f"{what} could still depend on whether it is {'above' if window.beta.nudge else 'below'} {spell(low)}"
            )
        where = f" above {spell(low)}" * (low > -INF) + f" below {spell(high)}" * (high < INF)
        where = f" between {spell(low)} and {spell(high)}" if low > -INF and high < INF else where
        return f"for all that the search knows by then, any change of this leaf{where} could change {what}"

    def blame(self, node: int) -> tuple[list[int], list[int]]:
        """The nodes that set a node's window, and the leaves that they read to do so."""
        run, outline = self.run, self.outline
        if outline.has_players:
            parent = outline.parent[node]
            contested = run.bounds[parent] != run.total
            places = [node, parent] if contested else [node]
            before = [sibling for at in places for sibling in earlier_siblings(run.search, at)]
            return sorted(outline.parent[at] for at in places), self._read_below(before)
        nodes: set[int] = set()
        setters: set[int] = set()
        for end in (ALPHA, BETA):
            at = node
            while (source := self.sources.of(end, at)).cause != "nothing":
                if source.cause == "bounds":
                    nodes.add(source.at)
                    break
                at, before = outline.parent[source.at], earlier_siblings(run.search, source.at)
                number = run.passed[source.at][end].real
                if is_infinite(number) and source.cause == "chance":
                    break
                nodes.add(at)
                if source.cause == "siblings":
                    learnt: list[tuple[int, Any]] = [(s, run.visits[s][end]) for s in before if s in run.visited]
                    beyond = [s for s, bound in learnt if (operator.ge, operator.le)[end](bound, number)]
                    before = beyond if outline.nodes[at].kind in MEDIANS else beyond[:1]
                setters.update(before)
                if source.cause != "chance":
                    break
        return sorted(nodes), self._read_below(sorted(setters))

    def _read_below(self, nodes: list[int]) -> list[int]:
        return sorted({at for node in nodes for at in self.outline.leaves_below(node) if at in self.run.visited})


def _lateness(source: Source) -> tuple[int, bool]:
    return -1 if source.cause == "nothing" else source.at, source.cause == "bounds"


def spell_interval(low: Value, high: Value) -> str:
    if low == -INF:
        return "unknown" if high == INF else f"at most {spell(high)}"
    return f"at least {spell(low)}" if high == INF else f"from {spell(low)} to {spell(high)}"
