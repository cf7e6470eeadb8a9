"""The figures of `power`, `reorder` and `alliances`."""

from dataclasses import replace

from ...core.exact import spell
from ...results.games import AlliancesResult, PowerResult, ReorderResult
from . import figures
from .marks import Figure, Mark, line_nodes, own_figures


@own_figures.register
def _(result: PowerResult) -> list[Figure]:
    outline = result.outline
    line, used_at = set(line_nodes(outline, result.line)), set(result.used_at)

    def mark(at: int) -> Mark:
        worth = result.details.worth[at]
        value = spell((worth[0], worth[-1])) if outline.children[at] else ""
        return Mark(value, on_line=at in line, note="power used" if at in used_at else "")

    return [Figure(outline, mark, meaning="A box holds (u, v): the value without the power, and with it.")]


@own_figures.register
def _(result: ReorderResult) -> list[Figure]:
    return figures(result.details)


@own_figures.register
def _(result: AlliancesResult) -> list[Figure]:
    line = line_nodes(result.outline, result.line)
    notes = {
        at: f"p{actor} allies with p{other}" if what == "offer" else f"p{actor} betrays p{other}"
        for at, what, actor, other, *_ in result.details
        if what in ("offer", "defect")
    }
    marks = {at: Mark(on_line=True, note=notes.get(at, "")) for at in line}
    marks[0] = replace(marks[0], value=spell(result.utilities) if result.outline.children[0] else "")
    meaning = "The box holds each player's utility."
    return [Figure(result.outline, lambda at: marks.get(at, Mark()), meaning=meaning)]
