"""Situations as a choice of integers, for what an ordering cannot decide."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from ...conditions.formula import Formula
from ...core import limits, progress
from ...solver.program import Atoms, TooLarge
from ...solver.scales import Rationals
from .model import PREFERENCES, Model
from .question import Assignment, Question

_ADVICE = "Give a narrower --values, or put numbers on some leaves."


class ValueModel(Model):
    def __init__(
        self,
        question: Question,
        formulas: Sequence[Formula],
        options: Sequence[str] = PREFERENCES,
        show: str = "",
    ) -> None:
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
        self.ground(["find_values.lp"], facts, {}, show + "#show has/2.", options, _ADVICE)

    def assignment(self, atoms: Atoms, rng: Random | None = None) -> Assignment:
        return {unknown: self.scale.number(code) for unknown, code in atoms["has"]}
