"""Where a formula holds and where it fails, each as a short list of conjunctions of inequalities."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeAlias

from ..conditions.formula import Term
from ..core import limits, progress
from ..core.polynomials import Inequality

Conjunction: TypeAlias = tuple[Inequality[Term], ...]
Region: TypeAlias = list[Conjunction] | None  # None if it takes too many


class Satisfier(Protocol):
    core: list[int]  # the assumptions to blame for the last failure

    def satisfiable(self, assuming: Sequence[int]) -> bool: ...

    def all_of(self, literals: Iterable[int]) -> int: ...


class Space(Protocol):
    """The situations of a question, and the inequalities that can describe them."""

    @property
    def solver(self) -> Satisfier: ...

    def inequality(self, inequality: Inequality[Term]) -> int: ...

    def sample(self, inside: int, also: Sequence[int]) -> list[Inequality[Term]] | None:
        """Inequalities that hold in one situation of some literals, and that imply `inside`. The best come first."""


def regions(space: Space, holds: int, fails: int) -> tuple[Region, Region]:
    """Either side may be far shorter, so they grow in step, and the loser is given up."""
    true, false = _Cover(space, holds, fails), _Cover(space, fails, holds)
    most = 2 * limits.CONDITION_TERMS
    while growing := [cover for cover in (true, false) if not cover.done and len(cover.terms) < most]:
        progress.report(f"{len(true.terms)} terms so far")
        for cover in growing:
            cover.grow()
            most = min(most, 2 * len(cover.terms) + 4) if cover.done else most
    return true.irredundant(), false.irredundant()


class _Cover:
    """Conjunctions that each imply a literal, added until they cover it."""

    def __init__(self, space: Space, inside: int, outside: int) -> None:
        self.space, self.solver, self.inside, self.outside = space, space.solver, inside, outside
        self.terms: dict[Conjunction, int] = {}  # each with the literal that is true where it holds
        self.done = False

    def grow(self) -> None:
        """Find a situation that is not yet covered, and generalise it."""
        candidates = self.space.sample(self.inside, [-literal for literal in self.terms.values()])
        if candidates is None:
            self.done = True
            return
        by_literal = {self.space.inequality(candidate): candidate for candidate in candidates}
        needed = self._least(list(by_literal))
        self.terms[tuple(by_literal[literal] for literal in needed)] = self.solver.all_of(needed)

    def _least(self, candidates: list[int]) -> list[int]:
        """Drop every literal that can go, from the last on."""
        needed: list[int] = []
        stride = 1  # how many to try dropping at once
        while candidates:
            if not self.solver.satisfiable([self.outside, *needed, *candidates[:-stride]]):
                core = set(self.solver.core)  # whatever follows the last that the solver used can go too
                del candidates[-stride:]
                while candidates and candidates[-1] not in core:
                    candidates.pop()
                stride *= 2
            elif stride > 1:
                stride = (stride + 3) // 4
            else:
                needed.append(candidates.pop())
        return needed

    def irredundant(self) -> Region:
        """The terms, without those that the others cover. Long ones go first."""
        if not self.done:
            return None
        terms = dict(self.terms)
        for term in sorted(terms, key=lambda term: (len(term), sum(len(i.gap.terms) for i in term)), reverse=True):
            literal = terms.pop(term)
            if self.solver.satisfiable([self.inside, literal, *(-other for other in terms.values())]):
                terms[term] = literal
        return list(terms) if len(terms) <= limits.CONDITION_TERMS else None
