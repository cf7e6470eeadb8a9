"""The part of a tree that a picture shows. It depends on the tree alone, never on an answer."""

from typing import NamedTuple

from ...core import limits
from ...core.outline import Outline
from ...core.tree import move_labels
from ...core.words import count
from .lettering import LONGEST

WHOLE = limits.WHOLE_PICTURE
PART = 150  # the most nodes that are drawn of a larger tree
DEPTH = 30
WIDTH = 12  # of a node, in a tree that is cut short


class Spot(NamedTuple):
    """One place in a picture. A position of a merged game has one for each way to reach it."""

    at: int  # the node's id, or -1 where the spot stands for children that are left out
    parent: int  # the index of a spot; -1 for the root
    depth: int
    move: int
    label: str | None
    left_out: int = 0  # how many children: its own, or if `at` is -1 its parent's


class Excerpt(NamedTuple):
    spots: list[Spot]  # in preorder
    notice: str  # what was left out, if anything


def excerpt(outline: Outline) -> Excerpt:
    width = WHOLE
    depth = _depth_within(outline, width, WHOLE)
    if depth < min(outline.tree.depth, DEPTH):
        width = WIDTH
        depth = max(1, _depth_within(outline, width, PART))
    spots: list[Spot] = []
    stack = [Spot(0, -1, 0, 0, None if outline.merge else outline.tree.label)]
    while stack:
        spot = stack.pop()
        children = outline.children[spot.at] if spot.at >= 0 else []
        if children and spot.depth == depth:
            spot = spot._replace(left_out=len(children))
        elif children:
            here, below = len(spots), spot.depth + 1
            if len(children) > width:
                stack.append(Spot(-1, here, below, 0, None, len(children) - width))
            moves = enumerate(zip(children[:width], move_labels(outline.nodes[spot.at]), strict=False), 1)
            stack += reversed([Spot(child, here, below, move, label) for move, (child, label) in moves])
        spots.append(spot)
    cuts = [f"at depth {depth}"] * any(spot.left_out and spot.at >= 0 for spot in spots)
    cuts += [f"after {width} children of a node"] * any(spot.at < 0 for spot in spots)
    size = count(len(outline), "position" if outline.merge else "node")
    notice = f"Cut short {' and '.join(cuts)}: the tree has {size} and depth {outline.tree.depth:,}."
    return Excerpt(spots, notice if cuts else "")


def _depth_within(outline: Outline, width: int, budget: int) -> int:
    """How deep a picture can go. A node with a long text takes the room of several."""
    level, used = [0], 1
    for depth in range(DEPTH):
        below: list[int] = []
        for at in level:
            for child in outline.children[at][:width]:
                node = outline.nodes[child]
                used += 1 + sum(min(len(text or ""), LONGEST) for text in (node.name, node.label)) // 100
                below.append(child)
            if used > budget:
                return depth
        if not below:
            return depth
        level = below
    return DEPTH
