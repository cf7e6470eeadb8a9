"""The steps that a page plays back. They are the solver's: the page works nothing out."""

from collections.abc import Iterator
from typing import NamedTuple

from ...results.run import Run
from ..annotations import Figure
from ..reasons.steps import spell_point, trace
from .excerpt import Spot
from .node_content import window_lines


class PageStep(NamedTuple):
    """One step, at a spot of the picture."""

    event: str  # as in a trace
    spot: int
    text: str
    window: tuple[str, ...] = ()  # after an update


def search_steps(run: Run, spots: list[Spot]) -> Iterator[PageStep]:
    """The steps of a search that fall in the picture."""
    index = {spot.at: number for number, spot in enumerate(spots)}
    update = None
    for step in trace(run):
        if update:  # The child that comes next is passed the new window, ε and all.
            alpha, beta = map(spell_point, run.given(step.node))
            yield PageStep("update", index[update.node], update.text, window_lines(alpha, beta))
            update = None
        if step.node in index and step.event != "update":
            yield PageStep(step.event, index[step.node], step.text)
        elif step.node in index and not spots[index[step.node]].left_out:
            update = step


def value_steps(figure: Figure, spots: list[Spot], plain: bool) -> Iterator[PageStep]:
    """Values from the leaves up. They are `plain` if each follows from its node's kind alone."""
    unfinished: list[int] = []
    for number, depth in enumerate([*(spot.depth for spot in spots), 0]):
        while len(unfinished) > depth:
            done = unfinished.pop()
            at = spots[done].at
            if at >= 0 and (mark := figure.mark(at)).value:
                rule = f", {figure.outline.kind(figure.outline.nodes[at].kind).takes}" * plain
                note = f" ({mark.note})" * bool(mark.note)
                yield PageStep("return", done, f"{figure.outline.name(at)} is worth {mark.value}{rule}{note}.")
        unfinished.append(number)
