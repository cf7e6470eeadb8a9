"""Nodes that refer to each other by name: a dictionary of children, equations, and lists of edges or of nodes."""

import re
from collections.abc import Iterator, Sequence

from ...core.errors import InputError, cite
from ...core.kinds import find_kind
from ..readers.lists import LevelKinds
from .captions import as_kind, kind_in
from .literals import Item
from .nesting import Nesting, Style, style_of
from .objects import is_node, role_of
from .sketch import Graph, Sketch

_VALUES = r"(?:leaf|terminal|node)?_?(?:values?|utilities|utility|scores|leaves|terminals|evals?|payoffs|heuristics?)"
_SECTION = re.compile(
    rf"(?i){_VALUES}|(?:game|node)?_?(?:tree|graph|children|successors|edges|links|nodes|types|kinds|players)|adj\w*"
)
_ABOUT_THE_ROOT = re.compile(r"(?i)root|start|first|(?:root|first|starting)_?(?:player|type|node)")
_SETTING = re.compile(r"(?i)(?:max_?)?depth|alpha|beta|branching\w*|rules|cutoff|directed|multigraph")
_ENDS = ("source", "from", "parent"), ("target", "to", "child")


def is_table(item: Item) -> bool:
    """Whether a bracket's items refer to each other."""
    if not item.is_dict:
        return _is_edge_list(item) or _is_node_list(item)
    if any(role_of(str(entry.key)) == "children" and entry.is_row for entry in item.items):
        return False
    entries = list(_entries(item.items))
    names = {entry.key for entry in entries}
    mentions = (_name(inner) for entry in entries for row in entry.walk() for inner in row.items if inner.key is None)
    by_label = (inner.word for entry in entries if entry.is_dict and not is_node(entry) for inner in entry.items)
    return any(word and word in names for word in (*mentions, *by_label)) or any(map(_lists_edges, entries))


def _name(item: Item) -> str | None:
    """An atom as the name of a node. A whole number is one if a node is defined under it."""
    return item.text or (item.value if not item.opener and isinstance(item.value, str) else None)


def _entries(items: Sequence[Item], are_statements: bool = False) -> Iterator[Item]:
    """Each definition, those in sections such as `values` included."""
    for item in items:
        is_section = item.key is None or _SECTION.fullmatch(item.key) or (are_statements and not is_node(item))
        if item.is_dict and is_section and (item.key is None or not _has_own_children(item)):
            for entry in item.items:
                if isinstance(entry.value, bool) and (side := role_of(item.key or "")) in ("max", "min"):
                    entry.value = "max" if entry.value == (side == "max") else "min"  # is_max = {"A": True}
                yield entry
        else:
            yield item


def _has_own_children(item: Item) -> bool:
    return any(role_of(str(entry.key)) == "children" for entry in item.items)


def _lists_edges(item: Item) -> bool:
    return bool(_SECTION.fullmatch(item.key or "")) and (_is_edge_list(item) or _is_node_list(item))


def _are_tuples(item: Item) -> bool:
    """Whether a bracket lists pairs or triples of atoms that begin with a name."""
    rows = item.items
    shaped = all(row.is_row and len(row.items) in (2, 3) and not row.value and _name(row.items[0]) for row in rows)
    return item.is_row and bool(rows) and shaped and not any(inner.opener for row in rows for inner in row.items)


def _is_edge_list(item: Item) -> bool:
    if item.is_row and item.items and all(_ends(row) for row in item.items):
        return True
    if not _are_tuples(item) or item.value:
        return False
    parents = {row.items[0].word for row in item.items}
    is_said = item.opener == "{" or bool(re.fullmatch("(?i)edges|links", item.key or ""))
    if None in parents:  # the nodes are numbered
        return bool(re.fullmatch("(?i)edges|links", item.key or ""))
    return is_said or (any(row.items[1].word in parents for row in item.items) and len(parents) < len(item.items))


def _ends(item: Item) -> list[Item]:
    """The two ends of an edge that is written as an object."""
    keyed = {str(entry.key).lower(): entry for entry in item.items} if item.is_dict else {}
    found = [next((keyed[key] for key in keys if key in keyed and not keyed[key].opener), None) for keys in _ENDS]
    return [end for end in found if end] if all(found) else []


def _entry(item: Item, key: str) -> Item | None:
    return next((entry for entry in item.items if str(entry.key).lower() == key), None)


def _is_node_list(item: Item) -> bool:
    if not item.is_row or not item.items or not all(row.is_dict and _entry(row, "id") for row in item.items):
        return False
    rows = (children for row in item.items if (children := _entry(row, "children")))
    ids = {_id(row) for row in item.items}
    refers = any(not child.opener and child.as_text("an id") in ids for row in rows for child in row.items)
    return refers or any(_entry(row, "parent") for row in item.items) or str(item.key).lower() == "nodes"


def _id(row: Item) -> str:
    return str((_entry(row, "id") or row).as_text("an id"))


class Table:
    def __init__(self, levels: LevelKinds) -> None:
        self._levels, self._graph = levels, Graph()
        self._root_kind: str | None = None

    def read(self, items: Sequence[Item], are_statements: bool = False) -> Sketch:
        entries = list(_entries(items, are_statements))
        players = style_of(entries, self._levels).players
        self._nesting = Nesting(self._levels, Style(loose=True, players=players), self._graph.node)
        parents = (_name(row.items[0]) for entry in entries if _lists_edges(entry) for row in entry.items if row.is_row)
        self._nesting.numbered = {name for name in (*parents, *(e.key for e in entries)) if name and name.isdecimal()}
        settings = []
        for entry in entries:
            is_section = entry.key is None or _SECTION.fullmatch(entry.key)
            if is_section and _is_node_list(entry):
                self._add_nodes(entry)
            elif is_section and (_is_edge_list(entry) or (_are_tuples(entry) and entry.items[0].items[0].word)):
                self._add_edges(entry)
            elif entry.key is None:
                fix = "Write each node like B = min(3, 5) or B: [D, E], or give one tree."
                raise InputError("a second tree follows the first.", fix, entry.place)
            elif entry.opener or not _SETTING.fullmatch(entry.key):
                self._define(entry.key, entry)
            else:
                settings.append((entry.key, entry))
        for key, entry in settings:  # `alpha = 3` is a leaf if the tree speaks of it
            if key in self._graph.nodes:
                self._define(key, entry)
        self._drop_loose_numbers()
        root = self._graph.root()
        for node in (self._graph.nodes[id] for id in self._nesting.numbered if id in self._graph.nodes):
            node.name = None if node.moves or node.value is not None else f"n{node.name}"
        root.kind = root.kind or self._root_kind
        self._nesting.inner += [node for node in self._graph.nodes.values() if node.moves]
        self._nesting.take_kinds_from_names()
        return root

    def _drop_loose_numbers(self) -> None:
        """`count = 0` beside a tree is no part of it, unless it may be a misspelt name of one of its unknown leaves."""
        nodes = self._graph.nodes
        children = {child for node in (*nodes.values(), *self._nesting.inner) for child in node.children}
        if children and all(child.moves or child.value is not None for child in children):
            self._graph.nodes = {id: node for id, node in nodes.items() if node.moves or node in children}

    def _kind(self, word: object) -> str | None:
        return as_kind(word, self._levels.rules.own_kinds)

    def _define(self, key: str, entry: Item) -> None:
        if _ABOUT_THE_ROOT.fullmatch(key) and entry.word:
            self._root_kind = self._kind(entry.word)
            return
        kind, name = kind_in(key) if re.search("[( ]", key) else (None, key)
        node = self._graph.node(name.strip(" ()"), entry.place)
        node.kind = kind or node.kind
        if entry.word and (kind := self._kind(entry.word)) and not kind[-1].isdigit():
            node.kind = kind
        elif entry.word and entry.word.lower() in ("leaf", "terminal"):
            return
        elif entry.items or (not entry.opener and entry.value is not None):
            if (node.moves and entry.is_row) or (node.value is not None and not entry.opener):
                raise InputError(f"{cite(node.name)} is defined twice.", "Keep one of the two.", entry.place)
            if entry.word:  # its only child
                self._graph.edge(node, self._graph.node(entry.word, entry.place))
            else:
                node.place = entry.place
                self._nesting.fill(entry, node)

    def _add_edges(self, section: Item) -> None:
        gives_values = re.fullmatch(f"(?i){_VALUES}", section.key or "")
        for row in section.items:
            start, end, *more = _ends(row) or row.items
            if row.is_dict:
                more = [each for each in row.items if role_of(str(each.key)) in ("label", "move", "probability")]
            parent = self._graph.node(str(start.as_text("a name")), start.place)
            if end.word and find_kind(end.word) and not end.word[-1].isdigit() and not row.is_dict:
                parent.kind = find_kind(end.word)
            elif gives_values:
                parent.value = end.value
            else:
                is_id = end.word or row.is_dict or end.text in self._nesting.numbered
                child = (
                    self._graph.node(str(end.as_text("a name")), end.place)
                    if is_id
                    else Sketch(end.place, value=end.value)
                )
                self._graph.edge(parent, child, more[0].as_text("a label") if more else None)

    def _add_nodes(self, section: Item) -> None:
        ids = set(map(_id, section.items))
        for row in section.items:
            node, children, parent = (
                self._graph.node(_id(row), row.place),
                _entry(row, "children"),
                _entry(row, "parent"),
            )
            if children and all(not child.opener and child.as_text("an id") in ids for child in children.items):
                row.items.remove(children)
                for child in children.items:
                    self._graph.edge(node, self._graph.node(str(child.as_text("an id")), child.place))
            if parent and (above := parent.as_text("an id")):
                self._graph.edge(self._graph.node(above, parent.place), node)
            self._nesting.fill(row, node)
