"""The ways in: text, a file, a command-line argument, or whatever a verb was given."""

import os
import sys
from functools import partial
from importlib import import_module
from typing import TypedDict, Unpack

from ..core.errors import InputError, Place, cite, locate
from ..core.rules import Line
from ..core.tree import Tree, rules_of, with_cutoff
from ..core.words import visible
from .detection import by_content, by_extension, looks_like_path, to_format
from .readers import notation
from .readers.lists import LevelKinds, Levels, Shape, from_lists, from_shape, is_list
from .readers.node_count import refuse_too_many_nodes
from .rules import Known, RuleTexts, given_lines, rules_from, under_rules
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
    rules: RuleTexts
    known: Known


def checked(reading: Reading) -> Reading:
    """The keywords that a function has not named, which must all be options of reading."""
    if strangers := reading.keys() - Reading.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(strangers)!r}")
    return reading


def parse(text: str, **reading: Unpack[Reading]) -> Tree:
    """Read a tree from text: the notation, or any format that `load` reads.

    The options are `levels`, `shape`, `team`, `format`, `rules` and `known`.

    >>> str(parse("[[3, 12], [2, x]]"))
    'max(min(3, 12), min(2, x))'
    """
    if not isinstance(text, str):
        raise InputError(f"{cite(text)} is not text.", "Give a string, or read a file with load.")
    if checked(reading).get("shape") is not None and not text.strip():
        return as_tree(None, **reading)
    try:
        return _from_text(text, reading)
    except InputError:
        if by_extension(text) and looks_like_path(text):
            fix = "Read a file with load(path), or give a pathlib.Path."
            raise InputError(f"{cite(text)} looks like the name of a file, not a tree.", fix) from None
        raise


def load(path: str | os.PathLike[str], **reading: Unpack[Reading]) -> Tree:
    """Read a tree from a file, with the options of `parse`.

    Without `format`, the extension tells it, and failing that the content.
    """
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"{cite(path)} is not a path.", "Give a string or a pathlib.Path.")
    name, format = os.fsdecode(path), checked(reading).get("format")
    reading["format"] = by_extension(name) if format is None else to_format(format)
    try:
        return _from_text(decode(files.read_file(name)), reading)
    except InputError as error:
        raise locate(error, source=visible(name[:300])) from None


def from_argument(argument: str | None, **reading: Unpack[Reading]) -> Tree:
    """The TREE of the command line: a file, `-` for standard input, or the text itself."""
    has_shape = reading.get("shape") is not None
    if argument is None and not has_shape:
        raise InputError("no tree is given.", "Give a file, - for standard input, a tree or --shape.")
    if argument == "-":
        try:
            return _from_text(_standard_input(), reading)
        except InputError as error:
            raise locate(error, source="standard input") from None
    if argument and os.path.lexists(argument):  # false, too, for what is too long to be a name
        return load(argument, **reading)
    if argument and looks_like_path(argument, row=has_shape):
        missing = files.no_such_file(argument, "Give a file's path, or a tree like 'max(1, min(2, 3))'.")
        raise locate(missing, source=visible(argument[:300]))
    return as_tree(argument, **reading)


def as_tree(given: object, **reading: Unpack[Reading]) -> Tree:
    """The tree that a verb was given: a tree, notation, nested lists, a path or a networkx graph."""
    if isinstance(given, str):
        return parse(given, **reading)
    if isinstance(given, os.PathLike):
        return load(given, **reading)
    if checked(reading).get("format") is not None:
        raise InputError("--from names the format of a text or a file, and none is given.", "Leave it out.")
    levels, shape, rules, known = (
        reading.get("levels"),
        reading.get("shape"),
        reading.get("rules"),
        reading.get("known"),
    )
    if shape is None and hasattr(given, "is_directed"):
        from .readers.graphs import from_networkx

        return _sided(from_networkx(given, levels=levels, rules=rules, known=known), reading)
    own = rules_of(given).lines if isinstance(given, Tree) and (rules or known) else []
    kinds = _kinds(own, reading)
    if shape is not None:
        if given is not None and not is_list(given):
            raise InputError("--shape needs a flat row of leaves.", "Give a list of them, or no shape.")
        tree = from_shape(shape, None if given is None else _row(from_lists(given, LevelKinds(None))), kinds)
    elif given is None:
        raise InputError("None is not a tree.", "Give a tree, notation, nested lists or a networkx graph.")
    else:
        tree = from_lists(given, kinds)
    kinds.check_used()
    return _sided(under_rules(tree, kinds.rules), reading)


def _kinds(own: list[Line], reading: Reading) -> LevelKinds:
    """The kinds that a tree's own rules and the options give it."""
    rules = rules_from([*own, *given_lines(reading.get("rules"), reading.get("known"))])
    return LevelKinds(reading.get("levels"), rules)


def _from_text(text: str, reading: Reading) -> Tree:
    text, format = tidy(text), reading.get("format")
    format = by_content(text) if format is None else to_format(format)
    refuse_too_many_nodes(text, format)
    text = notation.unix(text) if format == "gt" else text
    try:
        read = {"gt": _from_notation, "json": _from_json}.get(format) or partial(_whole, format)
        tree, kinds = read(text, reading)
        tree = under_rules(tree, kinds.rules)
    except InputError as error:
        raise locate(error, text) from None
    kinds.check_used()
    return _sided(tree, reading)


def _from_notation(text: str, reading: Reading) -> tuple[Tree, LevelKinds]:
    shape = reading.get("shape")
    header, text = notation.split_header(text, row=shape is not None)
    cutoffs = [line for line in header if line.text.lower().startswith("cutoff")]
    kinds = _kinds([line for line in header if line not in cutoffs], reading)
    if shape is None:
        tree = notation.read(text, kinds)
    else:
        tree = from_shape(shape, notation.read_row(text) if text.strip() or not header else None, kinds)
    for statement, (line, column), _ in cutoffs:
        word = statement.split(maxsplit=1)[-1]
        tree = with_cutoff(tree, word, Place(line, column + statement.rindex(word)))
    return tree, kinds


def _from_json(text: str, reading: Reading) -> tuple[Tree, LevelKinds]:
    from .readers import json_trees

    kinds, shape = _kinds(json_trees.rule_lines(text), reading), reading.get("shape")
    tree = json_trees.read(text, kinds if shape is None else LevelKinds(None))
    return (tree if shape is None else from_shape(shape, _row(tree), kinds)), kinds


def _whole(format: str, text: str, reading: Reading) -> tuple[Tree, LevelKinds]:
    """A tree in a format that gives every node its kind."""
    if reading.get("shape") is not None or reading.get("levels") is not None:
        option = "--levels" if reading.get("shape") is None else "--shape"
        raise InputError(
            f"{option} cannot apply to the format {format}, which gives the whole tree.", f"Leave out {option}."
        )
    reader = import_module(_READERS[format], __package__)
    if format != "lp":
        return reader.read(text), _kinds([], reading)
    game = reader.Game(text)
    kinds = _kinds(game.rule_lines(), reading)
    return game.tree(kinds.rules), kinds


def _row(tree: Tree) -> tuple[Tree, ...]:
    if tree.depth != 1:
        raise InputError("--shape needs a flat row of leaves.", "Give a list like [3, 12, 8, 2], or no shape.")
    return tree.children


def _sided(tree: Tree, reading: Reading) -> Tree:
    return tree if reading.get("team") is None else two_sided(tree, reading["team"])


def _standard_input() -> str:
    try:
        if hasattr(sys.stdin, "buffer"):
            return decode(files.read_stream(sys.stdin.buffer))
        return "" if sys.stdin is None else sys.stdin.read()
    except OSError as error:
        raise InputError(f"it cannot be read: {error.strerror}.", "Give a file instead.") from None
