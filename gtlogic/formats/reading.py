"""The ways in: text, a file, a command-line argument, or whatever a verb was given."""

import os
import sys
from importlib import import_module
from typing import TypedDict

from ..core.errors import InputError, cite, locate
from ..core.tree import Tree
from ..core.words import visible
from .detection import by_content, by_extension, looks_like_path, to_format
from .readers import notation
from .readers.lists import LevelKinds, Levels, Shape, from_lists, from_shape, is_list
from .readers.node_count import refuse_too_many_nodes
from .shared import files
from .shared.decoding import decode, tidy
from .teams import Team, two_sided

# The formats in which every node has its kind. Each module is imported when a file needs it.
_READERS = {"lp": ".readers.facts", "efg": ".readers.gambit", "test": ".readers.pacman"}


class Reading(TypedDict, total=False):
    """The options that belong to reading a tree, which every verb takes."""

    levels: Levels
    shape: Shape
    team: Team
    format: str | None


def parse(
    text: str, *, levels: Levels = None, shape: Shape = None, team: Team = None, format: str | None = None
) -> Tree:
    """Read a tree from text: the notation, or any format that `load` reads.

    >>> str(parse("[[3, 12], [2, x]]"))
    'max(min(3, 12), min(2, x))'
    """
    if not isinstance(text, str):
        raise InputError(f"{cite(text)} is not text.", "Give a string, or read a file with load.")
    if shape is not None and not text.strip():
        return as_tree(None, levels=levels, shape=shape, team=team, format=format)
    try:
        return _from_text(text, levels, shape, team, format)
    except InputError:
        if by_extension(text) and looks_like_path(text):
            fix = "Read a file with load(path), or give a pathlib.Path."
            raise InputError(f"{cite(text)} looks like the name of a file, not a tree.", fix) from None
        raise


def load(
    path: str | os.PathLike[str],
    *,
    levels: Levels = None,
    shape: Shape = None,
    team: Team = None,
    format: str | None = None,
) -> Tree:
    """Read a tree from a file. Without `format`, the extension tells it, and failing that the content."""
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"{cite(path)} is not a path.", "Give a string or a pathlib.Path.")
    name = os.fsdecode(path)
    format = by_extension(name) if format is None else to_format(format)
    try:
        return _from_text(decode(files.read_file(name)), levels, shape, team, format)
    except InputError as error:
        raise locate(error, source=visible(name[:300])) from None


def from_argument(
    argument: str | None,
    *,
    levels: Levels = None,
    shape: Shape = None,
    team: Team = None,
    format: str | None = None,
) -> Tree:
    """The TREE of the command line: a file, `-` for standard input, or the text itself."""
    if argument is None and shape is None:
        raise InputError("no tree is given.", "Give a file, - for standard input, a tree or --shape.")
    if argument == "-":
        try:
            return _from_text(_standard_input(), levels, shape, team, format)
        except InputError as error:
            raise locate(error, source="standard input") from None
    if argument and os.path.lexists(argument):  # false, too, for what is too long to be a name
        return load(argument, levels=levels, shape=shape, team=team, format=format)
    if argument and looks_like_path(argument, row=shape is not None):
        missing = files.no_such_file(argument, "Give a file's path, or a tree like 'max(1, min(2, 3))'.")
        raise locate(missing, source=visible(argument[:300]))
    return as_tree(argument, levels=levels, shape=shape, team=team, format=format)


def as_tree(
    given: object, *, levels: Levels = None, shape: Shape = None, team: Team = None, format: str | None = None
) -> Tree:
    """The tree that a verb was given: a tree, notation, nested lists, a path or a networkx graph."""
    if isinstance(given, str):
        return parse(given, levels=levels, shape=shape, team=team, format=format)
    if isinstance(given, os.PathLike):
        return load(given, levels=levels, shape=shape, team=team, format=format)
    if format is not None:
        raise InputError("--from names the format of a text or a file, and none is given.", "Leave it out.")
    kinds = LevelKinds(levels)
    if shape is not None:
        if given is not None and not is_list(given):
            raise InputError("--shape needs a flat row of leaves.", "Give a list of them, or no shape.")
        tree = from_shape(shape, None if given is None else _row(from_lists(given, LevelKinds(None))), kinds)
    elif hasattr(given, "is_directed"):
        from .readers.graphs import from_networkx

        return _sided(from_networkx(given, levels=levels), team)
    elif given is None:
        raise InputError("None is not a tree.", "Give a tree, notation, nested lists or a networkx graph.")
    else:
        tree = from_lists(given, kinds)
    kinds.check_used()
    return _sided(tree, team)


def _from_text(text: str, levels: Levels, shape: Shape, team: Team, format: str | None) -> Tree:
    text, kinds = tidy(text), LevelKinds(levels)
    format = by_content(text) if format is None else to_format(format)
    refuse_too_many_nodes(text, format)
    try:
        if format in _READERS:
            if shape is not None or kinds.given:
                option = "--levels" if shape is None else "--shape"
                cause = f"{option} cannot apply to the format {format}, which gives the whole tree."
                raise InputError(cause, f"Leave out {option}.")
            tree: Tree = import_module(_READERS[format], __package__).read(text)
        elif format == "json":
            from .readers import json_trees

            tree = json_trees.read(text, kinds if shape is None else LevelKinds(None))
            tree = tree if shape is None else from_shape(shape, _row(tree), kinds)
        else:
            tree = notation.read(text, kinds) if shape is None else from_shape(shape, notation.read_row(text), kinds)
    except InputError as error:
        raise locate(error, text) from None
    kinds.check_used()
    return _sided(tree, team)


def _row(tree: Tree) -> tuple[Tree, ...]:
    if tree.depth != 1:
        raise InputError("--shape needs a flat row of leaves.", "Give a list like [3, 12, 8, 2], or no shape.")
    return tree.children


def _sided(tree: Tree, team: Team) -> Tree:
    return tree if team is None else two_sided(tree, team)


def _standard_input() -> str:
    try:
        if hasattr(sys.stdin, "buffer"):
            return decode(files.read_stream(sys.stdin.buffer))
        return "" if sys.stdin is None else sys.stdin.read()
    except OSError as error:
        raise InputError(f"it cannot be read: {error.strerror}.", "Give a file instead.") from None
