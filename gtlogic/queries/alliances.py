"""`alliances`: max^n with the moves offer, accept and defect."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Unpack

from ..core.errors import InputError
from ..core.exact import Number, Value, Vector, simplest, spell, to_count, to_finite
from ..core.tree import Tree
from ..formats.reading import Reading
from ..solver.facts import tree_facts
from ..solver.program import Program
from ..solver.scales import Rationals
from .asking import answer, known_leaves
from .result import FrozenMap, Result
from .value import evaluate

_EVENTS = ("offer", "accept", "defect")
_SURELY_SMALL = 1_000_000  # nodes times players times states: below this, grounding need not be watched


@dataclass(frozen=True)
class AlliancesResult(Result):
    """The answer of `alliances`. An event is (what, actor, other player)."""

    utilities: Vector
    payoffs: Vector
    without: Value
    line: tuple[int, ...]
    events: tuple[tuple[str, int, int], ...]
    conventions: FrozenMap[object]
    _places: tuple[int, ...] = field(repr=False, compare=False)  # the node of each event


def alliances(
    tree: object = None,
    *,
    share: object = Fraction(1, 2),
    distrust: object = Fraction(1, 2),
    limit: int = 1,
    timeout: float | None = None,
    **reading: Unpack[Reading],
) -> AlliancesResult:
    """Solve a game of three or more players in which two may pool their payoffs, and either may defect.

    >>> alliances("p1((2, 6, 2), p3((4, 0, 6), (0, 8, 6)), (2, 4, 6))").events
    (('offer', 1, 3), ('accept', 3, 1))
    """
    checked = to_finite(share, "--share"), to_finite(distrust, "--distrust"), to_count(limit, "--limit")
    return answer(_alliances, tree, reading, timeout, *checked)


def _alliances(tree: Tree, share: Number, distrust: Number, limit: int) -> AlliancesResult:
    outline, players = known_leaves(tree, "alliances"), tree.players
    if players < 3:
        raise InputError(
            f"alliances needs three or more players, and this tree has {players or 'no payoff vectors'}.",
            "Give each leaf a vector like (1, 2, 3). For two players, use value.",
        )
    if not 0 <= share <= 1:
        raise InputError(f"--share {spell(share)} is not a share.", "Give a number from 0 to 1, like 1/2.")
    if distrust < 0:
        raise InputError(f"--distrust {spell(distrust)} is negative.", "Give 0 or more, like 1/2.")
    scale = Rationals()
    constants = {name: f"({scale.term(n)},{scale.term(1)})" for name, n in (("share", share), ("distrust", distrust))}
    most = min(limit, tree.depth)  # an alliance takes a move to form
    watched = len(outline) * players ** (1 + 2 * min(most, 9)) > _SURELY_SMALL
    atoms = Program(
        ["alliances.lp"],
        tree_facts(outline, scale),
        scale,
        constants | {"limit": most},
        show="#show gets/3. #show event/4. #show paid/2. #show plays/2.",
        too_large="Give a lower --limit, or a smaller tree." if watched else "",
    ).only_answer()
    events = sorted(atoms["event"], key=lambda event: (event[0], _EVENTS.index(event[1])))
    gets = sorted(atoms["gets"])
    return AlliancesResult(
        outline,
        utilities=tuple(simplest(Fraction(scale.number(v)) / scale.number(unit)) for _, v, unit in gets),
        payoffs=tuple(scale.number(code) for _, code in sorted(atoms["paid"])),
        without=evaluate(outline).values[0],
        line=tuple(move for _, move in sorted(atoms["plays"])),
        events=tuple((what, actor, other) for _, what, actor, other in events),
        conventions=FrozenMap({"share": share, "distrust": distrust, "limit": limit}),
        _places=tuple(event[0] for event in events),
    )
