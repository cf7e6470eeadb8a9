"""Situations as orderings, seen through a few cuts. `encodings/lib/cuts.lp` explains them."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from ...conditions.formula import Formula, all_of, numbers_in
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

_RULES_PER_STEP = 8  # about how many ground rules one step of a fold costs for each cut


def _ranks(question: Question, formulas: Sequence[Formula]) -> Ranks:
    return Ranks(
        leaf_numbers(question.outline) | question.search.numbers | numbers_in(question.given, *formulas)
    )


class OrderModel(Model):
    def __init__(
        self,
        question: Question,
        formulas: Sequence[Formula],
        cuts: int,
        options: Sequence[str] = PREFERENCES,
        show: str = "",
        complete: bool = False,
        files: Sequence[str] = ("find.lp",),
    ) -> None:
        scale = _ranks(question, formulas)
        super().__init__(question, formulas, scale)
        self.cuts, self._slots = cuts, Slots(question, scale.finite)
        outline = question.outline
        steps = len(outline) + len(formulas) // 2
        steps += sum(len(node.children) ** 2 // 8 for node in outline.nodes if node.kind in MEDIANS)
        if cuts > 2 and cuts * steps * _RULES_PER_STEP > limits.GROUND_RULES:
            raise TooLarge.with_fix("Ask about fewer leaves, or use a smaller tree.")
        progress.report(f"searching orderings with {count(cuts, 'cut')}")
        facts = [f"define(number({rank}),number({rank}))." for rank in range(len(scale.finite))]
        facts += [f"next({rank - 1},{rank})." for rank in range(1, len(scale.finite))]
        facts += self._slots.facts(scale) if question.values is not None else []
        constants = {
            "cuts": cuts,
            "order": "complete" if complete else "any",
            "ties": str(not question.distinct).lower(),
        }
        self.ground(files, facts, constants, "#show on/2. #show sharp/1. #show takes/2." + show, options)

    def assignment(self, atoms: Atoms, rng: Random | None = None) -> Assignment:
        levels: dict[str, dict[int, int]] = {"number": {}, "unknown": {}}
        for (sort, item), level in atoms["on"]:
            levels[sort][item] = level
        return self._slots.place(
            [level for _, level in sorted(levels["number"].items())],
            levels["unknown"],
            {level for (level,) in atoms["sharp"]},
            {unknown: slot for unknown, slot in atoms["takes"]},
            rng,
        )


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
        counts = [_comparisons(question, part) for part in args] or [(0, 0)]
        strict, loose = zip(*counts, strict=True)
        return (sum(strict), sum(loose)) if form == "all" else (max(strict), max(loose))
    if form in ("below", "not_below"):
        return (1, 0) if form == "below" else (0, 1)
    windows = {"reads_at_least": args[0], "reads_at_most": len(question.outline.leaves) - args[0]}.get(
        form, 1
    )
    is_open = form in ("visited", "reads_at_least")
    return (windows, 0) if is_open == (question.search.cutoff == "equal") else (0, windows)


def ties_are_impossible(question: Question) -> bool:
    """Whether all leaves differ, and no bound can equal one. Then one cut shows any window open or closed."""
    outline, numbers = question.outline, leaf_numbers(question.outline)
    all_differ = question.distinct and len(outline.unknowns) + len(numbers) == len(outline.leaves)
    plain = not question.search.bounds and question.search.keep == "value"
    return all_differ and plain and not any(map(is_infinite, numbers))
