"""Numbers in the notation that may be one number or two: `2,5; 3,5`, `1,000` and `1 200, 3 400`."""

import re
from typing import TypeAlias

from ...core.errors import InputError, Place, cite

# One child: what stands before it ("," or ", " or ";" or " "), its text if it is a number, and its place.
Spelling: TypeAlias = tuple[str, str, Place]

_FIRST_HALF = re.compile(r"[-+−–]?(\d+)(?:\.\d{3})*")
_SECOND_HALF = re.compile(r"(\d+)(\.\d+)?")


def refuse_split_numbers(row: list[Spelling]) -> None:
    """Refuse the children of one node if the way that they are parted suggests other numbers."""
    separators = {separator for separator, _, _ in row[1:]}
    if separators <= {", ", ";"}:
        return
    halves: dict[str, list[int]] = {",": [], " ": []}  # the children that may end the number before them
    thousands = set()
    for at in range(1, len(row)):
        (_, left, before), (separator, right, place) = row[at - 1], row[at]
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
        if not found or len(separators) == 1 or len(found) < sum(s == separator for s, _, _ in row[1:]):
            continue
        in_pairs = not {at + 1 for at in found} & set(found)
        if thousands.issuperset(found) or (in_pairs and (separators & {";", " "} or len(row) == 2 * len(found))):
            raise _doubtful(row, found[0])


def _doubtful(row: list[Spelling], at: int) -> InputError:
    (_, left, place), (separator, right, _) = row[at - 1], row[at]
    left, right = left[:20], right[:20]
    decimal = f"{left}.{right} for a decimal, " if separator == "," and "." not in left + right else ""
    return InputError(
        f"{cite(left + separator + right)} is ambiguous: it may be one number or two.",
        f"Write {decimal}one number without a space or a comma in it, or '{left}, {right}' for two.",
        place,
    )
