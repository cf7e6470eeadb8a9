"""The ways to search the situations of a tree with unknown leaves. `method_for` chooses one.

| Method      | Covers                                                               | Solver |
| ----------- | -------------------------------------------------------------------- | ------ |
| `Orderings` | questions of order: no chance node and no arithmetic                 | clingo |
| `Algebra`   | all others                                                           | z3     |
| `ByRules`   | rules of the user's and payoff vectors, pruned by the definition     | z3     |
| `Extremes`  | a short cut for `prunable` with ties, on max, min and chance nodes   | clingo |
"""

from ..conditions.formula import Formula, Term, has_arithmetic
from ..queries.question import Question
from .method import Method


def method_for(question: Question, *parts: Formula | Term) -> Method:
    """The way to search that suits a question and some formulas or terms. Only that one is imported."""
    outline = question.outline
    if question.search.by_definition:
        from .by_rules import ByRules

        return ByRules(question)
    calculates = outline.has_chance or outline.unknowns.expressions or has_arithmetic(question.given, *parts)
    nudges = question.search.keep == "move" and bool(parts)  # a whole ordering has no room for ε
    if calculates or nudges or question.search.window or question.for_all or question.for_some:
        from .algebra import Algebra
        from .extremes import Extremes

        return Extremes(question) if Extremes.covers(question) else Algebra(question)
    from .orderings import Orderings

    return Orderings(question)
