"""The unknowns of a tree: on leaves of their own, in expressions and vectors, in probabilities, and in rules."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from .errors import cite
from .expressions import NAMELESS, Expression, as_expression
from .polynomials import Polynomial
from .tree import expression_of

if TYPE_CHECKING:
    from .outline import Outline


class Unknowns:
    """Each unknown has an id: that of its first leaf, or if it has no leaf of its own, one past those of the nodes."""

    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        self.leaves: dict[int, list[int]] = {}  # for each unknown, the leaves that are just that unknown
        self.at: dict[int, int] = {}  # the unknown of each such leaf
        self.by_name: dict[str, int] = {}
        self.expressions: dict[int, Polynomial[int]] = {}  # by leaf
        self.vectors: dict[int, tuple[Polynomial[int], ...]] = {}  # by leaf
        self.entries: dict[int, tuple[int, str]] = {}  # for each unknown of a blank vector, its first leaf and field
        self.odds: dict[int, Polynomial[int]] = {}  # by child, below each chance node that has unknown odds
        self.nameless_odds: dict[int, int] = {}  # for each probability `?`, the child that it leads to
        formulas = {leaf: expression_of(outline.nodes[leaf]) for leaf in outline.blanks}
        for leaf in (leaf for leaf, formula in formulas.items() if formula is None and not outline.has_players):
            name = outline.nodes[leaf].name
            self.at[leaf] = leaf if name is None else self.by_name.setdefault(name, leaf)
            self.leaves.setdefault(self.at[leaf], []).append(leaf)
        for leaf, formula in formulas.items():
            if isinstance(formula, Polynomial):
                self.expressions[leaf] = self._with_ids(formula, leaf)
            elif formula is not None:
                parts = formula if isinstance(formula, tuple) else ()
                self.vectors[leaf] = tuple(self._with_ids(as_expression(part), leaf) for part in parts)
            elif outline.has_players:
                self.vectors[leaf] = self._blank_vector(leaf)
        self.on_leaves = set(self.leaves)  # the others stand only in probabilities and rules
        for name in outline.rules.parameters:
            self._with_ids(Polynomial.of(name), 0)
        for at in outline.unknown_odds:
            for child, odds in zip(outline.children[at], outline.nodes[at].probabilities or (), strict=True):
                self.odds[child] = self._with_ids(as_expression(odds), child)
        self.names = {unknown: name for name, unknown in self.by_name.items()}

    def __iter__(self) -> Iterator[int]:
        return iter(self.leaves)

    def __len__(self) -> int:
        return len(self.leaves)

    @property
    def known_to_searcher(self) -> list[int]:
        """The unknowns in probabilities and in rules."""
        in_odds = [x for odds in self.odds.values() for x in odds.atoms]
        return list(dict.fromkeys([*map(self.by_name.__getitem__, self._outline.rules.parameters), *in_odds]))

    def amounts(self, leaf: int) -> tuple[Polynomial[int], ...]:
        """The expression on a leaf, or the parts of its vector, if it has unknowns in either."""
        return (self.expressions[leaf],) if leaf in self.expressions else self.vectors.get(leaf, ())

    def on(self, leaf: int) -> list[int]:
        """The unknowns on a leaf."""
        if parts := self.amounts(leaf):
            return list(dict.fromkeys(atom for part in parts for atom in part.atoms))
        return [self.at[leaf]] if leaf in self.at else []

    def are_one(self, nodes: list[int]) -> bool:
        """Whether some nodes are all the leaves of one unknown, or of one unknown vector."""
        first = self.vectors.get(nodes[0])
        return self.leaves.get(nodes[0]) == nodes or (
            first is not None and all(self.vectors.get(at) == first for at in nodes)
        )

    def key(self, unknown: int) -> str:
        """What results call an unknown: its name, or else `#5`, `#5.u1` or `prob(#5)`."""
        if unknown in self.entries:
            leaf, field = self.entries[unknown]
            return f"{self._outline.nodes[leaf].name or self._outline.default_name(leaf)}.{field}"
        if unknown in self.nameless_odds:
            return f"prob({self._outline.default_name(self.nameless_odds[unknown])})"
        return self.names.get(unknown) or self._outline.default_name(unknown)

    def _new(self) -> int:
        unknown = len(self._outline) + len(self.leaves)
        self.leaves[unknown] = []
        return unknown

    def _blank_vector(self, leaf: int) -> tuple[Polynomial[int], ...]:
        """An unknown for each field. Blank leaves of one name share them."""
        outline = self._outline
        for twin in outline.named(outline.nodes[leaf].name or ""):
            if twin in self.vectors and expression_of(outline.nodes[twin]) is None:
                return self.vectors[twin]
        entries = {self._new(): (leaf, field) for field in outline.fields}
        self.entries |= entries
        return tuple(map(Polynomial.of, entries))

    def _with_ids(self, expression: Expression, node: int) -> Polynomial[int]:
        if expression == NAMELESS:
            self.nameless_odds[unknown := self._new()] = node
            return Polynomial.of(unknown)
        for name in expression.atoms:
            if name not in self.by_name and self._outline.named(name):
                cause = f"{cite(name)} is the name of a node, and of an unknown in {cite(str(expression))}."
                raise self._outline.refuse(node, cause, "An expression cannot refer to a node. Rename one of the two.")
            if name not in self.by_name:
                self.by_name[name] = self._new()
        return expression.replace(lambda name: Polynomial.of(self.by_name[name]))
