"""The immutable game tree."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

from . import limits
from .errors import InputError, Place, cite
from .exact import Number, Value, is_infinite, read_number, simplest, to_number
from .expressions import Expression, plainest, read_expression, spell_expression
from .kinds import CHANCE, LEAF, MEDIANS, player_of, to_kind
from .odds import probabilities
from .polynomials import Polynomial
from .rules import NO_RULES, Rules
from .words import count

Amount: TypeAlias = Number | Expression
Contents: TypeAlias = Amount | tuple[Amount, ...]  # of a leaf


class Origin(NamedTuple):
    """What reading a tree has left to say. It is on the root, and no part of what the tree is."""

    guessed: bool = False  # whether its form left something to guess
    notes: tuple[str, ...] = ()


_AS_WRITTEN = Origin()


class Tree:
    """A node and everything below it.

    Get one from `parse`, `load` or the builders (`Max`, `Min`, ...). A tree that exists is valid, and
    `str(tree)` is notation that parses back to an equal tree.
    """

    # Subtrees are shared, never copied, and nothing here recurses: a tree may be 10,000 deep.
    __slots__ = (
        "_children", "_cutoff", "_depth", "_estimate", "_expression", "_infinite", "_kind", "_label", "_merged",
        "_moves", "_name", "_origin", "_place", "_players", "_probabilities", "_rules", "_size", "_value",
    )  # fmt: skip

    def __init__(
        self,
        kind: str,
        children: Iterable[Tree] = (),
        *,
        value: Contents | None = None,
        name: str | None = None,
        label: str | None = None,
        estimate: Value | None = None,
        _origin: Origin = _AS_WRITTEN,
        _place: Place | None = None,
        _merged: bool = False,
        _cutoff: str = "equal",
        _moves: tuple[str | None, ...] | None = None,
        _rules: Rules = NO_RULES,
    ) -> None:
        self._children = tuple(children)
        # Every inner node has its tree's rules, so that a subtree is a tree too.
        self._rules = _shared_rules(_rules, self._children) if self._children else _rules
        self._kind = kind if kind == LEAF else to_kind(kind, self._rules.own_kinds)
        self._name = None if name is None else _text(name, "name")
        self._label = None if label is None else _text(label, "label")
        self._place, self._merged, self._cutoff, self._origin = _place, _merged, _cutoff, _origin
        self._estimate = None if estimate is None else _estimate(estimate, self._children, _place)
        # A merged position is reached by several moves, so there the parent holds its children's labels.
        self._moves = _moves
        self._probabilities: tuple[Amount, ...] | None = None
        self._value: Value | None = None
        self._expression: Contents | None = None
        if value is None or type(value) is int:
            self._value = value
        else:
            value = self._hold(_leaf_value(value))
        self._size, self._depth = 1, 0
        self._infinite = type(self._value) is float
        # The length of the payoff vectors: 0 for numbers, None while every leaf is unknown.
        self._players = None if value is None else _length(value)
        if kind != LEAF:
            self._sum_up()
            self._check()
        elif self._children:
            raise InputError("a leaf cannot have children.", "Give the node a kind, such as max.", _place)

    @property
    def kind(self) -> str:
        """`leaf`, `max`, `min`, `median`, `median_low`, `median_high`, `chance`, `p1`, `p2`, ..., or a rule's name."""
        return self._kind

    @property
    def children(self) -> tuple[Tree, ...]:
        return self._children

    @property
    def value(self) -> Value | None:
        """A leaf's number or payoff vector. None for an inner node, and where there are unknowns."""
        return self._value

    @property
    def expression(self) -> str | None:
        """What a leaf holds if that is an expression like `2*x + 1`, or a vector with unknowns. Otherwise None."""
        return None if self._expression is None else spell_expression(self._expression)

    @property
    def name(self) -> str | None:
        return self._name

    @property
    def label(self) -> str | None:
        """The name of the move to this node. Below a chance node it is the probability, as written.

        In a game built with `merge` it is None: several moves may lead to one position.
        """
        return self._label

    @property
    def estimate(self) -> Value | None:
        """What an inner node is taken to be worth if `depth=` cuts the tree there."""
        return self._estimate

    @property
    def size(self) -> int:
        """The number of nodes, leaves included."""
        return self._size

    @property
    def depth(self) -> int:
        """The most moves from here to a leaf."""
        return self._depth

    @property
    def players(self) -> int:
        """The length of the payoff vectors; 0 in a tree of numbers."""
        return self._players or 0

    @property
    def probabilities(self) -> tuple[Amount, ...] | None:
        """The probability of each child, under chance or a rule with `prob`. An unknown one is an expression."""
        return self._probabilities

    def to_networkx(self, *, plain: bool = False) -> Any:
        """This tree as a `networkx.DiGraph` on the preorder ids. `plain` writes values as text, for GraphML or GML."""
        from ..formats.writers.graphs import to_networkx

        return to_networkx(self, plain)

    def _repr_svg_(self) -> str | None:
        from ..render.pictures import as_svg

        return as_svg(self)

    def _hold(self, contents: Contents) -> Contents | None:
        """Put something on a leaf. An expression that is just one unknown makes the leaf that unknown."""
        if isinstance(contents, Polynomial) and (unknown := contents.atom) is not None:
            if self._name not in (None, unknown):
                cause = f"the unknown {cite(unknown)} is also named {cite(self._name)}."
                raise InputError(cause, "An unknown's name is its leaf's name: give one of the two.", self._place)
            self._name = unknown
            return None
        if any(isinstance(part, Polynomial) for part in (contents if isinstance(contents, tuple) else [contents])):
            self._expression = contents
        else:
            self._value = contents  # type: ignore[assignment]
        return contents

    def _sum_up(self) -> None:
        for child in self._children:
            if not isinstance(child, Tree):
                raise InputError(f"{cite(child)} is not a tree.", "Build nodes with Max, Min, Leaf, ...")
            self._size += child._size
            self._depth = max(self._depth, child._depth + 1)
            self._infinite |= child._infinite
            if self._players is None:
                self._players = child._players
            elif child._players not in (None, self._players):
                raise _mixed_leaves(self._players, child)

    def _check(self) -> None:
        kind, width, player = self._kind, len(self._children), player_of(self._kind)
        limits.check_depth(self._depth, self._place)
        problem, rule = None, self._rules.rule(kind)
        if not width:
            problem = f"a {kind} node has no children.", f"Give it at least one, as in {kind}(1, 2, 3)."
        elif self._value is not None or self._expression is not None:
            problem = f"a {kind} node has a value of its own.", "Only leaves hold values."
        elif rule and (misfit := rule.misfit(width)):
            problem = misfit
        elif rule and rule.calculates and self._infinite:
            problem = (
                f"an infinite leaf lies below {kind}, whose rule calculates.",
                "Use a large finite number instead.",
            )
        elif kind == "median" and width % 2 == 0 and not rule:
            problem = (
                f"a median of {width} children has no middle child.",
                "Use median_low for the lower of the two middle children, or median_high for the upper.",
            )
        elif (kind in MEDIANS or (rule and rule.rank)) and width > limits.MEDIAN_WIDTH:
            problem = f"a median has {width:,} children.", f"The limit is {limits.MEDIAN_WIDTH:,}."
        elif player and self._players == 0:
            problem = (
                f"{kind} is a player's node, but its leaves are plain numbers.",
                "Give each leaf a payoff vector such as (1, 2, 3), or use max and min.",
            )
        elif player and self._players and player > self._players and not rule:
            problem = (
                f"player {player} has no payoff: the vectors hold {count(self._players, 'number')}.",
                f"Use the players p1 to p{self._players}, or make every vector longer.",
            )
        elif self._players and not player and kind != CHANCE and not self._rules:
            problem = (
                f"a {kind} node cannot compare payoff vectors.",
                "Say whose move it is with p1, p2, ..., or put a node's children in max(...) or [...]. "
                "After a line like 'fields x, y', it takes each field on its own.",
            )
        elif self._estimate is not None and self._players not in (None, _length(self._estimate)):
            problem = "this estimate is not of the same sort as the leaves.", "Give it as many numbers as a leaf has."
        elif kind == CHANCE and self._infinite:
            problem = "an infinite leaf lies below a chance node.", "Use a large finite number instead."
        if problem:
            raise InputError(*problem, self._place)
        if self._rules.has_odds(kind):
            self._probabilities = probabilities([(c._label, c._place) for c in labelled_children(self)], self._place)
        elif not player and not self._rules:
            self._players = 0

    def _fields(self) -> tuple[object, ...]:
        return self._kind, self._value, self._expression, self._estimate, self._name, move_labels(self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tree):
            return NotImplemented
        if (self._label, self._cutoff, rules_of(self)) != (other._label, other._cutoff, rules_of(other)):
            return False
        pairs, seen = [(self, other)], set()
        while pairs:
            one, two = pairs.pop()
            if one is not two and (id(one), id(two)) not in seen:
                if one._fields() != two._fields():
                    return False
                seen.add((id(one), id(two)))
                pairs.extend(zip(one._children, two._children, strict=True))
        return True

    def __hash__(self) -> int:
        return hash((self._size, *(node._fields() for node in islice(preorder(self), 1000))))

    def __str__(self) -> str:
        from .spelling import notation

        limits.check_nodes(self._size)
        return "".join(notation(self))

    def __repr__(self) -> str:
        from .spelling import notation

        start = "".join(islice(notation(self), 300)).replace("\n", "; ")
        return f"<Tree {start if len(start) < 300 else start[:297] + '...'}>"

    def __reduce__(self) -> tuple[Any, ...]:
        nodes = distinct_nodes(self)
        row = {id(node): number for number, node in enumerate(nodes)}
        rows = [(node._kind, [row[id(child)] for child in node._children], _keywords(node)) for node in nodes]
        return _from_rows, (rows,)


def preorder(tree: Tree) -> Iterator[Tree]:
    """Every node, parents before children and left to right."""
    stack = [tree]
    while stack:
        node = stack.pop()
        yield node
        stack.extend(labelled_children(node)[::-1])


def distinct_nodes(tree: Tree) -> list[Tree]:
    """Every node, children before parents. A subtree that several parents share comes once."""
    nodes, seen, stack = [], set(), [(tree, False)]
    while stack:
        node, children_done = stack.pop()
        if children_done:
            nodes.append(node)
        elif id(node) not in seen:
            seen.add(id(node))
            stack.append((node, True))
            stack.extend((child, False) for child in node._children[::-1])
    return nodes


def changed(node: Tree, **changes: Any) -> Tree:
    """A copy of one node with another `kind`, `children`, `value`, `name` or `label`."""
    fields = {"kind": node._kind, "children": node._children, **_keywords(node), **changes}
    if node._moves is not None and "children" in changes:
        # New children without labels stand where the old ones stood. Labelled ones speak for themselves.
        children = fields["children"] = tuple(fields["children"])
        if len(children) != len(node._moves) or any(child._label is not None for child in children):
            fields["_moves"] = None
    return Tree(**fields)


def _keywords(node: Tree) -> dict[str, Any]:
    return {
        "value": node._expression or node._value, "name": node._name, "label": node._label,
        "_place": node._place, "_merged": node._merged, "_cutoff": node._cutoff, "_moves": node._moves,
        "_rules": node._rules, "estimate": node._estimate, "_origin": node._origin,
    }  # fmt: skip


def relabelled(node: Tree, label: str | None) -> Tree:
    """Like `changed(node, label=label)`, in a time that does not grow with the node's width."""
    copy = object.__new__(Tree)
    copy._kind, copy._children, copy._value, copy._name = node._kind, node._children, node._value, node._name
    copy._size, copy._depth, copy._infinite = node._size, node._depth, node._infinite
    copy._players, copy._probabilities, copy._place = node._players, node._probabilities, node._place
    copy._merged, copy._cutoff, copy._moves = node._merged, node._cutoff, node._moves
    copy._expression, copy._rules = node._expression, node._rules
    copy._estimate, copy._origin = node._estimate, node._origin
    copy._label = None if label is None else _text(label, "label")
    return copy


def move_labels(node: Tree) -> tuple[str | None, ...]:
    """The label of each move from a node. Unlike `child.label`, this is right in a merged game too."""
    return node._moves or tuple([child._label for child in node._children])


def labelled_children(node: Tree) -> tuple[Tree, ...]:
    """A node's children, each bearing the label of the move to it: copies, in a merged game."""
    return node._children if node._moves is None else tuple(map(relabelled, node._children, node._moves))


def default_cutoff(tree: Tree) -> str:
    """The cutoff that holds unless an option gives one: `equal`, unless the tree says otherwise."""
    return tree._cutoff


def with_cutoff(tree: Tree, cutoff: object, place: Place | None = None) -> Tree:
    """A tree that says which cutoff its search uses."""
    if cutoff not in ("equal", "strict"):
        raise InputError(f"the cutoff cannot be {cite(cutoff)}.", "Give equal or strict.", place)
    return tree if cutoff == tree._cutoff else changed(tree, _cutoff=cutoff)


def rules_of(tree: Tree) -> Rules:
    """A tree's rules, without those of kinds that it lacks."""
    return tree._rules.only({node._kind for node in distinct_nodes(tree)}) if tree._rules.kinds else tree._rules


def with_rules(tree: Tree, rules: Rules) -> Tree:
    """The same tree under other rules."""
    if tree._rules is rules or not (tree._rules or rules):
        return tree
    built: dict[int, Tree] = {}
    for node in distinct_nodes(tree):
        children = [built[id(child)] for child in node._children]
        keywords = _keywords(node)
        keywords["_rules"] = rules if children or node is tree else NO_RULES
        built[id(node)] = Tree(node._kind, children, **keywords)
    return built[id(tree)]


def _shared_rules(rules: Rules, children: tuple[Tree, ...]) -> Rules:
    for child in children:
        if (theirs := getattr(child, "_rules", NO_RULES)) is not rules and theirs:
            if rules and rules != theirs:
                raise InputError("two parts of the tree have different rules.", "Read them with the same rules.")
            rules = theirs
    return rules


def expression_of(leaf: Tree) -> Contents | None:
    """What `Tree.expression` spells."""
    return leaf._expression


def contents_of(leaf: Tree) -> Contents | None:
    """What a leaf holds, with or without unknowns."""
    return leaf._expression or leaf._value


def origin_of(tree: Tree) -> Origin:
    return tree._origin


def place_of(node: Tree) -> Place | None:
    """Where the node stands in the text that it was read from."""
    return node._place


def is_merged(tree: Tree) -> bool:
    """Whether shared subtrees are one position, as in a game that was built with `merge`."""
    return tree._merged


def _from_rows(rows: list[tuple[Any, ...]]) -> Tree:
    nodes: list[Tree] = []
    for kind, below, keywords in rows:
        nodes.append(Tree(kind, [nodes[row] for row in below], **keywords))
    return nodes[-1]


def _text(text: object, what: str) -> str | None:
    if not isinstance(text, str):
        raise InputError(f"the {what} {cite(text)} is not text.", "Give it as a string.")
    # A surrogate pair would be read back from the notation as one character, so it is stored as one.
    return (text if text.isprintable() else json.loads(json.dumps(text))) or None


def _leaf_value(value: object) -> Contents:
    if isinstance(value, Polynomial):
        return plainest(value)
    if not isinstance(value, tuple):
        return simplest(value) if isinstance(value, Fraction) else to_number(value)
    vector = tuple(part if type(part) is int else _payoff(part) for part in value)
    if not vector or any(map(is_infinite, vector)):
        raise InputError("a payoff vector needs a finite number for each player.", "Write it like (1, 2, 3).")
    return vector


def _length(value: Contents) -> int:
    return len(value) if isinstance(value, tuple) else 0


def _estimate(given: object, children: tuple[Tree, ...], place: Place | None) -> Value:
    if not children:
        raise InputError("a leaf has an estimate.", "A leaf has a value. Only inner nodes have estimates.", place)
    what = "a number, which an estimate must be"
    return tuple(to_number(part, what) for part in given) if isinstance(given, tuple | list) else to_number(given, what)


def _payoff(given: object) -> Amount:
    if isinstance(given, str) and read_number(given) is None:
        given = read_expression(given)
    return plainest(given) if isinstance(given, Polynomial) else to_number(given, "a payoff")


def _mixed_leaves(players: int, child: Tree) -> InputError:
    if players and child._players:
        cause = f"the payoff vectors differ in length: {players} and {child._players}."
        return InputError(cause, "Give every leaf one payoff for each player.", child._place)
    fix = "Use numbers throughout (max, min), or payoff vectors throughout (p1, p2, ...)."
    return InputError("the tree mixes plain numbers and payoff vectors.", fix, child._place)
