"""Remarks that are no errors. The command prints them on standard error, and in Python they are warnings."""

import warnings
from collections.abc import Callable
from contextvars import ContextVar

listener: ContextVar[Callable[[str], None] | None] = ContextVar("listener", default=None)


def note(text: str) -> None:
    if listen := listener.get():
        listen(text)
    else:
        warnings.warn(text, stacklevel=3)
