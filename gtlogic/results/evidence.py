"""The reasons of a search that goes by the definition of pruning. See `encodings/rules/relevance.lp`."""

from typing import NamedTuple

from ..core.exact import Interval, Value


class Finding(NamedTuple):
    """What some leaves show of one field of a node."""

    node: int
    field: int  # from 0
    span: Interval


class Forcing(NamedTuple):
    """Why a node is cut: read leaves that are enough for that, none of which can be left out."""

    leaves: tuple[int, ...]
    findings: tuple[Finding, ...]
    conclusive: bool = True  # whether the findings alone are enough, too


class Pair(NamedTuple):
    """Why a leaf is read: two things that it might hold, and what would then be kept."""

    held: tuple[Value, Value]
    kept: tuple[Value, Value]
    others: dict[int, Value]  # the unread leaves that must hold something else than they do, for that
