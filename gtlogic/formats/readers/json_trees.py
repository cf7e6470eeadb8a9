"""JSON: nested lists, or nested `{kind, name, label, value, children}` objects.

The standard library's parser recurses, knows no places and builds everything before a limit can be checked,
so this one builds the tree as it reads.
"""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from ...core import limits
from ...core.errors import InputError, Place, cite, did_you_mean, locate
from ...core.exact import Number, read_number
from ...core.expressions import read_expression
from ...core.kinds import LEAF
from ...core.rules import Line
from ...core.tree import Tree, with_cutoff
from ..rules import lines_in
from ..shared.decoding import Places
from ..shared.leaves import to_leaf
from .lists import LevelKinds

_KEYS = ("kind", "name", "label", "value", "children", "expression", "cutoff", "rules")
_GAP = r"(?:[\s\ufeff\u200b]++|//[^\n]*+|/\*.*?\*/)*+"
_TOKEN = re.compile(
    rf"""{_GAP}(?: (?P<mark>[][{{}},:]) | (?P<string>"(?:[^"\\\n]++|\\[^\n])*+" | [“”„][^“”\n]*+[“”])
      | (?P<word>[^][{{}},:\s"]+?(?=[][{{}},:\s"]|/[/*]|\Z)) | (?P<end>\Z) | (?P<stray>.))""",
    re.VERBOSE | re.DOTALL,
)


def rule_lines(text: str) -> list[Line]:
    """The statements under the root's key `rules`, which are needed before any node is made."""
    if '"rules"' not in text.lower():
        return []
    parser, depth, key = _Parser(text, LevelKinds(None)), 0, ""
    while parser.type != "end" and not (depth == 1 and parser.type == ":" and key == "rules"):
        key = parser.text.strip('" ').lower()
        parser.advance()
        depth += (parser.type in ("[", "{")) - (parser.type in ("]", "}"))
    try:
        if parser.type != "end":
            parser.advance()
        return [] if parser.type == "end" else lines_in("\n".join(parser.strings()), '"rules"')
    except InputError as error:
        raise locate(error, place=parser.places.at(parser.offset)) from None


def read(text: str, levels: LevelKinds) -> Tree:
    parser = _Parser(text, levels)
    try:
        return parser.parse()
    except InputError as error:
        raise locate(error, place=parser.places.at(parser.offset)) from None


@dataclass(slots=True)
class _Open:
    """A node that is being read: a list, or an object."""

    place: Place
    fields: dict[str, Any] | None  # None for a list
    in_list: bool  # whether its children come next
    children: list[Tree] = field(default_factory=list)


class _Parser:
    def __init__(self, text: str, levels: LevelKinds) -> None:
        self.matches, self.places, self.levels = _TOKEN.finditer(text), Places(text), levels
        self.open: list[_Open] = []
        self.type = self.text = ""
        self.offset = self.size = 0

    def advance(self) -> None:
        match = next(self.matches)
        group = match.lastgroup or "end"
        self.text, self.offset = match[group], match.start(group)
        self.type = self.text if group == "mark" else group

    def expected(self, what: str, fix: str = "") -> InputError:
        if self.type == "end" and self.open:
            cause = f"the text ends, but the node that opens at {self.open[-1].place} is never closed."
            return InputError(cause, "Add the missing ']' or '}'. Was the file cut short?")
        if self.type == "stray":
            return InputError("a quotation mark is never closed.", 'Write a string like "this one".')
        found = "the text ends" if self.type == "end" else f"{cite(self.text)} stands"
        fix = fix or 'JSON trees look like [[3, 12], [2, "x"]] or {"kind": "max", "children": [1, 2]}.'
        return InputError(f"{found} where {what} should be.", fix)

    def parse(self) -> Tree:
        self.advance()
        tree = self.start_node()
        while self.open:
            node = self.open[-1]
            if tree is not None:
                node.children.append(tree)
                self.comma("]")
            tree = None
            if node.in_list and self.type != "]":
                tree = self.start_node()
            elif node.fields is None or (not node.in_list and self.type == "}"):
                tree = self.close()
            elif node.in_list:
                node.in_list = False
                self.advance()
                self.comma("}")
            else:
                self.member(node, node.fields)
        if tree is None or self.type != "end":
            raise self.expected("the end", "A file holds one tree. Put several in a list: [a, b].")
        return tree

    def comma(self, closer: str) -> None:
        if self.type == ",":
            self.advance()
        elif self.type != closer:
            raise self.expected(f"a comma or '{closer}'")

    def start_node(self) -> Tree | None:
        """Open a list or an object, or read a whole leaf."""
        self.size += 1
        limits.check_nodes(self.size)
        limits.check_depth(len(self.open))
        place = self.places.at(self.offset)
        tree = None
        if self.type in ("[", "{"):
            self.open.append(_Open(place, None if self.type == "[" else {}, self.type == "["))
        else:
            tree = to_leaf(self.scalar("a node"), place=place)
        self.advance()
        return tree

    def scalar(self, what: str) -> str | Number | None:
        if self.type == "string":
            try:
                plain = "\\" not in self.text or self.text[0] != '"'
                return self.text[1:-1] if plain else str(json.loads(self.text, strict=False))
            except ValueError:
                raise InputError("a backslash escapes nothing.", "Write a backslash as \\\\.") from None
        number = read_number(self.text) if self.type == "word" else None
        if number is None and self.text != "null":
            fix = 'Write a number, null, or text in double quotes: "x".' if self.type == "word" else ""
            raise self.expected(what, fix)
        if re.match(r"0\d", self.text):
            raise InputError(f"{cite(self.text)} starts with a zero.", "Write numbers like 1000 or 2.05.")
        return number

    def member(self, node: _Open, fields: dict[str, Any]) -> None:
        if self.type != "string":
            raise self.expected("a key in double quotes")
        given = str(self.scalar("a key"))
        key = given.strip().lower()
        if key not in _KEYS:
            fix = f"{did_you_mean(key, _KEYS)}The keys are {', '.join(_KEYS)}."
            raise InputError(f"a node has no key {cite(given)}.", fix)
        if key in fields:
            raise InputError(f"the key {cite(key)} is given twice.", "Keep one of the two.")
        self.advance()
        if self.type != ":":
            raise self.expected("a colon")
        self.advance()
        fields[key] = None
        if key == "children" and self.type == "[":
            node.in_list = True
            self.advance()
            return
        if key == "children" and self.text != "null":
            raise self.expected("a list of children")
        if key == "rules":
            if len(self.open) > 1:
                raise InputError("a node below the root has rules.", "Give them on the root, for the whole tree.")
            self.strings()
        elif key == "value":
            fields[key] = self.vector() if self.type == "[" else self.scalar("a value")
        elif (found := self.scalar(f"a {key}")) is not None:
            fields[key] = found if isinstance(found, str) else self.text
        self.advance()
        self.comma("}")

    def strings(self) -> list[str]:
        """The lines of the rules: one string, or a list of them."""
        found, is_list = [], self.type == "["
        if is_list:
            self.advance()
        while self.type == "string":
            found.append(str(self.scalar("a rule")))
            if not is_list:
                return found
            self.advance()
            self.comma("]")
        if self.text != ("]" if is_list else "null"):
            raise self.expected("a rule", 'Write "rules": ["fields u, v", "kind ghost: u = min(u); v = max(v)"].')
        return found

    def vector(self) -> list[object]:
        payoffs: list[object] = []
        self.advance()
        while self.type != "]":
            payoffs.append(self.scalar("a payoff"))
            limits.check_nodes(len(payoffs), "a payoff vector")
            self.advance()
            self.comma("]")
        return payoffs

    def close(self) -> Tree:
        node = self.open.pop()
        try:
            tree = self.build(node)
            if node.fields and (cutoff := node.fields.get("cutoff")) is not None:
                if self.open:
                    raise InputError("a node below the root has a cutoff.", "Give it on the root, for the whole tree.")
                tree = with_cutoff(tree, cutoff)
        except InputError as error:
            raise locate(error, place=node.place) from None
        self.advance()
        return tree

    def build(self, node: _Open) -> Tree:
        kind, name, label, value = map((node.fields or {}).get, _KEYS[:4])
        if kind is not None:
            kind = LEAF if kind.strip().lower() == LEAF else self.levels.named(kind)
        if node.fields and (expression := node.fields.get("expression")) is not None:
            if value is not None:
                raise InputError("a leaf has both a value and an expression.", "Keep one of the two.")
            return Tree(
                kind or LEAF,
                node.children,
                value=read_expression(expression),
                name=name,
                label=label,
                _place=node.place,
            )
        if node.fields is not None and not node.children and kind in (None, LEAF):
            if kind is None and name is None and "value" not in node.fields:
                fix = 'Give it one of them. A blank leaf has "value": null.'
                raise InputError("a node has neither a value nor children.", fix)
            return to_leaf(value, name, label, node.place)
        if value is not None and node.children:
            raise InputError("a node has both a value and children.", "Only leaves hold values.")
        kind = kind or self.levels.at(len(self.open), node.children)
        return self.levels.node(kind, node.children, name=name, label=label, _place=node.place)
