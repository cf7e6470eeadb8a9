"""A tree from a networkx graph, without importing networkx."""

from collections.abc import Hashable, Mapping
from typing import Any

from ...core import limits
from ...core.errors import InputError, cite, locate
from ...core.exact import read_probability, to_number
from ...core.expressions import read_expression
from ...core.kinds import LEAF
from ...core.notes import note
from ...core.tree import Tree, contents_of, relabelled, with_cutoff
from ..rules import Known, RuleTexts, given_lines, lines_in, rules_from, under_rules
from ..shared.leaves import to_label, to_leaf
from ..shared.unfolding import find_root, unfold, unused_name
from .lists import LevelKinds, Levels

_LOOKS_LIKE_PROBABILITY = ("probability", "prob", "p", "weight")


def from_networkx(graph: Any, *, levels: Levels = None, rules: RuleTexts = None, known: Known = None) -> Tree:
    """Read a directed graph whose inner nodes have a `kind` and whose leaves have a `value`.

    Children come in the order of their edges, and a node with several parents is unfolded. `label` may be
    on a node or on the edge to it. With `levels`, a node without a kind takes one from its depth.
    `rules` and `known` add to any lines in the graph's own attribute `rules`.

    >>> import networkx
    >>> graph = networkx.DiGraph([("root", "a"), ("root", "b")])
    >>> graph.add_nodes_from([("root", {"kind": "max"}), ("a", {"value": 3}), ("b", {"value": None})])
    >>> str(from_networkx(graph))
    'root=max(a=3, b)'
    """
    if not is_graph(graph):
        raise InputError(f"{cite(graph)} is not a networkx graph.", "Give a networkx.DiGraph.")
    if not graph.is_directed() or not len(graph):
        fix = "Give a networkx.DiGraph whose edges lead from parents to children."
        raise InputError(f"the graph is {'undirected' if len(graph) else 'empty'}.", fix)
    limits.check_nodes(len(graph), "the graph")
    limits.check_nodes(graph.number_of_edges() + 1)
    own = lines_in(str(graph.graph.get("rules") or ""), "the graph's rules") if "rules" in graph.graph else []
    kinds = LevelKinds(levels, rules_from([*own, *given_lines(rules, known)]))
    tree = _Graph(graph, kinds).tree()
    kinds.check_used()
    return with_cutoff(under_rules(tree, kinds.rules), graph.graph.get("cutoff", "equal"))


def is_graph(thing: object) -> bool:
    return all(hasattr(thing, name) for name in ("is_directed", "nodes", "edges")) and not isinstance(thing, type)


def _put_in_order(parent: Hashable, edges: list[tuple[Hashable, Mapping[str, Any]]]) -> None:
    """networkx keeps parallel edges together, whenever they were added. The attribute `position` says otherwise."""
    if all("position" in attributes for _, attributes in edges):
        edges.sort(key=lambda edge: to_number(edge[1]["position"], "a position"))
    elif 1 < len({child for child, _ in edges}) < len(edges):
        fix = "To give their order, set the attribute 'position' on each of its edges."
        note(f"{cite(parent)} has parallel edges, which networkx puts side by side whenever they were added.\n{fix}")


def _untext(value: object) -> object:
    """A payoff vector from the text that a file has made of it."""
    is_vector = isinstance(value, str) and value[:1] + value[-1:] == "()" and "," in value
    return tuple(part.strip() for part in str(value)[1:-1].rstrip(",").split(",")) if is_vector else value


class _Graph:
    def __init__(self, graph: Any, kinds: LevelKinds) -> None:
        self.kinds = kinds
        self.attributes: dict[Hashable, Mapping[str, Any]] = dict(graph.nodes(data=True))
        self.edges: dict[Hashable, list[tuple[Hashable, Mapping[str, Any]]]] = {node: [] for node in graph}
        for parent, child, attributes in graph.edges(data=True):
            self.edges[parent].append((child, attributes))
        for parent, edges in self.edges.items():
            _put_in_order(parent, edges)
        self.ids_are_names = graph.graph.get("ids") != "preorder"
        self.root, self.shared = find_root(dict.fromkeys(graph), lambda n: (c for c, _ in self.edges[n]))
        given = (a.get(key) for a in self.attributes.values() for key in ("name", "value"))
        self.taken = {str(name) for name in given if isinstance(name, str)}
        self.names: dict[Hashable, str] = {}

    def tree(self) -> Tree:
        # The depth is part of a node's identity, since `levels` may give one node two kinds.
        tree = unfold((self.root, 0), lambda n: ((c, n[1] + 1) for c, _ in self.edges[n[0]]), self.build)
        return relabelled(tree, to_label(self.attributes[self.root].get("label"), False))

    def build(self, key: tuple[Hashable, int], children: list[Tree], depth: int) -> Tree:
        try:
            return self.inner(key[0], children, depth) if children else self.leaf(key[0])
        except InputError as error:
            raise locate(error, source=f"node {cite(key[0])}") from None

    def leaf(self, node: Hashable) -> Tree:
        attributes = self.attributes[node]
        if (expression := attributes.get("expression")) is not None:
            name = to_label(attributes.get("name"), False)
            return Tree(LEAF, value=read_expression(str(expression)), name=name)
        if "value" not in attributes:
            fix = "Give every node without children a value. None makes it unknown."
            raise InputError("the attribute 'value' is missing.", fix)
        leaf = to_leaf(_untext(attributes["value"]), to_label(attributes.get("name"), False))
        if leaf.name is not None:
            return leaf
        held = contents_of(leaf)
        return Tree(LEAF, value=held, name=self.name(node, held is None))

    def inner(self, node: Hashable, children: list[Tree], depth: int) -> Tree:
        attributes = self.attributes[node]
        if attributes.get("kind") is None and not self.kinds.given:
            fix = "Give every node with children a kind, such as 'max', or give levels='max,min'."
            raise InputError("the attribute 'kind' is missing.", fix)
        if attributes.get("value") is not None or attributes.get("kind") == LEAF:
            raise InputError("it has children, so it cannot be a leaf with a value.", "Do the edges lead down?")
        kind = (
            self.kinds.at(depth, children) if attributes.get("kind") is None else self.kinds.named(attributes["kind"])
        )
        labels = [self.label(child, edge, self.kinds.rules.has_odds(kind)) for child, edge in self.edges[node]]
        name = to_label(attributes.get("name"), False) or self.name(node, False)
        estimate = _untext(attributes.get("estimate"))
        return self.kinds.node(kind, map(relabelled, children, labels), name=name, estimate=estimate)

    def name(self, node: Hashable, blank: bool) -> str | None:
        """An id that is a string is the name. An unknown on several paths needs one to stay one value."""
        if node not in self.names and (
            (isinstance(node, str) and self.ids_are_names) or (blank and node in self.shared)
        ):
            self.names[node] = unused_name(str(node), self.taken)
        return self.names.get(node)

    def label(self, child: Hashable, edge: Mapping[str, Any], chance: bool) -> str | None:
        on_edge, on_node = (to_label(place.get("label"), chance) for place in (edge, self.attributes[child]))
        if on_edge and on_node and on_edge != on_node:
            same = chance and read_probability(on_edge) == read_probability(on_node)
            if not same:
                cause = f"{cite(child)} has the label {cite(on_node)}, but its edge has {cite(on_edge)}."
                raise InputError(cause, "Keep one label. To name a node, use the attribute 'name'.")
        if chance and not on_edge and not on_node:
            for key in _LOOKS_LIKE_PROBABILITY:
                if key in edge or key in self.attributes[child]:
                    cause = f"the move to {cite(child)} has the attribute {key!r}, which is not read."
                    raise InputError(cause, "Below a chance node, give the probability as 'label'.")
        return on_edge or on_node
