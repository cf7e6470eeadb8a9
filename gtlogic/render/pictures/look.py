"""The options of a picture."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ...core.errors import InputError, cite
from .shapes import COLOURS

_PIXELS = {"px": 1, "": 1, "pt": 96 / 72, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_INKS = ("ink", "quiet", "faded", "answer", "cut")


@dataclass(frozen=True)
class Look:
    blank: bool = False
    width: float | None = None  # in pixels, of which an inch has 96
    black_and_white: bool = False
    window_boxes: bool = False
    mark: Sequence[object] = ()  # the names of nodes

    @property
    def colours(self) -> dict[str, str]:
        return (
            {name: "#000000" if name in _INKS else "#ffffff" for name in COLOURS} if self.black_and_white else COLOURS
        )


def read_width(size: object) -> float | None:
    """`--size`, in pixels."""
    if size is None:
        return None
    match = re.fullmatch(r"\s*(\d{1,5}(?:\.\d{1,5})?)\s*(px|pt|in|cm|mm|)\s*", str(size).lower())
    if not match or not 50 <= (width := float(match[1]) * _PIXELS[match[2]]) <= 10_000:
        raise InputError(f"--size cannot be {cite(size)}.", "Give a width from 2 to 200 cm, like 16cm, 6in or 900px.")
    return width
