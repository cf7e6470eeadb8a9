"""Graphviz's DOT. pydot takes milliseconds for each node, so the little that a tree needs is scanned here."""

import json
import re
from collections import ChainMap
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from ...core.errors import InputError, Place, cite
from ...core.tree import contents_of
from ..readers import notation
from ..readers.lists import LevelKinds
from ..shared.decoding import Places
from .captions import edge_label, kind_in, plain, read_caption
from .sketch import Draft, Graph, Sketch

_STRING = r'"(?:[^"\\]++|\\.)*+"'
_TOKEN = re.compile(
    rf"""(?:\s++|(?://|\#)[^\n]*+|/\*.*?\*/)*+
    (?: (?P<mark>->|--|[][{{}};,=:]) | (?P<string>{_STRING}(?:\s*+\+\s*+{_STRING})*+) | (?P<word>-?[\w.]++)
      | (?P<html><(?:[^<>]++|<[^<>]*+>)*+>) | (?P<end>\Z) | (?P<stray>.))""",
    re.VERBOSE | re.DOTALL,
)
_SHAPES = {"triangle": "max", "trapezium": "max", "house": "max"}
_SHAPES |= {f"inv{shape}": "min" for shape in _SHAPES}
_OUR_SHAPES = {"circle": "chance", "pentagon": "median"}
_MOST_SUBGRAPHS = 100


class _Token(NamedTuple):
    type: str
    text: str
    place: Place
    is_quoted: bool = False


@dataclass
class _Scope:
    """What is inside one pair of braces."""

    defaults: dict[str, dict[str, str]]
    ids: dict[str, None] = field(default_factory=dict)


class Digraph:
    """The nodes and edges of a text. Its rules are wanted before its tree is made."""

    def __init__(self, text: str) -> None:
        self._matches, self._places = _TOKEN.finditer(text), Places(text)
        self._ahead = _Token("", "", Place(1, 1))
        self._graph = Graph()
        self._attributes: dict[str, ChainMap[str, str]] = {}
        self._about: dict[str, str] = {}
        self._take()
        while self._take().type not in ("{", "end"):
            pass
        self._block(_Scope({"node": {}, "edge": {}}), 0)
        if self._ahead.type != "end":
            raise InputError("more follows the graph.", "A file holds one tree.", self._ahead.place)

    @property
    def rules(self) -> str:
        return _exact(self._about.get("rules", ""))

    def _take(self) -> _Token:
        token = self._ahead
        if match := next(self._matches, None):
            sort = match.lastgroup or "end"
            text = match[sort]
            if sort == "string":
                text = "".join(piece[1:-1] for piece in re.findall(_STRING, text, re.DOTALL))
            kind = text if sort == "mark" else "id" if sort in ("string", "word", "html") else sort
            text = text[1:-1] if sort == "html" else text
            self._ahead = _Token(kind, text, self._places.at(match.start(sort)), sort == "string")
        return token

    def _expect(self, sort: str, what: str) -> _Token:
        if self._ahead.type != sort:
            found = "the text ends" if self._ahead.type == "end" else f"{cite(self._ahead.text)} stands"
            fix = "DOT looks like: digraph { a -> b; b [label=3] }"
            raise InputError(f"{found} where {what} should be.", fix, self._ahead.place)
        return self._take()

    def _skips(self, *sorts: str) -> bool:
        return self._ahead.type in sorts and bool(self._take())

    def _block(self, scope: _Scope, depth: int) -> None:
        if depth > _MOST_SUBGRAPHS:
            raise InputError(f"subgraphs are nested more than {_MOST_SUBGRAPHS} deep, which is the limit.", "")
        while not self._skips("}"):
            word = "" if self._ahead.is_quoted else self._ahead.text.lower()
            if self._skips(";", ","):
                continue
            if word in ("node", "edge", "graph") and self._take():
                given = self._list()
                if word != "graph":
                    scope.defaults = scope.defaults | {word: scope.defaults[word] | given}
                elif not depth:
                    self._about |= given
                continue
            groups = [self._group(scope, depth)]
            while self._skips("->", "--"):
                groups.append(self._group(scope, depth))
            given = self._list()
            for id in groups[0] if len(groups) == 1 else ():
                self._attributes[id].update(given)
            for parents, children in pairwise(groups):
                self._add_edges(parents, children, scope.defaults["edge"] | given)

    def _group(self, scope: _Scope, depth: int) -> list[str]:
        """One node, or all those of a subgraph."""
        if self._ahead.text.lower() == "subgraph" and self._take():
            self._skips("id")
        if self._skips("{"):
            self._block(inner := _Scope(scope.defaults), depth + 1)
            scope.ids |= inner.ids
            return list(inner.ids)
        _, id, place, _ = self._expect("id", "a node")
        if self._skips("="):
            self._about[id] = self._expect("id", "a value").text
            return []
        while self._skips(":"):
            self._expect("id", "a port")
        if id not in self._attributes:
            self._graph.node(id, place)
            self._attributes[id] = ChainMap({}, scope.defaults["node"])
        scope.ids[id] = None
        return [id]

    def _list(self) -> dict[str, str]:
        found = {}
        while self._skips("["):
            while not self._skips("]"):
                key = self._expect("id", "an attribute").text.lower()
                found[key] = self._expect("id", "a value").text if self._skips("=") else "true"
                self._skips(",", ";")
        return found

    def _add_edges(self, parents: list[str], children: list[str], given: Mapping[str, str]) -> None:
        label = _exact(given["move"]) if "move" in given else _shown(given.get("label", ""))
        label = label if "move" in given else edge_label(label)
        for parent in parents if "invis" not in given.get("style", "") else ():
            for child in children:
                self._graph.edge(self._graph.nodes[parent], self._graph.nodes[child], label or None)

    def draft(self, levels: LevelKinds) -> Draft:
        nodes, own = self._graph.nodes, levels.rules.own_kinds
        if self._about.get("layout") == "nop2":
            fix = "Read what convert --to dot writes, or the tree's own file."
            raise InputError("this is a picture of an answer, which may leave out parts of its tree.", fix)
        children = {child for node in nodes.values() for child in node.children}
        shapes = {given.get("shape") for given in self._attributes.values()}  # if all have one, it says nothing
        for id, node in list(nodes.items()):
            given = self._attributes[id]
            is_remark = given.get("shape") in ("plaintext", "plain", "none", "note") or "invis" in given.get(
                "style", ""
            )
            if not node.moves and node not in children and children and is_remark:
                del nodes[id]
            elif "gtlogic" in given:
                _describe_exactly(_exact(given["gtlogic"]), node, levels)
            else:
                node.name = None if re.fullmatch(r"(?i)(?:n|node)?_?[\d.-]+", id) else id
                caption = _shown(given.get("label", id)).replace("\\N", id)
                if "record" in given.get("shape", "").lower():
                    caption = caption.strip("{}").replace("|", "\n")
                shape = "inv" * (given.get("orientation") == "180") + given.get("shape", "") if len(shapes) > 1 else ""
                if node.moves:
                    by_shape = _SHAPES.get(shape) or (_OUR_SHAPES.get(shape) if shapes & _SHAPES.keys() else None)
                    node.kind = (
                        kind_in(given.get("kind") or given.get("type") or given.get("player") or "", own)[0] or by_shape
                    )
                    if node.kind == "median" and (which := re.search(r"(?m)^(lo|hi)$", caption)):
                        node.kind, caption = (
                            {"lo": "median_low", "hi": "median_high"}[which[1]],
                            caption[: which.start()],
                        )
                elif "value" in given or re.fullmatch(r"-?[\d./]+", given.get("xlabel", "")):
                    caption = f"{caption} = {given.get('value') or given['xlabel']}"
                read_caption(caption, node, own)
        is_ours = all("gtlogic" in self._attributes[id] for id in nodes)
        return Draft(self._graph.root(), not is_ours, self._about.get("cutoff"))


def _shown(text: str) -> str:
    """A label as Graphviz shows it."""
    return plain(re.sub(r'\\([nlr"\\\n])', lambda m: {'"': '"', "\\": "\\", "\n": ""}.get(m[1], "\n"), text))


def _exact(text: str) -> str:
    """An attribute of ours: a JSON string, without its quotes, and with a % for each backslash."""
    try:
        return str(json.loads('"' + text.replace("%", "\\") + '"'))
    except ValueError:
        raise InputError(
            f"the attribute {cite(text)} has been changed.", "Remove it: the label is read then."
        ) from None


def _describe_exactly(text: str, node: Sketch, levels: LevelKinds) -> None:
    """Our attribute has a node in the notation, with one blank child in place of any."""
    head, bracket, _ = text.rpartition("(?)") if node.moves else (text, "", "")
    kind = re.search(r"(\w++)(?:@[^@=\"]*+)?$", head) if bracket else None
    read = notation.read(f"{head[: kind.start()]}max(?)" if kind else text, LevelKinds(None))
    node.name, node.label = read.name, read.label
    if kind:
        node.kind, estimate = levels.named(kind[1]), kind[0].partition("@")[2]
        node.estimate = notation.read(estimate, LevelKinds(None)).value if estimate else None
    else:
        node.value = contents_of(read)
