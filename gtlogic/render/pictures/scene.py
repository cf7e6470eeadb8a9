"""A figure made ready to draw: its nodes in their places, and the words that go below them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...core.errors import InputError
from ...core.outline import Outline
from ...core.tree import Tree
from ...core.words import visible
from ...results.base import Result
from ...results.checks import SlipsResult
from ...results.games import ReorderResult
from ...results.grades import GradeResult
from ...results.unknowns import FindResult, ProveResult, WhenResult
from ..annotations import Figure, figures
from ..sentences import explanation
from ..text import conventions_in_words
from .excerpt import excerpt
from .layout import Placed, lay_out
from .lettering import LONGEST, shortened
from .look import Look
from .node_content import Content, contents
from .node_layout import node_layouts
from .shapes import CROSS, TARGET

_INNER_SHAPES: tuple[str, ...] = ("max", "min", "median", "chance", "player")
_LONGEST_CAPTION = 400
_WIDTH_OF_A_LINE = 520  # of print. A wider picture has to shrink, so it is laid out as narrowly as can be


class RuleEntry(NamedTuple):
    """A line of the tree's rules, for the legend."""

    shape: str  # of the kind that it defines, if it defines one
    text: str


@dataclass(frozen=True)
class Scene:
    nodes: list[Placed]  # in preorder
    width: float
    height: float
    legend: list[str]  # the shapes in use, and "line", "cut" and "window"
    answer: str  # in a sentence
    reading: str  # how to read the picture
    notice: str  # what it leaves out
    rules: list[RuleEntry]
    look: Look


def questions(subject: Result | Tree) -> list[Figure]:
    """The figures to draw blank. Where the key's tree is itself the answer, that is the tree as given."""
    if isinstance(subject, ReorderResult | ProveResult):
        return [Figure(subject.outline)]
    return [
        replace(figure, ringed=frozenset()) if isinstance(subject, GradeResult) else figure
        for figure in figures(subject)
    ]


def scene_of(
    subject: Result | Tree, figure: Figure, look: Look, later_windows: Iterable[tuple[str, ...]] | None = None
) -> Scene:
    """A question is laid out as its key is, and then loses the answers. Only a page has `later_windows`."""
    outline = figure.outline
    spots, notice = excerpt(outline)
    shown = contents(replace(figure, ringed=figure.ringed | set(map(outline.find, look.mark))), spots)
    has_windows = bool(figure.search and figure.search.details.windows)
    if look.window_boxes and not has_windows:
        raise InputError("--window-boxes needs a search with α and β.", "Leave it out.")
    crosses = 0 if not figure.search else 2 * CROSS if later_windows is None else TARGET
    for windows in ["boxes"] if look.window_boxes else ["beside", "below"]:
        nodes, width, height = lay_out(shown, node_layouts(shown, later_windows or (), windows), crosses)
        if width <= _WIDTH_OF_A_LINE or later_windows is not None:
            break
    if any(map(_has_long_text, shown)):
        notice = f"{notice} Texts are cut short after {LONGEST:,} characters.".strip()
    shapes = {content.shape for content in shown if outline.built_in(content.spot.at)}
    legend = [shape for shape in _INNER_SHAPES if shape in shapes]
    scene = Scene(nodes, width, height, legend, "", _reading(subject, figure), notice, rule_entries(outline), look)
    if look.blank:
        return replace(scene, nodes=[node.question() for node in nodes])
    legend += ["line"] * any(content.on_line for content in shown[1:])
    legend += ["cut"] * any(content.cut for content in shown[1:])
    legend += ["window"] * any(content.window for content in shown)
    return replace(scene, answer=shortened(_answer(subject, figure), _LONGEST_CAPTION))


def rule_entries(outline: Outline) -> list[RuleEntry]:
    rules = outline.rules
    fields = [RuleEntry("", f"Each node has the fields ({', '.join(rules.fields)}).")] * (len(rules.fields) > 1)
    kinds = [RuleEntry(outline.kind(rule.kind).shape, visible(f"{rule.kind}: {rule.body}")) for rule in rules.kinds]
    return fields + kinds + [RuleEntry("", visible(f"Known of every leaf: {known}")) for known in rules.known_texts]


def _has_long_text(content: Content) -> bool:
    texts = content.inside, content.name, content.label, content.answer, content.note, *content.window
    return max(map(len, texts)) > LONGEST


def _answer(subject: Result | Tree, figure: Figure) -> str:
    if isinstance(subject, Tree) or figure.verdicts:
        return ""
    if isinstance(subject, WhenResult):
        return ". ".join(explanation(subject)[:2])
    if isinstance(subject, ProveResult):
        return explanation(subject)[0] if figure.search else " ".join(explanation(subject))
    if isinstance(subject, FindResult | ReorderResult | SlipsResult) and figure.search:
        return explanation(figure.search)[0]
    return explanation(subject)[0]


def _reading(subject: Result | Tree, figure: Figure) -> str:
    options = conventions_in_words(getattr(figure.search or subject, "conventions", {}))
    conventions = shortened("; ".join(options), _LONGEST_CAPTION)
    return " ".join(filter(None, [figure.meaning, conventions and f"Conventions: {conventions}."]))
