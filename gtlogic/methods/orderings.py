"""Situations as orderings, for questions without chance nodes or arithmetic."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ..conditions.formula import Formula, all_of, conjuncts, parts
from ..core.exact import Interval
from ..queries.question import Assignment, NoSituation
from ..solver.program import Atoms
from .axes import Axis, axes
from .by_model import ByModel, witnesses
from .method import Cover
from .model import PREFERENCES, RANDOM, Model
from .order_models import LevelModel, TotalOrderModel
from .thresholds import enough_thresholds, items, ties_are_impossible

_FEW_ITEMS = 100  # up to here, a threshold for each unknown and number is cheaper than the fewest that will do
_FEW_TRIPLES = 100_000  # provided that there are no more triples than this to keep in order
_SMALL = 20_000  # unknowns times numbers: up to here a second search, over the integers, is cheap


class Orderings(ByModel):
    def model(
        self, alternatives: Sequence[Formula], also: Sequence[Formula] = (), options: Sequence[str] = PREFERENCES
    ) -> Model:
        question, formulas = self.question, [*alternatives, *also]
        compared = {part.args[0] for part in parts(*also) if part[0] == "node"} & question.spans.keys()
        thresholds = enough_thresholds(question, *alternatives, spare=2 * len(compared))
        count = items(question, formulas)
        if also and count <= max(_FEW_ITEMS, 3 * thresholds) and len(question.spans) ** 2 * count <= _FEW_TRIPLES:
            return TotalOrderModel(question, alternatives)
        return LevelModel(question, formulas, thresholds, options, pinpoint=sorted(compared))

    def random_model(self, formula: Formula) -> Model | None:
        if (solved := self.solved(formula)) is None:
            return None
        needed = solved[0].thresholds
        roomy = min(enough_thresholds(replace(self.question, distinct=True), formula, spare=4), 2 * needed + 4)
        return LevelModel(self.question, [formula], max(roomy, needed), RANDOM)

    def leaf_model(self) -> Model:
        thresholds = enough_thresholds(self.question, Formula("skipped", (0,)), Formula("visited", (0,)))
        if ties_are_impossible(self.question):
            thresholds = min(thresholds, enough_thresholds(self.question, Formula("below", ())))
        return LevelModel(self.question, [], thresholds, report="prunable")

    def axes(self, formula: Formula) -> list[Axis]:
        return axes(self.question, formula, by_value=False)

    def solved(self, formula: Formula) -> tuple[LevelModel, Atoms] | None:
        """Start with few thresholds, and double them until there is an answer set or there cannot be one."""
        demands, enough = conjuncts(formula), enough_thresholds(self.question, formula)
        thresholds = min(2, enough)
        while True:
            model = LevelModel(self.question, demands, thresholds)
            if (atoms := model.program.solve([model.literal(part) for part in demands])) is not None:
                return model, atoms
            # The parts to blame may need far fewer thresholds than the whole.
            core = set(model.program.core)
            blamed = {literal: part for part in demands if (literal := model.literal(part)) in core}
            if thresholds >= min(enough, enough_thresholds(self.question, all_of(blamed.values()))):
                return None
            thresholds = min(2 * thresholds, enough)

    def small_numbers(self, formula: Formula, model: Model, atoms: Atoms) -> Assignment:
        assert isinstance(model, LevelModel)
        assignment = model.assignment(atoms)
        if whole := self._over_integers([assignment]):
            again = LevelModel(whole.question, [formula], model.thresholds + 2)
            if (better := again.program.solve([again.literal(formula)])) is not None:
                return again.assignment(better)
        return assignment

    def cover(self, leaves: set[int]) -> Cover:
        found, ever_read = super().cover(leaves)
        if whole := self._over_integers([witness.assignment for witness in found]):
            prunable = {leaf for witness in found for leaf in witness.pruned}
            found = witnesses(whole.leaf_model(), prunable) + found
        return Cover(found, ever_read)

    def _over_integers(self, assignments: Sequence[Assignment]) -> Orderings | None:
        """The same over all integers, if that is worth asking because these situations have fractions."""
        fractions = any(not isinstance(value, int) for found in assignments for value in found.values())
        if fractions and len(self.question.spans) * len(self.question.outline.leaf_values) <= _SMALL:
            with suppress(NoSituation):
                return Orderings(replace(self.question, values=Interval()).checked())
        return None
