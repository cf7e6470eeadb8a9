"""`prune`: what alpha-beta reads, returns and cuts on one tree."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Unpack

from ..core.errors import InputError
from ..core.exact import INF, Number, Value
from ..core.outline import Outline
from ..core.tree import Tree
from ..formats.reading import Reading
from .asking import answer, choice
from .explaining import Explainer, Step, Why
from .options import Bounds, Search, read_search
from .result import FrozenMap, Node, Result, node_fields
from .searching import Run, full_run
from .shallow import read_sum, shallow_run
from .value import evaluate


@dataclass(frozen=True)
class PruneNode(Node):
    visited: bool
    alpha: Number | None = None
    beta: Number | None = None
    low: Value | None = None
    high: Value | None = None
    value: Value | None = None


@dataclass(frozen=True)
class PruneResult(Result):
    """The answer of `prune`. `value` and `move` are None where they depend on an unread blank leaf."""

    value: Value | None
    move: int | None
    move_label: str | None
    pruned: tuple[int, ...]
    cuts: tuple[int, ...]
    leaves_read: int
    nodes_visited: int
    conventions: FrozenMap[object]
    trace: tuple[Step, ...] | None
    why: Why | None
    _run: Run = field(repr=False, compare=False)

    _computed = ("nodes",)

    @cached_property
    def nodes(self) -> tuple[PruneNode, ...]:
        return tuple(map(self._node, range(len(self._outline))))

    def _node(self, at: int) -> PruneNode:
        shared, run = node_fields(self._outline, at), self._run
        if at not in run.visited:
            return PruneNode(*shared, False)
        window = run.windows.get(at)
        alpha, beta = (window.alpha.real, window.beta.real) if window else (None, None)
        return PruneNode(*shared, True, alpha, beta, *run.visits[at])


def prune(
    tree: object = None,
    *,
    direction: str = "ltr",
    cutoff: str | None = None,
    bounds: Bounds = None,
    keep: str = "value",
    fail: str = "soft",
    sum: object = None,
    trace: bool = False,
    why: str | int | None = None,
    timeout: float | None = None,
    **reading: Unpack[Reading],
) -> PruneResult:
    """Search a tree with alpha-beta: Star1 under chance nodes, Korf's pruning for payoff vectors.

    >>> prune([[3, 12, 8], [2, 4, 6], [14, 5, 2]]).pruned
    (5, 6)
    """
    return answer(_prune, tree, reading, timeout, (direction, cutoff, bounds, keep), fail, sum, trace, why)


def _prune(
    tree: Tree, options: tuple[object, ...], fail: object, total: object, trace: bool, why: object
) -> PruneResult:
    outline = Outline(tree)
    leaf = None if why is None else outline.find_leaf(why)
    return searched(read_search(outline, *options), choice(fail, "--fail", "soft", "hard"), total, trace, leaf)


def searched(
    search: Search, fail: str = "soft", total: object = None, trace: bool = False, why: int | None = None
) -> PruneResult:
    """The result of `prune` with options that have been read."""
    outline, most = search.outline, read_sum(search.outline, total)
    if outline.has_players and fail == "hard":
        raise InputError("--fail hard needs windows, and payoff vectors have none.", "Leave it out, or use --team.")
    run = shallow_run(search, most) if outline.has_players else full_run(search, fail)
    if outline.blanks and (search.bounds or search.keep == "move"):
        _forget_what_blanks_decide(run)
    return PruneResult(
        outline,
        value=run.value,
        move=run.move,
        move_label=outline.move_label(run.move),
        pruned=run.pruned,
        cuts=run.cuts,
        leaves_read=run.leaves_read,
        nodes_visited=len(run.visited),
        conventions=FrozenMap(search.conventions | {"fail": fail, "sum": None if most == INF else most}),
        trace=tuple(Explainer(run).trace()) if trace else None,
        why=None if why is None else Explainer(run).why(why),
        _run=run,
    )


def _forget_what_blanks_decide(run: Run) -> None:
    """A search that keeps the value may leave the move open, and one that keeps the move the value."""
    outline, search = run.outline, run.search
    low, high = (evaluate(outline, {leaf: search.spans[leaf][end] for leaf in outline.blanks}) for end in (0, 1))
    if low.values[0] != high.values[0]:
        run.value = None
    if search.keep == "value" and low.move(0, search.direction) != high.move(0, search.direction):
        run.move = None
        del run.best_moves[0]
