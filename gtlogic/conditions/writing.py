"""Conditions on the unknowns, written as a person would: `8 <= A <= 9 and (B < C or B == 3)`."""

import keyword
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from ..core import limits
from ..core.errors import InputError
from ..core.exact import Number, size, spell
from ..core.outline import Outline
from ..core.words import quote
from .reading import KEYWORDS

_OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_MIRRORED = {">": "<", ">=": "<="}
# A constant stands beside a right side only in a sum of integers, where `a >= b + 1` is `a > b`.
_OFF_BY_ONE: dict[tuple[str, Number], tuple[str, Number]] = {
    (">=", 1): (">", 0),
    ("<", 1): ("<=", 0),
    ("<=", -1): ("<", 0),
    (">", -1): (">=", 0),
}


class Comparison(NamedTuple):
    """`left op right + constant`, where `right` may be empty."""

    place: tuple[int, ...]  # where it belongs in a sentence; one place for each pair of sides
    left: str
    right: str
    constant: Number
    op: str

    def written(self, op: str = "") -> str:
        op, constant = op or self.op, self.constant
        if not self.right:
            return f"{self.left} {op} {spell(constant)}"
        op, constant = _OFF_BY_ONE.get((op, constant), (op, constant))
        offset = f" {'+' if constant > 0 else '-'} {spell(size(constant))}" if constant else ""
        return f"{self.left} {op} {self.right}{offset}"


Conjunction: TypeAlias = frozenset[Comparison]


def unknown_name(outline: Outline, unknown: int) -> str:
    """How a condition refers to an unknown."""
    name = outline.nodes[unknown].name
    if name is None or outline.named(name) != outline.unknowns[unknown]:
        return f"leaf({outline.leaf_number[unknown]})"
    plain = name.isidentifier() and name.isprintable() and not keyword.iskeyword(name) and name not in KEYWORDS
    return name if plain else quote(name)


def shortest(true: Sequence[Conjunction] | None, false: Sequence[Conjunction] | None) -> str:
    """The shorter of "one of `true` holds" and "none of `false` does". None is a list that grew too long."""
    usable = [(terms, flip) for terms, flip in ((true, False), (false, True)) if terms is not None]
    texts = [_either(list(terms), flip) for terms, flip in usable if len(terms) <= limits.CONDITION_TERMS]
    if not texts:
        raise InputError(
            f"the answer has more than {limits.CONDITION_TERMS} terms, which is the limit.",
            "Narrow the question with --given or --values, or put numbers on some leaves.",
        )
    return min(texts, key=lambda text: sum(word in ("<", "<=", ">", ">=", "==", "!=") for word in text.split()))


def _either(terms: list[Conjunction], flip: bool) -> str:
    """Some term holds, or with `flip` none does. Comparisons that terms share are written once."""
    text, joint = _factored(terms, flip)
    return text if joint else str(bool(terms) != flip)


def _factored(terms: list[Conjunction], flip: bool) -> tuple[str, str]:
    """The text, and the word that joins its top level: "and", "or", "-" for one comparison, "" for none."""
    inner, outer = ("or", "and") if flip else ("and", "or")
    groups: list[tuple[list[Comparison], tuple[str, str]]] = []
    while terms and all(terms):
        counts = Counter(comparison for term in terms for comparison in sorted(term))
        favourite = max(counts, key=counts.__getitem__)
        sharing = [term for term in terms if favourite in term]
        terms = [term for term in terms if favourite not in term]
        common = frozenset.intersection(*sharing)
        rest = [_factored([term - common for term in sharing], flip)] if len(sharing) > 1 else []
        groups.append((sorted(common), _join(inner, _together(common, flip) + rest)))
    groups.sort(key=lambda group: (len(group[0]), group[0]))
    return _join(outer, [text for _, text in groups])


def _join(word: str, pieces: list[tuple[str, str]]) -> tuple[str, str]:
    if len(pieces) <= 1:
        return pieces[0] if pieces else ("", "")
    return f" {word} ".join(text if joint in ("-", word) else f"({text})" for text, joint in pieces), word


def _together(term: Conjunction, flip: bool) -> list[tuple[str, str]]:
    """The comparisons of one term, with two limits on one thing as `x == 3` or `2 < x <= 5`."""
    texts = []
    for place in sorted({comparison.place for comparison in term}):
        same = sorted((c for c in term if c.place == place), key=lambda c: c.op[0] == "<")
        low, high = same[0], same[-1]
        if len(same) == 2 and low.constant == high.constant:
            texts.append(low.written("!=" if flip else "=="))
        elif len(same) == 2 and not flip and not low.right:
            texts.append(f"{spell(low.constant)} {_MIRRORED[low.op]} {high.written()}")
        else:
            texts += [c.written(_OPPOSITE[c.op] if flip else c.op) for c in same]
    return [(text, "-") for text in texts]
