"""Numbers in the notation that may be one number or two: `2,5; 3,5`, `1,000` and `1 200, 3 400`."""

import re
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from ...core.errors import InputError, Place, cite
from ...core.exact import read_number, read_probability
from ...core.notes import note


class Spelling(NamedTuple):
    """How one child is written."""

    separator: str  # what stands before it: "," or ", " or ";" or " "
    number: str  # its text, if it is a number
    place: Place
    start: str = ""  # its first word, whatever that is
    is_leaf: bool = False


_FIRST_HALF = re.compile(r"[-+−–]?(\d+)(?:\.\d{3})*")
_SECOND_HALF = re.compile(r"(\d+)(\.\d+)?")


def check_spelling(row: list[Spelling], is_chance: bool = False) -> None:
    """Refuse the children of one node if the way that they are parted suggests other numbers, or at least say so."""
    separators = {each.separator for each in row[1:]}
    if not separators <= {", ", ";"}:
        _refuse_split_numbers(row, separators)
    for left, right in pairwise(row) if len(separators) > 1 and separators & {",", ", "} else ():
        if left.place.line == right.place.line and (other := _other_reading(left, right, is_chance, separators)):
            written = f"{left.start or left.number}{right.separator}{right.start or right.number}"
            note(f"{left.place}: {cite(written)} is read as two children.\n{other}")
            return


def _other_reading(left: Spelling, right: Spelling, is_chance: bool, separators: set[str]) -> str:
    one, two = (each.start[:20] or each.number[:20] for each in (left, right))
    whole = _FIRST_HALF.fullmatch(left.number)
    if right.separator == "," and ", " in separators and whole and two.isdecimal():
        return f"For one number, write {one}.{two}. For two, put a space after the comma."
    if right.separator != " " or not left.is_leaf:
        return ""
    if is_chance and left.number and 0 <= (read_probability(left.number) or 0) <= 1:
        return f"If {one} is a probability, write {one}: {two}. For two children, put a comma between them."
    if whole and re.fullmatch(r"\d+/0*[1-9]\d*", two):
        size = abs(Fraction(read_number(left.number) or 0)) + Fraction(two)
        sign = "-" * (one[0] in "-−–")
        return f"For one number, write {sign}{size}. For two, put a comma between them."
    if two[:1] in ("-", "+", "−", "–"):
        return f"For one leaf, write {one} {two[0]} {two[1:]}. For two, put a comma between them."
    joined = f"{one}{two}" if whole and two.isdecimal() else f"{one}={two}" if right.number else f"{one}: {two}"
    return f"For one child, write it like {joined}. For two, put a comma between them."


def _refuse_split_numbers(row: list[Spelling], separators: set[str]) -> None:
    halves: dict[str, list[int]] = {",": [], " ": []}  # the children that may end the number before them
    thousands = set()
    for at in range(1, len(row)):
        (_, left, before, *_), (separator, right, place, *_) = row[at - 1], row[at]
        first = separator in halves and before.line == place.line and _FIRST_HALF.fullmatch(left)
        if first and (second := _SECOND_HALF.fullmatch(right)):
            if len(second[1]) == 3 and len(first[1]) <= 3 and "." not in left:
                thousands.add(at)
            if at in thousands or (separator == "," and not second[2]):
                if len(second[1]) > 1 and right[0] == "0":
                    raise _doubtful(row, at)
                halves[separator].append(at)
    for separator, found in halves.items():
        # It is doubtful if some other mark parts children too, and this one only ever stands between halves.
        if not found or len(separators) == 1 or len(found) < sum(each.separator == separator for each in row[1:]):
            continue
        in_pairs = not {at + 1 for at in found} & set(found)
        if thousands.issuperset(found) or (in_pairs and (separators & {";", " "} or len(row) == 2 * len(found))):
            raise _doubtful(row, found[0])


def _doubtful(row: list[Spelling], at: int) -> InputError:
    (_, left, place, *_), (separator, right, *_) = row[at - 1], row[at]
    left, right = left[:20], right[:20]
    decimal = f"{left}.{right} for a decimal, " if separator == "," and "." not in left + right else ""
    return InputError(
        f"{cite(left + separator + right)} is ambiguous: it may be one number or two.",
        f"Write {decimal}one number without a space or a comma in it, or '{left}, {right}' for two.",
        place,
    )
