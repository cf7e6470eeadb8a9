"""A figure made ready to draw: its nodes in their places, and the words that go below them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from ...core.tree import Tree
from ...queries.find import FindResult
from ...queries.prove import ProveResult
from ...queries.reorder import ReorderResult
from ...queries.result import Result
from ...queries.when import WhenResult
from ..annotations import Figure, figures
from ..sentences import explanation
from ..text import conventions_in_words
from .cards import Card, cards
from .excerpt import excerpt
from .faces import faces
from .layout import Placed, lay_out
from .lettering import LONGEST, shortened

_INNER_SHAPES: tuple[str, ...] = ("max", "min", "median", "chance", "player")
_LONGEST_CAPTION = 400


@dataclass(frozen=True)
class Scene:
    nodes: list[Placed]  # in preorder
    width: float
    height: float
    legend: list[str]  # the shapes in use, and "line", "cut" and "window"
    answer: str  # in a sentence
    reading: str  # how to read the picture
    notice: str  # what it leaves out


def questions(subject: Result | Tree) -> list[Figure]:
    """The figures to draw blank. Where the key's tree is itself the answer, that is the tree as given."""
    return [Figure(subject._outline)] if isinstance(subject, ReorderResult | ProveResult) else figures(subject)


def scene_of(
    subject: Result | Tree,
    figure: Figure,
    blank: bool = False,
    all_names: bool = False,
    later_windows: Iterable[tuple[str, ...]] = (),
) -> Scene:
    """A question is laid out as its key is, and then loses the answers."""
    spots, notice = excerpt(figure.outline)
    shown = cards(figure, spots, all_names)
    nodes, width, height = lay_out(shown, faces(shown, later_windows), bool(figure.search))
    if any(map(_has_long_text, shown)):
        notice = f"{notice} Texts are cut short after {LONGEST:,} characters.".strip()
    shapes = {card.shape for card in shown}
    legend = [shape for shape in _INNER_SHAPES if shape in shapes]
    reading = _reading(subject, figure)
    if blank:
        return Scene([node.question() for node in nodes], width, height, legend, "", reading, notice)
    legend += ["line"] * any(card.on_line for card in shown[1:])
    legend += ["cut"] * any(card.cut for card in shown[1:])
    legend += ["window"] * any(card.window for card in shown)
    answer = shortened(_answer(subject, figure), _LONGEST_CAPTION)
    return Scene(nodes, width, height, legend, answer, reading, notice)


def _has_long_text(card: Card) -> bool:
    return max(map(len, (card.inside, card.name, card.label, card.answer, card.note, *card.window))) > LONGEST


def _answer(subject: Result | Tree, figure: Figure) -> str:
    if isinstance(subject, Tree) or figure.verdicts:
        return ""
    if isinstance(subject, WhenResult):
        return ". ".join(explanation(subject))
    if isinstance(subject, ProveResult):
        return explanation(subject)[0] if figure.search else " ".join(explanation(subject))
    if isinstance(subject, FindResult | ReorderResult) and figure.search:
        return explanation(figure.search)[0]
    return explanation(subject)[0]


def _reading(subject: Result | Tree, figure: Figure) -> str:
    options = conventions_in_words(getattr(figure.search or subject, "conventions", {}))
    conventions = shortened("; ".join(options), _LONGEST_CAPTION)
    return " ".join(filter(None, [figure.meaning, conventions and f"Conventions: {conventions}."]))
