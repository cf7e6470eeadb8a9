"""A question as one ground program, whose answer sets are situations."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from random import Random

from ..conditions.formula import Formula
from ..queries.question import Assignment, Question
from ..results.windows import Crossing
from ..solver.condition_facts import ConditionFacts
from ..solver.facts import search_facts
from ..solver.program import Atoms, Program
from ..solver.scales import Scale

PREFERENCES = ("--heuristic=Domain",)
RANDOM = (*PREFERENCES, "--sign-def=rnd", "--save-progress=0", "--rand-freq=0.05")
OPTIMISING = (*PREFERENCES, "--opt-strategy=usc")


class Model(ABC):
    """The situations in which the question's `given` holds. Other formulas can be assumed."""

    def __init__(self, question: Question, formulas: Iterable[Formula], scale: Scale) -> None:
        self.question, self.scale = question, scale
        self._conditions = ConditionFacts(scale)
        for formula in (question.given, *formulas):
            self._conditions.id(formula)
        self._literals: dict[Formula, int] = {}

    def ground(
        self,
        report: str,
        facts: list[str],
        constants: Mapping[str, object],
        options: Sequence[str],
        too_large: str = "",
    ) -> None:
        question = self.question
        facts += search_facts(question.search, self.scale) + self._conditions.facts
        facts.append(f"required({self._conditions.id(question.given)}).")
        if question.distinct:
            facts.append("distinct.")
        constants = question.search.constants | dict(constants)
        self.program = Program(report, facts, self.scale, constants, options, too_large)

    def literal(self, formula: Formula) -> int:
        """The literal that is true where one of the model's formulas is shown to hold."""
        if formula not in self._literals:
            self._literals[formula] = self.program.literal(f"holds({self._conditions.id(formula)})")
        return self._literals[formula]

    @abstractmethod
    def assignment(self, atoms: Atoms, rng: Random | None = None) -> Assignment:
        """Numbers for the unknowns of an answer set: small ones, or with `rng` any that fit."""

    def crossings(self, atoms: Atoms) -> list[Crossing] | None:
        """The cuts of an answer set as comparisons, if the model can give them so."""
        return None
