"""The words and marks of the notation, in all the forms in which people paste them."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from ...core.errors import InputError, Place, place_at
from ...core.kinds import find_kind
from .notation_arithmetic import MAY_CALCULATE, expression_at

_MARKS = dict(zip("()[],;:=?（）［］，、；：＝？", "()[],;:=?()[],,;:=?", strict=True))
# These come along with text from the web. They are skipped, but do not part two children as a space does.
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u202a\u202b\u202c\u2060\u00ad"
_SPACE = rf"\s{_INVISIBLE}"
_PLAIN = rf"""[^{_SPACE}{re.escape("".join(_MARKS))}#"“”„‘’']"""
_TOKEN = re.compile(
    rf"""(?P<gap>(?:[{_SPACE}]++|\#[^\n]*+)*+)
    (?: (?P<mark>[{re.escape("".join(_MARKS))}])
      | (?P<word>{_PLAIN}++(?:(?<=\d)[^\S\n]*+(?:%|/[^\S\n]*+{_PLAIN}++)|(?<=\d/)[^\S\n]*+{_PLAIN}++)?+)
      | (?P<string>"(?:[^"\\\n]++|\\.)*+" | [“”„][^“”\n]*+[“”] | ['‘’][^'‘’\n]*+['’])
      | (?P<end>\Z)
      | (?P<stray>.)
    )""",
    re.VERBOSE,
)
# A name or a move's label is one word, whatever signs it holds.
_ENDS_TITLE = re.compile(rf"(?:[{_SPACE}]++|#[^\n]*+)*+[:=：＝]")


class Token(NamedTuple):
    type: str  # "word", "string", "expression", "end", or the mark itself
    text: str
    place: Place
    spaced: bool  # whether white space comes before it


def tokens(text: str) -> Iterator[Token]:
    """The tokens of `text`, whose lines end in a line feed. The last has the type "end"."""
    line, line_start, offset, kind, found = 1, 0, 0, "", ""
    calculates = MAY_CALCULATE.search(text)
    while kind != "end":
        match = _TOKEN.match(text, offset)
        assert match
        # A bracket that follows a kind is that node's own.
        follows_kind = calculates and kind == "word" and (not match["gap"] or find_kind(found.partition("@")[0]))
        gap, kind, offset = match["gap"], match.lastgroup or "end", match.end()
        start, found = match.start(kind), match[kind]
        is_title = calculates and kind == "word" and _ENDS_TITLE.match(text, offset)
        if calculates and not follows_kind and not is_title and (expression := expression_at(text, start)):
            kind, found, offset = "expression", expression, start + len(expression)
        if "\n" in gap:
            line += gap.count("\n")
            line_start = text.rfind("\n", 0, start) + 1
        place = Place(line, start - line_start + 1)
        if kind == "mark":
            kind = _MARKS[found]
        elif kind == "string":
            found = _unquote(found, place)
        elif kind == "stray":
            raise InputError("a quotation mark is never closed.", 'Write a name like "this one".', place)
        elif kind == "end":
            place = place_at(text, len(text.rstrip()))
        yield Token(kind, found, place, bool(gap.strip(_INVISIBLE)))


def _unquote(quoted: str, place: Place) -> str:
    if quoted[0] != '"':
        return quoted[1:-1]
    try:
        return str(json.loads(quoted, strict=False))
    except ValueError:
        fix = "Strings are quoted as in JSON: write a backslash as \\\\."
        raise InputError("a string has a backslash that escapes nothing.", fix, place) from None
