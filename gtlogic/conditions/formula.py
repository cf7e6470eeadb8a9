"""Conditions as data, in the forms of `encodings/game/conditions.lp`. There is no "not": see `negated`."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ..core.exact import Number, is_infinite
from ..core.polynomials import Polynomial


class Term(NamedTuple):
    """`number` (n), `node` (id, and under rules a field from 1), `unknown` (id), `kth` (k and terms),
    `alpha` or `beta` (id), or `max`, `min`, `plus` or `times` over terms."""

    op: str
    args: tuple[Any, ...]


class Formula(NamedTuple):
    """`below` or `not_below` (two terms), `visited` or `skipped` (id), `reads_at_least` or `reads_at_most`
    (n), `exposes` or `hides` (a slip), under rules `best` or `not_best` (a move), or `all` or `any` over formulas."""

    form: str
    args: tuple[Any, ...]


TRUE, FALSE = Formula("all", ()), Formula("any", ())

_OPPOSITES = {"below": "not_below", "visited": "skipped", "all": "any", "reads_at_least": "reads_at_most"}
_OPPOSITES |= {"best": "not_best", "exposes": "hides"}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}


def number(value: Number) -> Term:
    return Term("number", (value,))


def node(at: int, *field: int) -> Term:
    return Term("node", (at, *field))


def unknown(at: int) -> Term:
    return Term("unknown", (at,))


def over_terms(expression: Polynomial[int]) -> Polynomial[Term]:
    """An expression whose atoms are the ids of unknowns."""
    return expression.replace(lambda at: Polynomial.of(unknown(at)))


def as_sum(term: Term) -> Polynomial[Term]:
    is_finite_number = term.op == "number" and not is_infinite(term.args[0])
    return Polynomial.constant(term.args[0]) if is_finite_number else Polynomial.of(term)


def as_term(total: Polynomial[Term]) -> Term:
    addends = []
    for product, coefficient in total.terms.items():
        factors = product if product and coefficient == 1 else (number(coefficient), *product)
        addends.append(factors[0] if len(factors) == 1 else Term("times", factors))
    return Term("plus", tuple(addends)) if len(addends) > 1 else addends[0] if addends else number(0)


def below(a: Term, b: Term) -> Formula:
    if a == b or a.op == b.op == "number":
        return TRUE if a.args < b.args else FALSE
    return Formula("below", (a, b))


def at_most(a: Term, b: Term) -> Formula:
    return negated(below(b, a))


def equal(a: Term, b: Term) -> Formula:
    return all_of([at_most(a, b), at_most(b, a)])


def all_of(parts: Iterable[Formula]) -> Formula:
    return _joined("all", parts, FALSE)


def any_of(parts: Iterable[Formula]) -> Formula:
    return _joined("any", parts, TRUE)


def _joined(form: str, parts: Iterable[Formula], decisive: Formula) -> Formula:
    flat = dict.fromkeys(piece for part in parts for piece in (part.args if part.form == form else (part,)))
    if decisive in flat:
        return decisive
    return next(iter(flat)) if len(flat) == 1 else Formula(form, tuple(flat))


def negated(formula: Formula) -> Formula:
    form, args = formula
    if form in ("all", "any"):
        args = tuple(map(negated, args))
    elif form.startswith("reads"):
        args = (args[0] + (1 if form == "reads_at_most" else -1),)
    return Formula(_OPPOSITES[form], args)


def conjuncts(formula: Formula) -> tuple[Formula, ...]:
    return formula.args if formula.form == "all" else (formula,)


def parts(*roots: Formula | Term) -> Iterator[Formula | Term]:
    """Every formula and term in some formulas."""
    stack = list(roots)
    while stack:
        yield (part := stack.pop())
        stack += [arg for arg in part.args if isinstance(arg, Formula | Term)]


def numbers_in(*formulas: Formula | Term) -> set[Number]:
    return {part.args[0] for part in parts(*formulas) if part[0] == "number"}


def has_arithmetic(*formulas: Formula | Term) -> bool:
    return any(part[0] in ("plus", "times") for part in parts(*formulas))


def looks_into_search(*formulas: Formula | Term) -> bool:
    """Whether some formulas speak of a slip or of a window, which a few thresholds cannot follow."""
    return any(part[0] in ("exposes", "hides", "alpha", "beta") for part in parts(*formulas))
