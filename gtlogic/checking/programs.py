"""Running someone's program on some trees. Each batch has a process of its own, which is told one tree a line."""

import ast
import json
import os
import pickle
import queue
import shlex
import subprocess
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import IO, Any, NamedTuple

from ..core.errors import InputError, cite, did_you_mean, locate
from ..core.nested import Nested
from ..core.words import series, visible
from ..formats.shared.files import read_file
from .worker import NAMES, Job

SECONDS_FOR_A_TREE = 3
_SECONDS_TO_LOAD = 15
_LONGEST_LINE = 100_000
_WORKER = (
    "import pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer); "
    "from gtlogic.checking.worker import serve; serve(*pickle.load(sys.stdin.buffer))"
)


class Reply(NamedTuple):
    returned: Any = None  # as JSON has it
    read: frozenset[int] | None = None  # the numbers of the leaves, if they are known
    error: str | None = None
    timed_out: bool = False


class Program:
    """`replies` gives one for each tree, but ends early at a timeout or a crash."""

    names: frozenset[str] = frozenset()  # of ours, that its call uses
    is_slow_to_ask = False  # whether each tree takes a process

    def replies(self, trees: Sequence[Nested], watching: bool) -> Iterator[Reply]:
        raise NotImplementedError


@contextmanager
def _process_group() -> Iterator[int | None]:
    """A group whose processes are all killed when this block ends, or this process does, however that comes about."""
    if os.name != "posix":
        yield None
        return
    with subprocess.Popen(["sh", "-c", "read end; kill -KILL 0"], stdin=subprocess.PIPE, process_group=0) as guard:
        yield guard.pid


def _run(arguments: Sequence[str], given: bytes, first_wait: float) -> Generator[Any, None, None]:
    """Each line of JSON that a process prints, and then a `Reply` that says how it ended."""
    with tempfile.TemporaryFile() as input_file, tempfile.TemporaryFile() as errors, _process_group() as group:
        input_file.write(given)
        input_file.seek(0)
        process = subprocess.Popen(
            arguments, stdin=input_file, stdout=subprocess.PIPE, stderr=errors, process_group=group
        )
        lines: queue.SimpleQueue[list[Any]] = queue.SimpleQueue()
        ignored: deque[bytes] = deque(maxlen=1)
        threading.Thread(target=_collect, args=[process.stdout, lines.put, ignored], daemon=True).start()
        try:
            while line := lines.get(timeout=first_wait):
                first_wait = SECONDS_FOR_A_TREE
                yield line[0]
            code = process.wait(SECONDS_FOR_A_TREE)
            errors.seek(max(0, errors.seek(0, os.SEEK_END) - 2000))
            last_words = errors.read().decode(errors="replace").strip()
            ending = f"The program ended with exit code {code}, and no answer."
            for text in ignored if code == 0 else ():
                ending += f" It printed {cite(text.decode(errors='replace').strip())}, but a reply is JSON, like 3."
            yield Reply(error=f"{last_words}\n{ending}".strip())
        except (queue.Empty, subprocess.TimeoutExpired):
            yield Reply(timed_out=True)
        finally:
            process.kill()
            process.wait()


def _collect(stream: IO[bytes], put: Callable[[list[Any]], object], ignored: deque[bytes]) -> None:
    with stream:
        while line := stream.readline(_LONGEST_LINE):
            try:
                put([json.loads(line)])
            except (ValueError, RecursionError):  # the user's printing
                ignored.append(line)
    put([])


def _lines(trees: Sequence[Nested]) -> bytes:
    return "".join(f"{json.dumps(tree)}\n" for tree in trees).encode()


class Python(Program):
    def __init__(self, job: Job) -> None:
        self._job, self.names, self._has_answered = job, job.names, False

    @classmethod
    def of_file(cls, path: str, call: object) -> "Python":
        try:
            read_file(path)
        except InputError as error:
            raise locate(error, source=visible(path[:300])) from None
        example = "Write it like --call 'alphabeta(tree, -inf, inf, True)'."
        if not path.endswith(".py") and call is None:
            raise InputError(f"{visible(path)} is no Python file.", "Check any other program with --command.")
        if not isinstance(call, str):
            raise InputError("--call is missing, which says how to run the program on a tree.", example)
        try:
            nodes = list(ast.walk(ast.parse(call.strip(), mode="eval")))
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise InputError(f"--call {cite(call)} is not a Python expression.", example) from None
        called = [node.func for node in nodes if isinstance(node, ast.Call)]
        names = frozenset(n.id for n in nodes if isinstance(n, ast.Name) and n not in called) & set(NAMES)
        if not names & {"tree", "leaves", "game"}:
            raise InputError(f"--call {cite(call)} uses none of tree, leaves and game.", example)
        return cls(Job(None, path, call.strip(), names))

    @classmethod
    def of_function(cls, function: Callable[..., object]) -> "Python":
        import cloudpickle

        # The child may be unable to import the function's module, so its code goes along.
        module = sys.modules.get(getattr(function, "__module__", None) or "")
        is_ours_to_send = module is not None and module.__name__ not in cloudpickle.list_registry_pickle_by_value()
        try:
            if is_ours_to_send:
                cloudpickle.register_pickle_by_value(module)
            return cls(Job(cloudpickle.dumps(function), "the function", "", frozenset()))
        except Exception as error:
            fix = "Put it in a file, and give the path and call=."
            raise InputError(f"the function cannot be sent to another process: {error}.", fix) from None
        finally:
            if is_ours_to_send:
                cloudpickle.unregister_pickle_by_value(module)

    def replies(self, trees: Sequence[Nested], watching: bool) -> Iterator[Reply]:
        given = pickle.dumps(sys.path) + pickle.dumps((self._job, watching)) + _lines(trees)
        with closing(_run([sys.executable, "-P", "-c", _WORKER], given, _SECONDS_TO_LOAD)) as lines:
            self._check_loaded(next(lines))
            for _, line in zip(trees, lines, strict=False):
                if isinstance(line, Reply):
                    yield line
                elif "error" in line:
                    yield self._error(line)
                else:
                    self._has_answered = True
                    yield Reply(line["returned"], frozenset(line["read"]) if watching else None)

    def _check_loaded(self, line: Any) -> None:
        name, guard = visible(self._job.path), 'Put what it runs at the top level under if __name__ == "__main__":.'
        if isinstance(line, Reply):
            how = f"is still loading after {_SECONDS_TO_LOAD} s" if line.timed_out else "ends as it is loaded"
            raise InputError(f"{name} {how}.", guard)
        if "not_loaded" in line:
            shown = "\n".join(visible(each) for each in line["not_loaded"].splitlines() if "Traceback" not in each)
            raise InputError(f"{name} cannot be loaded.\n{shown}", "Correct that first.")

    def _error(self, line: dict[str, Any]) -> Reply:
        """An error in the call itself, before any tree is answered, is no fault of the program's."""
        if not line["in_call"] or self._has_answered:
            return Reply(error=line["error"])
        cause, names = line["error"].rpartition("\n")[2], line["names"]
        missing = cause.split("'")[1] if cause.startswith("NameError: name '") else ""
        fix = f"{did_you_mean(missing, names)}With ours, {visible(self._job.path)} has {series(names, 20)}."
        raise InputError(f"--call {cite(self._job.call)} fails: {visible(cause)}", fix if missing else "Correct it.")


class Command(Program):
    def __init__(self, command: object) -> None:
        try:
            is_split = isinstance(command, list | tuple)
            words = command if is_split else shlex.split(str(command), posix=os.name == "posix")
            self._arguments = [os.fsdecode(word) for word in words]  # type: ignore[attr-defined]
        except (ValueError, TypeError):
            self._arguments = []
        if not self._arguments:
            raise InputError(f"--command {cite(command)} is not a command.", "Write it like --command 'node mine.js'.")

    def replies(self, trees: Sequence[Nested], watching: bool) -> Iterator[Reply]:
        done, at_once = 0, len(trees)
        while done < len(trees):
            batch, answered = trees[done : done + at_once], 0
            try:
                with closing(_run(self._arguments, _lines(batch), SECONDS_FOR_A_TREE + 2)) as lines:
                    for _, line in zip(batch, lines, strict=False):
                        if not isinstance(line, Reply):
                            answered += 1
                            yield self._reply(line, watching)
            except (OSError, ValueError) as error:
                if isinstance(error, InputError):
                    raise
                cause = f"cannot run {cite(self._arguments[0])}: {str(getattr(error, 'strerror', error)).lower()}."
                raise InputError(cause, "Give a program and its arguments, like --command './mine'.") from None
            done += answered
            if isinstance(line, Reply) and len(batch) == 1:
                yield line
                return
            # Its last lines may be lost in a buffer, so it is not yet known on which tree it ended.
            self.is_slow_to_ask |= answered == 1 and isinstance(line, Reply) and "exit code 0" in (line.error or "")
            at_once = 1 if isinstance(line, Reply) else 2 * at_once

    def _reply(self, line: Any, watching: bool) -> Reply:
        read = line.get("read") if isinstance(line, dict) else None
        if watching and not (isinstance(read, list) and all(type(leaf) is int and leaf > 0 for leaf in read)):
            fix = 'Print a line like {"value": 3, "read": [1, 2, 4]}, with the leaves numbered from 1.'
            raise InputError(f"--pruning needs the leaves that are read, but the reply is {cite(line)}.", fix)
        return Reply(line, frozenset(read or ()) if watching else None)
