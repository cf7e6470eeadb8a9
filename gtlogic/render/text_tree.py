"""An annotated tree as indented text."""

from ..core.kinds import player_of
from ..core.words import count, visible
from .annotations import Figure

_LINES = 120
_WIDTH = 12  # of a node, in a tree that is cut short
_DEPTH = 20


def tree_lines(figure: Figure) -> list[str]:
    outline = figure.outline
    depth, width = _extent(figure)
    rows: list[tuple[str, str]] = []
    stack = [(0, outline.tree.label, 0, "", "")]
    while stack:
        at, label, level, branch, indent = stack.pop()
        if at < 0:
            rows.append((f"{branch}... {label}", ""))
            continue
        children = outline.children[at]
        folded = bool(children) and level == depth
        rows.append((branch + _heading(figure, at, label) + " ..." * folded, _remarks(figure, at)))
        shown = [] if folded else [(child, outline.move_label(i, at)) for i, child in enumerate(children[:width], 1)]
        if not folded and len(children) > width:
            shown.append((-1, f"{len(children) - width:,} more"))
        for position, (child, move) in reversed(list(enumerate(shown, 1))):
            twig, below = ("└─ ", "   ") if position == len(shown) else ("├─ ", "│  ")
            stack.append((child, move, level + 1, indent + twig, indent + below))
    column = min(60, max(len(heading) for heading, _ in rows)) + 2
    lines = [f"{heading + '  ':<{column}}{remarks}".rstrip() for heading, remarks in rows]
    if outline.tree.size > _LINES or outline.tree.depth > depth:
        size = count(len(outline), "position" if outline.merge else "node")
        lines.append(f"(Cut short at depth {depth}: the tree has {size}. --json has them all.)")
    return lines


def _extent(figure: Figure) -> tuple[int, int]:
    """How deep and how wide to show a tree."""
    outline = figure.outline
    if outline.tree.size <= _LINES:
        return min(outline.tree.depth, _DEPTH), _LINES
    depth, level, lines = 0, [0], 1
    while depth < _DEPTH:
        level = [child for at in level for child in outline.children[at][:_WIDTH]]
        lines += len(level)
        if not level or lines > _LINES // 2:
            break
        depth += 1
    return depth, _WIDTH


def _heading(figure: Figure, at: int, label: str | None) -> str:
    outline, value = figure.outline, figure.mark(at).value
    node, name = outline.nodes[at], outline.name(at)
    if node.children and (node.name is not None or player_of(node.kind)) and not name.startswith(node.kind):
        name += f" ({node.kind})"
    if (held := outline.held(at)) is not None:
        name += f" = {held}" + f", returned as {value}" * bool(value)
    elif value:
        name += f" {value[0]} {value[1:]}" if value[0] in "≤≥" else f" = {value}"
    return name if label is None else f"{visible(label)}: {name}"


def _remarks(figure: Figure, at: int) -> str:
    mark = figure.mark(at)
    window = mark.window and f"α={mark.window[0]} β={mark.window[1]}"
    return "  ".join(filter(None, ["*" * (mark.on_line and at > 0), window, "pruned" * mark.pruned, mark.note]))
