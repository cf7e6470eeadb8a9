"""The ways to search the situations of a tree with unknown leaves. `method_for` chooses one.

| Method      | Covers                                     | Encodings                           |
| ----------- | ------------------------------------------ | ----------------------------------- |
| `Orderings` | no chance node and no arithmetic           | `prunable.lp`, `find.lp`, `when.lp` |
| `Sweep`     | one unknown                                | `find_values.lp`                    |
| `Extremes`  | `prunable` with ties on max, min, chance   | `extremes.lp`                       |
| `Values`    | the rest, over the integers of `--values`  | `find_values.lp`                    |
"""

from ..conditions.formula import Formula, has_arithmetic
from ..queries.question import Question
from .method import Method


def method_for(question: Question, *formulas: Formula) -> Method:
    """The way to search that is exact for a question and some formulas. Only that one is imported."""
    outline = question.outline
    if outline.unknowns and not outline.has_chance and not has_arithmetic(question.given, *formulas):
        from .orderings import Orderings

        return Orderings(question)
    if len(outline.unknowns) <= 1:
        from .sweep import Sweep

        return Sweep(question)
    from .extremes import Extremes
    from .values import Values

    return Extremes(question) if Extremes.covers(question) else Values(question)
