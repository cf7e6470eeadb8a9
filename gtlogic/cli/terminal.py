"""Writing to a terminal, a pipe or a file, whatever it can encode; the time limit; the progress line."""

import codecs
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TextIO

from ..core import notes, progress
from ..core.errors import InputError

_PLAIN = {
    "α": "alpha",
    "β": "beta",
    "ε": "eps",
    "≤": "<=",
    "≥": ">=",
    "→": "->",
    "├": "|",
    "└": "`",
    "─": "-",
    "│": "|",
}
_QUIET_SECONDS = 2


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    return _PLAIN.get(character) or ascii(character)[1:-1], error.start + 1


codecs.register_error("gtlogic", _spell_out)


def is_unicode() -> bool:
    return (getattr(sys.stdout, "encoding", None) or "").lower().startswith("utf")


def _write(stream: TextIO, text: str, encoding: str | None = None) -> None:
    stream.flush()
    stream.buffer.write(text.encode(encoding or stream.encoding, "gtlogic"))
    stream.buffer.flush()


def emit(text: str, data: bool = False) -> None:
    """Print an answer. `data` is for other programs, and goes down a pipe as UTF-8 so that nothing is lost."""
    if sys.stdout is None:
        raise InputError("standard output is closed.", "Send it to a file, or to /dev/null.")
    try:
        _write(sys.stdout, text.removesuffix("\n") + "\n", "utf-8" if data and not sys.stdout.isatty() else None)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # the reader has what it wanted
    except OSError as error:
        raise InputError(f"cannot write the output: {error.strerror}.", "Send it somewhere else.") from None


def complain(message: str) -> None:
    with suppress(OSError, AttributeError):
        _write(sys.stderr, f"gtlogic: {message}\n")


@contextmanager
def supervised(timeout: object) -> Iterator[list[str]]:
    """Print and collect notes, show progress once work takes long, and end the process when the time is up."""
    started, done, stages = time.monotonic(), threading.Event(), ["working"]

    def show_progress() -> None:
        line = ""
        while sys.stderr is not None and sys.stderr.isatty() and not done.wait(0.1):
            if (elapsed := time.monotonic() - started) >= _QUIET_SECONDS:
                line = f"{elapsed:.0f} s: {stages[0]}"[:70].ljust(len(line))
                _write(sys.stderr, f"\r{line}")
        if line:
            _write(sys.stderr, f"\r{' ' * len(line)}\r")

    def finish(error: Exception | None = None) -> None:
        done.set()
        watcher.join()
        if error:
            complain(str(error))

    def tell(text: str) -> None:
        told.append(text)
        complain(f"note: {text}")

    told: list[str] = []
    watcher = threading.Thread(target=show_progress, daemon=True)
    watcher.start()
    with ExitStack() as stack:
        stack.callback(finish)
        stack.callback(progress.listener.reset, progress.listener.set(lambda stage: stages.__setitem__(0, stage)))
        stack.callback(notes.listener.reset, notes.listener.set(tell))
        if timeout is not None:
            from ..core.deadline import Deadline

            stack.enter_context(Deadline(timeout).kept(finish))
        yield told
