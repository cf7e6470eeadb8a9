"""What every verb does first: read the tree, keep to the time limit, and refuse a tree of the wrong sort."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from ..core.errors import InputError, cite, did_you_mean
from ..core.exact import to_finite
from ..core.outline import Outline
from ..core.tree import Tree
from ..core.words import series
from ..formats.reading import Reading, as_tree
from .result import Result

R = TypeVar("R", bound=Result)

LONGEST_WAIT = 1_000_000  # seconds; the system's timers take no more


def answer(job: Callable[..., R], given: object, reading: Reading, timeout: object, *options: object) -> R:
    """`job(tree, *options)` on the tree that the user gave."""
    if strangers := reading.keys() - Reading.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(strangers)!r}")
    if timeout is None:
        return job(as_tree(given, **reading), *options)
    from ..solver.deadline import run_within

    if not isinstance(given, str | os.PathLike):  # not everything can be sent to another process
        given, reading = as_tree(given, **reading), {}
    return run_within(read_timeout(timeout), partial(_finished, job, given, reading, options))


def _finished(job: Callable[..., R], given: object, reading: Reading, options: tuple[object, ...]) -> R:
    result = job(as_tree(given, **reading), *options)
    result._finish()
    return result


def read_timeout(timeout: object) -> float:
    seconds = to_finite(timeout, "--timeout")
    if seconds <= 0:
        raise InputError("--timeout must be above 0.", "Give it in seconds, like 10 or 0.5.")
    return float(min(seconds, LONGEST_WAIT))


def choice(given: object, option: str, *choices: str) -> str:
    """The value of an option that is one of a few words."""
    if isinstance(given, str) and given.lower() in choices:
        return given.lower()
    fix = f"{did_you_mean(str(given), choices)}Give {series(choices, last='or')}."
    raise InputError(f"{option} cannot be {cite(given)}.", fix)


def repeated(given: object) -> Sequence[object]:
    """The values of an option that may be left out, given once, or given as a list."""
    if given is None:
        return ()
    return given if isinstance(given, list | tuple) else (given,)


def known_leaves(tree: Tree, verb: str, merge: bool = False) -> Outline:
    """The outline of a tree that has no unknown leaf."""
    outline = Outline(tree, merge)
    if outline.blanks:
        raise unknown_leaf(outline, outline.blanks[0], f"{verb} needs a value on every leaf, but")
    return outline


def unknown_leaf(outline: Outline, leaf: int, lead: str) -> InputError:
    fix = "Fill it in, or use a verb that takes unknowns: prunable, find, when or prove."
    return outline.refuse(leaf, f"{lead} {outline.name(leaf)} is unknown.", fix)


def refuse_vectors(outline: Outline, verb: str) -> None:
    if outline.has_players:
        raise outline.refuse(
            0,
            f"{verb} does not take payoff vectors or players' nodes.",
            "Add --team 1 to set player 1 against the rest, or use value, prune --sum or alliances.",
        )


def tree_and_condition(tree: object, condition: str | None, reading: Reading) -> tuple[object, str]:
    """The two arguments of `when` and `prove`. With a shape, a lone argument is the condition."""
    if condition is not None:
        return tree, condition
    if reading.get("shape") is not None and isinstance(tree, str):
        return None, tree
    raise InputError("the condition is missing.", "Give it after the tree, like 'pruned(leaf(4))' or 'value > 3'.")
