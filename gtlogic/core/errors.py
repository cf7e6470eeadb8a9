"""The errors that gtlogic raises."""

from collections.abc import Iterable
from typing import NamedTuple


class Place(NamedTuple):
    """A position in the user's text, counted from 1."""

    line: int
    column: int

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}"


class GtlogicError(Exception):
    """The base of every error that gtlogic raises."""


class Undecided(GtlogicError):
    """The time ran out before the answer was known. This never means "no"."""


def fails_replay(what: str) -> Undecided:
    """For a solver's answer that does not stand up to its check, and so must not be shown."""
    return Undecided(f"undecided: {what} fails when it is checked. This is a fault in gtlogic.")


class InputError(GtlogicError, ValueError):
    """Bad input or options. The message gives the cause, the place and the likely fix."""

    def __init__(self, cause: str, fix: str = "", place: Place | None = None) -> None:
        super().__init__(cause, fix, place)
        self._cause, self._fix, self._place = cause, fix, place
        self._source = self._excerpt = ""

    def __str__(self) -> str:
        where = ", ".join(str(part) for part in (self._source, self._place) if part)
        lines = (f"{where}: {self._cause}" if where else self._cause, self._excerpt, self._fix)
        return "\n".join(line for line in lines if line)


def locate(error: InputError, text: str = "", place: Place | None = None, source: str = "") -> InputError:
    """Add what the raiser did not know: the place, the line of `text` there, and the file's name."""
    error._place = error._place or place
    error._source = error._source or source
    if text and error._place and not error._excerpt:
        line, column = error._place
        lines = text.split("\n", line)
        if line <= len(lines):
            start = max(0, column - 41)
            shown = "".join(c if c.isprintable() else " " for c in lines[line - 1][start : column + 30])
            dots = "..." if start else ""
            error._excerpt = f"    {dots}{shown}\n    {' ' * (len(dots) + column - 1 - start)}^"
    return error


def place_at(text: str, offset: int) -> Place:
    """The line and column of a character of `text`."""
    return Place(text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))


def cite(thing: object) -> str:
    """A piece of the user's input for a message: quoted, short and free of control characters."""
    if isinstance(thing, str):
        return repr(thing if len(thing) <= 40 else thing[:37] + "...")
    import reprlib

    try:
        return reprlib.repr(thing)
    except ValueError:  # an integer too long to print
        return f"a huge {type(thing).__name__}"


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that a word is a slip for: much the same, its beginning, or with one letter wrong or out of place."""
    import difflib

    word, folded = word[:100].casefold(), {choice.casefold(): choice for choice in choices}
    for choice in difflib.get_close_matches(word, folded, cutoff=0.5):
        wrong = sum(a != b for a, b in zip(word, choice, strict=False)) + abs(len(word) - len(choice))
        is_slip = len(word) > 2 and (choice.startswith(word) or wrong == 1 or sorted(word) == sorted(choice))
        if is_slip or difflib.SequenceMatcher(None, choice, word).ratio() >= 0.75:
            return folded[choice]
    return None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence that names the nearest choice, or nothing if none is near."""
    return "" if (choice := nearest(word, choices)) is None else f"Did you mean {cite(choice)}? "
