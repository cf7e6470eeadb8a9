"""The ways in: text, a file, or whatever a verb was given."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TypedDict

from ..core.errors import InputError, cite, locate
from ..core.tree import Tree
from . import notation
from .levels import Levels, Shape, from_lists, from_shape, read_levels
from .teams import Team, two_sided


class Reading(TypedDict, total=False):
    """The options that belong to reading a tree, which every verb takes."""

    levels: Levels
    shape: Shape
    team: Team
    format: str | None


def parse(
    text: str, *, levels: Levels = None, shape: Shape = None, team: Team = None, format: str | None = None
) -> Tree:
    """Read a tree from text.

    >>> str(parse("[[3, 12], [2, x]]"))
    'max(min(3, 12), min(2, x))'
    """
    kinds = read_levels(levels)
    if shape is not None:
        tree = from_shape(shape, notation.read_row(text) if text.strip() else None, kinds)
    else:
        tree = notation.read(text, kinds)
    return tree if team is None else two_sided(tree, team)


def load(
    path: str | os.PathLike[str],
    *,
    levels: Levels = None,
    shape: Shape = None,
    team: Team = None,
    format: str | None = None,
) -> Tree:
    """Read a tree from a file."""
    try:
        return parse(Path(path).read_text("utf-8"), levels=levels, shape=shape, team=team, format=format)
    except InputError as error:
        raise locate(error, source=str(path)) from None


def as_tree(
    given: object, *, levels: Levels = None, shape: Shape = None, team: Team = None, format: str | None = None
) -> Tree:
    """The tree that a verb was given: a tree, notation, nested lists, a path or a networkx graph."""
    if isinstance(given, str) or (given is None and shape is not None):
        return parse(given or "", levels=levels, shape=shape, team=team, format=format)
    if isinstance(given, os.PathLike):
        return load(given, levels=levels, shape=shape, team=team, format=format)
    if given is None:
        raise InputError(f"{cite(given)} is not a tree.", "Give a tree, notation or nested lists.")
    if shape is not None and isinstance(given, list):
        tree = from_shape(shape, [from_lists(item) for item in given], read_levels(levels))
    else:
        tree = from_lists(given, read_levels(levels))
    return tree if team is None else two_sided(tree, team)
