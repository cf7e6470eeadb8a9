"""The texts and boxes around each node, measured from the node's own place.

Every node of a kind keeps the same room for its answer, so the spacing of a question gives nothing away.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from .lettering import block, shortened, width_of
from .node_content import Content
from .shapes import HALF, POLYGONS

SIZES = {
    "inside": 16,
    "initial": 13,
    "answer": 16,
    "verdict": 13,
    "name": 14,
    "window": 13,
    "prompt": 14,  # before a box for α or β
    "note": 13,
    "label": 14,
}
ANSWER_ROLES = frozenset({"answer", "verdict", "window", "note"})
BOX = 48.0, 30.0  # the least that a box for an answer measures: enough to write in
_LEADING = 1.2
RING = 4.0  # from a node that is asked about to its ring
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


class NodeLayout(NamedTuple):
    body: Box  # what the shape fills
    box: Box | None  # for the answer
    texts: list[Text]
    label: Text  # which belongs on the edge
    left: float  # how far all this reaches, without the label
    right: float
    up: float
    down: float
    window_boxes: tuple[Box, ...] = ()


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


def _aside(content: Content) -> Text:
    """What stands to the left of an inner node. No figure has both windows and notes there."""
    return window_text(content.window) if content.window else _text("note", content.note, 80)


def node_layouts(contents: list[Content], later_windows: Iterable[tuple[str, ...]], windows: str) -> list[NodeLayout]:
    """`later_windows` are those that a replay will show in place of the contents' own.

    `windows` says where α and β stand: `beside` the node, `below` its box, or there in `boxes` of their own.
    """
    leaves = [content for content in contents if content.shape == "leaf"]
    inner = [content for content in contents if content.shape not in ("leaf", "more")]
    answers = _room(_text("answer", content.answer) for content in inner)
    box = _Room(max(answers.width + 8, BOX[0]), max(answers.height + 4, BOX[1]))
    aside = _room([*map(_aside, inner), *map(window_text, later_windows)])
    notes = _room(_text("note", content.note, 56) for content in leaves)
    widths = (_text("inside", content.inside).width for content in leaves)
    usual = max((width for width in widths if width < 100), default=0)
    return [
        _leaf(content, usual, notes) if content.shape in ("leaf", "more") else _inner(content, box, aside, windows)
        for content in contents
    ]


def _inner(content: Content, room: _Room, aside: _Room, windows: str) -> NodeLayout:
    name, inside = _text("name", content.name), _text("initial", content.inside)
    drop = POLYGONS[content.shape].drop if content.shape in POLYGONS else 0
    side = max(_SIDE, inside.width / 2 + 4) + 2 * RING * content.ringed
    height = name.height + (room.height + (len(name.lines) > 1) * 3) * content.boxed
    box = Box(side + room.width / 2, (height - room.height) / 2, *room) if content.boxed else None
    texts = [
        inside.moved(0, drop * 0.9),
        name.moved(side, (name.height - height) / 2, "start"),
        *([_text("answer", content.answer).moved(box.x, box.y)] if box else []),
    ]
    up = down = max(HALF + (2 * RING + 2) * content.ringed, height / 2)
    left, right, boxes = side, side + max(name.width, room.width * content.boxed), []
    if windows == "beside":
        texts.append(_aside(content).moved(-side, 0, "end"))
        left, up = side + aside.width, max(up, aside.height / 2)
        down = up
    elif windows == "below":
        texts.append(_aside(content).moved(side, down + 1 + aside.height / 2, "start"))
        left, right, down = side - 3, max(right, side + aside.width), down + 1 + aside.height
    else:
        for row, sign in enumerate("αβ"):
            boxes.append(Box(side + 12, down + 16 + 28 * row, max(36, aside.width - 12), 26))
            boxes[-1] = boxes[-1].moved(boxes[-1].width / 2, 0)
            texts.append(Text("prompt", (sign,), side, boxes[-1].y, "start"))
            texts += (
                [Text("window", (shortened(content.window[row][2:], 12),), *boxes[-1][:2])] if content.window else []
            )
        left, right, down = side - 3, max(right, side + 12 + boxes[0].width), down + 58
    body, label = Box(0, 0, 2 * HALF, 2 * HALF), _text("label", content.label)
    return NodeLayout(body, box, texts, label, left, right, up, down + 16 * bool(content.spot.left_out), tuple(boxes))


def _leaf(content: Content, usual: float, notes: _Room) -> NodeLayout:
    inside, name = _text("inside" if content.shape == "leaf" else "name", content.inside), _text("name", content.name)
    height = max(2 * HALF, inside.height + 8)
    body = Box(0, height / 2 - HALF, max(2 * HALF, max(inside.width, usual) + 8), height)
    down = height - HALF + 2 + RING * content.ringed
    texts = [inside.moved(0, body.y), name.moved(0, down + name.height / 2)]
    down += name.height
    box = Box(0, down + 16, 52, 26) if content.boxed else None
    if box:
        texts.append(_text("verdict", content.answer).moved(0, box.y))
        down += 30
    note = _text("note", content.note, 56)
    texts.append(note.moved(0, down + note.height / 2))
    half = RING * content.ringed + max(body.width, name.width, notes.width, box.width if box else 0) / 2
    return NodeLayout(body, box, texts, _text("label", content.label), half, half, HALF, down + notes.height)


def ring_round(body: Box, shape: str) -> Box:
    """What the ring round a node fills: a frame for a leaf, and otherwise a circle."""
    more = 2 * RING if shape == "leaf" else 4 * RING + 2
    return body._replace(width=body.width + more, height=body.height + more)
