"""What the sentences of all verbs share."""

from collections.abc import Iterable, Sequence
from functools import singledispatch
from itertools import islice

from ...core.exact import Value, spell
from ...core.kinds import CHANCE
from ...core.outline import Outline
from ...core.words import visible
from ...results.base import Result
from ..annotations import line_nodes

MOST_LINES = 40
MOST_NAMES = 100


@singledispatch
def brief(result: Result) -> str:
    """What `--quiet` prints."""
    return explanation(result)[0]


@singledispatch
def explanation(result: Result) -> list[str]:
    raise TypeError(f"no text for {type(result).__name__}")


def leaf_names(outline: Outline, numbers: Sequence[int], most: int | None = MOST_NAMES) -> str:
    names = " ".join(outline.name(outline.leaf(number)) for number in numbers[:most]) or "none"
    return names + (f" and {len(numbers) - most:,} more" if most and len(numbers) > most else "")


def first_lines(lines: Iterable[str], what: str) -> list[str]:
    found = list(islice(lines, MOST_LINES + 1))
    return found if len(found) <= MOST_LINES else [*found[:-1], f"... and more: --json has all the {what}."]


def move_name(outline: Outline, move: int) -> str:
    label = outline.move_label(move)
    return f"{move}" if label is None else f"{move} ({visible(label)})"


def headline_of(outline: Outline, value: Value | None, move: int | None) -> str:
    worth = "The value depends on a blank leaf" if value is None else f"Value {spell(value)}"
    return f"{worth}." if move is None else f"{worth}, move {move_name(outline, move)}."


def line_of_play(outline: Outline, line: Sequence[int]) -> list[str]:
    nodes = line_nodes(outline, line)
    steps = [outline.name_and_value(at) for at in nodes[:12]] + ["..."] * (len(nodes) > 13)
    steps += [outline.name_and_value(nodes[-1])] * (len(nodes) > 12)
    then = ", where chance moves" if outline.built_in(nodes[-1]) == CHANCE else ""
    then = then or ", whose rule has no move" * bool(outline.children[nodes[-1]] and not outline.has_move(nodes[-1]))
    return [f"Line of play: {' → '.join(steps)}{then}."] * bool(line)
