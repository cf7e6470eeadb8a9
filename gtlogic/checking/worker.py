"""The child process in which a Python program is checked. It reads a tree a line, and writes a reply a line."""

import json
import math
import operator
import os
import pickle
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import ModuleType
from typing import Any, NamedTuple

from .stand_ins import Game, Type, Watched

NAMES = ("tree", "depth", "leaves", "game", "state", "inf")
_CALL = "--call"
_MOST_FRAMES = 8


class Job(NamedTuple):
    """A pickled `function`, or else a file with an expression to `call`, in which some `names` are ours."""

    function: bytes | None
    path: str
    call: str
    names: frozenset[str]


def serve(job: Job, watching: bool) -> None:
    trees, out = sys.stdin.buffer.readlines(), os.fdopen(os.dup(1), "w", encoding="utf-8")
    for stream in (1, 2):  # the user's printing
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8", errors="replace")  # noqa: SIM115

    def send(**reply: object) -> None:
        print(json.dumps(reply), file=out, flush=True)

    try:
        program, namespace = _load(job)
    except BaseException as error:
        send(not_loaded=_traceback(error))
        os._exit(0)
    if watching:
        namespace.setdefault("type", Type)
    send(loaded=True)
    for serial, line in enumerate(trees):
        read: set[int] = set()
        leaves: list[object] = []
        tree = _handed(json.loads(line), leaves, read if watching else None)
        try:
            send(returned=_plain(program(tree, leaves, serial)), read=sorted(read))
        except BaseException as error:
            frames = {frame.filename for frame in traceback.extract_tb(error.__traceback__)}
            names = sorted(name for name in namespace if not name.startswith("_"))
            send(error=_traceback(error), in_call=frames == {__file__, _CALL}, names=names)
    os._exit(0)  # without waiting for any threads of the user's


def _load(job: Job) -> tuple[Callable[[Any, list[object], int], object], dict[str, Any]]:
    """The program, and the names of its module."""
    if job.function is not None:
        function = pickle.loads(job.function)
        return lambda tree, *_: function(tree), getattr(function, "__globals__", {})
    module = ModuleType(os.path.splitext(os.path.basename(job.path))[0])
    module.__file__, namespace = os.path.abspath(job.path), vars(module)
    sys.modules.setdefault(module.__name__, module)
    sys.path.insert(0, os.path.dirname(module.__file__))
    sys.argv, sys.dont_write_bytecode = [job.path], True
    with open(job.path, "rb") as source, suppress(SystemExit, EOFError):  # a script may end by asking for input
        exec(compile(source.read(), job.path, "exec", dont_inherit=True), namespace)
    call = compile(job.call, _CALL, "eval")
    ours = [name for name in NAMES if name in job.names or name not in namespace]

    def evaluate(tree: Any, leaves: list[object], serial: int) -> object:
        game = Game(tree, serial)
        given = dict(zip(NAMES, (tree, _height(tree), leaves, game, game.initial, math.inf), strict=True))
        namespace.update({name: given[name] for name in ours})
        return eval(call, namespace)

    return evaluate, namespace


def _handed(node: Any, leaves: list[object], read: set[int] | None) -> object:
    """The tree for the program. Its leaves are added to `leaves`, and their numbers to `read` as they are read."""
    if isinstance(node, list):
        return [_handed(child, leaves, read) for child in node]
    leaves.append(node if read is None else Watched(node, partial(read.add, len(leaves) + 1)))
    return leaves[-1]


def _height(node: Any) -> int:
    return 1 + max(map(_height, node)) if isinstance(node, list) else 0


def _plain(thing: Any, is_whole: bool = True) -> object:
    """What came back, as JSON. What is no number, or pair, is described."""
    if isinstance(thing, tuple | list) and is_whole and len(thing) < 10:
        return [_plain(part, False) for part in thing]
    if thing is None or isinstance(thing, bool | str):
        return thing and repr(thing)[:100]
    with suppress(TypeError):
        return operator.index(thing)
    with suppress(TypeError, ValueError):
        return float(thing)
    return repr(thing)[:100]


def _traceback(error: BaseException) -> str:
    """The user's part of it."""
    shown = traceback.TracebackException.from_exception(error)
    ours = (__file__, sys.modules[Game.__module__].__file__, _CALL)
    shown.stack[:] = [frame for frame in shown.stack if frame.filename not in ours][-_MOST_FRAMES:]
    return "".join(shown.format(chain=False)).rstrip()[-4000:]
