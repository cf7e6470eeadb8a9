"""Measuring and wrapping text without a font at hand."""

import math
import re
import unicodedata

LONGEST = 2_000  # characters of one text in a picture

# In ems, and no less than in DejaVu Sans, which is the widest font that a viewer is likely to fall back on.
_WIDTHS = {
    character: width
    for width, characters in [
        (0.34, " .,:;'|/\\ijlIJ"),
        (0.42, "()[]!-frt"),
        (0.56, '"*?_`cszL'),
        (0.64, "0123456789$abdeghknopquvxyαβε{}EFPSTY"),
        (0.84, "#&+<=>^~−≤≥∞→w"),
    ]
    for character in characters
}
_WORD = re.compile(r"[^ ]{1,6} [=≤≥<>] [^ ]{1,6}(?: +|$)|[^ ]+ *| +")  # "α ≥ β" counts as one


def _ems(character: str) -> float:
    if character in _WIDTHS:
        return _WIDTHS[character]
    if character.isascii():
        return 1.0 if character in "mMW%@" else 0.79
    if unicodedata.combining(character):
        return 0.0
    return 1.25 if ord(character) > 0xFFFF else 1.05


def width_of(text: str, size: float) -> float:
    return size * sum(map(_ems, text))


def shortened(text: str, most: int = LONGEST) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def wrapped(text: str, size: float, room: float) -> tuple[str, ...]:
    """Lines that join to give the text again. They break after spaces, and in a word only if they must."""
    lines, used = [""], 0.0
    for word in _WORD.findall(text):
        for piece in [word] if width_of(word.rstrip(" ") or word, size) <= room else word:
            if used + width_of(piece.rstrip(" ") or piece, size) > room and lines[-1] and _ems(piece[0]):
                lines.append("")
                used = 0.0
            lines[-1] += piece
            used += width_of(piece, size)
    return tuple(lines) if text else ()


def block(text: str, size: float, room: float) -> tuple[str, ...]:
    """Like `wrapped`, but a very long text gets more room, so that it is no tower."""
    return wrapped(text, size, max(room, math.sqrt(2 * size * width_of(text, size))))


def typeset(number: str) -> str:
    """A spelled number, bound or vector with a real minus and infinity."""
    return number.replace("-", "−").replace("inf", "∞")


def mathematics(formula: str) -> str:
    """An expression as it is written by hand: `2x − p·y`. Names in quotes stay as they are."""

    def set_piece(match: re.Match[str]) -> str:
        return {"-": "−", "*": "·", "inf": "∞"}.get(match[0]) or match["coefficient"] or match[0]

    return re.sub(r'"(?:[^"\\]|\\.)*"|(?P<coefficient>\b\d+)\*(?=[^\W\d])|\w+|[-*]', set_piece, formula)
