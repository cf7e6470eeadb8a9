"""The things that an answer of `when` may compare: an unknown, two unknowns, or a weighted sum."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, islice, product
from typing import TypeAlias

from ..conditions.formula import Formula, Term, below, node, number, numbers_in, parts, weighted_sum
from ..conditions.writing import Comparison, unknown_name
from ..core import limits
from ..core.errors import InputError
from ..core.exact import Number, is_infinite, spell
from ..core.outline import Outline
from ..queries.question import Assignment, Question

Weights: TypeAlias = Mapping[int, Number]  # by unknown

_MOST_SUMS = 16
_MOST_MARKS = 400  # a sum that takes more values than this is left out


@dataclass(frozen=True, eq=False)
class Axis:
    """A weighted sum of unknowns, and the numbers with which it may be compared."""

    place: tuple[int, ...]
    weights: Weights
    marks: list[Number]
    left: str
    right: str
    strict: bool  # whether < and > are offered
    loose: frozenset[Number]  # the marks at which <= and >= are

    def at(self, assignment: Assignment) -> Number:
        return sum(weight * assignment[unknown] for unknown, weight in self.weights.items())

    def test(self, comparison: Comparison) -> tuple[Formula, bool]:
        """A formula, and the truth value that it has where the comparison holds."""
        a, b = (
            weighted_sum({node(x): weight for x, weight in self.weights.items()}),
            number(comparison.constant),
        )
        if len(self.weights) == 2 and not self.is_sum:
            a, b = map(node, self.weights)
        return (below(a, b) if comparison.op in ("<", ">=") else below(b, a)), len(comparison.op) == 1

    @property
    def is_sum(self) -> bool:
        return len(self.weights) > 1 and self.marks != [0]

    def comparisons(self) -> list[Comparison]:
        return [
            Comparison(self.place, self.left, self.right, mark, op)
            for mark in self.marks
            for op in ["<", ">"] * self.strict + ["<=", ">="] * (mark in self.loose)
        ]


def axes(question: Question, formula: Formula, by_value: bool) -> list[Axis]:
    """With `by_value`, an unknown is compared with each integer that it can be, and so are some sums."""
    outline = question.outline
    unknowns = sorted(_relevant(question, formula), key=lambda x: _naturally(unknown_name(outline, x)))
    found: list[Axis] = []

    def add(weights: Weights, marks: list[Number], strict: bool, loose: set[Number]) -> None:
        left, right = (_side(outline, weights, sign) for sign in (1, -1))
        place = (*(unknowns.index(x) if x in unknowns else -1 for x in weights), -1, len(found))
        found.append(Axis(place, weights, marks, left, right, strict, frozenset(loose)))

    numbers = question.search.numbers | numbers_in(question.given, formula)
    if len(unknowns) > limits.WHEN_UNKNOWNS:
        cause = f"the condition depends on {len(unknowns):,} unknowns, and the limit is {limits.WHEN_UNKNOWNS}."
        raise InputError(cause, "Put numbers on some leaves, or use prove or find.")
    for unknown in unknowns:
        marks = _reachable(question, {unknown: 1}) if by_value else sorted(n for n in numbers if not is_infinite(n))
        add({unknown: 1}, marks, not by_value, set(marks) - (set() if by_value else question.taken))
    for one, other in combinations(unknowns, 2):
        add({one: 1, other: -1}, [0], True, set() if question.distinct else {0})
    sums = {
        tuple(_normal(weights).items()): None for weights in islice(_sums(question, formula), 500) if len(weights) > 1
    }
    for items in list(sums)[:_MOST_SUMS] if by_value else ():
        if len(marks := _reachable(question, dict(items), _MOST_MARKS)) > 1:
            add(dict(items), marks, False, set(marks))
    return found


def _relevant(question: Question, formula: Formula) -> list[int]:
    """The unknowns below the nodes that a formula compares, and before those that it asks the search about."""
    outline, ltr = question.outline, question.search.direction == "ltr"
    ranges = set()
    for form, args in parts(formula):
        if form == "node":
            ranges.add(outline.below(args[0]))
        elif form in ("visited", "skipped"):
            ranges.add(range(args[0]) if ltr else range(outline.below(args[0]).stop, len(outline)))
        elif form.startswith("reads"):
            ranges.add(outline.below(0))
    return [x for x, leaves in outline.unknowns.items() if any(leaf in ids for leaf in leaves for ids in ranges)]


def _naturally(name: str) -> str:
    """A key that sorts V2 before V10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name)


def _side(outline: Outline, weights: Weights, sign: int) -> str:
    named = ((weight * sign, unknown_name(outline, x)) for x, weight in weights.items())
    return " + ".join(name if weight == 1 else f"{spell(weight)}*{name}" for weight, name in named if weight > 0)


def _reachable(question: Question, weights: Weights, most: float = math.inf) -> list[Number]:
    """The values of a sum over the integers; none if they are too many."""
    totals: set[Number] = {0}
    for unknown, weight in weights.items():
        low, high = question.spans[unknown]
        totals = {total + weight * value for total in totals for value in range(int(low), int(high) + 1)}
        if len(totals) > most:
            return []
    return sorted(totals)


def _normal(weights: Weights) -> dict[int, Number]:
    """The same sum up to a factor: in order, with whole weights, the first positive."""
    first = Fraction(weights[min(weights)])
    ratios = {unknown: Fraction(weights[unknown]) / first for unknown in sorted(weights)}
    factor = math.lcm(*(ratio.denominator for ratio in ratios.values()))
    return {unknown: int(ratio * factor) for unknown, ratio in ratios.items()}


def _sums(question: Question, formula: Formula) -> Iterator[Weights]:
    """Sums that are likely to shorten the answer: what the condition compares, and what chance nodes average."""
    outline = question.outline
    forms: dict[int, list[Weights]] = {}  # for each node, some of the sums that its value may be
    begun: dict[int, list[Weights]] = {}  # and for a chance node, those that a search adds up on the way
    for at in reversed(range(len(outline))):
        options = [forms[child] for child in outline.children[at]]
        if probabilities := outline.nodes[at].probabilities:
            addends = list(zip(probabilities, options, strict=True))[:: -1 if question.search.direction == "rtl" else 1]
            forms[at] = _combined(addends)
            begun[at] = [form for read in range(1, min(len(addends), 8)) for form in _combined(addends[:read])]
        elif options:
            forms[at] = _distinct([form for option in options for form in option])
        else:
            forms[at] = [{outline.unknown_at[at]: 1} if at in outline.unknown_at else {}]

    def of(term: Term) -> list[Weights]:
        if term.op in ("max", "min"):
            return _distinct([form for arg in term.args for form in of(arg)])
        if term.op == "plus":
            return _combined([(1, of(arg)) for arg in term.args])
        if term.op == "times":
            return _combined([(term.args[0].args[0], of(term.args[1]))])
        return forms[term.args[0]] if term.op == "node" else [{}]

    for part in parts(formula):
        if part[0] in ("below", "not_below"):
            yield from _combined([(1, of(part.args[0])), (-1, of(part.args[1]))])
    for at, node_here in enumerate(outline.nodes):
        yield from forms[at]
        for one, other in combinations(outline.children[at][:8], 2) if not node_here.probabilities else ():
            yield from _combined([(1, forms[one] + begun.get(one, [])), (-1, forms[other] + begun.get(other, []))])


def _combined(addends: list[tuple[Number, list[Weights]]]) -> list[Weights]:
    found: list[Weights] = []
    for choice in islice(product(*(options for _, options in addends)), _MOST_SUMS):
        total: dict[int, Number] = {}
        for (factor, _), weights in zip(addends, choice, strict=True):
            total |= {x: total.get(x, 0) + factor * weight for x, weight in weights.items()}
        found.append({x: weight for x, weight in total.items() if weight})
    return _distinct(found)


def _distinct(forms: list[Weights]) -> list[Weights]:
    return list({frozenset(form.items()): form for form in forms}.values())[:_MOST_SUMS]
