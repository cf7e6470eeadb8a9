"""A scene as SVG. It brings its own white paper, so it reads the same on a dark page.

It has no ids and no style sheet, which would clash where several pictures stand in one notebook.
"""

import math
from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement, tostring

from . import styles
from .layout import MARGIN, Placed
from .lettering import width_of, wrapped
from .node_layout import RING, Box, Text, ring_round
from .scene import Scene
from .shapes import COLOURS, CROSS, HALF, POLYGONS, Point, number

_Look = dict[str, str | float]

_FONTS = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif"
_MATH_FONTS = "'Times New Roman', 'Liberation Serif', 'DejaVu Serif', serif"
_LEGEND = {"line": "line of play", "window": "on entry", "live window": "the node's window"}
_DASHES = "4 3"
_LONGEST_LINE = 1100  # of a caption


def write(scene: Scene) -> str:
    return stacked([scene], 1)


def stacked(scenes: list[Scene], total: int) -> str:
    """The first scenes of `total`, one below another."""
    groups, top = [], 0.0
    for count, scene in enumerate(scenes, 1):
        group = tree(scene)
        heading = f"Situation {count} of {total:,}. " * (total > 1)
        rest = f"The first {count} are shown: draw() draws them all." * (count == len(scenes) < total)
        bottom = legend(group, scene) if scene.legend or scene.rules else scene.height
        captions = [
            (heading + scene.answer, 15, "ink"),
            (scene.reading, 13, "quiet"),
            (f"{scene.notice} {rest}".strip(), 13, "cut"),
        ]
        for words, size, colour in captions:
            for line in wrapped(words, size, min(scene.width - 2 * MARGIN, _LONGEST_LINE)):
                bottom += size * 1.35
                _add(group, "text", x=MARGIN, y=bottom, font_size=size, fill=colour, class_="caption").text = line
        if top:
            group.set("transform", f"translate(0 {number(top)})")
        groups.append(group)
        top += bottom + MARGIN
    root = canvas(max(scene.width for scene in scenes), top)
    root.extend(groups)
    look = scenes[0].look
    if look.width:
        scale = look.width / float(root.attrib["width"])
        root.attrib |= {length: str(round(scale * float(root.attrib[length]))) for length in ("width", "height")}
    colours = {COLOURS[name]: colour for name, colour in look.colours.items()}
    for element in root.iter() if look.black_and_white else ():
        element.attrib |= {key: colours[v] for key in ("fill", "stroke") if (v := element.get(key, "")) in colours}
    return markup(root) + "\n"


def canvas(width: float, height: float) -> Element:
    across, down = str(math.ceil(width)), str(math.ceil(height))
    root = Element("svg", xmlns="http://www.w3.org/2000/svg", width=across, height=down, role="img")
    root.attrib |= {"viewBox": f"0 0 {across} {down}", "font-family": _FONTS, "stroke-linejoin": "round"}
    SubElement(root, "title").text = "A game tree"
    _add(root, "rect", width=across, height=down, rx=8, fill="paper")
    return root


def markup(root: Element) -> str:
    return tostring(root, encoding="unicode")


def tree(scene: Scene) -> Element:
    group = Element("g")
    for node in scene.nodes:
        part = _add(group, "g", class_=f"node {node.content.shape}")
        part.tail = "\n"
        _node(part, node)
    return group


def legend(group: Element, scene: Scene) -> float:
    """Add the legend below the tree, and say where it ends."""
    x, y = MARGIN, scene.height + 8
    for entry in scene.legend:
        words = _LEGEND.get(entry, entry)
        words = f"α, β: {words}" if "window" in entry else words
        indent = 22 * ("window" not in entry)
        width = indent + width_of(words, 13) + 16
        if x + width > scene.width:
            x, y = MARGIN, y + 20
        part = _add(group, "g", class_=f"legend for-{entry.split()[-1]}")
        if entry == "cut":
            _cross(part, (x + 9, y), CROSS * 0.75)
        elif entry == "line":
            _add(part, "path", d=_path([(x, y), (x + 17, y)]), stroke="ink", stroke_width=3.5)
        elif indent:
            _shape(part, entry, (x + 9, y), 0.45, fill=entry, stroke="ink")
        _add(part, "text", x=x + indent, y=y + 4, font_size=13, fill="quiet").text = words
        x += width
    y -= 20 * (not scene.legend)
    for shape, words in scene.rules:
        part, y = _add(group, "g", class_="legend rule"), y + 4
        if shape:
            _shape(part, shape, (MARGIN + 9, y + 16), 0.45, fill=shape, stroke="ink")
        for line in wrapped(words, 13, min(scene.width - 2 * MARGIN - 22, _LONGEST_LINE)):
            y += 16
            _add(part, "text", x=MARGIN + 22 * bool(shape), y=y + 4, font_size=13, fill="ink").text = line
    return y + 12


def _node(group: Element, node: Placed) -> None:
    content, body = node.content, node.body
    pen: _Look = {"stroke": styles.stroke(content), "stroke_width": 1.2}
    if content.pruned:
        pen["stroke_dasharray"] = _DASHES
    if node.edge:
        bold: _Look = {"stroke_width": 3.5, "stroke_linecap": "round"} if content.on_line else {}
        _add(group, "path", class_="edge", d=_path(node.edge), fill="none", **pen | bold)
    if content.shape == "leaf":
        outline: _Look = {"stroke_width": 2.4} if content.prunable else {}
        _box(group, body, class_="shape", fill=styles.fill(content), **pen | outline)
    elif content.shape != "more":
        _shape(group, content.shape, (body.x, body.y), 1, class_="shape", fill=styles.fill(content), **pen)
        for row in range(3) if content.spot.left_out else ():
            _add(group, "circle", cx=body.x, cy=body.y + HALF + 5 + 5 * row, r=1.3, fill=styles.stroke(content))
    if node.box and not content.pruned:
        _box(group, node.box, class_="box", rx=3, fill="paper", stroke="answer", stroke_width=0.9)
    for box in () if content.pruned else node.window_boxes:
        _box(group, box, rx=3, fill="paper", stroke="quiet", stroke_width=0.9)
    if content.ringed:
        ring = ring_round(node.body, content.shape)
        _box(
            group,
            ring,
            class_="ring",
            rx=RING if content.shape == "leaf" else ring.width / 2,
            fill="none",
            stroke="ink",
            stroke_width=2,
        )
    for text in node.texts:
        if text.role == "label":
            _box(group, Box(text.x, text.y, text.width + 2, text.height), fill="paper")
        _text(group, text, styles.text_colour(content, text.role), text.role in content.math)
    if content.cut and node.cross:
        _cross(group, node.cross, CROSS)


def _shape(group: Element, shape: str, place: Point, scale: float, **look: str | float) -> None:
    if shape in POLYGONS:
        _add(group, "path", d=_path(POLYGONS[shape].corners(*place, scale)) + "Z", **look)
    else:
        _add(group, "circle", cx=place[0], cy=place[1], r=HALF * scale, **look)


def _box(group: Element, box: Box, **look: str | float) -> None:
    x, y, width, height = box
    _add(group, "rect", x=x - width / 2, y=y - height / 2, width=width, height=height, **look)


def _cross(group: Element, place: Point, arm: float) -> None:
    x, y = place
    strokes = "".join(_path([(x - arm, y - way), (x + arm, y + way)]) for way in (arm, -arm))
    _add(group, "path", class_="cross", d=strokes, stroke="cut", stroke_width=2.6, stroke_linecap="round")


def _text(group: Element, text: Text, colour: str, is_math: bool) -> None:
    element = _add(group, "text", class_=text.role, font_size=text.size, fill=colour, text_anchor=text.anchor)
    if is_math and any(map(str.isalpha, "".join(text.lines))):
        element.attrib |= {"font-family": _MATH_FONTS, "font-style": "italic"}
    if "  " in f" {''.join(text.lines)} ":
        element.set("xml:space", "preserve")
    for line, baseline in zip(text.lines, text.baselines(), strict=True):
        span = SubElement(element, "tspan") if len(text.lines) > 1 else element
        span.attrib |= {"x": number(text.x), "y": number(baseline)}
        span.text = line


def _path(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points)


def _add(parent: Element, tag: str, **attributes: str | float) -> Element:
    """A child element. An underscore in a keyword stands for a hyphen, and a colour is given by its name."""
    element = SubElement(parent, tag)
    for key, value in attributes.items():
        text = value if isinstance(value, str) else number(value)
        element.set(key.strip("_").replace("_", "-"), COLOURS.get(text, text) if key in ("fill", "stroke") else text)
    return element
