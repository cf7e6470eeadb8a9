"""Where everything goes.

Each subtree has a strip of the picture to itself, so leaves read from left to right and nothing overlaps.
Nodes stand in rows, and edges slant only in the gaps between rows.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from .node_content import Content
from .node_layout import ANSWER_ROLES, Box, NodeLayout, Text
from .shapes import HALF, Point

MARGIN = 14.0
_LEAST_WIDTH = 400.0  # so that captions have room
_SPACE = 7.0  # between leaves, and twice that between subtrees
_ALONG = 0.6  # how far down a straight edge its label begins, or its cross stands if the row has no labels


@dataclass(frozen=True)
class Placed:
    """A content in its place."""

    content: Content
    body: Box
    box: Box | None
    texts: tuple[Text, ...]
    edge: tuple[Point, ...]  # from the parent down to it
    cross: Point | None  # where a cut of that edge goes, in a picture of a search
    window_boxes: tuple[Box, ...] = ()

    def question(self) -> Placed:
        texts = tuple(text for text in self.texts if text.role not in ANSWER_ROLES)
        return replace(self, content=self.content.question(), texts=texts)


class Layout(NamedTuple):
    nodes: list[Placed]
    width: float
    height: float


class _Strip(NamedTuple):
    """A node's x, and how far its subtree reaches to either side."""

    x: float
    left: float
    right: float


class _Gap(NamedTuple):
    """The space above a row. Edges slant through `slant`, and then drop straight through `stem`."""

    slant: float
    stem: float
    label: float  # how far below the top of the gap labels stand
    cross: float


def lay_out(contents: list[Content], node_layouts: list[NodeLayout], crosses: float) -> Layout:
    """`crosses` is the room that the cut of an edge needs, or 0."""
    children: list[list[int]] = [[] for _ in contents]
    rows: list[list[int]] = [[] for _ in range(1 + max(content.spot.depth for content in contents))]
    for index, content in enumerate(contents):
        rows[content.spot.depth].append(index)
        if index:
            children[content.spot.parent].append(index)
    strips, width = _strips(children, node_layouts)

    placed: dict[int, Placed] = {}
    top, height = MARGIN, 0.0  # of the gap above the row; of the picture
    for above, row in pairwise([[], *rows]):
        families = [(strips[i], [(strips[c].x, node_layouts[c].label) for c in children[i]]) for i in above]
        root_label = node_layouts[0].label.height
        gap = _gap(families, crosses) if above else _Gap(0, root_label, root_label / 2, 0)
        half = max(node_layouts[index].up for index in row)
        y = top + gap.slant + gap.stem + half
        for index in row:
            node_layout, x = node_layouts[index], strips[index].x
            edge: tuple[Point, ...] = ()
            label, cross = (x, top + gap.label), None
            if above:
                parent = placed[contents[index].spot.parent].body
                edge = _edge((parent.x, parent.y + HALF), (x, y - HALF), top, top + gap.slant)
                label = _on(edge, top + gap.label)
                cross = _on(edge, top + gap.cross) if crosses else None
            texts = [*(text.moved(x, y) for text in node_layout.texts), node_layout.label.moved(*label)]
            placed[index] = Placed(
                contents[index],
                node_layout.body.moved(x, y),
                node_layout.box and node_layout.box.moved(x, y),
                tuple(text for text in texts if text.lines),
                edge,
                cross,
                tuple(box.moved(x, y) for box in node_layout.window_boxes),
            )
            height = max(height, y + node_layout.down)
        top = y + max([half, *(node_layouts[index].down for index in row if children[index])])
    return Layout([placed[index] for index in range(len(contents))], width, height + MARGIN)


def _strips(children: list[list[int]], node_layouts: list[NodeLayout]) -> tuple[list[_Strip], float]:
    """The strip of each node, and the width of the picture."""
    count = len(node_layouts)
    offset, left, right = [0.0] * count, [0.0] * count, [0.0] * count  # an offset is from the parent
    for index in reversed(range(count)):
        node_layout, below = node_layouts[index], children[index]
        label = node_layout.label.width / 2 + 2
        left[index], right[index] = max(node_layout.left, label), max(node_layout.right, label)
        if not below:
            continue
        places = [0.0]
        for one, other in pairwise(below):
            space = 2 * _SPACE if children[one] or children[other] else _SPACE
            places.append(places[-1] + right[one] + space + left[other])
        middle = places[-1] / 2
        nearest = min(places, key=lambda place: abs(place - middle))
        if abs(nearest - middle) < places[-1] / 8 and len(below) % 2:
            middle = nearest  # an edge that is almost upright looks like a slip
        for child, place in zip(below, places, strict=True):
            offset[child] = place - middle
        left[index] = max(left[index], left[below[0]] - offset[below[0]])
        right[index] = max(right[index], right[below[-1]] + offset[below[-1]])
    width = max(_LEAST_WIDTH, left[0] + right[0] + 2 * MARGIN)
    xs = [(width + left[0] - right[0]) / 2] * count
    for index, below in enumerate(children):
        for child in below:
            xs[child] = xs[index] + offset[child]
    return list(map(_Strip, xs, left, right)), width


_Family = tuple[_Strip, list[tuple[float, Text]]]  # a parent, and the x and label of each child


def _gap(families: list[_Family], crosses: float) -> _Gap:
    """Straight edges if their labels and crosses then keep clear of each other; else bent ones."""
    reach = max(abs(x - parent.x) for parent, below in families for x, _ in below)
    label = max(text.height for _, below in families for _, text in below)
    room = crosses and crosses + 8
    slant = min(max(40, reach / 4), 170)
    start, both = slant * _ALONG, room * (label > 0)
    gap = _Gap(slant + label + both, 0, start + label / 2, start + label + both * 0.7)
    if all(_is_clear(family, gap, crosses) for family in families):
        return gap
    label += 10 * bool(label)
    return _Gap(slant, label + room + 4, slant + label / 2 + 2, slant + label + room / 2)


def _is_clear(family: _Family, gap: _Gap, crosses: float) -> bool:
    parent, below = family

    def x_at(child: int, y: float) -> float:
        return parent.x + (below[child][0] - parent.x) * y / gap.slant

    kinds = [[Box(x_at(i, gap.label), gap.label, t.width + 4, t.height) for i, (_, t) in enumerate(below)]]
    kinds += [[Box(x_at(i, gap.cross), gap.cross, crosses, crosses) for i in range(len(below))]] * bool(crosses)
    for boxes in kinds:
        drawn = [(child, box) for child, box in enumerate(boxes) if box.height]
        if any(two.x - one.x < (one.width + two.width) / 2 + 4 for (_, one), (_, two) in pairwise(drawn)):
            return False
        for child, box in drawn:
            ys = box.y - box.height / 2 - 2, box.y + box.height / 2 + 2
            first, last = child == 0, child == len(below) - 1
            low = parent.x - parent.left if first else max(x_at(child - 1, y) for y in ys)
            high = parent.x + parent.right if last else min(x_at(child + 1, y) for y in ys)
            if box.x - box.width / 2 < low or box.x + box.width / 2 > high:
                return False
    return True


def _edge(start: Point, end: Point, top: float, bottom: float) -> tuple[Point, ...]:
    """An edge that slants between two heights. A bend too small to see is left out."""
    bends = [(start[0], top)] * (top - start[1] > 2) + [(end[0], bottom)] * (end[1] - bottom > 2)
    return start, *bends, end


def _on(edge: tuple[Point, ...], y: float) -> Point:
    (x1, y1), (x2, y2) = next(part for part in pairwise(edge) if part[1][1] >= y)
    return x1 + (x2 - x1) * (y - y1) / (y2 - y1), y
