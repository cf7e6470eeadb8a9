"""One situation, as results give it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from ...core.exact import Value
from ...core.outline import Outline
from ..options import Search
from ..prune import PruneResult, searched
from ..result import FrozenMap, Record
from .question import Assignment, Question


@dataclass(frozen=True)
class Situation(Record):
    """A tree with a number for each unknown, and what the search makes of it."""

    tree: str  # notation
    leaves: tuple[Value, ...]
    unknowns: FrozenMap[Value]  # by name; a nameless one is `#5`
    value: Value | None
    move: int | None
    pruned: tuple[int, ...]
    _search: PruneResult = field(repr=False, compare=False)


def filled_in(question: Question, assignment: Assignment) -> Search:
    """The question's search, on the tree with the unknowns filled in."""
    return replace(question.search, outline=Outline(question.outline.filled(question.leaves(assignment))))


def all_leaves(question: Question, assignment: Assignment) -> tuple[Value, ...]:
    outline, blanks = question.outline, question.leaves(assignment)
    return tuple(blanks[leaf] if (v := outline.nodes[leaf].value) is None else v for leaf in outline.leaves)


def situation(question: Question, assignment: Assignment) -> Situation:
    outline, search = question.outline, searched(filled_in(question, assignment))
    unknowns = {outline.nodes[x].name or f"#{outline.leaf_number[x]}": assignment[x] for x in outline.unknowns}
    leaves = all_leaves(question, assignment)
    return Situation(
        str(search._outline.tree), leaves, FrozenMap(unknowns), search.value, search.move, search.pruned, search
    )
