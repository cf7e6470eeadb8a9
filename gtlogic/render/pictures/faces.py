"""The texts and boxes around each node, measured from the node's own place.

Every node of a kind keeps the same room for its answer, so the spacing of a question gives nothing away.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from .cards import Card
from .lettering import block, shortened, width_of
from .shapes import HALF, POLYGONS

SIZES = {
    "inside": 14,
    "initial": 12,
    "answer": 13,
    "verdict": 11,
    "name": 11,
    "window": 11,
    "note": 11,
    "label": 12,
}
ANSWER_ROLES = frozenset({"answer", "verdict", "window", "note"})
_LEADING = 1.2
_SIDE = 21.0  # from the middle of a shape to what stands beside it
_ROOM = 130.0  # for a line of text


@dataclass(frozen=True)
class Text:
    role: str  # a key of SIZES
    lines: tuple[str, ...]
    x: float = 0
    y: float = 0  # of the middle
    anchor: str = "middle"  # or start, or end

    @property
    def size(self) -> int:
        return SIZES[self.role]

    @property
    def width(self) -> float:
        return max((width_of(line.rstrip(" "), self.size) for line in self.lines), default=0)

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * _LEADING

    def baselines(self) -> list[float]:
        first = self.y - self.height / 2 + self.size * (_LEADING / 2 + 0.35)
        return [first + row * self.size * _LEADING for row in range(len(self.lines))]

    def moved(self, x: float, y: float, anchor: str = "") -> Text:
        return replace(self, x=self.x + x, y=self.y + y, anchor=anchor or self.anchor)


class Box(NamedTuple):
    x: float  # of the middle
    y: float
    width: float
    height: float

    def moved(self, x: float, y: float) -> Box:
        return self._replace(x=self.x + x, y=self.y + y)


class Face(NamedTuple):
    body: Box  # what the shape fills
    box: Box | None  # for the answer
    texts: list[Text]
    label: Text  # which belongs on the edge
    left: float  # how far all this reaches, without the label
    right: float
    up: float
    down: float


class _Room(NamedTuple):
    width: float
    height: float


def _text(role: str, text: str, room: float = _ROOM) -> Text:
    return Text(role, block(shortened(text), SIZES[role], room))


def _room(texts: Iterable[Text]) -> _Room:
    found = list(texts)
    return _Room(max((t.width for t in found), default=0), max((t.height for t in found), default=0))


def window_text(window: Iterable[str]) -> Text:
    return Text("window", tuple(line for end in window for line in _text("window", end).lines))


def _aside(card: Card) -> Text:
    """What stands to the left of an inner node. No figure has both windows and notes there."""
    return window_text(card.window) if card.window else _text("note", card.note, 66)


def faces(cards: list[Card], later_windows: Iterable[tuple[str, ...]] = ()) -> list[Face]:
    """`later_windows` are those that a replay will show in place of the cards' own."""
    leaves = [card for card in cards if card.shape == "leaf"]
    inner = [card for card in cards if card.shape not in ("leaf", "more")]
    answers = _room(_text("answer", card.answer) for card in inner)
    box = _Room(max(answers.width + 8, 34), max(answers.height + 4, 20))
    aside = _room([*map(_aside, inner), *map(window_text, later_windows)])
    notes = _room(_text("note", card.note, 48) for card in leaves)
    widths = (_text("inside", card.inside).width for card in leaves)
    usual = max((width for width in widths if width < 100), default=0)
    return [
        _inner(card, box, aside) if card.shape not in ("leaf", "more") else _leaf(card, usual, notes) for card in cards
    ]


def _inner(card: Card, room: _Room, aside: _Room) -> Face:
    name, inside = _text("name", card.name), _text("initial", card.inside)
    drop = POLYGONS[card.shape].drop if card.shape in POLYGONS else 0
    side = max(_SIDE, inside.width / 2 + 4)
    height = name.height + (room.height + (len(name.lines) > 1) * 3) * card.boxed
    box = Box(side + room.width / 2, (height - room.height) / 2, *room) if card.boxed else None
    texts = [
        inside.moved(0, drop * 0.9),
        name.moved(side, (name.height - height) / 2, "start"),
        _aside(card).moved(-side, 0, "end"),
        *([_text("answer", card.answer).moved(box.x, box.y)] if box else []),
    ]
    half = max(HALF, height / 2, aside.height / 2)
    right = side + max(name.width, room.width * card.boxed)
    down = half + 16 * bool(card.spot.left_out)
    body, label = Box(0, 0, 2 * HALF, 2 * HALF), _text("label", card.label)
    return Face(body, box, texts, label, side + aside.width, right, half, down)


def _leaf(card: Card, usual: float, notes: _Room) -> Face:
    inside, name = _text("inside" if card.shape == "leaf" else "name", card.inside), _text("name", card.name)
    height = max(2 * HALF, inside.height + 8)
    body = Box(0, height / 2 - HALF, max(2 * HALF, max(inside.width, usual) + 8), height)
    down = height - HALF + 2
    texts = [inside.moved(0, body.y), name.moved(0, down + name.height / 2)]
    down += name.height
    box = Box(0, down + 13, 40, 18) if card.boxed else None
    if box:
        texts.append(_text("verdict", card.answer).moved(0, box.y))
        down += 22
    note = _text("note", card.note, 48)
    texts.append(note.moved(0, down + note.height / 2))
    half = max(body.width, name.width, notes.width, box.width if box else 0) / 2
    return Face(body, box, texts, _text("label", card.label), half, half, HALF, down + notes.height)
