"""`value`: what each node is worth, and the best moves."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, Unpack

from ..core.exact import Number, Value, Vector
from ..core.outline import Outline
from ..core.tree import Tree, is_merged
from ..formats.reading import Reading
from ..solver.facts import scale_for, tree_facts
from ..solver.program import Program
from ..solver.scales import Scale
from .asking import answer, known_leaves
from .result import Node, Result, node_fields


class Valuation(NamedTuple):
    """The value and the best moves of each node, by id."""

    values: list[Value]
    best_moves: dict[int, list[int]]

    def move(self, node: int = 0, direction: str = "ltr") -> int | None:
        """The first best move in the direction of search."""
        moves = self.best_moves.get(node)
        return moves[-1 if direction == "rtl" else 0] if moves else None

    def line(self, outline: Outline) -> tuple[int, ...]:
        moves, node = [], 0
        while move := self.move(node):
            moves.append(move)
            node = outline.children[node][move - 1]
        return tuple(moves)


def read_vectors(atoms: list[list[Any]], scale: Scale) -> dict[int, Vector]:
    """Each node's payoff vector, from atoms of the form (node, player, payoff)."""
    payoffs: dict[int, list[Number]] = defaultdict(list)
    for node, _, code in sorted(atoms, key=lambda atom: atom[1]):
        payoffs[node].append(scale.number(code))
    return {node: tuple(vector) for node, vector in payoffs.items()}


def evaluate(outline: Outline, leaves: Mapping[int, Value] | None = None) -> Valuation:
    """Solve a tree, with `leaves` in place of what some leaves hold."""
    leaves = leaves or {}
    scale = scale_for(outline, (v for v in leaves.values() if not isinstance(v, tuple)))
    encoding = "maxn.lp" if outline.has_players else "minimax.lp"
    show = "#show best/2. #show value/3. #show worth(N, V) : inner(N), value(N, V)."
    atoms = Program([encoding], tree_facts(outline, scale, leaves), scale, show=show).only_answer()
    values: list[Value]
    if outline.has_players:
        vectors = read_vectors(atoms["value"], scale)
        values = [vectors[node] for node in range(len(outline))]
    else:
        values = [leaves.get(at, node.value or 0) for at, node in enumerate(outline.nodes)]
        for node, code in atoms["worth"]:
            values[node] = scale.number(code)
    best_moves: dict[int, list[int]] = {}
    for node, move in sorted(atoms["best"]):
        best_moves.setdefault(node, []).append(move)
    return Valuation(values, best_moves)


@dataclass(frozen=True)
class ValueNode(Node):
    value: Value
    best_moves: tuple[int, ...]


@dataclass(frozen=True)
class ValueResult(Result):
    """The answer of `value`."""

    value: Value
    move: int | None
    move_label: str | None
    best_moves: tuple[int, ...]
    line: tuple[int, ...]
    tie_breaks: tuple[int, ...]  # the players' nodes whose best moves carry different vectors
    _valuation: Valuation = field(repr=False, compare=False)

    _computed = ("nodes",)

    @cached_property
    def nodes(self) -> tuple[ValueNode, ...]:
        values, best_moves = self._valuation
        return tuple(
            ValueNode(*node_fields(self._outline, at), value, tuple(best_moves.get(at, ())))
            for at, value in enumerate(values)
        )


def value(tree: object = None, *, timeout: float | None = None, **reading: Unpack[Reading]) -> ValueResult:
    """The value of a tree and of each of its nodes: minimax, expectimax or max^n, as the nodes say.

    >>> value("max(min(3, 12), chance(2, 5))").value
    Fraction(7, 2)
    """
    return answer(_value, tree, reading, timeout)


def _value(tree: Tree) -> ValueResult:
    outline = known_leaves(tree, "value", merge=is_merged(tree))
    found = evaluate(outline)
    tied = found.best_moves.items() if outline.has_players else ()
    return ValueResult(
        outline,
        value=found.values[0],
        move=found.move(),
        move_label=outline.move_label(found.move()),
        best_moves=tuple(found.best_moves.get(0, ())),
        line=found.line(outline),
        tie_breaks=tuple(
            node for node, moves in tied if len({found.values[outline.children[node][m - 1]] for m in moves}) > 1
        ),
        _valuation=found,
    )
