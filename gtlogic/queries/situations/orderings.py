"""Situations as orderings. `encodings/lib/cuts.lp` explains the idea."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import TypeAlias

from ...conditions.formula import Formula, Term, all_of, numbers_in
from ...core import limits, progress
from ...core.exact import is_infinite
from ...core.kinds import MEDIANS
from ...core.words import count
from ...solver.facts import leaf_numbers
from ...solver.program import Atoms, TooLarge
from ...solver.scales import Ranks
from .model import PREFERENCES, Model
from .placing import Slots
from .question import Assignment, Question

Item: TypeAlias = tuple[str, int]  # ("unknown", its id) or ("number", its rank)

_RULES_PER_STEP = 8  # about how many ground rules one step of a fold costs for each cut


def _ranks(question: Question, formulas: Sequence[Formula]) -> Ranks:
    return Ranks(leaf_numbers(question.outline) | question.search.numbers | numbers_in(question.given, *formulas))


class OrderModel(Model):
    """What the two ways to guess an ordering share."""

    def __init__(self, question: Question, formulas: Sequence[Formula]) -> None:
        self.ranks = _ranks(question, formulas)
        self.slots = Slots(question, self.ranks.finite)
        super().__init__(question, formulas, self.ranks)

    def item_facts(self, cuts: int, comparisons: int) -> list[str]:
        """The facts about the numbers, unless so many cuts would make the program too large."""
        outline, numbers = self.question.outline, len(self.ranks.finite)
        steps = len(outline) + comparisons // 2
        steps += sum(len(node.children) ** 2 // 8 for node in outline.nodes if node.kind in MEDIANS)
        if cuts > 2 and cuts * steps * _RULES_PER_STEP > limits.GROUND_RULES:
            raise TooLarge.with_fix("Ask about fewer leaves, or use a smaller tree.")
        progress.report(f"searching orderings with {count(cuts, 'cut')}")
        facts = [f"define(number({rank}),number({rank}))." for rank in range(numbers)]
        facts += [f"next({rank - 1},{rank})." for rank in range(1, numbers)]
        return facts + (self.slots.facts(self.scale) if self.question.values is not None else [])

    def placed(self, levels: Mapping[Item, int], sharp: set[int], atoms: Atoms, rng: Random | None) -> Assignment:
        numbers = [levels["number", rank] for rank in range(len(self.ranks.finite))]
        unknowns = {unknown: levels["unknown", unknown] for unknown in self.question.spans}
        return self.slots.place(numbers, unknowns, sharp, {atom[0]: atom[1] for atom in atoms["takes"]}, rng)


class LevelModel(OrderModel):
    """Orderings as far as some cuts tell them. Every comparison with a pinpointed unknown is settled."""

    def __init__(
        self,
        question: Question,
        formulas: Sequence[Formula],
        cuts: int,
        options: Sequence[str] = PREFERENCES,
        show: str = "",
        pinpoint: Iterable[int] = (),
        files: Sequence[str] = ("find.lp",),
    ) -> None:
        super().__init__(question, formulas)
        self.cuts = cuts
        constants = {"cuts": cuts, "ties": str(not question.distinct).lower()}
        show += "#show on/2. #show sharp/1. #show takes/2."
        facts = self.item_facts(cuts, len(formulas)) + [f"pinpoint({unknown})." for unknown in pinpoint]
        self.ground(files, facts, constants, show, options)

    def assignment(self, atoms: Atoms, rng: Random | None = None) -> Assignment:
        levels = {(sort, item): level for (sort, item), level in atoms["on"]}
        return self.placed(levels, {level for (level,) in atoms["sharp"]}, atoms, rng)


class AnchorModel(OrderModel):
    """Complete orderings. A comparison of two items is an atom of the guess, and needs no facts."""

    def __init__(self, question: Question, formulas: Sequence[Formula]) -> None:
        super().__init__(question, formulas)
        show = "#show takes/2. #show above(A, B) : linked(A, B), high(A, B)."
        self.ground(["when.lp"], self.item_facts(items(question, formulas), len(formulas)), {}, show, PREFERENCES)

    def literal(self, formula: Formula) -> int:
        if formula.form == "below" and all(sides := [self._item(term) for term in formula.args]):
            return self.program.literal(f"high({sides[1]},{sides[0]})")
        return super().literal(formula)

    def _item(self, term: Term) -> str | None:
        if term.op == "node" and term.args[0] in self.question.spans:
            return f"unknown({term.args[0]})"
        finite = term.op == "number" and not is_infinite(term.args[0])
        return f"number({self.scale.term(term.args[0])})" if finite else None

    def assignment(self, atoms: Atoms, rng: Random | None = None) -> Assignment:
        # An item's level is told by how many numbers and unknowns lie below it.
        levels = Counter((sort, item) for (sort, item), (lower, _) in atoms["above"] if "unknown" in (sort, lower))
        levels.update({("number", rank): rank for rank in range(len(self.ranks.finite))})
        return self.placed(levels, {0, *levels.values()}, atoms, rng)


def items(question: Question, formulas: Sequence[Formula]) -> int:
    """How many unknowns and numbers there are to put in order."""
    return len(question.spans) + len(_ranks(question, formulas).finite)


def enough_cuts(question: Question, *alternatives: Formula, spare: int = 0) -> int:
    """A number of cuts that loses no situation in which `given` and one of some formulas hold.

    It takes one cut to show A < B and two to show A <= B, which may be a tie. Where ties are allowed, two
    cuts round each number also do, plus one for each A < B: whatever shares a level can then be made equal.
    A cut between every two items always does. `spare` cuts are for something else that must be shown.
    """
    numbers = len(_ranks(question, alternatives).finite)
    everything = len(question.outline.unknowns) + numbers + 1
    most = 1
    for formula in alternatives:
        strict, loose = _comparisons(question, all_of([question.given, formula]))
        if question.search.keep == "move":  # an infinitesimal step needs a level of its own to land on
            most = max(most, min(2 * everything, 2 * (strict + loose) + spare))
        else:
            by_merging = everything if question.distinct else 2 * numbers + 2 + strict + spare
            most = max(most, min(everything, by_merging, strict + 2 * loose + spare))
    return most


def _comparisons(question: Question, formula: Formula) -> tuple[int, int]:
    """How many strict and how many loose comparisons it can take to show a formula."""
    form, args = formula
    if form in ("all", "any"):
        # One cut, just below B, shows every A < B.
        different = {part.args[1:] if part.form == "below" else part: part for part in args}
        counts = [_comparisons(question, part) for part in different.values()] or [(0, 0)]
        strict, loose = zip(*counts, strict=True)
        return (sum(strict), sum(loose)) if form == "all" else (max(strict), max(loose))
    if form in ("below", "not_below"):
        return (1, 0) if form == "below" else (0, 1)
    windows = {"reads_at_least": args[0], "reads_at_most": len(question.outline.leaves) - args[0]}.get(form, 1)
    is_open = form in ("visited", "reads_at_least")
    return (windows, 0) if is_open == (question.search.cutoff == "equal") else (0, windows)


def ties_are_impossible(question: Question) -> bool:
    """Whether all leaves differ, and no bound can equal one. Then one cut shows any window open or closed."""
    outline, numbers = question.outline, leaf_numbers(question.outline)
    all_differ = question.distinct and len(outline.unknowns) + len(numbers) == len(outline.leaves)
    plain = not question.search.bounds and question.search.keep == "value"
    return all_differ and plain and not any(map(is_infinite, numbers))
