"""Nested brackets as a tree: plain lists, tuples, and those that begin with a kind or a name."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import islice

from ...core import limits
from ...core.errors import InputError, Place, cite, locate
from ...core.exact import read_number, read_probability
from ...core.kinds import CHANCE, LEAF, player_of
from ...core.notes import note
from ..readers.lists import LevelKinds
from .captions import as_kind, kind_in
from .literals import Item
from .objects import Child, Objects, is_node, move_in, role_of
from .sketch import Sketch

_SAYS_NOTHING = re.compile(r"(?i)(?:\w+\.)?(?:game_?)?(?:tree_?)?(?:node|tree|leaf|terminal|array|list)(?:_?node)?")


@dataclass
class Style:
    """How the brackets of one text are meant. With none of these, a list is a node and a tuple a payoff vector."""

    loose: bool = False  # any bracket is a node, and may begin with its kind
    named: bool = False  # a bracket may begin with its name
    pairs: bool = False  # ("a", 6) is a leaf with a name
    players: bool = False  # a tuple of payoffs is a leaf, even in a loose style
    static: bool = False  # after each name comes the node's own value, or None


def style_of(roots: Sequence[Item], levels: LevelKinds, named: bool = False) -> Style:
    own = levels.rules.own_kinds
    values = {
        inner for root in roots for item in root.walk() if item.is_dict for inner in item.items if _is_value(inner)
    }
    rows = [item for root in roots for item in root.walk() if item.is_row and item.items and item not in values]
    heads = [kind for row in rows if (kind := as_kind(row.value or row.items[0].word, own))]
    players = bool(levels.rules.fields or levels.rules.known) or any(map(player_of, [*levels.given, *heads]))
    tuples = [row for row in rows if row.opener == "("]
    flat = [row for row in tuples if not any(inner.opener for inner in row.items)]
    pairs = not players and bool(flat) and all(map(_is_pair, flat))
    is_lisp = len(flat) < len(tuples) or any(row.value or as_kind(row.items[0].word, own) for row in flat)
    if not (named or pairs or is_lisp):
        return Style(players=players)
    first = roots[0].items[0].word if roots[0].is_row and len(roots[0].items) > 1 else None
    long = [row for row in rows if len(row.items) > 2]
    named = (
        named
        or bool(first and not as_kind(first, own))
        or (bool(first) and all(r.items[0].word for r in long) and len(long) > len(heads))
    )
    static = named and any(not row.items[1].opener and row.items[1].value is None for row in long)
    return Style(True, named, pairs, players, static)


def _is_value(entry: Item) -> bool:
    return role_of(str(entry.key)) in ("value", "estimate", "rules", "skipped")


def _id(item: Item) -> str:
    return "" if item.opener else item.text or str(item.value)


def _is_pair(row: Item) -> bool:
    return len(row.items) == 2 and row.items[0].word is not None and row.items[1].is_number


def _paired(items: list[Item]) -> list[Item]:
    """The children of a chance node as pairs, if their probabilities stand between them or in a list of their own."""
    splits = [(items[::2], items[1::2])] + [(items[0].items, items[-1].items)] * (len(items) == 2)
    for odds, children in splits:
        are_odds = all(p.is_number and 0 < p.value < 1 for p in odds) and sum(p.value for p in odds) == 1
        if are_odds and len(odds) == len(children):
            return [Item(p.place, "[", items=[p, child]) for p, child in zip(odds, children, strict=True)]
    return []


class Nesting:
    """With `refer`, a name is the node that is defined under it elsewhere."""

    def __init__(
        self, levels: LevelKinds, style: Style, refer: Callable[[str, Place | None], Sketch] | None = None
    ) -> None:
        self.guessed = style.loose
        self.inner: list[Sketch] = []
        self.numbered: Collection[str] = ()  # the numbers that are the names of nodes
        self._levels, self._style, self._refer, self._size = levels, style, refer, 0
        self._objects = Objects(levels, lambda: setattr(self, "guessed", True))

    def fill(self, top: Item, root: Sketch) -> Sketch:
        """Put on a node what an item says, and add all that lies below it."""
        stack = [(top, root, 0)]
        while stack:
            item, node, depth = stack.pop()
            try:
                limits.check_depth(depth)
                children = self._describe(item, node, item is top)
                self._size += len(children)
                limits.check_nodes(self._size + 1)
            except InputError as error:
                raise locate(error, place=item.place) from None
            self.inner += [node] * bool(children)
            for label, inner in self._with_odds(children, node):
                if inner.key is not None and item.is_row and not inner.is_name:
                    label = inner.key
                if inner.is_dict and (move := move_in(inner)):
                    (label, inner), self.guessed = move, True
                if self._refer and ((inner.word and inner.word.isidentifier()) or _id(inner) in self.numbered):
                    child = self._refer(_id(inner), inner.place)
                else:
                    child = Sketch(inner.place, inner.key if inner.is_name and item.is_row else None)
                    stack.append((inner, child, depth + 1))
                node.moves.append((label, child))
        return root

    def _describe(self, item: Item, node: Sketch, is_root: bool) -> list[Child]:
        if not item.opener:
            node.value = None if item.value == "_" else item.value
            return []
        has_keywords = item.value and any(inner.is_name and role_of(str(inner.key)) for inner in item.items)
        if has_keywords and _SAYS_NOTHING.search(item.value):
            return self._of_keywords(item, node)
        if item.is_dict and is_node(item):
            return self._objects.describe(item, node, is_root)
        if item.is_dict and len(item.items) == 1 and node.name is None and not item.items[0].word:  # {"B": [3, 5]}
            node.name, self.guessed = item.items[0].key, True
            return self._describe(item.items[0], node, False)
        if item.is_dict or item.value == "dict":
            return self._of_names(item)
        if self._is_vector(item):
            node.value = tuple(inner.value for inner in item.items)
            return []
        if not item.items:
            raise InputError("a node has no children.", "Give it at least one, as in [1, 2, 3].")
        return [(None, inner) for inner in (self._after_head(item, node) if self._style.loose else item.items)]

    def _is_vector(self, item: Item) -> bool:
        if item.opener != "(" or item.value or any(inner.opener for inner in item.items):
            return False
        style = self._style
        begins_a_node = item.items and (self._kind(item.items[0].word) or (style.named and item.items[0].word))
        return not style.loose or (style.players and not begins_a_node)

    def _of_keywords(self, call: Item, node: Sketch) -> list[Child]:
        """`Node("A", children=[...])`."""
        node.kind = self._kind(call.value)
        for inner in (inner for inner in call.items if inner.key is None):
            inner.key = "children" if inner.opener else "name" if inner.word else "value"
        return self._objects.describe(call, node, False)

    def _of_names(self, item: Item) -> list[Child]:
        """`{"B": [3, 5], "C": 2}`. A key is its node's name, unless it can only be the move."""
        self.guessed, item.opener = True, "["
        for inner in item.items:
            inner.is_name = read_probability(str(inner.key)) is None and not inner.word
        return [(None, inner) for inner in item.items]

    def _kind(self, word: object) -> str | None:
        return as_kind(word, self._levels.rules.own_kinds)

    def _after_head(self, item: Item, node: Sketch) -> list[Item]:
        """Take a bracket's kind, name and value from its beginning, and return its children."""
        style, rest = self._style, item.items
        is_neutral = bool(item.value and _SAYS_NOTHING.fullmatch(item.value))
        if item.value and not is_neutral:
            node.kind = self._kind(item.value) or self._levels.named(item.value)
        first = rest[0].word if rest[0].key is None and node.kind is None else None
        has_name = style.named or is_neutral or (style.pairs and item.opener == "(" and _is_pair(item))
        if first in ("list", "quote", "vector") and len(rest) > 1:  # Lisp's
            return rest[1].items if first == "quote" else rest[1:]
        if first and (has_name or self._kind(first) or first.lower() == LEAF):
            self._take_word(first, node)
            rest = rest[1:]
        elif not item.value:
            is_forest_leaf = len(rest) == 1 and not rest[0].opener and item.opener == "[" and not self._refer
            node.value = rest[0].value if is_forest_leaf else None
            return [] if is_forest_leaf else rest

        if rest and rest[-1].opener == "[" and item.opener == "(" and not any(each.opener for each in rest[:-1]):
            words = [each.word for each in rest[:-1] if each.word]
            if node.kind is None or (len(words) == len(rest) - 1 and not item.value):  # ("A", "max", 0, [...])
                for word in words:
                    self._take_word(word, node)
                for is_max in (each.value for each in rest[:-1] if isinstance(each.value, bool)):
                    node.kind = "max" if is_max else "min"
                node.value = next((each.value for each in rest[:-1] if each.is_number), None)
                return rest[-1].items
        if style.static and len(rest) > 1 and not rest[0].opener:
            node.estimate = rest[0].value
            return rest[1:]
        if node.kind == CHANCE and (paired := _paired(rest)):
            return paired
        if len(rest) != 1:
            return rest
        (only,) = rest
        if only.is_dict and not is_node(only) and len(only.items) > 1:
            return [inner for _, inner in self._of_names(only)]
        is_value = self._is_vector(only) or not (only.opener or (only.word and node.name))
        if is_value and node.kind in (None, LEAF):
            self._describe(only, node, False)
            return []
        if only.is_row and only.items and not only.value and not is_value:
            head = only.items[0].word
            if not (self._kind(head) or (head and style.named)):
                return only.items  # ["max", [3, 5]]
        return rest

    def _take_word(self, word: str, node: Sketch) -> None:
        kind = LEAF if word.lower() == LEAF else self._kind(word)
        node.kind = kind or node.kind
        if not kind or (word[-1].isdigit() and not player_of(kind)):
            node.name = word

    def _with_odds(self, children: list[Child], node: Sketch) -> list[Child]:
        """Under chance, a pair like `(0.25, child)` is a child with its probability."""
        pairs = [item.items for _, item in children if item.is_row and not item.value and len(item.items) == 2]
        if not self.guessed or not pairs or len(pairs) < len(children):
            return children
        for at in (0, 1):
            labels = [None if pair[at].opener else pair[at].text or str(pair[at].value) for pair in pairs]
            if node.kind == CHANCE and sum(pair[at].value for pair in pairs if pair[at].is_number) == 100:
                labels = [f"{label}%" for label in labels]
            odds = [p for label in labels if label and (p := read_probability(label)) is not None and 0 <= p <= 1]
            is_plain = all(0 < p < 1 for p in odds) and 0.99 < sum(odds) < 1.01 and (at == 0 or bool(self._refer))
            if len(odds) == len(pairs) and (node.kind == CHANCE or (node.kind is None and is_plain)):
                return [(label, pair[1 - at]) for label, pair in zip(labels, pairs, strict=True)]
        return children

    def take_kinds_from_names(self) -> None:
        """Inner nodes that are called MIN or chance are that. In our own JSON, all must be so called."""
        own = self._levels.rules.own_kinds
        open_ones = [node for node in self.inner if node.kind is None and (node.name or self.guessed)]
        kinds = [kind_in(node.name or "", own)[0] for node in open_ones]
        for node in (node for node in self.inner if self.guessed and not node.kind and self._kind(node.label)):
            node.kind, node.label = self._kind(node.label), None
        if not any(kinds):
            return
        if not self.guessed and not all(kind and not player_of(kind) for kind in kinds):
            for node in islice((node for node in open_ones if self._kind(node.name) in ("max", "min", CHANCE)), 1):
                fix = 'Its kind comes from its depth, as other nodes have other names. To set it, give "kind".'
                note(f"{cite(node.name)} is read as the name of a node.\n{fix}")
            return
        self.guessed = True
        for node, kind in zip(open_ones, kinds, strict=True):
            node.kind, node.name = (
                kind or node.kind,
                None if self._kind(node.name) and str(node.name).isalpha() else node.name,
            )
        for leaf in (child for node in self.inner for child in node.children if not child.moves):
            if leaf.value is None and leaf.name and (number := read_number(leaf.name)) is not None:
                leaf.name, leaf.value = None, number
