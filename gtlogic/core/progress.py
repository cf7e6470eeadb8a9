"""What a long job is busy with, for whoever wants to show it. The library itself prints nothing."""

from collections.abc import Callable
from contextvars import ContextVar

listener: ContextVar[Callable[[str], None] | None] = ContextVar("listener", default=None)


def report(stage: str) -> None:
    if listen := listener.get():
        listen(stage)
