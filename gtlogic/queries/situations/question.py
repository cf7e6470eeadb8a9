"""Which situations a question is about: a search, a domain, and what is given."""

from __future__ import annotations

import heapq
import math
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from ...conditions.formula import TRUE, Formula, all_of, has_arithmetic
from ...conditions.reading import read_condition
from ...core.errors import InputError, cite
from ...core.exact import Number, is_infinite
from ...core.outline import Outline
from ...core.tree import Tree
from ...solver.facts import leaf_numbers
from ..asking import refuse_vectors, repeated
from ..options import Interval, Search, read_range, read_search
from ..result import FrozenMap

Assignment: TypeAlias = dict[int, Number]  # the value of each unknown, under the id of its first leaf

_OTHER_CHOICE_LEAVES = 1_000  # up to here, text says if the other of --ties and --distinct changes the answer


class NoSituation(InputError):
    """The options leave the unknowns no values at all."""


class Asked(NamedTuple):
    """The options of a verb on unknowns, as the user gave them."""

    direction: object
    cutoff: object
    bounds: object
    distinct: bool | None
    values: object
    given: object
    keep: object = "value"


@dataclass(frozen=True)
class Question:
    search: Search
    distinct: bool
    values: Interval | None = None  # the integers of --values; None for all rationals
    given: Formula = TRUE
    given_text: str | None = None

    @property
    def outline(self) -> Outline:
        return self.search.outline

    @property
    def conventions(self) -> FrozenMap[object]:
        values = None if self.values is None else str(self.values)
        domain = "rationals" if self.values is None else "integers"
        mine = {"distinct": self.distinct, "domain": domain, "values": values, "given": self.given_text}
        return FrozenMap(self.search.conventions | mine)

    @cached_property
    def taken(self) -> set[Number]:
        """The numbers that no unknown may equal."""
        return leaf_numbers(self.outline) if self.distinct else set()

    @cached_property
    def bounds(self) -> dict[int, Interval]:
        """What the bounds on its leaves allow each unknown."""
        found = dict.fromkeys(self.outline.unknowns, Interval())
        for leaf, unknown in self.outline.unknown_at.items() if self.search.bounds else ():
            found[unknown] &= self.search.spans[leaf]
        return found

    @cached_property
    def spans(self) -> dict[int, Interval]:
        """What the bounds and the domain together allow each unknown."""
        if self.values is None:
            return self.bounds
        return {unknown: whole(span & self.values) for unknown, span in self.bounds.items()}

    def read(self, condition: object, what: str = "the condition") -> Formula:
        return read_condition(condition, self.outline, self.search.direction, what)

    def leaves(self, assignment: Assignment) -> dict[int, Number]:
        """The value of each blank leaf."""
        return {leaf: assignment[unknown] for leaf, unknown in self.outline.unknown_at.items()}

    def method(self, *formulas: Formula) -> Literal["orderings", "sweep", "values"]:
        """The way to search that is exact for this question and these formulas."""
        unknowns = len(self.outline.unknowns)
        if unknowns and not self.outline.has_chance and not has_arithmetic(self.given, *formulas):
            return "orderings"
        if unknowns <= 1:
            return "sweep"
        if self.values is None or any(is_infinite(end) for span in self.spans.values() for end in span):
            why = "a chance node" if self.outline.has_chance else "arithmetic in a condition"
            raise InputError(
                f"with {why} and {unknowns} unknowns, this question needs a finite domain.",
                "Give both ends of --values, like --values 0..9; the answer then holds for those integers.",
            )
        return "values"

    def no_situation(self) -> NoSituation:
        causes = ["--distinct"] * self.distinct + ["--bounds"] * bool(self.search.bounds)
        causes += [f"--values {self.values}"] * (self.values is not None)
        causes += [f"--given {cite(self.given_text)}"] * (self.given_text is not None)
        return NoSituation(
            f"there is no situation at all: no values of the unknowns satisfy {' and '.join(causes)}.",
            "Widen the domain" + (", or allow --ties." if self.distinct else " or ask for less."),
        )

    def checked(self) -> Question:
        """This question, unless counting shows that it has no situation, which a solver is slow to see."""
        spans = list(self.spans.values())
        pinned = [span.low for span in spans if span.low == span.high]
        if any(span.low > span.high for span in spans):
            raise self.no_situation()
        if self.distinct and (len(set(pinned) - self.taken) < len(pinned) or not self._enough_integers()):
            raise self.no_situation()
        return self

    def other_choice(self) -> Question | None:
        """This question with ties treated the other way; None if the tree is large, or no situation is left."""
        if len(self.outline.leaves) <= _OTHER_CHOICE_LEAVES:
            with suppress(NoSituation):
                return replace(self, distinct=not self.distinct).checked()
        return None

    def _enough_integers(self) -> bool:
        """Hand out the integers in ascending order, each to the unknown whose span ends first."""
        waiting = sorted((span for span in self.spans.values() if not any(map(is_infinite, span))), reverse=True)
        ends: list[Number] = []
        integer: Number = 0
        while self.values is not None and (waiting or ends):
            integer = integer + 1 if ends else waiting[-1].low
            while waiting and waiting[-1].low <= integer:
                heapq.heappush(ends, waiting.pop().high)
            if integer not in self.taken and heapq.heappop(ends) < integer:
                return False
        return True


def whole(span: Interval) -> Interval:
    """The integers of an interval."""
    low, high = span
    return Interval(low if is_infinite(low) else math.ceil(low), high if is_infinite(high) else math.floor(high))


def read_question(tree: Tree, verb: str, asked: Asked) -> Question:
    outline = Outline(tree)
    refuse_vectors(outline, verb)
    search = read_search(outline, asked.direction, asked.cutoff, asked.bounds, asked.keep)
    values = None if asked.values is None else whole(read_range(asked.values, "--values"))
    if values is not None and values.low > values.high:
        raise InputError(f"--values {cite(asked.values)} holds no integer.", "Give a range like 0..9.")
    if asked.distinct not in (None, True, False):
        raise InputError(f"distinct cannot be {cite(asked.distinct)}.", "Give True, or False to allow ties.")
    distinct = verb == "prunable" and not outline.has_chance if asked.distinct is None else bool(asked.distinct)
    texts = repeated(asked.given)
    given = all_of([read_condition(text, outline, search.direction, "--given") for text in texts])
    shown = " and ".join(f"({text})" if len(texts) > 1 else str(text) for text in texts)
    return Question(search, distinct, values, given, shown or None).checked()
