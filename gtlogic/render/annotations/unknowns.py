"""The figures of the verbs that take unknown leaves."""

from ...results.unknowns import FindResult, ProveResult, PrunableResult
from . import figures
from .marks import Figure, Mark, own_figures


@own_figures.register
def _(result: PrunableResult) -> list[Figure]:
    verdicts = {result.outline.leaf(entry.leaf): entry.verdict for entry in result.leaves}
    meaning = "Under each leaf: can it be pruned?"
    asked = frozenset(verdicts if result.details.named else ())
    return [Figure(result.outline, lambda at: Mark(note=verdicts.get(at, "")), None, meaning, True, ringed=asked)]


@own_figures.register
def _(result: FindResult) -> list[Figure]:
    return [figures(situation.details)[0] for situation in result.situations] or [Figure(result.outline)]


@own_figures.register
def _(result: ProveResult) -> list[Figure]:
    return figures(result.counterexample.details) if result.counterexample else [Figure(result.outline)]
