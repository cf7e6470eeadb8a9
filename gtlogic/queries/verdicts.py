"""The reasons behind the verdicts of `prunable`, in words."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ..conditions.writing import unknown_name
from ..core.exact import INF, spell
from ..core.kinds import CHANCE
from ..core.words import series
from .explaining import Explainer
from .searching import full_run, sibling_limits
from .situations.covering import Levels, Witness
from .situations.question import Question
from .situations.situation import filled_in
from .sources import ALPHA, BETA, Source, Sources


class Example(NamedTuple):
    witness: int  # an index
    cut: int  # the topmost pruned node
    reason: str
    settled: bool  # whether the reason involves no unknown, and so holds in every situation


class _Known(NamedTuple):
    """The nodes whose earlier siblings limit a window, and the chance node that wiped out those above them."""

    limits: tuple[tuple[int, ...], tuple[int, ...]] = ((), ())
    reset: int | None = None
    shifted: bool = False  # whether a chance node has rescaled the limits


class Reasons:
    def __init__(self, question: Question) -> None:
        self.question, self.search, self.outline = question, question.search, question.outline
        self._plain = not self.search.bounds and self.search.keep == "value"

    @cached_property
    def _ranks(self) -> dict[tuple[int, int], tuple[int, int]]:
        return sibling_limits(self.search)

    # --- A leaf that can be pruned ---

    def examples(self, witnesses: list[Witness]) -> dict[int, Example]:
        """For each pruned leaf, a witness and what prunes the leaf there."""
        found: dict[int, Example] = {}
        for index, witness in enumerate(witnesses):
            if witness.levels is not None and self._plain:
                # A higher cut gives one reason for more leaves. It is not worth a witness with fractions.
                whole = all(isinstance(value, int) for value in witness.assignment.values())
                for leaves, example in self._by_comparison(index, witness, witness.levels):
                    found |= {x: example for x in leaves if x not in found or (whole and example.cut < found[x].cut)}
            elif new := witness.pruned - found.keys():
                for leaves, example in self._by_values(index, witness, new):
                    found |= dict.fromkeys(leaves, example)
        return found

    def _by_values(self, index: int, witness: Witness, wanted: set[int]) -> Iterator[tuple[set[int], Example]]:
        explainer = Explainer(full_run(filled_in(self.question, witness.assignment)))
        unknown_at, circumstances = self.outline.unknown_at, {}
        for cut in explainer.run.cuts:
            if leaves := wanted.intersection(self.outline.below(cut)):
                if (
                    sources := (explainer.sources.of(ALPHA, cut), explainer.sources.of(BETA, cut))
                ) not in circumstances:
                    causes = dict.fromkeys(unknown_at[leaf] for leaf in explainer.blame(cut)[1] if leaf in unknown_at)
                    values = [f"{unknown_name(self.outline, x)} = {spell(witness.assignment[x])}" for x in causes]
                    circumstances[sources] = series(values, 6)
                when, reason = circumstances[sources], explainer.reason(cut)
                yield leaves, Example(index, cut, f"{when}: then {reason}" if when else reason, not when)

    def _by_comparison(self, index: int, witness: Witness, levels: Levels) -> Iterator[tuple[set[int], Example]]:
        sources = Sources(self.search, levels.windows, levels.windows)
        for cut in levels.cuts:
            if leaves := witness.pruned.intersection(self.outline.below(cut)):
                alpha, beta = sources.of(ALPHA, cut), sources.of(BETA, cut)
                settled = self._is_known(alpha) and self._is_known(beta)
                apart = (settled or self.question.distinct) and levels.windows[cut][ALPHA] > levels.windows[cut][BETA]
                equal = "" if apart or self.search.cutoff == "strict" else "="
                low, high = self._source(ALPHA, alpha), self._source(BETA, beta)
                reason = f"{high} <{equal} {low}" if beta.at > alpha.at else f"{low} >{equal} {high}"
                yield leaves, Example(index, cut, reason, settled)

    def _is_known(self, source: Source) -> bool:
        """Whether the siblings behind a limit hold only numbers."""
        outline, parent = self.outline, self.outline.parent[source.at]
        if source.cause == "nothing":
            return True
        after = outline.below(source.at).stop, outline.below(parent).stop
        start, stop = (parent, source.at) if self.search.direction == "ltr" else after
        return bisect_left(outline.blanks, start) == bisect_left(outline.blanks, stop)

    def _source(self, end: int, source: Source) -> str:
        return ("-inf", "inf")[end] if source.cause == "nothing" else self._limit(end, source.at)

    def _limit(self, end: int, node: int) -> str:
        """The limit that a node's earlier siblings set, as a formula."""
        seen, rank = self._ranks[end, node]
        siblings = self.outline.children[self.outline.parent[node]]
        start = 0 if self.search.direction == "ltr" else len(siblings) - seen
        if seen == 1:
            return self._term(siblings[start], spelt_out=True)
        some = siblings[start : start + seen] if seen <= 5 else [siblings[start], -1, siblings[start + seen - 1]]
        listed = ", ".join("..." if at < 0 else self._term(at) for at in some)
        if rank in (1, seen):
            return f"{'max' if rank == 1 else 'min'}({listed})"
        suffix = "th" if 10 < rank % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(rank % 10, "th")
        return f"the {rank}{suffix} largest of ({listed})"

    def _term(self, at: int, spelt_out: bool = False) -> str:
        node = self.outline.nodes[at]
        if node.value is not None:
            return spell(node.value)
        if spelt_out and node.name is None and node.depth == 1 and node.size <= 4 and node.kind in ("max", "min"):
            return f"{node.kind}({', '.join(map(self._term, self.outline.children[at]))})"
        return self.outline.name(at)

    # --- A leaf that cannot ---

    def never(self, leaves: list[int]) -> dict[int, str]:
        bounds = self.search.bounds
        if self.search.keep == "move" or (bounds and (self.outline.has_chance or any(node for node, _ in bounds))):
            first, what = self.outline.leaves[-1 if self.search.direction == "rtl" else 0], self.search.keep
            reason = f"whatever the leaves before it hold, it can still change the root's {what}"
            return {
                leaf: "it is the first leaf, and nothing has been read yet" if leaf == first else reason
                for leaf in leaves
            }
        known = {0: _Known()}
        for leaf in leaves:
            path = [leaf]
            while path[-1] not in known:
                path.append(self.outline.parent[path[-1]])
            for node in reversed(path[:-1]):
                known[node] = self._learn(known[self.outline.parent[node]], node)
        return {leaf: self._why_open(known[leaf]) for leaf in leaves}

    def _learn(self, known: _Known, node: int) -> _Known:
        parent = self.outline.parent[node]
        if self.outline.nodes[parent].kind == CHANCE:
            is_last = node == self.outline.children[parent][-1 if self.search.direction == "ltr" else 0]
            return known._replace(shifted=any(known.limits)) if is_last else _Known(reset=parent)
        low, high = (
            (*known.limits[end], node)[-4:] if (end, node) in self._ranks else known.limits[end]
            for end in (ALPHA, BETA)
        )
        return known._replace(limits=(low, high))

    def _why_open(self, known: _Known) -> str:
        (low, high), name = known.limits, self.outline.name
        if not self.search.bounds and not (low and high):
            missing = "β is still inf" if low else "α is still -inf" if high else "α is still -inf and β inf"
            if known.reset is not None:
                return f"{missing}: without bounds, a later child of {name(known.reset)} can make up for anything"
            sure = "capped its value" if low else "secured a value" if high else "secured or capped its value"
            return f"{missing}: no node above it has yet {sure}"
        if known.shifted:
            return "in no situation do the leaves before it bring α up to β"
        alpha, beta = self._tightest(ALPHA, low), self._tightest(BETA, high)
        if len(low) == 1 and low == high and not self.search.bounds:
            only = "meet only in a tie" if self.search.cutoff == "equal" else "never cross"
            return f"α = {alpha} and β = {beta} both come from {name(self.outline.parent[low[0]])}, and {only}"
        return f"α = {alpha} {'stays below' if self.search.cutoff == 'equal' else 'never passes'} β = {beta}"

    def _tightest(self, end: int, nodes: tuple[int, ...]) -> str:
        """The tightest of the limits that some nodes' earlier siblings set."""
        limits = ["..."] * (len(nodes) > 3) + [self._limit(end, node) for node in nodes[-3:]]
        bound = self.search.spans[0][end]
        limits += [spell(bound) + " (the bound)" * (abs(bound) != INF)] * (abs(bound) != INF or not limits)
        return limits[0] if len(limits) == 1 else f"{('max', 'min')[end]}({', '.join(limits)})"
