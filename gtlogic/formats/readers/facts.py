"""A tree from the facts that the encodings take: `node/2`, `child/3`, `utility/2` and the rest."""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from ...core import limits
from ...core.errors import InputError, Place, cite, did_you_mean, locate, nearest
from ...core.exact import INF, Number, read_number, read_probability, read_vector, spell
from ...core.expressions import read_expression
from ...core.kinds import KINDS, LEAF, find_kind
from ...core.notes import note
from ...core.rules import NO_RULES, Line, Rules
from ...core.tree import Amount, Contents, Tree, relabelled
from ...core.words import count, series
from ..shared.decoding import Places
from ..shared.escapes import take_back
from ..shared.unfolding import find_root, unfold, unused_name
from . import rule_facts
from .fact_syntax import Arguments, facts, text_of

_FORMS = {
    "node": "node(Node, Kind)",
    "child": "child(Parent, Position, Child)",
    "utility": "utility(Leaf, Value)",
    "payoff": "payoff(Leaf, Player, Value)",
    "weight": "weight(Node, Position, Weight)",
    "name": "name(Node, Text)",
    "label": "label(Node, Text)",
    "leaf": "leaf(Leaf)",
    "estimate": "estimate(Node, Value)",
} | rule_facts.FORMS
_MEANT_FOR_THE_TREE = ("lower", "upper", "rank", "prob", "probability")
_ARITY = {name: form.count(",") + 1 for name, form in _FORMS.items()}


class Game:
    """The facts of a text. Its rules are wanted before its tree is built."""

    def __init__(self, text: str) -> None:
        self.places: dict[str, Place] = {}  # every node, with the first fact that mentions it
        self.single: dict[str, dict[str, str]] = {
            p: {} for p in ("node", "utility", "name", "label", "leaf", "estimate")
        }
        self.numbered: dict[str, dict[str, dict[int, str]]] = {p: {} for p in ("child", "payoff", "weight")}
        self.moves = 0
        self.shared: set[str] = set()
        self.taken: set[str] = set()
        self.rules = NO_RULES
        self.rule_facts: list[tuple[str, Arguments, Place]] = []
        places = Places(text)
        helpers: dict[str, int] = {}  # what else a grounded program holds
        for predicate, arguments, offset in facts(text, _is_refused):
            try:
                if predicate in _FORMS or _is_refused(predicate):
                    self.add(predicate, arguments, places, offset)
                else:
                    helpers.setdefault(predicate, offset)
            except InputError as error:
                raise locate(error, place=places.at(offset)) from None
        for predicate, offset in helpers.items() if not self.numbered["child"] else ():
            raise locate(_foreign(predicate, 0), place=places.at(offset))
        if helpers:
            skipped = series([cite(predicate) for predicate in helpers])
            note(f"the facts of {skipped} are skipped.\nThe facts about a tree are {', '.join(_FORMS)}.")

    def rule_lines(self) -> list[Line]:
        return rule_facts.rule_lines(self.rule_facts)

    def add(self, predicate: str, arguments: Arguments, places: Places, offset: int) -> None:
        if _ARITY.get(predicate) != len(arguments):
            raise _foreign(predicate, len(arguments))
        if predicate in rule_facts.FORMS:
            self.rule_facts.append((predicate, arguments, places.at(offset)))
            return
        node, last = arguments[0], arguments[-1]
        if predicate in self.single:
            earlier = self.single[predicate].setdefault(node, last)
        else:
            number = arguments[1]
            if not number.isdecimal() or number == "0":
                fix = f"The form is {_FORMS[predicate]}, counting from 1."
                raise InputError(f"{cite(number)} is not a position or a player.", fix)
            row = self.numbered[predicate].setdefault(node, {})
            if predicate == "child" and int(number) not in row:
                self.moves += 1
                limits.check_nodes(self.moves + 1)
                if last not in self.places:
                    self.places[last] = places.at(offset)
            earlier = row.setdefault(int(number), last)
        if earlier != last:
            cause = f"{cite(node)} has two {predicate} facts that disagree: {cite(earlier)} and {cite(last)}."
            raise InputError(cause, "Keep one of the two, or check the id and the position.")
        if node not in self.places or predicate in ("node", "utility"):
            self.places[node] = places.at(offset)
        limits.check_nodes(len(self.places))

    def tree(self, rules: Rules) -> Tree:
        self.rules = rules
        if not self.places:
            raise InputError("there is no tree.", "Write facts like node(a, max). child(a, 1, x).")
        rows = self.numbered["child"]
        root, self.shared = find_root(self.places, lambda node: rows.get(node, {}).values())
        self.taken = set(map(_text, self.single["name"].values()))
        return unfold(root, lambda node: self.row("child", node), self.build)

    def row(self, predicate: str, node: str) -> list[str]:
        """A node's children or payoffs, which are numbered from 1 without a gap."""
        row = self.numbered[predicate].get(node)
        if not row:
            return []
        try:
            return [row[number] for number in range(1, len(row) + 1)]
        except KeyError as gap:
            cause = f"there is a gap: {cite(node)} has no {predicate} number {gap}, but has a later one."
            raise InputError(cause, "Number them 1, 2, 3, ...", self.places[node]) from None

    def build(self, node: str, children: list[Tree], depth: int) -> Tree:
        try:
            kind = self.kind(node, children)
            value = self.value(node)
            if self.rules.has_odds(kind):
                children = list(map(relabelled, children, self.probabilities(node, children)))
            elif node in self.numbered["weight"]:
                raise InputError(f"{cite(node)} has weights, but is not a chance node.", "Remove them.")
            label = self.single["label"].get(node)
            name = self.name(node, blank=kind == LEAF and value is None)
            label, place, rules = label and _text(label), self.places[node], self.rules if children else NO_RULES
            guess = self.single["estimate"].get(node)
            estimate = None if guess is None else read_vector(_text(guess)) or _number(guess)
            return Tree(
                kind, children, value=value, name=name, label=label, estimate=estimate, _place=place, _rules=rules
            )
        except InputError as error:
            raise locate(error, place=self.places[node]) from None

    def kind(self, node: str, children: list[Tree]) -> str:
        term = self.single["node"].get(node)
        if term is None and children:
            raise InputError(f"{cite(node)} has children but no kind.", "Add a fact like node(a, max).")
        if term is None:
            return LEAF
        if node in self.single["leaf"]:
            raise InputError(f"{cite(node)} is both a leaf and a node.", "Keep one of the two facts.")
        if (own := text_of(term)) in self.rules.own_kinds:
            return own
        kind = find_kind(re.sub(r"^player\((\d+)\)$", r"p\1", term))
        if kind is None:
            raise InputError(
                f"{cite(term)} is not a kind of node.",
                f"{did_you_mean(term, KINDS)}The kinds are {', '.join(KINDS)} and player(1), player(2), ... "
                "A leaf needs no node fact. Define a kind of your own with --rules.",
            )
        return kind

    def value(self, node: str) -> Contents | None:
        utility, payoffs = self.single["utility"].get(node), self.row("payoff", node)
        if utility and payoffs:
            raise InputError(f"{cite(node)} has both a utility and payoffs.", "Keep one of the two.")
        return _amount(utility) if utility else tuple(map(_amount, payoffs)) or None

    def name(self, node: str, blank: bool) -> str | None:
        """Without a name fact, an id that is no integer is the name. A shared unknown always needs one."""
        if node in self.single["name"] and (name := _text(self.single["name"][node])):
            return name
        if node[0] in "-0123456789" and not (blank and node in self.shared):
            return None
        return unused_name(_text(node), self.taken)

    def probabilities(self, node: str, children: list[Tree]) -> Iterable[str | None]:
        """The labels of a chance node's children. The weights decide, as they do for clingo."""
        given = self.numbered["weight"].get(node, {})
        if max(given, default=0) > len(children):
            cause = f"{cite(node)} has a weight at position {spell(max(given))}, but no child there."
            raise InputError(cause, "Remove the weight, or add the child.")
        if any(term[0] == '"' and read_number(_text(term)) is None for term in given.values()):
            return [_text(given[at]) if at in given else None for at in range(1, len(children) + 1)]  # unknown odds
        weights = [_weight(given.get(position + 1, "1")) for position in range(len(children))]
        total = sum(weights)
        if children and not total:
            raise InputError(f"every weight of {cite(node)} is 0.", "Give at least one child a weight.")
        stated = [read_probability(child.label) if child.label else None for child in children]
        if not given and all(probability is None for probability in stated):
            return [None] * len(children)
        labels = []
        for child, weight, probability in zip(children, weights, stated, strict=True):
            share = Fraction(weight, total)
            if probability not in (None, share):
                cause = f"below {cite(node)}, the label {cite(child.label)} has the probability {spell(share)}."
                raise InputError(cause, "Probabilities come from weight facts: mend those, or drop the label.")
            labels.append(spell(share) if probability is None else child.label)
        return labels


def _text(term: str) -> str:
    return take_back(text_of(term))


def _amount(term: str) -> Amount:
    """A number, or an expression in quotes."""
    return read_expression(_text(term)) if term[0] == '"' and read_number(_text(term)) is None else _number(term)


def _number(term: str) -> Number:
    number = {"#inf": -INF, "#sup": INF}.get(term) or read_number(text_of(term))
    if number is None:
        fix = 'Write 3, "7/2", #inf or #sup. For an unknown leaf, give no utility.'
        raise InputError(f"{cite(term)} is not a number.", fix)
    return number


def _weight(term: str) -> int:
    weight = _number(term)
    if not isinstance(weight, int) or weight < 0:
        fix = "Weights are relative whole numbers: 1 and 3 stand for 1/4 and 3/4."
        raise InputError(f"{cite(term)} is not a weight.", fix)
    return weight


@lru_cache(maxsize=256)
def _is_refused(predicate: str) -> bool:
    """Whether a predicate that is not read seems to be meant for the tree all the same."""
    return predicate not in _FORMS and (predicate in _MEANT_FOR_THE_TREE or bool(nearest(predicate, _FORMS)))


def _foreign(predicate: str, arity: int) -> InputError:
    if predicate in ("lower", "upper"):
        fix = "Remove these facts and give --bounds NAME=LO..HI, or run clingo on the encodings."
        return InputError(f"{predicate} gives a bound, which a tree cannot hold.", fix)
    if predicate == "rank":
        fix = "Give the nodes a kind, and define it: --rules 'kind second: kth(2, value)'."
        return InputError("rank defines a kind of node, which a tree cannot hold.", fix)
    if predicate in _FORMS:
        cause = f"this {predicate} fact has {count(arity, 'argument')}."
        return InputError(cause, f'The form is {_FORMS[predicate]}. Write a decimal like "2.5".')
    fix = f"{did_you_mean(predicate, _FORMS)}The facts are {', '.join(_FORMS)}."
    return InputError(f"{cite(predicate)} is not a fact about a tree.", fix)
