"""Brackets and what stands in them, as JSON, Python, JavaScript, C and Lisp write them.

The parsers of the standard library each take one language, recurse, round decimals, and build everything before a
limit can be checked. So this is one loop over a stack.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from ...core import limits
from ...core.errors import InputError, Place, cite, locate
from ...core.exact import read_number, spell, to_number
from ..readers.lists import is_list
from ..readers.split_numbers import Spelling, check_spelling
from ..shared.decoding import Places

_CLOSERS = {"(": ")", "[": "]", "{": "}", "top": "end"}
_GAP = r"(?:[\s\ufeff\u200b]++|(?://|\#|;;)[^\n]*+|(?:^|(?<=[(\s]));(?![^\n]*[=,])[^\n]*+|(?:^|(?<=\n));[^\n]*+|/\*.*?\*/|['`](?=\()|(?<=[(\[]):|(?<=\s)\.(?=\s))*+"
_TOKEN = re.compile(
    rf"""(?P<gap>{_GAP})(?: (?P<mark>[][(){{}},;:=])
      | (?P<string>"(?:[^"\\\n]++|\\[^\n])*+" | '(?:[^'\\\n]++|\\[^\n])*+' | [“”„][^“”\n]*+[“”] | [‘’][^‘’\n]*+[‘’])
      | (?P<word>(?:[^][(){{}},;:=\s"'/]|/(?![/*]))(?:[^][(){{}},;:=\s"/]++|/(?![/*]))*+)
      | (?P<end>\Z) | (?P<stray>.))""",
    re.VERBOSE | re.DOTALL,
)
# What stands around the name in `const tree =`, `int tree[2][3] =`, `tree: list[int] =` and `= new int[][]`.
_DECLARATION = re.compile(
    r"(?m)^[ \t]*+(?:(?!\w+\s*+[=:(])[A-Za-z][\w:<>\[\]]*+[ \t]++){0,4}"
    r"(?P<name>\w++)(?:\[\w*+\])*+(?:[ \t]*+:[ \t]*+[A-Za-z][\w.\[\]|, <>()]{0,80}?)?[ \t]*+"
    r"=(?=[ \t]*+(?:new [\w\[\]]++)?\s*+[\[({])(?:[ \t]*+new [\w\[\]]++)?"
)
_RESULT = re.compile(r"(?m)(?<=\))[ \t]*+=[ \t]*+-?[\d./]++[ \t]*+$")  # B = min(3, 5) = 3
_TITLE = re.compile(r"(?m)^(\w++ \w++|\w++ ?\(\w++\)):(?![^\n]*=)")  # A (MIN): B, C
_QUOTED_SET = re.compile(r"""["'](\{\([^"'\n]*\)\})["']""")
_CONSTANTS = {"none": None, "null": None, "nil": None, "undefined": None, "true": True, "false": False}
_NUMBER_MAKERS = ("float", "int", "Fraction", "Decimal")
_MOST_ITEMS = 16 * limits.NODES
_MOST_BRACKETS = 3 * limits.DEPTH + 9  # a level of a tree may take an object, a list and a pair


@dataclass(slots=True, eq=False)
class Item:
    """A bracket with the items in it, or an atom."""

    place: Place | None
    opener: str = ""
    value: Any = None  # an atom's; or the name before a bracket
    text: str = ""  # a number as it was written
    key: str | None = None  # what stands before it, with a colon or an equals sign
    is_name: bool = False  # whether that sign is an equals sign
    items: list[Item] = field(default_factory=list)

    @property
    def is_dict(self) -> bool:
        return self.opener == "{" and (not self.items or self.items[0].key is not None)

    @property
    def is_row(self) -> bool:
        return bool(self.opener) and not self.is_dict

    @property
    def is_number(self) -> bool:
        return bool(self.text)

    @property
    def word(self) -> str | None:
        """Its text, if it is an atom that can be a name."""
        is_text = not self.opener and isinstance(self.value, str) and self.value not in ("?", "_")
        return self.value if is_text and read_number(self.value) is None else None

    def as_text(self, what: str) -> str | None:
        if self.opener or not (self.text or self.value is None or isinstance(self.value, str)):
            raise InputError(f"this is not {what}.", "Give it as text, in quotes.", self.place)
        return self.text or self.value

    def walk(self) -> Iterator[Item]:
        stack = [self]
        while stack:
            yield (item := stack.pop())
            stack += [inner for inner in item.items if inner.opener]


def parse(text: str, is_json: bool = False) -> list[Item]:
    """The items that stand side by side in a text. In JSON a comma always parts two numbers."""

    def just_the_name(match: re.Match[str]) -> str:
        return f"{match['name']:>{match.end('name') - match.start()}}=".ljust(len(match[0]))

    if not is_json:
        text = _RESULT.sub(lambda match: " " * len(match[0]), _DECLARATION.sub(just_the_name, text))
        text = _TITLE.sub(r'"\1":', _QUOTED_SET.sub(r" \1 ", text))
    parser = _Parser(text, is_json)
    try:
        return parser.parse()
    except InputError as error:
        raise locate(error, place=parser.place) from None


@dataclass(slots=True)
class _Open:
    item: Item
    separator: str = ""
    key: tuple[str, bool, Place | None] | None = None
    spelling: list[Spelling] = field(default_factory=list)


class _Parser:
    def __init__(self, text: str, is_json: bool) -> None:
        self.text, self.is_json, self.place = text, is_json, Place(1, 1)
        self.open = [_Open(Item(self.place, "top"))]

    def parse(self) -> list[Item]:
        places, previous = Places(self.text), ""
        for count, match in enumerate(_TOKEN.finditer(self.text)):
            sort, here = match.lastgroup or "end", self.open[-1]
            token, self.place = match[sort], places.at(match.start(sort))
            sort, items = token if sort == "mark" else sort, here.item.items
            if count > 4 * _MOST_ITEMS or len(items) > limits.NODES:
                limits.check_nodes(limits.NODES + 1)
            if sort in ("word", "string"):
                self.add(here, self.atom(sort, token), bool(match["gap"]))
            elif sort in (",", ";"):
                if here.separator or here.key or not items:
                    raise InputError(
                        f"{cite(token)} stands where a node should be.", "Write null or ? for a blank leaf."
                    )
                here.separator = ", " if self.text[match.end() : match.end() + 1].isspace() and sort == "," else sort
            elif sort in (":", "="):
                self.take_key(here, sort, previous)
            elif sort == "(" and previous == "word" and not match["gap"] and items[-1].word:
                items[-1].opener = "("
                self.open.append(_Open(items[-1]))
            elif sort in _CLOSERS:
                self.add(here, Item(self.place, sort), True)
                self.open.append(_Open(items[-1]))
            elif self.close(here, sort, token):
                break
            if len(self.open) > _MOST_BRACKETS:
                limits.check_depth(len(self.open))
            previous = sort
        return self.open[0].item.items

    def atom(self, sort: str, token: str) -> Item:
        if sort == "string":
            return Item(self.place, value=_unquoted(token))
        number = read_number(re.sub(r"(?:math|np|numpy)\.(?=inf$)", "", token) if token.endswith("inf") else token)
        if number is not None:
            if re.match(r"0\d", token):
                raise InputError(f"{cite(token)} starts with a zero.", "Write numbers like 1000 or 2.05.")
            return Item(self.place, value=number, text=token)
        if token.lower() in _CONSTANTS:
            return Item(self.place, value=_CONSTANTS[token.lower()])
        if token.lower() == "nan" or not re.search(r"[\w?▲▼△▽]|^\.$", token):
            raise InputError(f"{cite(token)} stands where a node should be.", 'Write a number, null, or a name: "x".')
        return Item(self.place, value=token)

    def add(self, here: _Open, item: Item, is_spaced: bool) -> None:
        items = here.item.items
        if here.key:
            item.key, item.is_name, item.place = here.key
        elif items and not here.separator and not item.opener and not is_spaced and not items[-1].opener:
            raise _missing_comma(self.place)
        here.spelling.append(Spelling(here.separator or " ", item.text * (not item.key), self.place))
        here.separator, here.key = "", None
        items.append(item)

    def take_key(self, here: _Open, sign: str, previous: str) -> None:
        if previous not in ("word", "string") or here.item.items[-1].key is not None:
            raise InputError(f"{cite(sign)} has no name before it.", 'Write it like "value": 3.')
        key, spelling = here.item.items.pop(), here.spelling.pop()
        here.key, here.separator = (key.text or str(key.value), sign == "=", key.place), spelling.separator

    def close(self, here: _Open, sort: str, token: str) -> bool:
        """Whether that was the end of the text."""
        item = here.item
        if sort == "stray":
            raise InputError("a quotation mark is never closed.", 'Write a string like "this one".')
        if sort == "end" and item.opener != "top":
            cause = f"the text ends, but the '{item.opener}' at {item.place} is never closed."
            raise InputError(cause, f"Add the missing '{_CLOSERS[item.opener]}'. Was the file cut short?")
        if sort != _CLOSERS[item.opener] or here.key:
            closer = "a node" if here.key else "the end" if item.opener == "top" else f"'{_CLOSERS[item.opener]}'"
            raise InputError(
                f"{cite(token) if token else 'the end'} stands where {closer} should be.", "Check the brackets."
            )
        if item.opener == "top":
            return True
        separators = {spelling.separator for spelling in here.spelling[1:]}
        if " " in separators and (len(separators) > 1 or item.is_dict or (self.is_json and item.opener == "[")):
            raise _missing_comma(next(each.place for each in here.spelling[1:] if each.separator == " "))
        if not self.is_json or separators - {",", ", "}:
            check_spelling(here.spelling)
        if item.is_dict or any(inner.key is not None for inner in item.items if item.opener == "{"):
            for inner in (inner for inner in item.items if inner.key is None):
                raise InputError("a key and its colon are missing.", 'Write it like "value": 3.', inner.place)
        if item.value in _NUMBER_MAKERS and 0 < len(item.items) <= 2:
            number = to_number("/".join(str(inner.as_text("a number")) for inner in item.items))
            item.opener, item.value, item.text, item.items = "", number, spell(number), []
        self.open.pop()
        return False


def _missing_comma(place: Place) -> InputError:
    return InputError("a comma is missing here.", "Put commas between all the items of a list, or between none.", place)


def _unquoted(token: str) -> str:
    if "\\" not in token or token[0] not in "\"'":
        return token[1:-1]
    as_json = token if token[0] == '"' else '"' + token[1:-1].replace("\\'", "'").replace('"', '\\"') + '"'
    try:
        return str(json.loads(as_json, strict=False))
    except ValueError:
        raise InputError("a backslash escapes nothing.", "Write a backslash as \\\\.") from None


def of_object(thing: object) -> Item:
    """The same for Python's own lists, tuples and dictionaries."""
    top = Item(None, "top")
    stack: list[tuple[Iterator[tuple[Any, Any]], Item]] = [(iter([(None, thing)]), top)]
    count = 0
    while stack:
        pairs, parent = stack[-1]
        for key, inner in pairs:
            count += 1
            if count > _MOST_ITEMS or len(parent.items) > limits.NODES:
                limits.check_nodes(limits.NODES + 1)
            opener = (
                "[" if is_list(inner) else "(" if isinstance(inner, tuple | set) else "{" * isinstance(inner, Mapping)
            )
            if isinstance(inner, set):
                raise InputError("a set has no order, and children need one.", "Give a list.")
            parent.items.append(item := Item(None, opener, key=None if key is None else str(key)))
            if opener:
                if len(stack) > _MOST_BRACKETS:
                    limits.check_depth(len(stack))
                stack.append((iter(inner.items()) if opener == "{" else ((None, each) for each in inner), item))
                break
            item.value = inner
            if hasattr(inner, "__float__") and not isinstance(inner, bool | str):
                item.value = inner if type(inner) is int and inner.bit_length() < 3000 else to_number(inner)
                item.text = spell(item.value)
        else:
            stack.pop()
    return top.items[0]
