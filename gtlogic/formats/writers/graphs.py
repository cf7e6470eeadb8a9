"""A tree as a networkx graph."""

from typing import Any

import networkx

from ...core.exact import spell
from ...core.expressions import spell_expression
from ...core.outline import Outline
from ...core.tree import Tree, default_cutoff, expression_of


def to_networkx(tree: Tree, plain: bool) -> Any:
    """A `DiGraph` on the preorder ids. A move's label is on its edge and on the node that it leads to."""
    outline, graph = Outline(tree), networkx.DiGraph()
    if default_cutoff(tree) != "equal":
        graph.graph["cutoff"] = default_cutoff(tree)
    if plain:
        graph.graph["ids"] = "preorder"  # a file makes strings of them, which would be read as names
    if outline.rules:
        graph.graph["rules"] = "\n".join(line.text for line in outline.rules.lines)
    for at, node in enumerate(outline.nodes):
        label = {} if node.label is None else {"label": node.label}
        name = {} if node.name is None else {"name": node.name}
        held = _held(node) if not node.children else {} if node.estimate is None else {"estimate": node.estimate}
        graph.add_node(at, kind=node.kind, **(_as_text(held) if plain else held), **name, **label)
        if at:
            graph.add_edge(outline.parent[at], at, **label)
    return graph


def _held(leaf: Tree) -> dict[str, object]:
    expression = expression_of(leaf)
    if isinstance(expression, tuple):
        return {"value": tuple(map(spell_expression, expression))}
    return {"value": leaf.value} if expression is None else {"value": None, "expression": leaf.expression}


def _as_text(attributes: dict[str, Any]) -> dict[str, object]:
    """A file's attribute has one type throughout, and only text holds every value exactly."""

    def text(value: Any) -> str:
        if isinstance(value, tuple):
            return f"({', '.join(map(text, value))}{',' * (len(value) == 1)})"
        return "?" if value is None else value if isinstance(value, str) else spell(value)

    return {key: text(value) for key, value in attributes.items()}
