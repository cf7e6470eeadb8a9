"""The figures of `value` and `prune`."""

from dataclasses import replace

from ...core.exact import INF, spell
from ...results.searches import CountedPruneResult, PruneResult, ValueResult
from ..reasons.arithmetic import spell_point
from ..reasons.definition import learnt
from . import figures
from .marks import Figure, Mark, field_names, line_nodes, own_figures


@own_figures.register
def _(result: ValueResult) -> list[Figure]:
    outline, (values, _, formulas) = result.outline, result.details
    line, ties = set(line_nodes(outline, result.line)), set(result.tie_breaks)

    def mark(at: int) -> Mark:
        value = "" if not outline.children[at] else formulas[at] if formulas else spell(values[at] or 0)
        return Mark(value, on_line=at in line, note="tie" if at in ties else "")

    meaning = f"A box holds {field_names(outline)}." if outline.rules and field_names(outline) else ""
    return [Figure(outline, mark, None, meaning, formulas=bool(formulas and outline.unknowns), moves=result.line)]


@own_figures.register
def _(result: PruneResult) -> list[Figure]:
    run, outline = result.details, result.outline
    line, cuts = set(() if run.failed else run.line()) & run.visited, set(run.cuts)

    def mark(at: int) -> Mark:
        if at not in run.visited:
            return Mark(pruned=True, cut=at in cuts)
        low, high, returned = run.visits[at]
        if run.search.by_definition:
            return Mark(learnt(run.visits[at]) if outline.children[at] else "", on_line=at in line)
        assert returned is not None
        value = spell(returned)
        if not outline.children[at]:
            return Mark("" if returned == outline.nodes[at].value else value, on_line=at in line)
        if low is None or high is None or isinstance(returned, tuple):
            stopped = not cuts.isdisjoint(outline.children[at])
            return Mark(value, on_line=at in line, note="so far" if stopped and at else "")
        window = run.windows[at]
        if not low == high == returned:
            value = ("≤" if high <= returned else "≥") + value  # type: ignore[operator]
            value = "?" if (low, high) == (-INF, INF) else value
        return Mark(value, (spell_point(window.alpha), spell_point(window.beta)), on_line=at in line)

    meaning = f"A box holds what the search learns of {field_names(outline) or 'its node'}."
    meaning = meaning if run.search.by_definition else "A box holds what its node returns."
    return [
        Figure(outline, mark, result, meaning, ringed=frozenset([outline.leaf(result.why.leaf)] if result.why else ()))
    ]


@own_figures.register
def _(result: CountedPruneResult) -> list[Figure]:
    return [replace(figures(result.values)[0], meaning="A box holds its node's true value. Cuts are not shown.")]
