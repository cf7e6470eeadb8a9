"""The steps that a page plays back. They are the solver's: the page works nothing out."""

from collections.abc import Iterator
from typing import NamedTuple

from ...core.exact import spell
from ...core.tree import Tree
from ...results.base import Result
from ...results.games import AlliancesResult, PowerResult
from ...results.run import Run
from ...results.searches import CountedPruneResult, ValueResult
from ..annotations import Figure
from ..reasons.arithmetic import spell_point
from ..reasons.games import decision, power_step, value_step
from ..reasons.steps import trace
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


def value_steps(subject: Result | Tree, figure: Figure, spots: list[Spot]) -> Iterator[PageStep]:
    """Values from the leaves up; or for alliances, the choices from the root down."""
    if isinstance(subject, AlliancesResult):
        index = {spot.at: number for number, spot in enumerate(spots)}
        for made in (made for made in subject.details if made.node in index):
            yield PageStep("decide", index[made.node], decision(figure.outline, made))
        yield PageStep("return", 0, f"So the players' utilities are {spell(subject.utilities)}.")
        return
    subject = subject.values if isinstance(subject, CountedPruneResult) else subject
    unfinished: list[int] = []
    for number, depth in enumerate([*(spot.depth for spot in spots), 0]):
        while len(unfinished) > depth:
            done = unfinished.pop()
            if (at := spots[done].at) >= 0 and figure.mark(at).value:
                assert isinstance(subject, ValueResult | PowerResult)
                text = value_step(subject, at) if isinstance(subject, ValueResult) else power_step(subject, at)
                yield PageStep("return", done, text)
        unfinished.append(number)
