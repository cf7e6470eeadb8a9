"""Answers as students write them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from ..core.errors import InputError, cite
from ..core.exact import INF, Interval, Number, is_infinite, read_number, to_number
from ..core.outline import Outline
from ..core.tree import move_labels

_NOTHING = re.compile(
    r"(?i)none|no|nothing|nil|no (?:leaves|leaf|nodes?|pruning)(?: (?:is|are))?(?: pruned)?|n/?a|[-–—∅]|[\[{(]\s*[\]})]"
)
_FILLERS = re.compile(
    r"(?i)^\s*(?:i|we) (?:would )?(?=prune|cut)|(?<=\d)(?:st|nd|rd|th)\b"
    r"|\b(?:leaf|leaves|nodes?|pruned?|cut|only|the|are|is)\b:?"
)
_A_COUNT = re.compile(r"(?i)\d+ (?:leaves|leaf|nodes?)\b.*")
_PARTING = re.compile(r"(?i)[,;，、&+/\[\]{}()\n]|\band\b")
_SIGNS = {"<=": "≤", "=<": "≤", "⩽": "≤", ">=": "≥", "=>": "≥", "⩾": "≥"}
_NOT_VISITED = ("pruned", "cut", "x", "-", "–", "—", "skipped")


class Part(NamedTuple):
    """What is said of one number: that it lies in a span. A bare number has no sign, and may stand for a bound."""

    span: Interval
    is_bare: bool = False


Box = tuple[Part, ...]  # one part for each field. A node that is said to be pruned has none


class Leaves(NamedTuple):
    named: frozenset[int] | None  # ids. None if they make sense only as values
    numbers: Counter[Number]  # the same answer, if it is all numbers


def _plain(text: str) -> str:
    """Without full-width letters, and what a form's export puts round an answer: `$$3$$`, `["5", "6"]`, `5\\,6`."""
    return re.sub(r'[$"\\]', "", unicodedata.normalize("NFKC", text))


def read_leaves(outline: Outline, given: object) -> Leaves:
    """`5,6`, `E and F`, `ef`, `e-g`, `none`. An inner node stands for all its leaves."""
    texts = (
        [str(item) for item in given] if isinstance(given, Iterable) and not isinstance(given, str) else [str(given)]
    )
    for text in filter(_A_COUNT.fullmatch, texts):
        raise InputError(f"{cite(text)} says how many leaves, and not which.", "Name them, like 5,6 or E,F.")
    words = [
        word
        for text in texts
        for piece in _PARTING.split(_FILLERS.sub(" ", _plain(text)).rstrip(". "))
        for word in piece.split()
    ]
    numbers = [read_number(word) for word in words]
    values = Counter(number for number in numbers if number is not None) if None not in numbers else Counter[Number]()
    try:
        return Leaves(frozenset(outline.find_leaves(given if isinstance(given, str | int) else texts)), values)
    except InputError as error:
        if all(_NOTHING.fullmatch(_plain(text).strip(" .")) for text in texts):
            return Leaves(frozenset(), Counter())
        if not words:
            raise error from None
    try:
        spans = re.sub(r"(?i) (?:to|through|-|–) | ?(?:->|→) ?", "-", " ".join(words)).split()
        return Leaves(frozenset(leaf for word in spans for leaf in _leaves_of(outline, word)), values)
    except InputError:
        if values and values <= Counter(outline.nodes[leaf].value for leaf in outline.leaves):
            return Leaves(None, values)
        raise


def _leaves_of(outline: Outline, word: str) -> list[int]:
    with suppress(InputError):
        return outline.leaves_below(find_node(outline, word))
    if ends := re.fullmatch(r"(#?\w+)(?:-|–|\.\.)(#?\w+)", word):
        first, last = (find_node(outline, end) for end in ends.groups())
        if outline.parent[last] == first:  # an edge
            return outline.leaves_below(last)
        if first < last and not outline.children[first] and not outline.children[last]:
            return [leaf for leaf in outline.leaves if first <= leaf <= last]
    names = [(outline.nodes[leaf].name or "").lower() for leaf in outline.leaves]
    are_letters = max(map(len, names)) == 1 and Counter(word.lower()) <= Counter(set(names))
    return [find_node(outline, name) for name in (word if are_letters else [word])]


def find_node(outline: Outline, name: str) -> int:
    """The node of a name, in any letter case if that leaves no doubt."""
    try:
        return outline.find(name)
    except InputError:
        folded = name.casefold()
        fitting = [
            at for at in range(len(outline)) if folded in (outline.name(at).casefold(), outline.default_name(at))
        ]
        if len(fitting) != 1:
            raise
        return fitting[0]


def read_move(outline: Outline, given: object) -> int:
    """A number, a label in any letter case, the name of the child, or where there are no labels `left` and the like."""
    try:
        return outline.find_move(given)
    except InputError as error:
        word = re.sub(r"^(?:move|go|action)\b\s*(?:to\b)?\s*|[.\s]+$", "", _plain(str(given)).strip().casefold())
        labels, children = move_labels(outline.tree), outline.children[0]
        places = {"left": 1, "first": 1, "right": len(labels), "last": len(labels)}
        places |= dict.fromkeys(("middle", "centre", "center"), 2) if len(labels) == 3 else {}
        names = [outline.name(child).casefold() for child in children]
        for words in ([(label or "").casefold() for label in labels], names):
            if word and words.count(word) == 1 and not word.isdecimal():
                return words.index(word) + 1
        if word in places and labels and not any(labels):
            return places[word]
        if word.isdecimal() and word != given:
            return outline.find_move(word)
        raise error from None


def read_box(given: object, fields: int, what: str) -> Box:
    """`3`, `<=2`, `1½`, `(2, ≥6)`, `1..5` or `pruned`."""
    if not isinstance(given, str):
        numbers = given if isinstance(given, tuple | list) else [given]
        return tuple(
            Part(Interval(*[to_number(number, f"a number, which {what} needs")] * 2), True) for number in numbers
        )
    text = re.sub(r"(\d)\s*([¼-¾⅐-⅞])", r"\1 \2", given)
    text = _plain(text).replace("⁄", "/").strip().lower().rstrip(".")
    for written, sign in _SIGNS.items():
        text = text.replace(written, sign)
    text = re.sub(r"^(?:v|value)\s*(?:is\b|(?=[=≤≥]))\s*", "", text).replace("at most", "≤").replace("at least", "≥")
    if text in _NOT_VISITED:
        return ()
    inside = re.sub(r"^=?\s*[(\[](.*?),?\s*[)\]]$", r"\1", text)
    if fields == 1 and text.startswith(("[", "(")) and inside.count(",") == 1 and re.search("inf|∞", inside):
        inside = re.sub(r"\s*,\s*", "..", inside)  # an interval, as some textbooks draw a bound
    is_decimal_comma = fields == 1 and re.fullmatch(r"[^,]*\d,\d{1,2}|[^,]*\b0,\d+", inside)
    parts = [_part(each) for each in ([inside.replace(",", ".")] if is_decimal_comma else re.split("[,;]", inside))]
    if None in parts or (fields == 1 and len(parts) > 1 and inside == text):
        raise InputError(f"{what} {cite(given)} is not a value.", "Write it like 3, -2.5, 7/2, <=2 or (1, 2, 3).")
    return tuple(part for part in parts if part)


def _part(text: str) -> Part | None:
    sign, rest = re.fullmatch(r"(?s)\s*([≤≥=≈~]?)\s*(.*?)\s*", text).groups()  # type: ignore[union-attr]
    if rest == "?" and not sign:
        return Part(Interval())
    ends = [_number(end) for end in rest.split("..")]
    if ends[0] is None or ends[-1] is None or len(ends) > (1 if sign else 2):
        return None
    span = {"≤": Interval(-INF, ends[0]), "≥": Interval(ends[0], INF)}.get(sign, Interval(ends[0], ends[-1]))
    return Part(span, sign not in ("≤", "≥") and len(ends) == 1)


def _number(text: str) -> Number | None:
    mixed = re.fullmatch(r"\s*([-−]?)(\d{1,99}) (\d{1,99}/[1-9]\d{0,99})\s*", text)
    if mixed:
        return to_number((int(mixed[2]) + Fraction(mixed[3])) * (-1 if mixed[1] else 1))
    return read_number(text)


def is_near(said: Number, right: Number, tolerance: Number) -> bool:
    return said == right or (
        not is_infinite(said) and not is_infinite(right) and right - tolerance <= said <= right + tolerance
    )
