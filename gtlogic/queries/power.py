"""`power`: what a tree is worth to a maximiser who may overrule the minimiser."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Unpack

from ..core import limits
from ..core.errors import InputError
from ..core.exact import Number, is_infinite, spell, to_count, to_finite
from ..core.kinds import CHANCE
from ..core.outline import Outline
from ..core.tree import Tree, changed
from ..formats.reading import Reading
from ..solver.facts import tree_facts
from ..solver.program import Program
from ..solver.scales import Rationals
from .asking import answer, choice, known_leaves, refuse_vectors
from .result import FrozenMap, Node, Result, node_fields


@dataclass(frozen=True)
class PowerNode(Node):
    values: tuple[Number, ...]  # with 0, 1, ... uses in hand
    use: tuple[bool, ...]  # for each of those, whether the power is used here


@dataclass(frozen=True)
class PowerResult(Result):
    """The answer of `power`: the value without the power (`u`) and with it (`v`)."""

    u: Number
    v: Number
    move: int | None
    move_label: str | None
    line: tuple[int, ...]
    used_at: tuple[int, ...]
    augmented: str | None  # notation
    conventions: FrozenMap[object]
    _worth: list[list[Number]] = field(repr=False, compare=False)  # by node, for as many uses as can matter
    _used: set[tuple[int, int]] = field(repr=False, compare=False)
    _uses: int = field(repr=False, compare=False)

    _computed = ("nodes",)

    @cached_property
    def nodes(self) -> tuple[PowerNode, ...]:
        _check_table(self._outline, self._uses, 10 * limits.POWER_VALUES)
        hands = [min(hand, len(self._worth[0]) - 1) for hand in range(self._uses + 1)]
        return tuple(
            PowerNode(
                *node_fields(self._outline, at),
                tuple(worth[hand] for hand in hands),
                tuple((at, hand) in self._used for hand in hands),
            )
            for at, worth in enumerate(self._worth)
        )


def power(
    tree: object = None,
    *,
    kind: str = "control",
    uses: int = 1,
    cost: object = 0,
    augment: bool = False,
    timeout: float | None = None,
    **reading: Unpack[Reading],
) -> PowerResult:
    """Solve a tree in which the maximiser may, `uses` times, pick a min node's move or make it random.

    >>> wish = power("max(min(min(-3, 5), min(4, -1)), min(min(3, 4), min(2, 0)))")
    >>> wish.u, wish.v
    (0, 4)
    """
    checked = choice(kind, "--kind", "control", "random"), to_count(uses, "--uses"), to_finite(cost, "--cost")
    return answer(_power, tree, reading, timeout, *checked, augment)


def _power(tree: Tree, kind: str, uses: int, cost: Number, augment: bool) -> PowerResult:

    outline = known_leaves(tree, "power")
    refuse_vectors(outline, "power")
    if cost < 0:
        raise InputError(f"--cost {spell(cost)} is negative.", f"The cost is taken off: give {spell(-cost)}.")
    for leaf in outline.leaves if kind == "random" else ():
        if is_infinite(outline.nodes[leaf].value):
            cause = f"the random power averages, and {outline.name_and_value(leaf)} is infinite."
            raise outline.refuse(leaf, cause, "Use a large finite number, or --kind control.")
    mins_above = [0] * len(outline)
    for at, parent in enumerate(outline.parent[1:], 1):
        mins_above[at] = mins_above[parent] + (outline.nodes[parent].kind == "min")
    most = min(uses, max(mins_above))  # no play can use more
    _check_table(outline, most, limits.POWER_VALUES)

    scale = Rationals()
    constants = {"kind": kind, "uses": most, "cost": scale.term(cost)}
    show = "#show worth/3. #show used/2. #show play/3."
    atoms = Program(["power.lp"], tree_facts(outline, scale), scale, constants, show).only_answer()
    worth: list[list[Number]] = [[0] * (most + 1) for _ in outline.nodes]
    for at, hand, code in atoms["worth"]:
        worth[at][hand] = scale.number(code)
    used = {(at, hand) for at, hand in atoms["used"]}
    first_play = {(at, hand): move for at, hand, move in sorted(atoms["play"], reverse=True)}

    line, used_at, at, hand = [], [], 0, most
    while True:
        used_at += [at] * ((at, hand) in used)
        if (move := first_play.get((at, hand))) is None:
            break
        line.append(move)
        at, hand = outline.children[at][move - 1], hand - ((at, hand) in used)
    return PowerResult(
        outline,
        u=worth[0][0],
        v=worth[0][-1],
        move=first_play.get((0, most)),
        move_label=outline.move_label(first_play.get((0, most))),
        line=tuple(line),
        used_at=tuple(used_at),
        augmented=str(_augmented(outline, kind, uses, cost, mins_above)) if augment else None,
        conventions=FrozenMap({"kind": kind, "uses": uses, "cost": cost}),
        _worth=worth,
        _used=used,
        _uses=uses,
    )


def _check_table(outline: Outline, uses: int, limit: int) -> None:
    if len(outline) * (uses + 1) > limit:
        cause = f"{len(outline):,} nodes with {spell(uses)} uses make more than {limit:,} values, which is the limit."
        raise InputError(cause, "Give fewer --uses, or a smaller tree.")


def _augmented(outline: Outline, kind: str, uses: int, cost: Number, mins_above: list[int]) -> Tree:
    """The tree in which using the power is a move of the maximiser's."""
    built: dict[tuple[int, int], Tree] = {}  # by node, and by how many uses have been spent above it
    for at, node in reversed(list(enumerate(outline.nodes))):
        for spent in range(min(uses, mins_above[at]) + 1):
            saved = [built[child, spent] for child in outline.children[at]]
            if node.value is not None and not isinstance(node.value, tuple):
                tree = node if is_infinite(node.value) else changed(node, value=node.value - spent * cost)
            elif node.kind != "min" or spent == uses:
                tree = changed(node, children=saved)
            else:
                fixed = [built[child, spent + 1] for child in outline.children[at]]
                using = (
                    Tree("max", fixed) if kind == "control" else Tree(CHANCE, [changed(c, label=None) for c in fixed])
                )
                tree = changed(node, kind="max", children=[Tree("min", saved), using])
            limits.check_nodes(tree.size, "the augmented tree")
            built[at, spent] = tree
    return built[0, 0]
