"""One unknown, exactly. Every quantity is piecewise linear in it, so the number line falls into pieces on
which nothing changes. A run just beside a point tells where the next piece begins."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from random import Random
from typing import NamedTuple

from ..conditions.formula import Formula
from ..conditions.writing import Comparison, unknown_name
from ..core import progress
from ..core.exact import INF, Interval, Number, Point, is_infinite, simplest, spell
from ..queries.question import Assignment, Question
from ..solver.condition_facts import ConditionFacts
from ..solver.facts import search_facts
from ..solver.program import Program
from ..solver.scales import Rationals
from .method import Cover, Method, Orders, Region, Witness, awkwardness
from .placing import integers_between, numbers_between


class Piece(NamedTuple):
    """One number (the ends are equal), or all strictly between two."""

    ends: Interval
    holding: frozenset[Formula]
    pruned: frozenset[int]  # leaf ids, if they were asked for

    def assignment(self, question: Question, rng: Random | None = None) -> Assignment:
        low, high = self.ends
        value = low if low == high else numbers_between(self.ends, 1, question.values, rng)[0]
        return dict.fromkeys(question.spans, value)


class Sweep(Method):
    def one_situation(self, formula: Formula) -> Assignment | None:
        return min((piece.assignment(self.question) for piece in self._holding(formula)), key=awkwardness, default=None)

    def candidates(self, formula: Formula, rng: Random, spread: bool, orders: Orders) -> Iterator[Assignment]:
        pieces = self._holding(formula, by_order=True)
        found = [piece.assignment(self.question, rng if spread else None) for piece in pieces]
        yield from sorted(rng.sample(found, len(found)), key=lambda one: awkwardness(one)[0 if spread else slice(2)])

    def extreme_reads(self, formula: Formula, fewest: bool) -> int | None:
        reads = [len(self.question.outline.leaves) - len(piece.pruned) for piece in self._holding(formula, leaves=True)]
        return (min if fewest else max)(reads, default=None)

    def cover(self, leaves: set[int]) -> Cover:
        pieces = sweep(self.question, [], leaves=True)
        found = [Witness(piece.assignment(self.question), leaves & piece.pruned) for piece in pieces]
        always = frozenset.intersection(*(piece.pruned for piece in pieces))
        return Cover(sorted(found, key=lambda witness: awkwardness(witness.assignment)), leaves - always)

    def regions(self, formula: Formula) -> tuple[Region, Region]:
        pieces = sweep(self.question, [formula])
        return _intervals(self.question, pieces, formula, True), _intervals(self.question, pieces, formula, False)

    def _holding(self, formula: Formula, leaves: bool = False, by_order: bool = False) -> list[Piece]:
        return [piece for piece in sweep(self.question, [formula], leaves, by_order) if formula in piece.holding]


def sweep(question: Question, formulas: Sequence[Formula], leaves: bool = False, by_order: bool = False) -> list[Piece]:
    """The pieces that hold a situation, ascending. With `by_order`, a piece also ends at each leaf's number."""
    span = next(iter(question.spans.values()), Interval(0, 0))
    stops = {n for n in question.outline.leaf_values if not is_infinite(n)} if by_order or question.distinct else set()

    def look(at: Number, slope: int) -> tuple[Piece, Number]:
        """The piece at a number or just beside it, and how far it reaches."""
        progress.report(f"following the unknown past {spell(at)}")
        scale = Rationals()
        conditions = ConditionFacts(scale)
        ids = {conditions.id(formula): formula for formula in (question.given, *formulas)}
        facts = search_facts(question.search, scale) + conditions.facts
        facts += [f"fixed({unknown},{scale.term(Point(at, slope))})." for unknown in question.spans]
        facts += [f"watched({leaf})." for leaf in question.outline.leaves if leaves]
        atoms = Program("sweep", facts, scale, question.search.constants).answer()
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


def _intervals(question: Question, pieces: list[Piece], formula: Formula, wanted: bool) -> Region:
    """For one unknown: each run of pieces, with a limit on each side on which other pieces lie."""
    name = "".join(unknown_name(question.outline, unknown) for unknown in question.spans)

    def limit(piece: Piece, end: int) -> Comparison:
        ends, closed = piece.ends, piece.ends.low == piece.ends.high
        if question.values is not None and not closed:
            ends, closed = integers_between(ends), True
        return Comparison((), name, "", ends[end], "><"[end] + "=" * closed)

    runs = [list(run) for holds, run in groupby(pieces, lambda piece: formula in piece.holding) if holds == wanted]
    return [frozenset(limit(run[-end], end) for end in (0, 1) if run[-end] is not pieces[-end]) for run in runs]
