"""Gambit's `.efg` games of perfect information, as trees of payoff vectors."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from ...core import limits
from ...core.errors import InputError, Place, cite, locate
from ...core.exact import Number, Vector, is_infinite, read_number, spell, to_number
from ...core.kinds import CHANCE, LEAF
from ...core.tree import Tree
from ...core.words import count
from ..shared.decoding import Places
from ..shared.escapes import RESPELT, as_first_spelt, take_back

_TOKEN = re.compile(
    r"""[\s\ufeff]*+(?: (?P<string>"(?:[^"\\]++|\\.)*+" | [“„][^“”]*+[“”]) | (?P<mark>[{},])
      | (?P<word>[^\s{},"“„]++) | (?P<end>\Z) | (?P<stray>.))""",
    re.VERBOSE | re.DOTALL,
)
# A file may name a long outcome once and use it everywhere. This is what 32 MB could spell out.
_MOST_PAYOFFS = limits.INPUT_BYTES // 2


def read(text: str) -> Tree:
    parser = _Parser(text)
    try:
        return parser.parse()
    except InputError as error:
        raise locate(error, place=parser.places.at(parser.offset)) from None


class _Set(NamedTuple):
    """An information set. The labels of a chance set are its probabilities."""

    name: str
    labels: list[str]
    place: Place


@dataclass(slots=True)
class _Open:
    kind: str
    name: str
    label: str | None
    place: Place
    labels: list[str]
    earned: Vector  # the sum of the outcomes from the root to here
    children: list[Tree] = field(default_factory=list)


class _Parser:
    def __init__(self, text: str) -> None:
        self.matches, self.places = _TOKEN.finditer(text), Places(text)
        self.type = self.text = ""
        self.offset, self.is_respelt = 0, False
        self.players: list[str] = []
        self.sets: dict[tuple[int, int], _Set] = {}
        self.outcomes: dict[int, Vector] = {}

    def take(self) -> str:
        text, match = self.text, next(self.matches)
        group = match.lastgroup or "end"
        self.text, self.offset = match[group], match.start(group)
        self.type = self.text if group == "mark" else group
        return text

    def expected(self, what: str) -> InputError:
        if self.type == "stray":
            return InputError("a quotation mark is never closed.", 'Write a name like "this one".')
        if self.type == "end":
            fix = "Every action needs a node. Was the file cut short?"
            return InputError(f"the text ends where {what} should be.", fix)
        fix = 'Nodes look like p "" 1 1 "" { "L" "R" } 0 and t "" 1 "" { 3, -3 }.'
        return InputError(f"{cite(self.text)} stands where {what} should be.", fix)

    def mark(self, mark: str) -> None:
        if self.type != mark:
            raise self.expected(f"'{mark}'")
        self.take()

    def comma(self) -> None:
        if self.type == ",":
            self.take()

    def string(self, what: str) -> str:
        if self.type != "string":
            raise self.expected(f"{what} in quotes")
        text = self.take()[1:-1]
        if self.is_respelt:
            return as_first_spelt(text)
        return take_back(re.sub(r'\\(["\\])', r"\1", text)) if "\\" in text else text

    def whole(self, what: str) -> int:
        if not self.text.isdecimal() or len(self.text) > 18:
            raise self.expected(f"the number of {what}")
        return int(self.take())

    def parse(self) -> Tree:
        self.prologue()
        stack: list[_Open] = []
        nothing, size = (0,) * len(self.players), 0
        while True:
            size += 1
            limits.check_nodes(size)
            limits.check_depth(len(stack))
            if size * len(nothing) > _MOST_PAYOFFS:
                cause = f"the game has more than {_MOST_PAYOFFS:,} payoffs, which is the limit."
                raise InputError(cause, "Use fewer players or a smaller tree.")
            above = stack[-1] if stack else None
            label = above.labels[len(above.children)] if above else None
            stack.append(self.node(label, above.earned if above else nothing))
            while len(stack[-1].children) == len(stack[-1].labels):
                done = stack.pop()
                value = None if done.children else done.earned
                tree = Tree(done.kind, done.children, value=value, name=done.name, label=done.label, _place=done.place)
                if stack:
                    stack[-1].children.append(tree)
                elif self.type == "end":
                    return tree
                else:
                    fix = "Each action has one node: is an action missing from a list?"
                    raise InputError(f"the tree is complete, but {cite(self.text)} follows it.", fix)

    def prologue(self) -> None:
        self.take()
        for allowed in (("EFG",), ("2",), ("R", "D")):
            if self.text.upper() not in allowed:
                fix = 'Only extensive games are read. They start like EFG 2 R "Title" { "Ann" "Bob" }.'
                raise InputError("this is not a Gambit game in extensive form.", fix)
            self.take()
        self.string("the title")
        self.mark("{")
        while not self.players or self.type != "}":
            self.players.append(self.string("a player's name"))
            limits.check_nodes(len(self.players), "the list of players")
            self.comma()
        self.take()
        if self.type == "string":
            self.is_respelt = self.take()[1:-1] == RESPELT

    def node(self, label: str | None, earned: Vector) -> _Open:
        place, letter = self.places.at(self.offset), self.text.lower()
        if letter not in ("p", "c", "t"):
            raise self.expected("a node (p, c or t)")
        self.take()
        name = self.string("the node's name")
        player = self.whole("a player") if letter == "p" else 0
        if letter == "p" and not 1 <= player <= len(self.players):
            fix = f"The game has {count(len(self.players), 'player')}, counted from 1."
            raise InputError(f"there is no player {player}.", fix, place)
        labels = [] if letter == "t" else self.information_set(player, place)
        if outcome := self.outcome(place):
            pairs = zip(earned, outcome, strict=True)
            earned = tuple(to_number(a + b) for a, b in pairs) if any(earned) else outcome
        return _Open({"t": LEAF, "c": CHANCE}.get(letter, f"p{player}"), name, label, place, labels, earned)

    def information_set(self, player: int, place: Place) -> list[str]:
        number = self.whole("an information set")
        known = self.sets.get((player, number))
        if known and player:
            called = f" ({cite(known.name)})" if known.name else ""
            raise InputError(
                f"information set {number}{called} of player {player} ({cite(self.players[player - 1])}) has "
                f"several nodes: this one, and the one on line {known.place.line}.",
                "Only games of perfect information can be read. Solve this one with Gambit.",
                place,
            )
        if self.type != "string" and known:
            return known.labels
        name = self.string("the information set's name")
        labels: list[str] = []
        self.mark("{")
        while not labels or self.type != "}":
            action = self.string("an action")
            if not player and (self.type != "word" or read_number(self.text) is None):
                raise self.expected("a probability like 0.5 or 1/2")
            labels.append(action if player else self.take())
            limits.check_nodes(len(labels))
            self.comma()
        self.take()
        if known and list(map(read_number, known.labels)) != list(map(read_number, labels)):
            cause = f"chance's information set {number} had other probabilities on line {known.place.line}."
            raise InputError(cause, "Give this node a set with a new number.", place)
        self.sets[player, number] = _Set(name, labels, place)
        return labels

    def outcome(self, place: Place) -> Vector | None:
        number = self.whole("an outcome")
        if self.type == "string":
            if not number:
                raise InputError("outcome 0 means none, so it has no payoffs.", "Number outcomes from 1.")
            self.take()
            payoffs = self.payoffs(place)
            if self.outcomes.setdefault(number, payoffs) != payoffs:
                cause = f"outcome {number} had other payoffs earlier: {spell(self.outcomes[number][:8])}."
                raise InputError(cause, "Give this outcome a new number.", place)
        elif number and number not in self.outcomes:
            fix = 'Give its name and payoffs where it first appears: 1 "" { 3, -3 }.'
            raise InputError(f"outcome {number} has no payoffs.", fix, place)
        return self.outcomes.get(number)

    def payoffs(self, place: Place) -> Vector:
        self.mark("{")
        payoffs: list[Number] = []
        while self.type != "}" and len(payoffs) <= len(self.players):
            number = read_number(self.text) if self.type == "word" else None
            if number is None or is_infinite(number):
                raise self.expected("a payoff like 3, -2.5 or 7/2")
            payoffs.append(number)
            self.take()
            self.comma()
        if len(payoffs) != len(self.players):
            cause = f"this outcome does not have one payoff for each of the {len(self.players):,} players."
            raise InputError(cause, "Write them like { 3, -2.5 }, with a point for decimals.", place)
        self.take()
        return tuple(payoffs)
