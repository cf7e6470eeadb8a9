"""`reorder`: the order of moves in which the search does the least work, or the most."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import Unpack

from ..core import limits, progress
from ..core.kinds import CHANCE
from ..core.outline import Outline
from ..core.tree import Tree, changed
from ..formats.reading import Reading
from ..solver.facts import scale_for, tree_facts
from ..solver.program import Program, TooLarge
from .asking import answer, choice, known_leaves, refuse_vectors
from .options import Bounds, Search, read_search
from .result import FrozenMap, Record, Result
from .searching import brief_run

_ADVICE = "Use a smaller tree. The best order of a max/min tree without --bounds has no such limit."


@dataclass(frozen=True)
class Effort(Record):
    leaves_read: int
    nodes_visited: int


@dataclass(frozen=True)
class ReorderResult(Result):
    """The answer of `reorder`. `order` lists the old leaf numbers in their new order."""

    tree: str  # notation
    order: tuple[int, ...]
    before: Effort
    after: Effort
    conventions: FrozenMap[object]
    _search: Search = field(repr=False, compare=False)  # on the reordered tree


def reorder(
    tree: object = None,
    *,
    worst: bool = False,
    by: str = "nodes",
    direction: str = "ltr",
    cutoff: str | None = None,
    bounds: Bounds = None,
    timeout: float | None = None,
    **reading: Unpack[Reading],
) -> ReorderResult:
    """Permute the children of every node so that `prune` visits the fewest nodes. The result is proven.

    >>> reorder("max(3, min(max(0, 1), 2))").tree
    'max(3, min(2, max(0, 1)))'
    """
    by = choice(by, "--by", "nodes", "leaves")
    return answer(_reorder, tree, reading, timeout, (direction, cutoff, bounds), bool(worst), by)


def _reorder(tree: Tree, options: tuple[object, ...], worst: bool, by: str) -> ReorderResult:
    outline = known_leaves(tree, "reorder")
    refuse_vectors(outline, "reorder")
    if outline.has_chance:
        first = next(at for at, node in enumerate(outline.nodes) if node.kind == CHANCE)
        fix = "It takes max, min and median nodes. To compare two orders of this tree, run prune on each."
        raise outline.refuse(first, f"reorder does not take chance nodes, and {outline.name(first)} is one.", fix)
    search = read_search(outline, *options)
    moved, old_ids = _rearranged(search, _best_turns(search, worst, by))
    before, after = _effort(search), _effort(moved)
    if (before.nodes_visited == after.nodes_visited) if by == "nodes" else (before.leaves_read == after.leaves_read):
        moved, old_ids, after = search, list(range(len(outline))), before  # the order was optimal already
    return ReorderResult(
        outline,
        tree=str(moved.outline.tree),
        order=tuple(outline.leaf_number[old_ids[leaf]] for leaf in moved.outline.leaves),
        before=before,
        after=after,
        conventions=FrozenMap(moved.conventions | {"worst": worst, "by": by}),
        _search=moved,
    )


def _best_turns(search: Search, worst: bool, by: str) -> dict[int, list[int]]:
    """For some nodes, their children in the order in which to search them."""
    outline = search.outline
    scale = scale_for(outline, search.numbers)
    facts = tree_facts(outline, scale) + search.facts(scale)
    constants = search.constants | {"by": by, "worst": str(worst).lower()}
    if not worst and not search.bounds and outline.kinds <= {"max", "min", "leaf"}:
        first = Program(["proof_tree.lp"], facts, scale, constants, "#show first/2.").only_answer()["first"]
        return {at: sorted(outline.in_turn(at, search.direction), key=lead.__ne__) for at, lead in first}
    progress.report("optimising over all orders")
    guessed = []
    for at, children in enumerate(outline.children):
        if outline.nodes[at].depth == 1 and len({search.spans[child] for child in children}) == 1:
            ranked = sorted(children, key=lambda child: outline.nodes[child].value or 0)
            facts += [f"ascending({at},{place},{child})." for place, child in enumerate(ranked, 1)]
        if outline.nodes[at].depth > 1 or outline.nodes[at].kind not in ("max", "min"):
            guessed.append(len(children) ** 3)
    if sum(guessed) > limits.GROUND_RULES:
        raise TooLarge.with_fix(_ADVICE)
    atoms = Program(["reorder.lp"], facts, scale, constants, "#show order/3.", ["--opt-strategy=usc"], _ADVICE).solve()
    assert atoms is not None
    turns = defaultdict(list)
    for at, _, child in sorted(atoms["order"]):
        turns[at].append(child)
    return turns


def _rearranged(search: Search, turns: dict[int, list[int]]) -> tuple[Search, list[int]]:
    """The same search on the reordered tree, and the old id of each of its nodes."""
    outline, step = search.outline, -1 if search.direction == "rtl" else 1
    children = [turns[at][::step] if at in turns else old for at, old in enumerate(outline.children)]
    built = list(outline.nodes)
    for at in reversed(range(len(outline))):
        if children[at]:
            built[at] = changed(built[at], children=[built[child] for child in children[at]])
    old_ids, stack = [], [0]
    while stack:
        old_ids.append(stack.pop())
        stack += children[old_ids[-1]][::-1]
    new_ids = {old: new for new, old in enumerate(old_ids)}
    bounds = tuple((new_ids[at], span) for at, span in search.bounds)
    return replace(search, outline=Outline(built[0]), bounds=bounds), old_ids


def _effort(search: Search) -> Effort:
    run = brief_run(search)
    return Effort(run.leaves_read, len(run.visited))
