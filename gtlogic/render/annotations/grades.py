"""The figures of `grade`."""

from dataclasses import replace

from ...results.grades import GradeResult, SheetResult
from . import figures
from .marks import Figure, Mark, own_figures


@own_figures.register(GradeResult)
@own_figures.register(SheetResult)
def _(result: GradeResult | SheetResult) -> list[Figure]:
    search, verdicts, mistakes, _ = result.details
    (key,) = figures(next(key for key in (search, verdicts) if key is not None))

    def mark(at: int) -> Mark:
        is_shown = at in mistakes and search is not None and not result.outline.children[at]
        return replace(key.mark(at), note=mistakes[at][0]) if is_shown else key.mark(at)

    return [
        replace(
            key, mark=mark, ringed=frozenset(at for at in mistakes if search is None or result.outline.children[at])
        )
    ]
