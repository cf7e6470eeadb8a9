"""Running a job with a time limit. Nothing interrupts grounding, so the job gets a process of its own."""

from __future__ import annotations

import faulthandler
import pickle
import subprocess
import sys
from collections.abc import Callable
from typing import TypeVar

from ..core.errors import GtlogicError, Undecided

T = TypeVar("T")

_WORKER = f"import pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer); import {__name__} as m; m.serve()"


def run_within(seconds: float, job: Callable[[], T]) -> T:
    """The result of `job`, which must be picklable, or `Undecided` once the time is up."""
    request = pickle.dumps(sys.path) + pickle.dumps((seconds, job))
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-c", _WORKER], input=request, capture_output=True, timeout=seconds
        )
    except subprocess.TimeoutExpired:
        raise Undecided(f"undecided after {seconds:g} s. Allow more time, or ask a smaller question.") from None
    if done.returncode:
        last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise GtlogicError(f"the solver's process ended with code {done.returncode}. {last_words}")
    outcome: T | GtlogicError = pickle.loads(done.stdout)
    if isinstance(outcome, GtlogicError):
        raise outcome
    return outcome


def serve() -> None:
    """The worker's side: read a job, and write its result or its error."""
    seconds, job = pickle.load(sys.stdin.buffer)
    faulthandler.dump_traceback_later(seconds + 5, exit=True)  # in case the caller has died
    try:
        outcome = job()
    except GtlogicError as error:
        outcome = error
    pickle.dump(outcome, sys.stdout.buffer)
