"""From the bytes that editors save to plain text, and places in that text."""

import codecs
import re

from ...core import limits
from ...core.errors import InputError, Place

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive, or a Word or Excel file",
    b"\xd0\xcf\x11\xe0": "a Word or Excel file",
    b"\x1f\x8b": "a gzip archive",
    b"%PDF-": "a PDF document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "rich text (RTF)",
}
_FIX = "Save the tree as plain text in UTF-8."


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252."""
    for start, what in _NOT_TEXT.items():
        if data.startswith(start):
            raise InputError(f"this is {what}, not plain text.", _FIX)
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked_utf16(data)
    try:
        try:
            text = data.decode(encoding or "utf-8")
        except UnicodeDecodeError:
            if encoding:
                raise
            text = data.decode("cp1252")
    except UnicodeDecodeError as error:
        named = encoding.upper() if encoding else "UTF-8 or Windows-1252"
        raise InputError(f"byte {error.start + 1:,} is not text in {named}.", _FIX) from None
    text = text.rstrip("\0")
    if "\0" in text:
        raise InputError("this is not text: it holds NUL bytes, as binary files and mixed encodings do.", _FIX)
    return text


def _unmarked_utf16(data: bytes) -> str | None:
    start = data[:400].rstrip(b"\0") + b"\0"
    for encoding, zeros, others in (("utf-16-le", 1, 0), ("utf-16-be", 0, 1)):
        if b"\0" in start[:-1] and start[zeros::2].count(0) > max(len(start) // 8, start[others::2].count(0)):
            return encoding
    return None


def tidy(text: str) -> str:
    """`text` with line feeds for line endings, and without a byte-order mark or a Markdown fence."""
    limits.check_input_size(len(text))
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    fenced = "```" in text[:100] and re.fullmatch(r"(\s*+)```\w*+ *+(\n.*)```\s*+", text, re.DOTALL)
    return fenced[1] + fenced[2] if fenced else text


class Places:
    """Lines and columns in one text. Asked for in ascending order, all of them cost one pass."""

    def __init__(self, text: str) -> None:
        self._text, self._offset, self._line, self._line_start = text, 0, 1, 0

    def at(self, offset: int) -> Place:
        if offset < self._offset:
            self._offset, self._line, self._line_start = 0, 1, 0
        if breaks := self._text.count("\n", self._offset, offset):
            self._line += breaks
            self._line_start = self._text.rfind("\n", 0, offset) + 1
        self._offset = offset
        return Place(self._line, offset - self._line_start + 1)
