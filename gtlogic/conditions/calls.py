"""Formulas as they are written: polynomials whose atoms are names, or calls such as `max(a, b)`."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import TypeAlias

from ..core import limits
from ..core.errors import InputError
from ..core.exact import INF
from ..core.polynomials import Polynomial

Written: TypeAlias = Polynomial[str]


class Call(str):
    """The text of a call that takes the `rank`-th largest of its operands."""

    rank: int
    operands: tuple[Written, ...]


def call_in(formula: Written) -> Call | None:
    """The call that a formula is, if it is just one."""
    return formula.atom if isinstance(formula.atom, Call) else None


def kth(rank: int, operands: Sequence[Written]) -> Written:
    """The `rank`-th largest of some formulas, as `max`, `min` or a median where it is one."""
    count = len(operands)
    if rank in (1, count):
        return extreme("max" if rank == 1 else "min", operands)
    for infinity, shift in ((INF, 1), (-INF, 0)):
        if (infinite := Written.constant(infinity)) in operands:
            at = operands.index(infinite)
            return kth(rank - shift, [*operands[:at], *operands[at + 1 :]])
    numbers = sorted((operand.number for operand in operands if operand.number is not None), reverse=True)
    if len(numbers) == count:
        return Written.constant(numbers[rank - 1])
    names = {(count + 1) // 2: "median_high", count // 2 + 1: "median" if count % 2 else "median_low"}
    return _call(f"{names[rank]}(" if rank in names else f"kth({rank}, ", rank, operands)


def extreme(name: str, operands: Sequence[Written]) -> Written:
    """A `max` or a `min`. Calls of the same function are merged into it, and so are its numbers."""
    flat: list[Written] = []
    for operand in operands:
        inner = call_in(operand)
        flat += inner.operands if inner and inner.startswith(f"{name}(") else [operand]
    pick, decisive = (max, INF) if name == "max" else (min, -INF)
    best = pick((operand.number for operand in flat if operand.number is not None), default=-decisive)
    kept = list(dict.fromkeys(each for each in flat if each.number is None or each.number == best != -decisive))
    if best == decisive or not kept:
        return Written.constant(best)
    return kept[0] if len(kept) == 1 else _call(f"{name}(", 1 if name == "max" else len(kept), kept)


def kth_with_whole_coefficients(rank: int, operands: Sequence[Written]) -> Written:
    """The same as `kth`, with the denominators taken out: `max(a + b, 2*c)/2`."""
    bottom = math.lcm(*(Fraction(operand.unit()).denominator for operand in operands))
    return kth(rank, [operand * bottom for operand in operands]) * Fraction(1, bottom)


def _call(opening: str, rank: int, operands: Sequence[Written]) -> Written:
    call = Call(f"{opening}{', '.join(map(str, operands))})")
    if len(call) > limits.FORMULA_CHARACTERS:
        cause = f"a formula is longer than {limits.FORMULA_CHARACTERS:,} characters, which is the limit."
        raise InputError(cause, "Use a smaller tree, or put numbers on some leaves.")
    call.rank, call.operands = rank, tuple(operands)
    return Polynomial.of(call)
