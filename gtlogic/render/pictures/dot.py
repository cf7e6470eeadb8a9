"""A scene, or a whole tree, for Graphviz."""

import re
from collections.abc import Iterable
from itertools import pairwise

from ...core.exact import spell
from ...core.kinds import LEAF
from ...core.tree import Tree, contents_of, default_cutoff, move_labels
from ...core.words import spelling, visible, word
from ..annotations import Figure
from . import styles
from .excerpt import Spot
from .layout import Placed
from .lettering import wrapped
from .node_content import Content, content
from .node_layout import Box, Text
from .scene import RuleEntry, Scene, rule_entries
from .shapes import COLOURS, POLYGONS, Point, Polygon, number

_SHAPES = {
    "max": "triangle",
    "min": "invtriangle",
    "median": "pentagon",
    "chance": "circle",
    "player": "hexagon",
    "leaf": "box",
    "more": "plaintext",
}
_OPENING = [
    "digraph game {",
    '  graph [ordering=out, bgcolor=white, fontname="Helvetica", fontsize=11];',
    '  node [fontname="Helvetica", fontsize=12, style=filled];',
    '  edge [fontname="Helvetica", fontsize=12, arrowhead=none];',
]
_PIECE = 2_000  # characters: Graphviz limits the length of one quoted string


def whole_tree(figure: Figure) -> str:
    """Every node and move, for Graphviz to lay out. A merged position is one node."""
    outline, lines = figure.outline, list(_OPENING)
    if outline.rules:
        lines.append(_statement("graph", {"label": "\n".join(map(_rule, rule_entries(outline)))}))
        lines.append(_statement("graph", {"rules": _exactly("\n".join(line.text for line in outline.rules.lines))}))
    if default_cutoff(outline.tree) != "equal":
        lines.append(_statement("graph", {"cutoff": default_cutoff(outline.tree)}))
    for at, node in enumerate(outline.nodes):
        this = content(figure, Spot(at, outline.parent[at], 0, 0, None))
        name = this.name if node.name is not None else ""
        label = "\n".join(filter(None, [visible(node.label or "") * (at == 0), name, this.inside]))
        size = {"width": "0.45", "height": "0.45", "margin": "0.05"}
        lines.append(
            _statement(f"n{at}", _look(this) | size | {"label": label, "gtlogic": _exactly(_alone(node, at == 0))})
        )
        for child, move in zip(outline.children[at], move_labels(node), strict=True):
            given = {"label": visible(move), "move": _exactly(move)} if move else {}
            lines.append(_statement(f"n{at} -> n{child}", given))
    return "\n".join([*lines, "}\n"])


def _alone(node: Tree, with_label: bool) -> str:
    """A node in the notation, with a blank in place of its children. Graphviz skips it, and gtlogic reads it back."""
    label = f"{word(node.label)}: " if with_label and node.label is not None else ""
    if not node.children:
        return label + str(Tree(LEAF, value=contents_of(node), name=node.name))
    name = "" if node.name is None else f"{word(node.name)}="
    return f"{label}{name}{node.kind}{'' if node.estimate is None else '@' + spell(node.estimate)}(?)"


def _exactly(text: str) -> str:
    """A text with nothing that DOT escapes: as in JSON, but with a % for the backslash."""
    return re.sub(r'[^ -~]|["%&\\]', lambda match: spelling(match[0]), text).replace("\\", "%")


def write(scene: Scene) -> str:
    """Nodes and edges keep their places. The texts around node `n3` are nodes too: `n3_name`, ..."""
    words = [*map(_rule, scene.rules), scene.answer, scene.reading, scene.notice]
    caption = "\n".join(line for text in words for line in wrapped(text, 11, scene.width))
    pinned = {"layout": "nop2", "outputorder": "edgesfirst", "pad": "0.2"}
    lines = [*_OPENING, _statement("graph", pinned | {"label": caption and "\n" + caption})]
    for index, node in enumerate(scene.nodes):
        lines += _node(f"n{index}", node)
    size = [_statement("graph", {"size": f"{scene.look.width / 96:.2f},1000!"})] if scene.look.width else []
    colours = {COLOURS[name]: colour for name, colour in scene.look.colours.items()}
    text = "\n".join([*lines, *size, "}\n"])
    return re.sub(r'(?<=color=")#\w{6}(?=")', lambda colour: colours[colour[0]], text)


def _rule(entry: RuleEntry) -> str:
    """A caption can only name a shape."""
    return f"({_SHAPES.get(entry.shape, entry.shape)}) {entry.text}" if entry.shape else entry.text


def _node(name: str, node: Placed) -> Iterable[str]:
    this, texts = node.content, dict[str, Text]()
    for text in node.texts:  # a role may come twice
        texts[text.role + "2" * (text.role in texts)] = text
    inside = texts.pop("inside", None) or texts.pop("initial", None)
    # Graphviz centres a polygon on its circumcentre.
    polygon = POLYGONS.get(this.shape)
    body = node.body if polygon is None else _around(polygon, node.body)
    yield _statement(name, _look(this) | _pinned(body) | _written(this, inside))
    if node.edge:
        pen = {"color": COLOURS[styles.stroke(this)], "pos": _spline(node.edge)}
        pen |= {"style": "dashed"} if this.pruned else {"penwidth": "3.5"} if this.on_line else {}
        yield _statement(f"n{this.spot.parent} -> {name}", pen)
    if node.box and not this.pruned:
        answer = texts.pop("answer", None) or texts.pop("verdict", None)
        look = {"shape": "box", "color": COLOURS["answer"], "fillcolor": "white"}
        yield _statement(f"{name}_answer", look | _pinned(node.box) | _written(this, answer))
    for count, box in enumerate(() if this.pruned else node.window_boxes):
        yield _statement(f"{name}_window{count}", {"shape": "box", "style": "solid", "label": ""} | _pinned(box))
    for role, text in texts.items():
        shift = {"start": 0.5, "middle": 0, "end": -0.5}[text.anchor] * text.width
        place = _pinned(Box(text.x + shift, text.y, text.width, text.height))
        look = {"shape": "plaintext", "fillcolor": "white" if role == "label" else "transparent"}
        yield _statement(f"{name}_{role}", look | place | _written(this, text))
    signs = [("cut", "×", node.cross)] if this.cut and node.cross else []
    if this.spot.left_out and this.shape != "more":
        signs.append(("ink", "…", (node.body.x, node.body.y + 20)))
    for colour, sign, (x, y) in signs:
        look = {"shape": "plaintext", "style": "solid", "fontcolor": COLOURS[colour], "fontsize": "26"}
        yield _statement(f"{name}_{colour}", look | _pinned(Box(x, y, 12, 12)) | {"label": sign})


def _around(polygon: Polygon, body: Box) -> Box:
    across = [x for x, _ in polygon.corners(0, 0)]
    height = 2 * polygon.radius if polygon.drop else body.height
    return Box(body.x, body.y + polygon.drop, max(across) - min(across), height)


def _spline(edge: tuple[Point, ...]) -> str:
    """Straight stretches as a Bézier curve, in which each corner is its own control point."""
    points = [edge[0], *(point for start, end in pairwise(edge) for point in (start, end, end))]
    return " ".join(f"{number(x)},{number(-y)}" for x, y in points)


def _look(this: Content) -> dict[str, str]:
    look = {"shape": _SHAPES.get(this.shape, "polygon"), "fillcolor": COLOURS[styles.fill(this)]}
    if this.shape not in _SHAPES:
        look |= {"sides": str(POLYGONS[this.shape].sides), "orientation": f"{POLYGONS[this.shape].turn:g}"}
    if this.pruned:
        look |= {"style": "filled,dashed", "color": COLOURS["faded"]}
    look |= {"peripheries": "2"} if this.ringed else {}
    return look | ({"penwidth": "2.4"} if this.prunable else {})


def _pinned(box: Box) -> dict[str, str]:
    size = {"width": f"{box.width / 72:.2f}", "height": f"{box.height / 72:.2f}", "fixedsize": "shape"}
    return {"pos": f"{number(box.x)},{number(-box.y)}", "margin": "0"} | size


def _written(this: Content, text: Text | None) -> dict[str, str]:
    if text is None:
        return {"label": ""}
    colour = COLOURS[styles.text_colour(this, text.role)]
    return {"label": "\n".join(text.lines), "fontsize": str(text.size), "fontcolor": colour}


def _statement(subject: str, attributes: dict[str, str]) -> str:
    listed = ", ".join(f"{key}={_quoted(value)}" for key, value in attributes.items())
    return f"  {subject} [{listed}];" if listed else f"  {subject};"


_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;", "\n": "\\n"})


def _quoted(text: str) -> str:
    if len(text) <= _PIECE:
        return f'"{text.translate(_ESCAPES)}"'
    return " + ".join(_quoted(text[start : start + _PIECE]) for start in range(0, len(text), _PIECE))
