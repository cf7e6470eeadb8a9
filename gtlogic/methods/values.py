"""Situations as a choice of integers, for what an ordering cannot decide."""

from collections.abc import Sequence
from random import Random

from ..conditions.formula import Formula
from ..core import limits, progress
from ..core.errors import InputError
from ..core.exact import is_infinite
from ..queries.question import Assignment, Question
from ..solver.program import Atoms, TooLarge
from ..solver.scales import Rationals
from .axes import Axis, axes
from .by_model import ByModel
from .model import PREFERENCES, RANDOM, Model

_ADVICE = "Give a narrower --values, or put numbers on some leaves."


class Values(ByModel):
    def model(
        self, alternatives: Sequence[Formula], also: Sequence[Formula] = (), options: Sequence[str] = PREFERENCES
    ) -> Model:
        return ValueModel(self._finite(), [*alternatives, *also], options)

    def random_model(self, formula: Formula) -> Model | None:
        return self.model([formula], options=RANDOM) if self.solved(formula) else None

    def leaf_model(self) -> Model:
        return self.model([Formula("reads_at_least", (1,))])  # a condition on the leaves read watches them all

    def axes(self, formula: Formula) -> list[Axis]:
        return axes(self._finite(), formula, by_value=True)

    def _finite(self) -> Question:
        question = self.question
        if question.values is None or any(is_infinite(end) for span in question.spans.values() for end in span):
            why = "a chance node" if question.outline.has_chance else "arithmetic in a condition"
            raise InputError(
                f"with {why} and {len(question.spans)} unknowns, this question needs a finite domain.",
                "Give both ends of --values, like --values 0..9; the answer then holds for those integers.",
            )
        return question


class ValueModel(Model):
    def __init__(self, question: Question, formulas: Sequence[Formula], options: Sequence[str]) -> None:
        super().__init__(question, formulas, Rationals())
        sizes = sorted(high - low + 1 for low, high in question.spans.values())
        if sizes[-1] * max(sizes[-2], 100) > limits.GROUND_RULES:
            raise TooLarge.with_fix(_ADVICE)
        progress.report(f"trying the integers {question.values}")
        facts = [
            f"candidate({unknown},{self.scale.term(value)})."
            for unknown, (low, high) in question.spans.items()
            for value in range(int(low), int(high) + 1)
        ]
        self.ground("find_values", facts, {}, options, _ADVICE)

    def assignment(self, atoms: Atoms, rng: Random | None = None) -> Assignment:
        return {unknown: self.scale.number(code) for unknown, code in atoms["has"]}
