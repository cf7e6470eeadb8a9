"""Where a formula holds and where it fails, each as a short list of conjunctions of comparisons."""

from __future__ import annotations

import operator
from bisect import bisect_left
from collections.abc import Iterator
from itertools import groupby
from typing import TypeAlias

from ...conditions.formula import TRUE, Formula, negated
from ...conditions.writing import Comparison, Conjunction, unknown_name
from ...core import limits, progress
from ...core.exact import Number
from .axes import Axis, axes
from .finding import model_for
from .model import Model
from .placing import integers_between
from .question import Assignment, Question
from .sweep import Piece, sweep

Region: TypeAlias = list[Conjunction] | None  # None if it takes too many

_HOLDS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def regions(question: Question, formula: Formula) -> tuple[Region, Region]:
    if question.method(formula) == "sweep":
        pieces = sweep(question, [formula])
        return _intervals(question, pieces, formula, True), _intervals(question, pieces, formula, False)
    all_axes = axes(question, formula)
    tests = {limit: axis.test(limit) for axis in all_axes for sign in "<>" for limit in axis.limits(sign)}
    model = model_for(question, [formula, negated(formula)], [TRUE, *(test for test, _ in tests.values())])
    if not model.program.satisfiable([]):
        raise question.no_situation()
    literals = {limit: model.literal(test) * (1 if wanted else -1) for limit, (test, wanted) in tests.items()}
    true, false = (_Cover(model, all_axes, literals, side) for side in (formula, negated(formula)))
    # Either side may be far shorter, so they grow in step, and the loser is given up.
    most = 2 * limits.CONDITION_TERMS
    while growing := [cover for cover in (true, false) if not cover.done and cover.steps < most]:
        progress.report(f"{true.steps} terms so far")
        for cover in growing:
            cover.grow()
            most = min(most, 3 * cover.steps + 3) if cover.done else most
    return true.irredundant(), false.irredundant()


class _Cover:
    """Conjunctions that each imply a formula, added until they cover it."""

    def __init__(
        self, model: Model, all_axes: list[Axis], literals: dict[Comparison, int], formula: Formula
    ) -> None:
        self.model, self.program, self.literals = model, model.program, literals
        self.chains = [(axis, axis.limits(sign)) for axis in all_axes for sign in "><"]
        self.inside, self.outside = model.literal(formula), model.literal(negated(formula))
        self.terms: dict[Conjunction, int] = {}  # each with the literal that is true where it holds
        self.steps, self.done = 0, False

    def grow(self) -> None:
        """Find a situation that is not yet covered, and generalise it in a few ways."""
        atoms = self.program.solve([self.inside, *(-literal for literal in self.terms.values())])
        if atoms is None:
            self.done = True
            return
        self.steps += 1
        for term in self._generalised(self.model.assignment(atoms)):
            if term not in self.terms:
                self.terms[term] = self.program.all_of([self.literals[limit] for limit in sorted(term)])

    def _generalised(self, assignment: Assignment) -> Iterator[Conjunction]:
        # For each axis and side, the limits that the situation keeps to, tightest first.
        kept = []
        for axis, chain in self.chains:
            value: Number = axis.at(assignment)
            if true := [limit for limit in chain if _HOLDS[limit.op](value, limit.constant)]:
                kept.append((len(axis.weights) + (len(axis.marks) > 1 and len(axis.weights) > 1), true))
        orders = [sorted(kept, key=lambda item: item[0], reverse=reverse) for reverse in (True, False)]
        for order in orders[: 1 + (len({size for size, _ in kept}) > 1)]:
            yield self._weakened([chain for _, chain in order])

    def _weakened(self, chains: list[list[Comparison]]) -> Conjunction:
        """Drop every comparison that can go, from the first on; then loosen each that is left."""
        needed: list[list[Comparison]] = []
        while chains:
            # The longest run that can go, by bisection: dropping more only makes it less likely to work.
            def fails(dropped: int, chains: list[list[Comparison]] = chains) -> bool:
                return not self._implies([chain[0] for chain in needed + chains[dropped:]])

            if not fails(len(chains)):
                break
            keep = bisect_left(range(1, len(chains)), True, key=fails)
            needed.append(chains[keep])
            chains = chains[keep + 1 :]
        term = [chain[0] for chain in needed]
        for at, chain in enumerate(needed):
            others = term[:at] + term[at + 1 :]
            term[at] = chain[
                bisect_left(chain, True, 1, key=lambda limit: not self._implies([limit, *others])) - 1
            ]
        return frozenset(term)

    def _implies(self, term: list[Comparison]) -> bool:
        return not self.program.satisfiable([self.outside, *(self.literals[limit] for limit in term)])

    def irredundant(self) -> Region:
        """The terms, without those that the others cover. Long ones go first."""
        if not self.done:
            return None
        terms = dict(self.terms)
        for term in sorted(
            terms, key=lambda term: (len(term), sum(len(c.left + c.right) for c in term)), reverse=True
        ):
            literal = terms.pop(term)
            if self.program.satisfiable([self.inside, literal, *(-other for other in terms.values())]):
                terms[term] = literal
        return list(terms)


def _intervals(question: Question, pieces: list[Piece], formula: Formula, wanted: bool) -> Region:
    """For one unknown: each run of pieces, with a limit on each side on which other pieces lie."""
    name = "".join(unknown_name(question.outline, unknown) for unknown in question.spans)

    def limit(piece: Piece, end: int) -> Comparison:
        ends, closed = piece.ends, piece.ends.low == piece.ends.high
        if question.values is not None and not closed:
            ends, closed = integers_between(ends), True
        return Comparison(0, name, "", ends[end], "><"[end] + "=" * closed)

    runs = [
        list(run) for holds, run in groupby(pieces, lambda piece: formula in piece.holding) if holds == wanted
    ]
    return [
        frozenset(limit(run[-end], end) for end in (0, 1) if run[-end] is not pieces[-end]) for run in runs
    ]
