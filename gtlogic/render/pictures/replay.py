"""The steps that a page plays back. They are the solver's: the page works nothing out."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...core.kinds import player_of
from ...queries.explaining import Explainer, spell_point
from ...queries.searching import Run
from ..annotations import Figure
from .cards import window_lines
from .excerpt import Spot

_RULES = {
    "max": "the largest of its children",
    "min": "the smallest of its children",
    "median": "the middle one of its children",
    "median_low": "the lower middle one of its children",
    "median_high": "the upper middle one of its children",
    "chance": "the weighted mean of its children",
}


class Beat(NamedTuple):
    """One step, at a spot of the picture."""

    event: str  # as in a trace
    spot: int
    text: str
    window: tuple[str, ...] = ()  # after an update


def search_steps(run: Run, spots: list[Spot]) -> Iterator[Beat]:
    """The steps of a search that fall in the picture."""
    index = {spot.at: number for number, spot in enumerate(spots)}
    update = None
    for step in Explainer(run).trace():
        if update:  # The child that comes next is passed the new window, ε and all.
            alpha, beta = map(spell_point, run.passed[step.node])
            yield Beat("update", index[update.node], update.text, window_lines(alpha, beta))
            update = None
        if step.node in index and step.event != "update":
            yield Beat(step.event, index[step.node], step.text)
        elif step.node in index and not spots[index[step.node]].left_out:
            update = step


def value_steps(figure: Figure, spots: list[Spot], plain: bool) -> Iterator[Beat]:
    """Values from the leaves up. They are `plain` if each follows from its node's kind alone."""
    unfinished: list[int] = []
    for number, depth in enumerate([*(spot.depth for spot in spots), 0]):
        while len(unfinished) > depth:
            done = unfinished.pop()
            at = spots[done].at
            if at >= 0 and (mark := figure.mark(at)).value:
                rule = f", {_rule(figure.outline.nodes[at].kind)}" * plain
                note = f" ({mark.note})" * bool(mark.note)
                yield Beat("return", done, f"{figure.outline.name(at)} is worth {mark.value}{rule}{note}.")
        unfinished.append(number)


def _rule(kind: str) -> str:
    return _RULES.get(kind) or f"the child that is best for player {player_of(kind)}"
