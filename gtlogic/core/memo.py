"""Recursion that remembers its results, and that goes deeper than Python's stack."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")

_DEPTH = 25


class _TooDeep(Exception):
    pass


class Memo(Generic[K, V]):
    """`compute`, which may call this on other arguments, as long as none depends on itself.

    A call that nests too deeply is abandoned. Its argument is worked out first, and then it is tried again.
    """

    def __init__(self, compute: Callable[[K], V], key: Callable[[K], Hashable] = lambda argument: argument) -> None:
        self._compute, self._key = compute, key
        self._known: dict[Hashable, tuple[K, V]] = {}  # holding the argument keeps its key valid
        self._waiting: list[K] = []
        self._depth = 0

    def __call__(self, argument: K) -> V:
        if found := self._known.get(self._key(argument)):
            return found[1]
        if self._depth >= _DEPTH:
            self._waiting.append(argument)
            raise _TooDeep(self)
        if self._depth:
            return self._work_out(argument)
        self._waiting = [argument]
        while self._waiting:
            try:
                result = self._work_out(self._waiting[-1])
                self._waiting.pop()
            except _TooDeep as signal:
                if signal.args[0] is not self:
                    raise
        return result

    def _work_out(self, argument: K) -> V:
        self._depth += 1
        try:
            result = self._compute(argument)
        finally:
            self._depth -= 1
        self._known[self._key(argument)] = argument, result
        return result
