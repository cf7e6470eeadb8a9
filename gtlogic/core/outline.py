"""A tree laid out in preorder: ids, leaf numbers, and the names by which output and options know nodes."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property

from . import limits
from .errors import InputError, cite, did_you_mean
from .exact import Number, Value, spell
from .fields import check_rules, fields_of
from .kinds import CHANCE, LEAF, MEDIANS, Kind, is_built_in, kind_of, own_kind, player_of
from .polynomials import Polynomial
from .tree import Tree, changed, labelled_children, move_labels, place_of, relabelled, rules_of
from .unknowns import Unknowns
from .words import quote, series, visible

_LEAF_NUMBER = re.compile(r"#?(-?\d{1,18})|leaf\(\s*(\d{1,18})\s*\)")


class Outline:
    """The nodes of a tree by id. With `merge`, a shared subtree has one id and several parents."""

    def __init__(self, tree: Tree, merge: bool = False) -> None:
        if not merge:
            limits.check_nodes(tree.size)
        self.tree, self.merge = tree, merge
        self.nodes: list[Tree] = []
        self.children: list[list[int]] = []
        self.parent: list[int] = []  # -1 for the root
        self.leaves: list[int] = []  # ids, left to right
        ids: dict[int, int] = {}
        # Few containers are made here, because on a large tree the garbage collector's rounds would dominate.
        stack, parents = [tree], [-1]
        no_children: list[int] = []
        while stack:
            node, parent = stack.pop(), parents.pop()
            new = len(self.nodes)
            at = ids.setdefault(id(node), new) if merge else new
            if parent >= 0:
                self.children[parent].append(at)
            if at == new:
                self.nodes.append(node)
                self.parent.append(parent)
                if below := node.children:
                    self.children.append([])
                    stack += (below if merge else labelled_children(node))[::-1]
                    parents += [at] * len(below)
                else:
                    self.children.append(no_children)
                    self.leaves.append(at)
        limits.check_nodes(len(self.nodes))
        if merge:
            self._label_positions()
        self.rules = rules_of(tree)
        if self.rules:
            check_rules(self)

    def _label_positions(self) -> None:
        """Give a merged position a label if every move that leads to it has that one."""
        labels: dict[int, str | None] = {}
        for node, children in zip(self.nodes, self.children, strict=True):
            for child, label in zip(children, move_labels(node), strict=True) if children else ():
                if labels.setdefault(child, label) != label:
                    labels[child] = None
        for at, label in labels.items():
            if label != self.nodes[at].label:
                self.nodes[at] = relabelled(self.nodes[at], label)

    def __len__(self) -> int:
        return len(self.nodes)

    def __reduce__(self) -> tuple[type[Outline], tuple[Tree, bool]]:
        return Outline, (self.tree, self.merge)

    @cached_property
    def leaf_number(self) -> dict[int, int]:
        return {leaf: number for number, leaf in enumerate(self.leaves, 1)}

    @cached_property
    def depths(self) -> list[int]:
        """How many moves each node lies below the root."""
        depths = [0]
        for parent in self.parent[1:]:
            depths.append(depths[parent] + 1)
        return depths

    @cached_property
    def kinds(self) -> frozenset[str]:
        return frozenset(node.kind for node in self.nodes)

    @property
    def has_chance(self) -> bool:
        return CHANCE in self.kinds and CHANCE not in self.rules.own_kinds

    @property
    def has_players(self) -> bool:
        return bool(self.tree.players) or any(map(player_of, self.kinds))

    @cached_property
    def fields(self) -> tuple[str, ...]:
        return fields_of(self)

    @cached_property
    def by_rules(self) -> bool:
        """Whether the tree has rules that are more than ranks, which the built-in encodings take."""
        rules = self.rules
        if rules.kinds and not rules.known and not self.has_players and len(self.fields) == 1:
            return not all(rule.rank for rule in rules.kinds)
        return bool(rules)

    def kind(self, name: str) -> Kind:
        """The record of one of the tree's kinds."""
        if not self.rules.kinds or (rule := self.rules.rule(name)) is None:
            return kind_of(name)
        return own_kind(name, rule.body, [kind for kind in self.rules.own_kinds if not is_built_in(kind)])

    def built_in(self, node: int) -> str:
        """A node's kind, or nothing if a rule of the user's defines it."""
        kind = self.nodes[node].kind
        return "" if kind in self.rules.own_kinds else kind

    def has_move(self, node: int) -> bool:
        """Whether a node takes one of its children."""
        if rule := self.rules.rule(self.nodes[node].kind):
            return rule.chooses or bool(rule.rank)
        return self.nodes[node].kind not in (LEAF, CHANCE)

    def why_no_move(self) -> str:
        made_of = ", whose rule is made of formulas" * (not self.built_in(0))
        return f"the root is a {self.tree.kind} node{made_of}, so it has no move"

    def is_middle(self, node: int) -> bool:
        """Whether a node is a median, or of a kind of the user's that is just a rank."""
        rule = self.rules.rule(self.nodes[node].kind)
        return bool(rule.rank) if rule else self.nodes[node].kind in MEDIANS

    @cached_property
    def leaf_values(self) -> set[Number]:
        """The numbers on the leaves, payoffs included."""
        values = {self.nodes[leaf].value for leaf in self.leaves}
        return {n for v in values if v is not None for n in (v if isinstance(v, tuple) else (v,))}

    @cached_property
    def blanks(self) -> list[int]:
        """The leaves that hold no number."""
        return [leaf for leaf in self.leaves if self.nodes[leaf].value is None]

    @cached_property
    def unknown_odds(self) -> list[int]:
        """The nodes that have a probability which is no number."""
        chances = enumerate(self.nodes) if self.has_chance or self.rules else ()
        return [at for at, node in chances if any(isinstance(p, Polynomial) for p in node.probabilities or ())]

    @cached_property
    def unknowns(self) -> Unknowns:
        return Unknowns(self)

    def below(self, node: int) -> range:
        """The ids of a node and of everything below it."""
        return range(node, node + self.nodes[node].size)

    def leaves_below(self, node: int) -> list[int]:
        return [at for at in self.below(node) if not self.children[at]]

    def numbers(self, leaves: Iterable[int]) -> tuple[int, ...]:
        """The leaf numbers of some leaves, ascending."""
        return tuple(sorted(self.leaf_number[leaf] for leaf in leaves))

    def in_turn(self, node: int, direction: str) -> list[int]:
        """A node's children in the order of search."""
        return self.children[node][:: -1 if direction == "rtl" else 1]

    def before(self, node: int, direction: str) -> range:
        """The ids of the siblings that are searched before a node, and of everything below them."""
        parent = self.parent[node]
        return range(parent + 1, node) if direction == "ltr" else range(self.below(node).stop, self.below(parent).stop)

    def move_label(self, move: int | None, node: int = 0) -> str | None:
        """The label of a move, counted from 1, at the root or at another node."""
        return None if move is None else move_labels(self.nodes[node])[move - 1]

    def filled(self, values: Mapping[int, Value], odds: Mapping[int, Number]) -> Tree:
        """The tree with other values at some leaves, and other probabilities of the moves to some nodes."""
        built = list(self.nodes)
        for at in reversed(range(len(built))):
            if at in values:
                built[at] = changed(built[at], value=values[at])
            elif any(built[child] is not self.nodes[child] for child in self.children[at]):
                built[at] = changed(built[at], children=[built[child] for child in self.children[at]])
            if at in odds:
                built[at] = relabelled(built[at], spell(odds[at]))
        return built[0]

    @cached_property
    def _named(self) -> dict[str, list[int]]:
        named: dict[str, list[int]] = {}
        for at, node in enumerate(self.nodes):
            if node.name is not None:
                named.setdefault(node.name, []).append(at)
        return named

    @cached_property
    def _default_names(self) -> list[str]:
        seen: Counter[str] = Counter()
        names = []
        for node in self.nodes:
            seen[node.kind] += 1
            prefix = "#" if node.kind == LEAF else f"{node.kind}_" if node.kind[-1].isdigit() else node.kind
            names.append(f"{prefix}{seen[node.kind]}")
        return names

    def name(self, node: int) -> str:
        """What output calls a node: its own name if no other node has it, else `#5` or `min3`."""
        given, default = self.nodes[node].name, self._default_names[node]
        if given is not None and len(self._named[given]) == 1:
            return quote(given) if _LEAF_NUMBER.fullmatch(given) else visible(given)
        if default in self._named and self.children[node]:
            return f"{default} (node {node})"
        return default if given is None else f"{default} ({visible(given)})"

    def default_name(self, node: int) -> str:
        """`#5` or `min3`, whether or not the node has a name."""
        return self._default_names[node]

    def named(self, name: str) -> list[int]:
        """The nodes that were given a name."""
        return self._named.get(name, [])

    def name_and_value(self, node: int) -> str:
        """`#5 (=4)` for a leaf that holds a value, else its name alone."""
        held = self.held(node)
        return self.name(node) if held is None else f"{self.name(node)} (={held})"

    def held(self, node: int) -> str | None:
        """The number, vector or expression on a leaf, as text."""
        value = self.nodes[node].value
        return self.nodes[node].expression if value is None else spell(value)

    def refuse(self, node: int, cause: str, fix: str) -> InputError:
        """An error that points at a node."""
        return InputError(cause, fix, place_of(self.nodes[node]))

    def find(self, name: object, as_value: bool = False) -> int:
        """The node that an option or a condition names. `as_value` lets a repeated unknown through."""
        text = str(name)
        found = self._named.get(text) if isinstance(name, str) else None
        match = _LEAF_NUMBER.fullmatch(text)
        if found and match and 0 < (number := int(match[1] or match[2])) <= len(self.leaves):
            found = sorted({*found, self.leaf(number)})
        if found and (len(found) == 1 or (as_value and self.unknowns.are_one(found))):
            return found[0]
        if found:
            each = [self._default_names[at] if self.children[at] else f"leaf({self.leaf_number[at]})" for at in found]
            fix = f"Say which one: {series(each, last='or')}."
            raise InputError(f"the name {cite(text)} is ambiguous: it fits {len(found)} nodes.", fix)
        if match:
            return self.leaf(int(match[1] or match[2]))
        if text in self._by_default_name:
            return self._by_default_name[text]
        known = [*self._named, *(n for n in self._by_default_name if n[0] != "#")][:2000]
        fix = f"{did_you_mean(text, known)}The names are {series([visible(n) for n in known], 12)}."
        raise InputError(f"no node is called {cite(text)}.", fix if known else "Give a leaf's number.")

    @cached_property
    def _by_default_name(self) -> dict[str, int]:
        return {name: at for at, name in enumerate(self._default_names)}

    def leaf(self, number: int) -> int:
        """The id of a leaf, by its number."""
        if not 1 <= number <= len(self.leaves):
            fix = f"The leaves are numbered 1 to {len(self.leaves)}, from the left."
            raise InputError(f"there is no leaf {spell(number)}.", fix)
        return self.leaves[number - 1]

    def find_move(self, move: object) -> int:
        """One of the root's moves, by its label or its number. `#2` is only a number, and `"2"` only a label."""
        labels, text = move_labels(self.tree), str(move)
        found = {number for number, label in enumerate(labels, 1) if label and move in (label, f'"{label}"')}
        if re.fullmatch(r"#?\d{1,9}", text) and 1 <= int(text.lstrip("#")) <= len(labels):
            found.add(int(text.lstrip("#")))
        if len(found) > 1:
            fix = f"Say which one: {series([f'#{number}' for number in sorted(found)], last='or')}."
            fix += f' The one with that label is "{text}", in quotes.' * text.isdecimal()
            raise InputError(f"the move {cite(move)} is ambiguous.", fix)
        if found:
            return found.pop()
        named = [label for label in labels if label is not None]
        also = f", labelled {series([visible(label) for label in named])}" if named else ""
        fix = f"{did_you_mean(str(move), named)}Its moves are 1 to {len(labels)}{also}."
        raise InputError(
            f"the root has no move {text if text.isdecimal() else cite(move)}.",
            fix if labels else "The tree is one leaf.",
        )

    def find_leaf(self, name: object) -> int:
        """The leaf that an option names."""
        node = self.find(name)
        if self.children[node]:
            names = [self.name(leaf) for leaf in self.leaves_below(node)]
            raise InputError(f"{self.name(node)} is not a leaf.", f"Its leaves are {series(names)}.")
        return node

    def find_leaves(self, names: object) -> set[int]:
        """The leaves of a list such as `5,V6` or `none`. An inner node stands for all leaves below it."""
        found: set[int] = set()
        for item in names if isinstance(names, Iterable) and not isinstance(names, str) else [names]:
            listed = [item]
            if isinstance(item, str) and item not in self._named:
                pieces = [] if item.strip().lower() == "none" else re.split(r"[,;，]", item.strip(" []{}"))
                listed = [x for p in map(str.strip, pieces) for x in ([p] if p in self._named else p.split())]
            found.update(leaf for name in listed for leaf in self.leaves_below(self.find(name)))
        return found
