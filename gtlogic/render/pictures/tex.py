"""A scene as a `forest` fragment, to `\\input` into a document that loads that package."""

from collections.abc import Iterator
from string import Template

from ...core.kinds import OWN_SHAPES
from . import styles, tex_text
from .layout import Placed
from .lettering import wrapped
from .node_layout import ANSWER_ROLES, RING, Box, Text, ring_round
from .scene import RuleEntry, Scene
from .shapes import CROSS, HALF, POLYGONS, Point, number

_UNIT = 0.7  # points to a pixel
_LONGEST_SIDE = 3000  # points: TeX's arithmetic overflows at 16,384

_FRAGMENT = Template(r"""% Drawn by gtlogic. It needs \usepackage{forest}, and shrinks to fit the page.
\begingroup
% Some languages of babel make these characters active.
\catcode`\-=12 \catcode`\"=12 \catcode`\;=12 \catcode`\:=12 \catcode`\!=12 \catcode`\<=12 \catcode`\>=12
$definitions
\setbox0=\hbox{\fontsize{10}{12}\selectfont\frenchspacing
\begin{forest}
  pack stage/.style={}, compute xy stage/.style={},
  begin draw/.code={\begin{tikzpicture}[x=1pt, y=-1pt, line join=round]
    \useasboundingbox (0,0) rectangle ($corner);},
  put/.style 2 args={x=#1pt, y=-#2pt},
  via/.style={edge path'={#1}},
  say/.style n args=3{tikz+={\node[inner sep=0pt, #1] at (#2) {#3};}},
  answer box/.style 2 args={tikz+={\draw[gtanswer, line width=${thin}pt] (#1) rectangle (#2);}},
  ring/.style n args=3{tikz+={\draw[gtink, line width=${thick}pt, rounded corners=#3pt] (#1) rectangle (#2);}},
  cut/.style={tikz+={\draw[gtcut, line width=${bold}pt, line cap=round]
    (#1) +(-$arm,-$arm) -- +($arm,$arm) +(-$arm,$arm) -- +($arm,-$arm);}},
  outline/.style={draw=gtink, line width=${thin}pt, inner sep=0pt, anchor=center,
    edge={gtink, line width=${thin}pt}},
$shapes
  chance/.style={outline, circle, minimum size=${diameter}pt, fill=gtchance},
  leaf/.style 2 args={outline, minimum width=#1pt, minimum height=#2pt, fill=white},
  more/.style={outline, draw=none},
  played/.style={edge+={line width=${bold}pt, line cap=round}},
  pruned/.style={draw=gtfaded, fill=white, densely dashed, edge+={gtfaded, densely dashed}},
  prunable/.style={fill=gtprunable, line width=${thick}pt},
$tree
\end{forest}}%
$size
\noindent\box0
$rules$captions\endgroup
""")
_FITTING = r"""\ifdim\wd0>\linewidth \setbox0=\hbox{\resizebox{\linewidth}{!}{\box0}}\fi
\ifdim\dimexpr\ht0+\dp0\relax>.9\textheight \setbox0=\hbox{\resizebox*{!}{.9\textheight}{\box0}}\fi"""
_ANCHORS = {"start": "base west", "middle": "base", "end": "base east"}


def write(scene: Scene) -> str:
    unit = min(_UNIT, round(_LONGEST_SIDE / max(scene.width, scene.height), 4))
    tree = "\n".join(_tree(scene.nodes, unit))
    definitions = [
        rf"\definecolor{{gt{name}}}{{HTML}}{{{code[1:].upper()}}}%" for name, code in scene.look.colours.items()
    ]
    rules = "".join(map(_rule, scene.rules))
    captions = "".join(_caption(words) for words in (scene.answer, scene.notice) if words)
    definitions += [tex_text.MISSING_CHARACTERS] * (r"\gtlogicchar" in tree + rules + captions)
    width = scene.look.width
    used = {node.content.shape for node in scene.nodes}
    shapes = [
        f"  {_style(name)}/.style={{outline, regular polygon, regular polygon sides={shape.sides}, fill=gt{name},\n"
        f"    minimum size={2 * shape.radius * unit:.2f}pt"
        f"{f', shape border rotate={shape.turn:g}' * bool(shape.turn)}}},"
        for name, shape in POLYGONS.items()
        if name not in OWN_SHAPES or name in used
    ]
    lengths = {"thin": 1, "thick": 2.2, "bold": 3, "diameter": 2 * HALF, "arm": CROSS}
    return _FRAGMENT.substitute(
        {name: f"{length * unit:.2f}" for name, length in lengths.items()},
        definitions="\n".join(definitions),
        corner=_point((scene.width, scene.height), unit),
        shapes="\n".join(shapes),
        tree=tree,
        size=rf"\setbox0=\hbox{{\resizebox{{{width * 0.75:.1f}bp}}{{!}}{{\box0}}}}%" if width else _FITTING,
        rules=rules,
        captions=captions,
    )


def _caption(words: str) -> str:
    """A long word is broken here, as TeX would let it stick out."""
    lines = (tex_text.escaped(line) for line in wrapped(words, 10, 300))
    return "\\par\\noindent{\\small\\raggedright " + "\\allowbreak{}".join(lines) + "\\par}\n"


def _style(shape: str) -> str:
    return f"gt {shape}" if shape in OWN_SHAPES else shape  # TikZ has a diamond of its own


def _rule(entry: RuleEntry) -> str:
    """A line of the legend, with the kind's shape before it."""
    sign, look = "", f"[gtink, fill=gt{entry.shape}]"
    if entry.shape in POLYGONS:
        corners = " -- ".join(f"({_point(corner, _UNIT)})" for corner in POLYGONS[entry.shape].corners(0, 0, 0.45))
        sign = rf"\tikz[x=1pt, y=-1pt, baseline=-3pt]{{\draw{look} {corners} -- cycle;}}\enspace "
    elif entry.shape:
        sign = rf"\tikz[baseline=-3pt]{{\draw{look} (0,0) circle[radius=4.7pt];}}\enspace "
    return rf"\par\noindent{{\small\raggedright {sign}{tex_text.escaped(entry.text)}\par}}" + "\n"


def _tree(nodes: list[Placed], unit: float) -> Iterator[str]:
    depths = [node.content.spot.depth for node in nodes]
    for node, depth, following in zip(nodes, depths, [*depths[1:], 0], strict=True):
        indent = "  " * (depth + 1)
        options = f",\n{indent}  ".join(_options(node, unit))
        yield f"{indent}[, {options}{']' * (depth + 1 - following)}"


def _options(node: Placed, unit: float) -> Iterator[str]:
    content, body = node.content, node.body
    drop = POLYGONS[content.shape].drop if content.shape in POLYGONS else 0
    size = f"={{{number(body.width * unit)}}}{{{number(body.height * unit)}}}" * (content.shape == "leaf")
    options = [_style(content.shape) + size, f"put={{{number(body.x * unit)}}}{{{number((body.y + drop) * unit)}}}"]
    if node.edge:
        options.append(f"via={{{' -- '.join(f'({_point(point, unit)})' for point in node.edge)}}}")
    options += ["played"] * content.on_line + ["pruned"] * content.pruned + ["prunable"] * content.prunable
    yield ", ".join(options)
    for box in () if content.pruned else filter(None, (node.box, *node.window_boxes)):
        yield f"answer box={_corners(box, unit)}"
    if content.ringed:
        ring = ring_round(body, content.shape)
        yield f"ring={_corners(ring, unit)}{{{number(unit * (RING if content.shape == 'leaf' else ring.width / 2))}}}"
    for text in node.texts:
        yield from _said(text, styles.text_colour(content, text.role), unit, text.role in content.math)
    if content.spot.left_out and content.shape != "more":
        below = _point((body.x, body.y + HALF + 6), unit)
        yield rf"say={{scale={unit / _UNIT:.3f}}}{{{below}}}{{$\vdots$}}"
    if content.cut and node.cross:
        yield f"cut={{{_point(node.cross, unit)}}}"


def _said(text: Text, colour: str, unit: float, is_math: bool) -> Iterator[str]:
    scale = text.size * unit / 10 * (1.12 if text.role in ANSWER_ROLES else 1)  # TeX's digits are narrow
    look = f"anchor={_ANCHORS[text.anchor]}, text=gt{colour}, scale={scale:.3f}"
    look += ", fill=white, inner sep=.5pt, text height=8.5pt, text depth=3pt" * (text.role == "label")
    is_name = text.role in ("inside", "initial", "name", "label") and len(text.lines) == 1
    for line, baseline in zip(text.lines, text.baselines(), strict=True):
        words = (
            tex_text.formula(line)
            if is_math
            else tex_text.name(line)
            if is_name
            else tex_text.escaped(line.rstrip(" "))
        )
        yield f"say={{{look}}}{{{_point((text.x, baseline), unit)}}}{{{words}}}"


def _point(point: Point, unit: float) -> str:
    return f"{number(point[0] * unit)},{number(point[1] * unit)}"


def _corners(box: Box, unit: float) -> str:
    x, y, width, height = box
    return "".join(f"{{{_point((x + way * width / 2, y + way * height / 2), unit)}}}" for way in (-1, 1))
