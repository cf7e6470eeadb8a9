"""From a text or an object to its tree: which reader takes it, and under which rules."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, TypeAlias, TypedDict

from ..core.errors import InputError, Place, locate
from ..core.notes import held_back, note
from ..core.rules import Line
from ..core.tree import Tree, origin_of, rules_of, with_cutoff
from . import doubts
from .detection import by_content, to_format
from .readers import notation
from .readers.lists import LevelKinds, Levels, Shape, from_shape
from .readers.node_count import refuse_too_many_nodes
from .rules import Known, RuleTexts, given_lines, lines_in, rules_from, under_rules
from .teams import Team

if TYPE_CHECKING:
    from .pasted.literals import Item
    from .pasted.sketch import Draft

# The formats in which every node has its kind. Each module is imported when a file needs it.
_READERS = {"lp": ".readers.facts", "efg": ".readers.gambit", "test": ".readers.pacman"}
_DRAWINGS = {"latex": ".pasted.latex", "mermaid": ".pasted.arrows", "outline": ".pasted.outlines"}

_Read: TypeAlias = tuple[Tree, LevelKinds]


class Reading(TypedDict, total=False):
    """The options that belong to reading a tree, which every verb takes."""

    levels: Levels
    shape: Shape
    team: Team
    depth: int | str | None
    format: str | None
    rules: RuleTexts
    known: Known


def from_text(text: str, reading: Reading) -> Tree:
    given = reading.get("format")
    format = by_content(text) if given is None else to_format(given)
    text = notation.unix(text) if format == "gt" else text
    try:
        tree, kinds = (
            _ours_or_pasted(format, text, reading) if given is None or format == "gt" else _read(format, text, reading)
        )
        return _checked(tree, kinds, reading, text)
    except InputError as error:
        raise locate(error, text) from None


def from_object(given: object, reading: Reading) -> Tree:
    if given is None and reading.get("shape") is None:
        raise InputError("None is not a tree.", "Give a tree, notation, nested lists or a networkx graph.")
    if isinstance(given, Tree):
        if reading.get("shape") is not None:
            raise InputError("--shape needs a flat row of leaves.", "Give a list of them, or no shape.")
        adds_rules = reading.get("rules") or reading.get("known")
        kinds = _kinds(rules_of(given).lines if adds_rules else [], reading)
        kinds.check_used()
        return under_rules(given, kinds.rules)
    if given is None:
        kinds = _kinds([], reading)
        return _checked(from_shape(reading["shape"], None, kinds), kinds, reading)
    from .pasted.literals import of_object

    return _checked(*_of_items([of_object(given)], [], reading, reading.get("format") is not None), reading)


def _checked(tree: Tree, kinds: LevelKinds, reading: Reading, text: str | None = None) -> Tree:
    kinds.check_used()
    if reading.get("shape") is None and not (origin_of(tree).guessed and tree.depth > 1):
        doubts.note_doubts(tree, kinds, text)
    return under_rules(tree, kinds.rules)


def _kinds(own: Sequence[Line], reading: Reading) -> LevelKinds:
    """The kinds that a tree's own rules and the options give it."""
    rules = rules_from([*own, *given_lines(reading.get("rules"), reading.get("known"))])
    return LevelKinds(reading.get("levels"), rules)


def _ours_or_pasted(format: str, text: str, reading: Reading) -> _Read:
    """What one of our own formats takes keeps that meaning, but for three sorts of list that it would misread."""
    if format == "gt" and doubts.is_forest(text):
        return _read("brackets", text, reading)
    if format == "gt" and doubts.begins_with_a_kind(text):
        with held_back():
            tree, kinds = _read("brackets", text, reading)
        if origin_of(tree).guessed:
            return tree, kinds
    try:
        with held_back() as notes:
            tree, kinds = _read(format, text, reading)
    except InputError:
        from .pasted.forms import pasted_form

        body = notation.split_header(text)[1] if format == "gt" else text
        if (form := pasted_form(body)) is None or (form in ("brackets", "outline") and format != "gt"):
            raise
        return _read(form, text, reading)
    if format == "gt" and doubts.has_named_leaves(tree, kinds):
        return _read("brackets", text, reading)
    for each in notes:
        note(each)
    return tree, kinds


def _read(format: str, text: str, reading: Reading) -> _Read:
    refuse_too_many_nodes(text, format)
    if format in _READERS:
        return _whole(format, text, reading)
    header, text = ([], text) if format == "json" else notation.split_header(text, reading.get("shape") is not None)
    cutoffs = [line for line in header if line.text.lower().startswith("cutoff")]
    own = [line for line in header if line not in cutoffs]
    if format == "gt":
        tree, kinds = _of_notation(text, bool(header), _kinds(own, reading), reading.get("shape"))
    elif format in ("json", "brackets", "named"):
        from .pasted.literals import parse

        tree, kinds = _of_items(parse(text, format == "json"), own, reading, format == "named")
    else:
        tree, kinds = _of_drawing(format, text, own, reading)
    for statement, (line, column), _ in cutoffs:
        word = statement.split(maxsplit=1)[-1]
        tree = with_cutoff(tree, word, Place(line, column + statement.rindex(word)))
    return tree, kinds


def _of_notation(text: str, has_header: bool, kinds: LevelKinds, shape: Shape) -> _Read:
    if shape is None:
        return notation.read(text, kinds), kinds
    return from_shape(shape, notation.read_row(text) if text.strip() or not has_header else None, kinds), kinds


def _of_items(items: list[Item], own: list[Line], reading: Reading, named: bool) -> _Read:
    from .pasted import brackets

    if reading.get("shape") is not None and len(items) == 1 and items[0].opener == "(":
        items[0].opener = "["  # a row, and no payoff vector
    kinds = _kinds([*own, *lines_in(brackets.rules_in(items), '"rules"')], reading)
    return _built(partial(brackets.read, items, named=named), kinds, reading)


def _of_drawing(format: str, text: str, own: list[Line], reading: Reading) -> _Read:
    if format == "dot":
        from .pasted.dot import Digraph

        graph = Digraph(text)
        return _built(graph.draft, _kinds([*own, *lines_in(graph.rules, "the graph's rules")], reading), reading)
    reader = import_module(_DRAWINGS[format], __package__)
    listed = lines_in(reader.rules_in(text), "the rules") if format == "outline" else []
    return _built(partial(reader.read, text), _kinds([*own, *listed], reading), reading)


def _built(read: Callable[[LevelKinds], Draft], kinds: LevelKinds, reading: Reading) -> _Read:
    from .pasted.sketch import build

    if reading.get("shape") is None:
        return build(read(kinds), kinds), kinds
    row = build(read(LevelKinds(None, kinds.rules)), LevelKinds(None))
    if row.depth != 1:
        raise InputError("--shape needs a flat row of leaves.", "Give a list like [3, 12, 8, 2], or no shape.")
    return from_shape(reading["shape"], row.children, kinds), kinds


def _whole(format: str, text: str, reading: Reading) -> _Read:
    """A tree in a format that gives every node its kind."""
    if reading.get("shape") is not None or reading.get("levels") is not None:
        option = "--levels" if reading.get("shape") is None else "--shape"
        cause = f"{option} cannot apply to the format {format}, which gives the whole tree."
        raise InputError(cause, f"Leave out {option}.")
    reader = import_module(_READERS[format], __package__)
    if format != "lp":
        return reader.read(text), _kinds([], reading)
    game = reader.Game(text)
    kinds = _kinds(game.rule_lines(), reading)
    return game.tree(kinds.rules), kinds
