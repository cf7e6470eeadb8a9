"""What every verb does first: read the tree, keep to the time limit, and refuse a tree of the wrong sort."""

import os
from collections.abc import Callable, Iterator, KeysView, Sequence
from functools import partial, wraps
from typing import Any, ParamSpec, TypeVar

from ..core.errors import InputError, cite, did_you_mean
from ..core.outline import Outline
from ..core.polynomials import Polynomial
from ..core.tree import Tree, rules_of
from ..core.words import series
from ..formats.reading import Reading, as_tree

P = ParamSpec("P")
R = TypeVar("R")

_FOR_UNKNOWNS = "use what takes unknowns: value --formula, prunable, find, when, prove or interval."


def time_limited(verb: Callable[P, R]) -> Callable[P, R]:
    """Makes a verb keep to its `timeout=`, by running it in a process of its own."""

    @wraps(verb)
    def limited(*arguments: Any, **options: Any) -> R:
        if (timeout := options.pop("timeout", None)) is None:
            return verb(*arguments, **options)
        from ..core.deadline import Deadline

        deadline = Deadline(timeout)
        options = {name: list(v) if isinstance(v, Iterator | KeysView) else v for name, v in options.items()}
        tree, *rest = arguments or [options.pop("tree", None)]
        if tree is not None and not isinstance(
            tree, str | os.PathLike | Tree
        ):  # not everything can be sent to a process
            tree = as_tree(tree, **{name: options.pop(name) for name in Reading.__annotations__ if name in options})
        return deadline.run(partial(limited, tree, *rest, **options))

    return limited


def read_tree(given: object, reading: Reading) -> Tree:
    """The tree that a verb was given. `reading` has all the keywords that the verb does not name."""
    return as_tree(given, **reading)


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
    refuse_unknown_odds(outline, verb)
    return outline


def unknown_leaf(outline: Outline, leaf: int, lead: str) -> InputError:
    return outline.refuse(leaf, f"{lead} {outline.name_and_value(leaf)} is unknown.", f"Fill it in, or {_FOR_UNKNOWNS}")


def refuse_unknown_odds(outline: Outline, verb: str) -> None:
    """The same goes for the parameters of rules."""
    for statement in outline.rules.statements:
        for name in statement.names("parameter"):
            cause = f"{verb} needs numbers, but {cite(name)} is no field, and so an unknown parameter."
            fix = f"{did_you_mean(name, outline.fields)}Write a number in its place, or {_FOR_UNKNOWNS}"
            raise statement.line.error(cause, fix, statement.line.offset_of(name))
    for at in outline.unknown_odds:
        moves = zip(outline.children[at], outline.nodes[at].probabilities or (), strict=True)
        child = next(child for child, odds in moves if isinstance(odds, Polynomial))
        cause = f"{verb} needs numbers, but the probability {cite(outline.nodes[child].label)} is unknown."
        raise outline.refuse(
            child, cause, f"Under chance, a label is the probability. Give a number, or {_FOR_UNKNOWNS}"
        )


def refuse_rules(tree: Tree, verb: str) -> None:
    for line in rules_of(tree).lines:
        raise line.error(f"{verb} cannot use rules of your own.", "Leave them out, or use value, prune or prunable.")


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


def tree_and_expression(tree: object, expression: str | None, reading: Reading) -> tuple[object, str]:
    """The two arguments of `interval`. With a shape, a lone argument is the expression unless it is a row of leaves."""
    if expression is None and reading.get("shape") is not None and isinstance(tree, str) and tree != "-":
        try:
            as_tree(tree, **reading)
        except InputError:
            if not os.path.exists(tree):
                return None, tree
    return tree, "value" if expression is None else expression
