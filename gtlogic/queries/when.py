"""`when`: for which values of the unknowns a condition holds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Unpack

from ..conditions.writing import shortest
from ..core.tree import Tree
from ..formats.reading import Reading
from .asking import answer, tree_and_condition
from .options import Bounds, Range
from .result import FrozenMap, Result
from .situations.question import Asked, read_question
from .situations.regions import regions


@dataclass(frozen=True)
class WhenResult(Result):
    """The answer of `when`."""

    condition: str
    conventions: FrozenMap[object]
    _asked: str = field(repr=False, compare=False)


def when(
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
) -> WhenResult:
    """A condition on the unknowns alone that is equivalent to the given one, with no redundant part.

    >>> when("max(min(4, x), min(3, 9))", "pruned(leaf(4))").condition
    'x >= 3'
    """
    tree, condition = tree_and_condition(tree, condition, reading)
    return answer(_when, tree, reading, timeout, Asked(direction, cutoff, bounds, distinct, values, given), condition)


def _when(tree: Tree, asked: Asked, condition: str) -> WhenResult:
    question = read_question(tree, "when", asked)
    found = shortest(*regions(question, question.read(condition)))
    return WhenResult(question.outline, condition=found, conventions=question.conventions, _asked=str(condition))
