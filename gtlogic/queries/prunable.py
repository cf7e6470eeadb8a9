"""`prunable`: which leaves can ever be pruned."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Unpack

from ..core.errors import InputError
from ..core.exact import Value
from ..core.tree import Tree
from ..formats.reading import Reading
from .asking import answer, repeated
from .options import Bounds, Range
from .prune import PruneResult, searched
from .result import FrozenMap, Record, Result
from .situations.covering import cover
from .situations.question import Asked, Assignment, Question, read_question
from .situations.situation import all_leaves, filled_in
from .verdicts import Reasons


@dataclass(frozen=True)
class LeafVerdict(Record):
    leaf: int
    name: str | None
    verdict: str  # "always", "sometimes" or "never"
    witness: int | None  # an index into the result's witnesses
    reason: str


@dataclass(frozen=True)
class PrunableResult(Result):
    """The answer of `prunable`. It is false if a leaf that was asked about by name is never pruned."""

    prunable: tuple[int, ...]
    always: tuple[int, ...]
    never: tuple[int, ...]
    witnesses: tuple[tuple[Value, ...], ...]
    leaves: tuple[LeafVerdict, ...]
    conventions: FrozenMap[object]
    _question: Question = field(repr=False, compare=False)
    _assignments: tuple[Assignment, ...] = field(repr=False, compare=False)
    _named: bool = field(repr=False, compare=False)

    def __bool__(self) -> bool:
        return not (self._named and self.never)

    def _witness_search(self, index: int, trace: bool = False) -> PruneResult:
        """What `prune` does on one of the witnesses."""
        return searched(filled_in(self._question, self._assignments[index]), trace=trace)

    @cached_property
    def _other_choice(self) -> tuple[set[int], set[int]] | None:
        """The prunable and the always pruned leaves if ties are treated the other way, where that can be had."""
        outline = self._outline
        if outline.blanks and (other := self._question.other_choice()):
            with suppress(InputError):
                witnesses, ever_read = cover(other, {outline.leaf(entry.leaf) for entry in self.leaves})
                pruned = {leaf for witness in witnesses for leaf in witness.pruned}
                return set(outline.numbers(pruned)), set(outline.numbers(pruned - ever_read))
        return None

    def _finish(self) -> None:
        self._other_choice  # noqa: B018


def prunable(
    tree: object = None,
    *,
    leaf: str | int | Sequence[str | int] | None = None,
    direction: str = "ltr",
    cutoff: str | None = None,
    bounds: Bounds = None,
    keep: str = "value",
    distinct: bool | None = None,
    values: Range | None = None,
    given: str | Sequence[str] | None = None,
    timeout: float | None = None,
    **reading: Unpack[Reading],
) -> PrunableResult:
    """For each leaf, or only for `leaf`: is it pruned in every situation, in some, or in none?

    >>> prunable("max(min(a, b), min(c, d))").prunable
    (4,)
    """
    return answer(
        _prunable,
        tree,
        reading,
        timeout,
        Asked(direction, cutoff, bounds, distinct, values, given, keep),
        leaf,
    )


def can_prune(tree: object, leaf: str | int, **options: Any) -> bool:
    """Whether some situation prunes a leaf. The options are those of `prunable`.

    >>> can_prune("max(min(a, b), min(c, d))", "d")
    True
    """
    return bool(prunable(tree, leaf=[leaf], **options))


def _prunable(tree: Tree, asked: Asked, leaf: object) -> PrunableResult:
    question = read_question(tree, "prunable", asked)
    outline, reasons = question.outline, Reasons(question)
    names = repeated(leaf)
    leaves = {outline.find_leaf(name) for name in names} or set(outline.leaves)
    witnesses, ever_read = cover(question, leaves)

    examples = reasons.examples(witnesses)
    used = {old: new for new, old in enumerate(sorted({example.witness for example in examples.values()}))}
    assignments = [witnesses[old].assignment for old in used]
    entries: dict[int, tuple[str, int | None, str]] = {}
    for at, example in examples.items():
        verdict = "sometimes" if at in ever_read else "always"
        lead = (
            "always, as"
            if example.settled
            else "always; for example when"
            if verdict == "always"
            else "for example when"
        )
        entries[at] = verdict, used[example.witness], f"{lead} {example.reason}"
    entries |= {at: ("never", None, why) for at, why in reasons.never(sorted(leaves - entries.keys())).items()}

    verdicts = tuple(
        LeafVerdict(outline.leaf_number[at], outline.nodes[at].name, *entries[at]) for at in sorted(leaves)
    )
    return PrunableResult(
        outline,
        prunable=tuple(entry.leaf for entry in verdicts if entry.verdict != "never"),
        always=tuple(entry.leaf for entry in verdicts if entry.verdict == "always"),
        never=tuple(entry.leaf for entry in verdicts if entry.verdict == "never"),
        witnesses=tuple(all_leaves(question, assignment) for assignment in assignments),
        leaves=verdicts,
        conventions=question.conventions,
        _question=question,
        _assignments=tuple(assignments),
        _named=bool(names),
    )
