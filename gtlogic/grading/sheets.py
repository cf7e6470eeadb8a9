"""Grading a whole class."""

import os
import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cache

from ..core.errors import InputError, cite, did_you_mean, locate
from ..core.exact import Number, simplest, spell, to_finite
from ..core.words import series, visible
from ..formats.shared import files
from ..formats.shared.decoding import decode
from ..formats.sheets import Sheet, cell_text, read_sheet, written
from ..results.base import FrozenMap
from ..results.grades import Student, Summary
from .key import Key, Question

_AROUND_A_HEADING = re.compile(r"(?i)^\d+: | response$")  # what Canvas and Gradescope add
_MOST_POINTS = 10**6
_ABOUT_THE_STUDENT = ("name", "id", "email", "section", "student", "score", "total")


def _plain(heading: str) -> str:
    """A heading as it is compared."""
    return _AROUND_A_HEADING.sub("", " ".join(heading.split()).casefold())


class Class:
    """`columns` gives the headings of some questions, and `points` what some are worth."""

    def __init__(self, key: Key, path: object, columns: Mapping[str, object], points: Mapping[str, object]) -> None:
        if not isinstance(path, str | os.PathLike):
            raise InputError(f"--answers cannot be {cite(path)}.", "Give the path of a CSV file.")
        self._key, self._path = key, os.fsdecode(path)
        self._mapped = {_plain(str(heading)): key.question(name) for name, heading in columns.items()}
        if len(self._mapped) < len(columns):
            raise InputError("--column takes two answers from one column.", "Give each answer a column of its own.")
        self._question = cache(self._question_of)
        try:
            self._sheet = read_sheet(decode(files.read_file(self._path)), lambda cell: bool(self._question(cell)))
            self._columns = self._find_columns(self._sheet, columns)
        except InputError as error:
            raise locate(error, source=visible(self._path[:300])) from None
        self._points: dict[Question, Number] = dict.fromkeys(self._columns, 1)
        for name, worth in points.items():
            if (question := key.question(name)) not in self._points or not 0 <= to_finite(
                worth, "--points"
            ) <= _MOST_POINTS:
                fix = f"Give 0 to {_MOST_POINTS:,} points to any of {series(list(map(self._name, self._columns)))}."
                raise InputError(f"--points cannot give {cite(worth)} to {cite(name)}.", fix)
            self._points[question] = to_finite(worth, "--points")
        for question in self._columns:
            key.check_askable(question)
        self._graded = cache(self._grade)
        self.students = tuple(self._student(number, row) for number, row in self._sheet.rows.items())

    def _question_of(self, heading: str) -> Question | None:
        if _plain(heading) in self._mapped or _plain(heading) in _ABOUT_THE_STUDENT:
            return self._mapped.get(_plain(heading))
        with suppress(InputError):
            question = self._key.question(_AROUND_A_HEADING.sub("", heading.strip()))
            return None if question in self._mapped.values() else question
        return None

    def _name(self, question: Question) -> str:
        what, name = question.what, self._key.search.outline.name(question.node)
        return name if what == "box" else f"{name}.{what}" if what in ("alpha", "beta") else what

    def _find_columns(self, sheet: Sheet, columns: Mapping[str, object]) -> dict[Question, int]:
        found: dict[Question, int] = {}
        for at, heading in enumerate(sheet.header):
            if (question := self._question(heading)) and found.setdefault(question, at) != at:
                both = f"{cite(sheet.header[found[question]])} and {cite(heading)}"
                raise InputError(f"two columns answer {self._name(question)}: {both}.", "Rename one of the two.")
        headings = f"The columns are {series([cite(heading) for heading in sheet.header], 12)}."
        for heading in (str(h) for h in columns.values() if self._mapped[_plain(str(h))] not in found):
            raise InputError(f"there is no column {cite(heading)}.", did_you_mean(heading, sheet.header) + headings)
        if not found:
            fix = f"{headings} Call one pruned, value, move or after a node, or give --column pruned='Question 1'."
            raise InputError("no column holds an answer.", fix)
        return found

    def _student(self, number: int, row: list[str]) -> Student:
        width, asked = len(self._sheet.header), self._columns.values()
        name = next((cell.strip() for at, cell in enumerate(row) if at not in asked and cell.strip()), "")
        if "".join(row[width:]).strip():
            unsure = FrozenMap[bool | None](dict.fromkeys(map(self._name, self._columns)))
            return Student(number, name, None, unsure, "The row has more cells than the header.", ())
        return Student(number, name, *self._graded(tuple(cell_text(row[at]) if at < len(row) else "" for at in asked)))

    def _grade(self, cells: tuple[str, ...]) -> tuple[Number | None, FrozenMap[bool | None], str, tuple[str, ...]]:
        answers, remarks = {}, []
        right: dict[Question, bool | None] = dict.fromkeys(self._columns, False)
        for question, cell in zip(self._columns, cells, strict=True):
            try:
                if not cell and any(cells) and self._key.is_left_empty(question):
                    answers[question] = self._key.read(question, "pruned")
                elif cell:
                    answers[question] = self._key.read(question, cell)
                else:
                    remarks.append(f"No answer for {self._name(question)}.")
            except InputError:
                right[question] = None
                remarks.append(f"The answer for {self._name(question)} cannot be read: {cite(cell)}.")
        marks = self._key.mark(answers)
        right |= marks.right
        score = None if None in right.values() else sum(self._points[question] for question in right if right[question])
        feedback = " ".join(line if line.endswith(".") else f"{line}." for line in (*remarks, *marks.feedback))
        correct = FrozenMap({self._name(question): verdict for question, verdict in right.items()})
        return score and simplest(score), correct, feedback or "Correct.", marks.diagnosis

    def summary(self) -> Summary:
        scores = [student.score for student in self.students if student.score is not None]
        counts = Counter(scores)
        return Summary(
            students=len(self.students),
            out_of=simplest(sum(self._points.values())),
            mean=simplest(Fraction(sum(scores)) / len(scores)) if scores else None,
            scores=FrozenMap({spell(score): counts[score] for score in sorted(counts, reverse=True)}),
            questions=FrozenMap(
                {n: sum(bool(s.correct[n]) for s in self.students) for n in map(self._name, self._columns)}
            ),
            slips=FrozenMap(dict(Counter(slip for s in self.students for slip in s.diagnosis).most_common())),
            other_columns=tuple(h for at, h in enumerate(self._sheet.header) if h and at not in self._columns.values()),
            unreadable=tuple(student.row for student in self.students if student.score is None),
        )

    def write(self, path: object) -> None:
        """The sheet with three more columns."""
        if not isinstance(path, str | os.PathLike):
            raise InputError(f"--out cannot be {cite(path)}.", "Give the path of a CSV file.")
        if os.path.exists(path) and os.path.samefile(path, self._path):
            raise InputError("--out is the file of answers, which is never overwritten.", "Give another path.")
        header, rows, delimiter = self._sheet
        width, taken = max(map(len, [header, *rows.values()])), set(map(_plain, header))
        added = [f"{name} (gtlogic)" if name in taken else name for name in ("score", "feedback", "diagnosis")]
        table = [[*header, *[""] * (width - len(header)), *added]]
        for student in self.students:
            row, score = rows[student.row], "" if student.score is None else f"{float(student.score):.10g}"
            score = (
                score.replace(".", ",") if delimiter == ";" else score
            )  # where a comma parts no cells, it is the point
            table.append([*row, *[""] * (width - len(row)), score, student.feedback, " ".join(student.diagnosis)])
        files.replace_file(path, written(table, delimiter))
