"""The reasons behind the verdicts of `prunable`, in words."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from ..core.exact import spell
from ..core.kinds import CHANCE
from ..core.words import series, visible
from .explaining import Explainer
from .searching import full_run, sibling_limits
from .situations.covering import Levels, Witness
from .situations.question import Question
from .situations.situation import filled_in
from .sources import ALPHA, BETA, Source, Sources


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

    def for_witness(self, witness: Witness, leaves: list[int]) -> dict[int, str]:
        """For each of some leaves, the circumstances in which a witness prunes it."""
        if witness.levels is not None and self._plain:
            return self._by_comparison(witness.levels, leaves)
        explainer = Explainer(full_run(filled_in(self.question, witness.assignment)))
        reasons: dict[int, str] = {}
        wanted = set(leaves)
        for cut in explainer.run.cuts:
            if below := wanted.intersection(self.outline.below(cut)):
                causes = [x for leaf in explainer.blame(cut)[1] if (x := self.outline.unknown_at.get(leaf)) is not None]
                values = [f"{self._term(x)} = {spell(witness.assignment[x])}" for x in dict.fromkeys(causes)]
                reason = f"{series(values, 6)}: then " * bool(values) + explainer.reason(cut)
                reasons |= dict.fromkeys(below, reason)
        return reasons

    def _by_comparison(self, levels: Levels, leaves: list[int]) -> dict[int, str]:
        sources = Sources(self.search, levels.windows, levels.windows)
        reasons: dict[int, str] = {}
        wanted = set(leaves)
        for cut in levels.cuts:
            if below := wanted.intersection(self.outline.below(cut)):
                alpha, beta = sources.of(ALPHA, cut), sources.of(BETA, cut)
                apart = self.question.distinct and levels.windows[cut][ALPHA] > levels.windows[cut][BETA]
                equal = "" if apart or self.search.cutoff == "strict" else "="
                low, high = self._source(ALPHA, alpha), self._source(BETA, beta)
                reason = f"{high} <{equal} {low}" if beta.at > alpha.at else f"{low} >{equal} {high}"
                reasons |= dict.fromkeys(below, reason)
        return reasons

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
        if not node.children:
            return visible(node.name) if node.name else self.outline.name(at)
        if spelt_out and node.name is None and node.depth == 1 and node.size <= 4 and node.kind != CHANCE:
            return f"{node.kind}({', '.join(map(self._term, self.outline.children[at]))})"
        return self.outline.name(at)

    # --- A leaf that cannot ---

    def never(self, leaves: list[int]) -> dict[int, str]:
        if not self._plain:
            return dict.fromkeys(
                leaves,
                f"in no situation does what is known by then settle the root's {self.search.keep} without it",
            )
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
        if not low or not high:
            missing = "β is still inf" if low else "α is still -inf" if high else "α is still -inf and β inf"
            if known.reset is not None:
                return f"{missing}: without bounds, a later child of {name(known.reset)} can make up for anything"
            sure = "capped its value" if low else "secured a value" if high else "secured or capped its value"
            return f"{missing}: no node above it has yet {sure}"
        if known.shifted:
            return "in no situation do the leaves before it bring α up to β"
        alpha, beta = self._tightest(ALPHA, low), self._tightest(BETA, high)
        if len(low) == 1 and low == high:
            only = "meet only in a tie" if self.search.cutoff == "equal" else "never cross"
            return f"α = {alpha} and β = {beta} both come from {name(self.outline.parent[low[0]])}, and {only}"
        return f"α = {alpha} {'stays below' if self.search.cutoff == 'equal' else 'never passes'} β = {beta}"

    def _tightest(self, end: int, nodes: tuple[int, ...]) -> str:
        """The tightest of the limits that some nodes' earlier siblings set."""
        limits = ["..."] * (len(nodes) > 3) + [self._limit(end, node) for node in nodes[-3:]]
        return limits[0] if len(limits) == 1 else f"{('max', 'min')[end]}({', '.join(limits)})"
