"""`prove`: a claim holds in every situation, or here is one in which it fails."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Unpack

from ..conditions.formula import Formula, negated
from ..core.errors import InputError
from ..core.tree import Tree
from ..formats.reading import Reading
from .asking import answer, tree_and_condition
from .options import Bounds, Range
from .result import FrozenMap, Result
from .situations.finding import one_situation
from .situations.question import Asked, Question, read_question
from .situations.situation import Situation, situation


@dataclass(frozen=True)
class ProveResult(Result):
    """The answer of `prove`. It is false if the claim fails."""

    holds: bool
    counterexample: Situation | None
    conventions: FrozenMap[object]
    _claim: str = field(repr=False, compare=False)
    _question: Question = field(repr=False, compare=False)
    _failure: Formula = field(repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.holds

    @cached_property
    def _other_choice_differs(self) -> bool:
        """Whether treating ties the other way changes the answer. Only ties can add counterexamples."""
        question = self._question
        if self.holds == question.distinct and (other := question.other_choice()):
            with suppress(InputError):
                return (one_situation(other, self._failure) is None) != self.holds
        return False

    def _finish(self) -> None:
        self._other_choice_differs  # noqa: B018


def prove(
    tree: object = None,
    condition: str | None = None,
    *,
    direction: str = "ltr",
    cutoff: str | None = None,
    bounds: Bounds = None,
    distinct: bool | None = None,
    values: Range | None = None,
    given: str | Sequence[str] | None = None,
    timeout: float | None = None,
    **reading: Unpack[Reading],
) -> ProveResult:
    """Whether a condition holds in every situation.

    >>> prove("min(max(3, 12), max(20, x))", "value == 12").holds
    True
    """
    tree, condition = tree_and_condition(tree, condition, reading)
    return answer(_prove, tree, reading, timeout, Asked(direction, cutoff, bounds, distinct, values, given), condition)


def _prove(tree: Tree, asked: Asked, claim: str) -> ProveResult:
    question = read_question(tree, "prove", asked)
    failure = negated(question.read(claim))
    found = one_situation(question, failure)
    return ProveResult(
        question.outline,
        holds=found is None,
        counterexample=None if found is None else situation(question, found),
        conventions=question.conventions,
        _claim=str(claim),
        _question=question,
        _failure=failure,
    )
