"""`find`: situations in which a condition holds, or the proof that there is none."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Unpack

from ..conditions.formula import Formula, all_of
from ..core import limits
from ..core.errors import InputError
from ..core.exact import to_count, to_finite
from ..core.tree import Tree
from ..formats.reading import Reading
from .asking import answer, repeated
from .options import Bounds, Range
from .result import FrozenMap, Result
from .situations.finding import at_best, situations
from .situations.question import Asked, read_question
from .situations.situation import Situation, situation


@dataclass(frozen=True)
class FindResult(Result):
    """The answer of `find`. It is false if there is no such situation."""

    found: bool
    situations: tuple[Situation, ...]
    exhausted: bool  # fewer than `count` exist, and these are all
    conventions: FrozenMap[object]
    _aim: str | None = field(repr=False, compare=False)  # "most" or "fewest"

    def __bool__(self) -> bool:
        return self.found


class _Wish(NamedTuple):
    where: object
    pruned: object
    most: bool
    fewest: bool
    how_many: object
    seed: object


def find(
    tree: object = None,
    *,
    where: str | Sequence[str] | None = None,
    pruned: str | int | Sequence[str | int] | None = None,
    most: bool = False,
    fewest: bool = False,
    count: int = 1,
    seed: int | None = None,
    direction: str = "ltr",
    cutoff: str | None = None,
    bounds: Bounds = None,
    distinct: bool | None = None,
    values: Range | None = None,
    given: str | Sequence[str] | None = None,
    timeout: float | None = None,
    **reading: Unpack[Reading],
) -> FindResult:
    """Values for the unknowns for which `where` holds, and exactly the leaves in `pruned` are pruned.

    >>> find("max(min(a, b), min(c, d))", pruned="d").situations[0].pruned
    (4,)
    >>> find("max(min(a, b), min(c, d))", pruned="c").found
    False
    """
    asked = Asked(direction, cutoff, bounds, distinct, values, given)
    return answer(_find, tree, reading, timeout, asked, _Wish(where, pruned, most, fewest, count, seed))


def _find(tree: Tree, asked: Asked, wish: _Wish) -> FindResult:
    question = read_question(tree, "find", asked)
    outline, count = question.outline, to_count(wish.how_many, "--count", 1)
    if wish.most and wish.fewest:
        raise InputError("--most and --fewest contradict each other.", "Give one of them.")
    seed = None if wish.seed is None else hash(to_finite(wish.seed, "--seed"))
    demands = [question.read(where, "--where") for where in repeated(wish.where)]
    if wish.pruned is not None:
        pruned = outline.find_leaves(wish.pruned)
        demands += [Formula("skipped" if leaf in pruned else "visited", (leaf,)) for leaf in outline.leaves]
    formula = all_of(demands)
    if wish.most or wish.fewest:
        formula = at_best(question, formula, wish.most)
    found = situations(question, formula, min(count, limits.NODES // len(outline) + 1), seed)
    limits.check_nodes(len(found) * len(outline), f"a set of {count:,} situations")
    return FindResult(
        outline,
        found=bool(found),
        situations=tuple(situation(question, assignment) for assignment in found),
        exhausted=len(found) < count,
        conventions=question.conventions,
        _aim="most" if wish.most else "fewest" if wish.fewest else None,
    )
