"""`when`: for which values of the unknowns a condition holds."""

from collections.abc import Sequence
from typing import Unpack

from ..conditions.writing import shortest
from ..formats.reading import Reading
from ..methods import method_for
from ..queries.arguments import read_tree, time_limited, tree_and_condition
from ..queries.options import Bounds, Range
from ..queries.question import read_question
from ..results.unknowns import WhenResult


@time_limited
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
    question = read_question(read_tree(tree, reading), "when", direction, cutoff, bounds, distinct, values, given)
    formula = question.read(condition)
    found = shortest(*method_for(question, formula).regions(formula))
    return WhenResult(question.outline, condition=found, conventions=question.conventions, details=str(condition))
