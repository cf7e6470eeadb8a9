"""A tree as JSON."""

from ...core.exact import Number, spell
from ...core.tree import Tree, default_cutoff, labelled_children
from ...core.words import quote


def write(tree: Tree) -> str:
    """Nested objects, one node to a line. The indentation stops growing so that deep trees stay small."""
    lines = []
    stack: list[tuple[Tree | None, int, str]] = [(tree, 0, "")]
    while stack:
        node, depth, comma = stack.pop()
        indent = "  " * min(depth, 20)
        if node is None:
            lines.append(f"{indent}]}}{comma}")
            continue
        texts = [("kind", node.kind if node.children else None), ("name", node.name), ("label", node.label)]
        if depth == 0 and default_cutoff(tree) != "equal":
            texts.insert(0, ("cutoff", default_cutoff(tree)))
        start = "".join(f'"{key}": {quote(text)}, ' for key, text in texts if text is not None)
        if children := labelled_children(node):
            lines.append(f'{indent}{{{start}"children": [')
            stack += [(None, depth, comma), (children[-1], depth + 1, "")]
            stack += [(child, depth + 1, ",") for child in children[-2::-1]]
        else:
            value = node.value
            shown = f"[{', '.join(map(_number, value))}]" if isinstance(value, tuple) else _number(value)
            lines.append(f'{indent}{{{start}"value": {shown}}}{comma}')
    return "\n".join(lines)


def _number(number: Number | None) -> str:
    return "null" if number is None else spell(number) if isinstance(number, int) else f'"{spell(number)}"'
