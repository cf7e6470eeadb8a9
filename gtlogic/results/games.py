"""The results of `power`, `reorder` and `alliances`."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ..core import limits
from ..core.exact import Number, Value, Vector
from .base import FrozenMap, Node, Result, node_fields
from .searches import Effort, PruneResult


@dataclass(frozen=True)
class PowerNode(Node):
    values: tuple[Number, ...]  # with 0, 1, ... uses in hand
    use: tuple[bool, ...]  # for each of those, whether the power is used here


class PowerTable(NamedTuple):
    worth: list[list[Number]]  # by node, for as many uses in hand as can matter
    used: set[tuple[int, int]]  # the nodes at which the power is used, each with the uses in hand
    uses: int
    choices: dict[tuple[int, int], tuple[Number, Number]]  # the same for min nodes: what saving and spending give

    def hand(self, uses: int) -> int:
        """The uses in hand that can matter."""
        return min(uses, len(self.worth[0]) - 1)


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
    details: PowerTable = field(repr=False, compare=False)

    _computed = ("nodes",)

    @cached_property
    def nodes(self) -> tuple[PowerNode, ...]:
        table = self.details
        limits.check_power_values(len(self.outline), table.uses, 10 * limits.POWER_VALUES)
        hands = [table.hand(uses) for uses in range(table.uses + 1)]
        return tuple(
            PowerNode(
                *node_fields(self.outline, at),
                tuple(worth[hand] for hand in hands),
                tuple((at, hand) in table.used for hand in hands),
            )
            for at, worth in enumerate(table.worth)
        )


@dataclass(frozen=True)
class ReorderResult(Result):
    """The answer of `reorder`. `order` lists the old leaf numbers in their new order."""

    tree: str  # notation
    order: tuple[int, ...]
    before: Effort
    after: Effort
    conventions: FrozenMap[object]
    details: PruneResult = field(repr=False, compare=False)  # the search of the reordered tree


class Decision(NamedTuple):
    """A choice of one player's: `offer`, `accept`, `defect`, or else `stay` or `silent`."""

    node: int
    what: str
    actor: int
    other: int  # for `silent`, the player to whom an offer would be worth most
    gets: Number  # the actor's utility
    instead: Number  # and what it would be with the other choice


@dataclass(frozen=True)
class AlliancesResult(Result):
    """The answer of `alliances`. An event is (what, actor, other player)."""

    utilities: Vector
    payoffs: Vector
    without: Value
    line: tuple[int, ...]
    events: tuple[tuple[str, int, int], ...]
    conventions: FrozenMap[object]
    details: tuple[Decision, ...] = field(repr=False, compare=False)  # along the line of play
