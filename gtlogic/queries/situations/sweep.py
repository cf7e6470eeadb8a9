"""One unknown, exactly. Every quantity is piecewise linear in it, so the number line falls into pieces on
which nothing changes. A run just beside a point tells where the next piece begins."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from ...conditions.formula import Formula
from ...core import progress
from ...core.exact import INF, Number, is_infinite, simplest, spell
from ...solver.condition_facts import ConditionFacts
from ...solver.facts import leaf_numbers, tree_facts
from ...solver.program import Program
from ...solver.scales import Point, Rationals
from ..options import Interval
from .placing import integers_between, numbers_between
from .question import Assignment, Question

_SHOW = "#show holds/1. #show compared/2."


class Piece(NamedTuple):
    """One number (the ends are equal), or all strictly between two."""

    ends: Interval
    holding: frozenset[Formula]
    pruned: frozenset[int]  # leaf ids, if they were asked for

    def assignment(self, question: Question, rng: Random | None = None) -> Assignment:
        low, high = self.ends
        value = low if low == high else numbers_between(self.ends, 1, question.values, rng)[0]
        return dict.fromkeys(question.spans, value)


def sweep(question: Question, formulas: Sequence[Formula], leaves: bool = False, by_order: bool = False) -> list[Piece]:
    """The pieces that hold a situation, ascending. With `by_order`, a piece also ends at each leaf's number."""
    span = next(iter(question.spans.values()), Interval(0, 0))
    stops = (
        {n for n in leaf_numbers(question.outline) if not is_infinite(n)} if by_order or question.distinct else set()
    )

    def look(at: Number, slope: int) -> tuple[Piece, Number]:
        """The piece at a number or just beside it, and how far it reaches."""
        progress.report(f"following the unknown past {spell(at)}")
        scale = Rationals()
        conditions = ConditionFacts(scale)
        ids = {conditions.id(formula): formula for formula in (question.given, *formulas)}
        facts = tree_facts(question.outline, scale) + question.search.facts(scale) + conditions.facts
        facts += [f"fixed({unknown},{scale.term(Point(at, slope))})." for unknown in question.spans]
        show = _SHOW + "watched(L) :- leaf(L). #show pruned(L) : skipped(L), leaf(L)." * leaves
        atoms = Program(
            ["find_values.lp", "lib/crossings.lp"], facts, scale, question.search.constants, show
        ).only_answer()
        pairs = [(scale.point(x), scale.point(y)) for x, y in atoms["compared"]]
        pairs += [(Point(at, slope), Point(stop)) for stop in {*stops, *span}]
        holding = frozenset(ids[c] for (c,) in atoms["holds"] if c in ids)
        return Piece(Interval(at, at), holding, frozenset(leaf for (leaf,) in atoms["pruned"])), _first_crossing(pairs)

    def outwards(at: Number, slope: int) -> Iterator[Piece]:
        while at != span[slope > 0]:
            piece, reach = look(at, slope)
            beyond = slope * INF if is_infinite(reach) else simplest(at + slope * reach)
            yield piece._replace(ends=Interval(min(at, beyond), max(at, beyond)))
            if not is_infinite(at := beyond):
                yield look(at, 0)[0]

    start = max(span.low, min(span.high, 0))
    pieces = [*reversed(list(outwards(start, -1))), look(start, 0)[0], *outwards(start, 1)]
    found = [piece for piece in pieces if question.given in piece.holding and _in_domain(question, piece.ends)]
    if not found:
        raise question.no_situation()
    return found


def _first_crossing(pairs: list[tuple[Point, Point]]) -> Number:
    """How far the unknown moves before two compared numbers next meet."""
    moving = ((x, y) for x, y in pairs if x.slope != y.slope and not is_infinite(x.real) and not is_infinite(y.real))
    distances = (Fraction(y.real - x.real) / (x.slope - y.slope) for x, y in moving)
    return min((distance for distance in distances if distance > 0), default=INF)


def _in_domain(question: Question, ends: Interval) -> bool:
    if ends.low == ends.high:
        whole_enough = question.values is None or isinstance(ends.low, int)
        return not question.spans or (whole_enough and ends.low not in question.taken)
    low, high = integers_between(ends)
    return question.values is None or low <= high
