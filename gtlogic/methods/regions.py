"""Where a formula holds and where it fails, each as a short list of conjunctions of comparisons."""

import operator
from collections.abc import Iterator

from ..conditions.formula import Formula, negated
from ..conditions.writing import Comparison, Conjunction
from ..core import limits, progress
from ..core.exact import Number, size
from ..queries.question import Assignment
from .axes import Axis
from .method import Region
from .model import Model

_HOLDS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def regions(
    model: Model, all_axes: list[Axis], literals: dict[Comparison, int], formula: Formula
) -> tuple[Region, Region]:
    true, false = (_Cover(model, all_axes, literals, side) for side in (formula, negated(formula)))
    # Either side may be far shorter, so they grow in step, and the loser is given up.
    most = 2 * limits.CONDITION_TERMS
    while growing := [cover for cover in (true, false) if not cover.done and cover.steps < most]:
        progress.report(f"{true.steps} terms so far")
        for cover in growing:
            cover.grow()
            most = min(most, 2 * cover.steps + 4) if cover.done else most
    return true.irredundant(), false.irredundant()


class _Cover:
    """Conjunctions that each imply a formula, added until they cover it."""

    def __init__(self, model: Model, all_axes: list[Axis], literals: dict[Comparison, int], formula: Formula) -> None:
        self.model, self.program, self.literals = model, model.program, literals
        self.comparisons = [(axis, axis.comparisons()) for axis in all_axes]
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
        """Terms made of comparisons that hold in a situation, with as much slack as possible.

        What follows from two comparisons has more slack than either, so no other term contains the result.
        Sums are tried both as the first resort and as the last.
        """
        plain: list[tuple[Number, Comparison]] = []
        sums: list[tuple[Number, Comparison]] = []
        for axis, comparisons in self.comparisons:
            value = axis.at(assignment)
            true = (c for c in comparisons if _HOLDS[c.op](value, c.constant))
            (sums if axis.is_sum else plain).extend((size(value - c.constant), c) for c in true)
        first, second = ([c for _, c in sorted(found, key=_loosest_first)] for found in (plain, sums))
        yield self._least(first + second)
        if second:
            yield self._least(second + first)

    def _least(self, candidates: list[Comparison]) -> Conjunction:
        """Drop every comparison that can go, from the last on."""
        needed: list[Comparison] = []
        stride = 1  # how many to try dropping at once
        while candidates:
            if self._implies(needed + candidates[:-stride]):
                core = set(self.program.core)  # whatever follows the last that the solver used can go too
                del candidates[-stride:]
                while candidates and self.literals[candidates[-1]] not in core:
                    candidates.pop()
                stride *= 2
            elif stride > 1:
                stride = (stride + 3) // 4
            else:
                needed.append(candidates.pop())
        return frozenset(needed)

    def _implies(self, term: list[Comparison]) -> bool:
        return not self.program.satisfiable([self.outside, *(self.literals[limit] for limit in term)])

    def irredundant(self) -> Region:
        """The terms, without those that the others cover. Long ones go first."""
        if not self.done:
            return None
        terms = dict(self.terms)
        for term in sorted(terms, key=lambda term: (len(term), sum(len(c.left + c.right) for c in term)), reverse=True):
            literal = terms.pop(term)
            if self.program.satisfiable([self.inside, literal, *(-other for other in terms.values())]):
                terms[term] = literal
        return list(terms)


def _loosest_first(candidate: tuple[Number, Comparison]) -> tuple[Number, int]:
    slack, comparison = candidate
    return -slack, -len(comparison.op)
