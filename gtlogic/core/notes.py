"""Remarks that are no errors. The command prints them on standard error, and in Python they are warnings."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

listener: ContextVar[Callable[[str], None] | None] = ContextVar("listener", default=None)


def note(text: str) -> None:
    if listen := listener.get():
        listen(text)
    else:
        warnings.warn(text, stacklevel=3)


@contextmanager
def held_back() -> Iterator[list[str]]:
    """Collect the notes of a block, for the caller to pass on or to drop."""
    found: list[str] = []
    token = listener.set(found.append)
    try:
        yield found
    finally:
        listener.reset(token)
