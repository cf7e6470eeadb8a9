"""A class's answers as a table, as Excel, Gradescope and Canvas save it."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..core.errors import InputError

_MOST_TITLE_ROWS = 30
_NO_STUDENTS = ("points possible", "average", "mean", "median", "total")
_FORMULA = re.compile(r"\s*[=+@\-\t\r＝＋－＠]")
_PLAIN_NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d+)?")


class Sheet(NamedTuple):
    header: list[str]
    rows: dict[int, list[str]]  # by their numbers in the file, from 1
    delimiter: str


def read_sheet(text: str, is_wanted: Callable[[str], bool]) -> Sheet:
    """The header is the first row with the most of the columns that are wanted, and tells the delimiter too."""
    text = text.lstrip("\ufeff")
    declared = re.match(r"(?i)sep=(.)\r?\n", text)
    text = text[declared.end() :] if declared else text
    candidates = []
    for delimiter in declared[1] if declared else ",;\t|":
        try:
            rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True))
        except csv.Error:  # another delimiter may do
            continue
        for at, row in enumerate(rows[:_MOST_TITLE_ROWS]):
            fit = sum(map(is_wanted, row)), sum(bool(cell.strip()) for cell in row), -at
            candidates.append((fit, at, delimiter, rows))
    if not candidates:
        raise InputError("there is no table.", "Save the answers as CSV, with a row for each student.")
    _, at, delimiter, rows = max(candidates, key=lambda candidate: candidate[0])
    body = {number: row for number, row in enumerate(rows[at + 1 :], at + 2) if "".join(row).strip()}
    body = {number: row for number, row in body.items() if row[0].strip(" :").lower() not in _NO_STUDENTS}
    return Sheet(rows[at], body, delimiter)


def cell_text(cell: str) -> str:
    """What a student wrote, without what a spreadsheet has put round it to keep it text."""
    return re.sub(r"""(?s)^(?:="(.*)"|'([^']*))$""", lambda match: match[1] or match[2] or "", cell.strip()).strip()


def written(rows: Sequence[Sequence[str]], delimiter: str) -> bytes:
    """A file for a spreadsheet. A cell that it would take for a formula stays text."""
    out = io.StringIO(newline="")
    csv.writer(out, delimiter=delimiter).writerows([map(_as_text, row) for row in rows])
    return out.getvalue().encode("utf-8-sig", "backslashreplace")


def _as_text(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) and not _PLAIN_NUMBER.fullmatch(cell.strip()) else cell
