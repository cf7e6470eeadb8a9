"""A tree as JSON."""

from ...core.expressions import spell_expression
from ...core.polynomials import Polynomial
from ...core.tree import Amount, Contents, Tree, contents_of, default_cutoff, labelled_children, rules_of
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
        if depth == 0 and (rules := rules_of(tree)):
            start = '"rules": [\n  ' + ",\n  ".join(quote(line.text) for line in rules.lines) + f"\n], {start}"
        if node.estimate is not None:
            start += f'"estimate": {_held(node.estimate)}, '
        if children := labelled_children(node):
            lines.append(f'{indent}{{{start}"children": [')
            stack += [(None, depth, comma), (children[-1], depth + 1, "")]
            stack += [(child, depth + 1, ",") for child in children[-2::-1]]
        else:
            held = contents_of(node)
            key = "expression" if isinstance(held, Polynomial) else "value"
            lines.append(f'{indent}{{{start}"{key}": {_held(held)}}}{comma}')
    return "\n".join(lines)


def _held(held: Contents | None) -> str:
    return f"[{', '.join(map(_amount, held))}]" if isinstance(held, tuple) else _amount(held)


def _amount(amount: Amount | None) -> str:
    if amount is None:
        return "null"
    return spell_expression(amount) if isinstance(amount, int) else quote(spell_expression(amount))
