"""Conditions on the unknowns, written as an exam key would: `8 <= A <= 9 and max(B, C) > 3`."""

from __future__ import annotations

import keyword
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple, TypeAlias

from ..core.outline import Outline
from ..core.polynomials import Inequality, Polynomial
from ..core.words import quote
from .calls import Call, Written, call_in, extreme, kth
from .reading import KEYWORDS

_MIRRORED = {"<": ">", "<=": ">=", "==": "==", "!=": "!="}
_MOST_IN_A_MEDIAN = 7


class _Comparison(NamedTuple):
    small: Written
    op: str  # <, <=, == or !=
    large: Written


class _Joined(NamedTuple):
    word: str  # and, or
    parts: list[_Condition]


_Condition: TypeAlias = _Comparison | _Joined


def unknown_name(outline: Outline, unknown: int) -> str:
    """How a condition refers to an unknown."""
    unknowns = outline.unknowns
    if (child := unknowns.nameless_odds.get(unknown)) is not None:
        return f"prob({node_name(outline, child)})"
    if unknown in unknowns.entries:
        leaf, field = unknowns.entries[unknown]
        return f"{node_name(outline, leaf)}.{field}"
    name = unknowns.names.get(unknown)
    if name is None or outline.named(name) != unknowns.leaves[unknown]:
        return f"leaf({outline.leaf_number[unknown]})"
    return _as_word(name)


def node_name(outline: Outline, node: int) -> str:
    """How a condition refers to a node."""
    name = outline.nodes[node].name
    if name is not None and outline.named(name) == [node]:
        return _as_word(name)
    return outline.default_name(node) if outline.children[node] else f"leaf({outline.leaf_number[node]})"


def _as_word(name: str) -> str:
    plain = name.isidentifier() and name.isprintable() and not keyword.iskeyword(name) and name not in KEYWORDS
    return name if plain else quote(name)


def wordings(terms: Sequence[Sequence[Inequality[str]]], holds: bool) -> Iterator[str]:
    """Ways to say that all the inequalities of one of some terms hold, or that no term's all do."""
    if not terms or not all(terms):
        yield str(bool(terms) == holds)
        return
    inner, outer = ("and", "or") if holds else ("or", "and")
    lists = [[_sides(inequality if holds else ~inequality) for inequality in term] for term in terms]
    yield _text(_merged(_Joined(outer, [_Joined(inner, list(term)) for term in lists])))
    yield _text(_merged(_factored(lists, inner, outer)))


def _sides(inequality: Inequality[str]) -> _Comparison:
    """No negative coefficient, and whole ones in lowest terms. One thing alone is compared with a number."""
    gap, op = inequality.normal().gap, "<" if inequality.strict else "<="
    products = sorted((term for term in gap.terms.items() if term[0]), key=lambda term: _naturally(" ".join(term[0])))
    if len(products) > 1:
        gap *= Fraction(gap.offset).denominator
    large, small = (Polynomial((p, sign * gap.terms[p]) for p, c in products if sign * c > 0) for sign in (1, -1))
    if not large.terms or (small.terms and gap.offset > 0):
        return _Comparison(small, op, large + gap.offset)
    return _Comparison(small - gap.offset, op, large)


def _factored(terms: list[list[_Comparison]], inner: str, outer: str) -> _Joined:
    """Comparisons that several terms share are written once."""
    groups: list[_Condition] = []
    while terms:
        (favourite, _), *_ = Counter(comparison for term in terms for comparison in term).most_common(1)
        sharing = [term for term in terms if favourite in term]
        terms = [term for term in terms if favourite not in term]
        common = [comparison for comparison in sharing[0] if all(comparison in term for term in sharing)]
        rest = [[comparison for comparison in term if comparison not in common] for term in sharing]
        groups.append(_Joined(inner, [*common, _factored(rest, inner, outer)] if all(rest) else list(common)))
    return _Joined(outer, groups)


def _merged(condition: _Condition) -> _Condition:
    """`a >= b and a <= b` as `a == b`, and `a > c and b > c` as `min(a, b) > c`, from the inside out."""
    if isinstance(condition, _Comparison):
        return condition
    word, parts = condition.word, []
    for part in map(_merged, condition.parts):
        parts += part.parts if isinstance(part, _Joined) and part.word == word else [part]
    comparisons = [part for part in parts if isinstance(part, _Comparison)]
    for one in list(comparisons):
        mirror = _Comparison(one.large, one.op, one.small)
        if one.op == ("<=" if word == "and" else "<") and one in comparisons and mirror in comparisons:
            comparisons = [c for c in comparisons if c not in (one, mirror)]
            comparisons.append(one._replace(op="==" if word == "and" else "!="))
    while merged := _merged_once(comparisons, word):
        comparisons = merged
    parts = [*comparisons, *(part for part in parts if isinstance(part, _Joined))]
    return parts[0] if len(parts) == 1 else _Joined(word, parts)


def _merged_once(comparisons: list[_Comparison], word: str) -> list[_Comparison] | None:
    """Merge the comparisons with a side in common that saves the most text."""
    sharing: dict[tuple[Written, str, bool], list[_Comparison]] = defaultdict(list)
    for comparison in (c for c in comparisons if c.op in ("<", "<=")):
        sharing[comparison.large, comparison.op, True].append(comparison)
        sharing[comparison.small, comparison.op, False].append(comparison)
    savings = {key: (len(group) - 1) * (len(str(key[0])) + 4) for key, group in sharing.items() if len(group) > 1}
    if not savings:
        return None
    shared, op, is_large = key = max(savings, key=savings.__getitem__)
    others = sorted((c.small if is_large else c.large for c in sharing[key]), key=_rank_in_a_sentence)
    side = _as_median(extreme("max" if is_large == (word == "and") else "min", others))
    merged = _Comparison(side, op, shared) if is_large else _Comparison(shared, op, side)
    return [merged, *(comparison for comparison in comparisons if comparison not in sharing[key])]


def _as_median(formula: Written) -> Written:
    """Nested maxima and minima as a median, if they always take the middle one of their operands."""

    def operands(part: Written) -> list[Written]:
        call = call_in(part)
        return [inner for operand in call.operands for inner in operands(operand)] if call else [part]

    def value(part: Written, values: dict[Written, int]) -> int:
        call = call_in(part)
        return sorted(value(operand, values) for operand in call.operands)[-call.rank] if call else values[part]

    different = sorted(dict.fromkeys(operands(formula)), key=_rank_in_a_sentence)
    count = len(different)
    if count % 2 == 0 or count > _MOST_IN_A_MEDIAN:
        return formula
    rows = product((0, 1), repeat=count)  # maxima and minima that agree on 0 and 1 agree on all numbers
    is_median = all(value(formula, dict(zip(different, row, strict=True))) == (2 * sum(row) > count) for row in rows)
    return kth((count + 1) // 2, different) if is_median else formula


def _text(condition: _Condition) -> str:
    if isinstance(condition, _Comparison):
        small, op, large = condition
        in_order = _rank_as_a_side(small) <= _rank_as_a_side(large)
        return f"{small} {op} {large}" if in_order else f"{large} {_MIRRORED[op]} {small}"
    comparisons = [part for part in condition.parts if isinstance(part, _Comparison)]
    texts = _chains(comparisons) if condition.word == "and" else list(map(_text, comparisons))
    inner = [_text(part) for part in condition.parts if isinstance(part, _Joined)]
    inner = [f"({text})" if " and " in text or " or " in text else text for text in sorted(inner, key=len)]
    return f" {condition.word} ".join([*sorted(texts, key=_first_name), *inner])


def _chains(comparisons: list[_Comparison]) -> list[str]:
    """`a < b and b <= c` as `a < b <= c`, unless a number would stand in the middle."""
    chains = [[comparison] for comparison in comparisons]
    for chain in chains:
        for other in chains:
            joins = chain and other and other is not chain and other[-1].large == chain[0].small
            if joins and chain[0].small.number is None and "!=" not in (other[-1].op, chain[0].op):
                chain[:0] = other
                other.clear()
    return [
        " ".join([str(chain[0].small), *(f"{c.op} {c.large}" for c in chain)]) if len(chain) > 1 else _text(chain[0])
        for chain in chains
        if chain
    ]


def _rank_as_a_side(formula: Written) -> tuple[bool, bool, bool, str]:
    """A number goes on the right, and an unknown that stands alone on the left."""
    is_compound = len(formula.atoms) != 1 or isinstance(formula.atoms[0], Call)
    return formula.number is not None, formula.offset != 0, is_compound, _first_name(str(formula))


def _rank_in_a_sentence(formula: Written) -> tuple[bool, str]:
    return formula.number is not None, _first_name(str(formula))


def _first_name(text: str) -> str:
    """A key that sorts texts by the unknowns in them."""
    return _naturally(" ".join(re.findall(r'leaf\(\d+|"[^"]*"|\b[^\W\d]\w*+(?!\()', text)))


def _naturally(name: str) -> str:
    """A key that sorts V2 before V10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name)
