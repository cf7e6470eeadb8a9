"""A node that is described by keys, as in JSON: ours, and the usual others."""

import re
from collections.abc import Callable
from functools import lru_cache

from ...core.errors import InputError, cite, did_you_mean, locate, nearest
from ...core.exact import read_number
from ...core.expressions import read_expression
from ...core.kinds import LEAF
from ...core.notes import note
from ..readers.lists import LevelKinds
from .captions import as_kind, kind_in
from .literals import Item
from .sketch import Sketch

OWN_KEYS = ("kind", "name", "label", "value", "children", "expression", "estimate", "cutoff", "rules")
_OTHER_KEYS = {
    "children": "child|childnodes|successors|succ|branches|kids|subtrees|moves|actions|options|outcomes|next",
    "one child": "left|middle|right",
    "type": "(?:node)?type|player|turn|role|agent|mode",
    "max": "(?:is)?max(?:imi[sz](?:ing|er))?(?:player|node|turn)?",
    "min": "(?:is)?min(?:imi[sz](?:ing|er))?(?:player|node|turn)?",
    "id": "(?:node)?id|key|title|state",
    "move": "move|action|edge",
    "probability": "p|prob|probability|weight",
    "probabilities": "probs|probabilities|weights",
    "value": "v|val|utility|score|payoffs?|reward|eval|evaluation",
    "estimate": "h|heuristic|static(?:value)?",
    "skipped": "layer|depth|level|x|y|pos|position|alpha|beta|pruned|visited|colou?r|parent|description|comment|index"
    "|(?:is)?(?:leaf|terminal)|width|height|selected|expanded",
}
_NO_KIND = re.compile(r"(?i)leaf|terminal|value|node|internal|inner|root|game|tree|decision|branch|")
_SURE_SIGNS = ("children", "value", "kind", "name", "type", "expression", "label", "id", "utility", "score")

Child = tuple[str | None, Item]


@lru_cache(maxsize=1_000)
def role_of(key: str) -> str | None:
    """What a key says of a node."""
    word = re.sub(r"[\s_-]", "", key).lower()
    return word if word in OWN_KEYS else next((r for r, keys in _OTHER_KEYS.items() if re.fullmatch(keys, word)), None)


def move_in(item: Item) -> Child | None:
    """An object like `{"p": 0.5, "node": ...}` is no node, but the move to one."""
    labels = [entry for entry in item.items if role_of(str(entry.key)) in ("probability", "move", "label")]
    inside = [
        entry for entry in item.items if str(entry.key).lower() in ("node", "child", "subtree", "outcome", "next")
    ]
    if len(inside) != 1 or not labels or len(labels) + 1 < len(item.items):
        return None
    return min(labels, key=lambda entry: role_of(str(entry.key)) != "probability").as_text("a label"), inside[0]


def is_node(item: Item) -> bool:
    """Whether some keys describe one node, and are not the names of several."""
    keys = [str(inner.key).strip().lower() for inner in item.items]
    roles = list(map(role_of, keys))
    if "children" in roles or any(key in _SURE_SIGNS for key in keys):
        return True
    return all(roles) and (not keys or bool({"value", "one child"}.intersection(roles)))


class Objects:
    """Reads the objects of one tree. `on_guess` is told of any key that is not one of ours."""

    def __init__(self, levels: LevelKinds, on_guess: Callable[[], None]) -> None:
        self._levels, self._on_guess = levels, on_guess
        self._skipped: set[str] = set()

    def describe(self, item: Item, node: Sketch, is_root: bool) -> list[Child]:
        """Put on a node what its keys say. Returns its children, each with any label."""
        given: dict[str, Item] = {}
        children: list[Child] = []
        for entry in item.items:
            key = str(entry.key).strip().lower()
            role = role_of(key)
            if key not in OWN_KEYS:
                self._on_guess()
            if role == "one child":
                children += [(None, entry)] * bool(entry.opener or entry.value is not None)
            elif role is None:
                self._skip(entry)
            elif role != "skipped" and given.setdefault(role, entry) is not entry:
                raise InputError(f"the {role} is given twice.", "Keep one of the two.", entry.place)
        for role in () if is_root else given.keys() & {"cutoff", "rules"}:
            if given[role].opener or given[role].value is not None:
                fix = "Give that on the root, for the whole tree."
                raise InputError(f"a node below the root has the key {cite(role)}.", fix, given[role].place)
        try:
            children += self._children(given)
            self._fill(given, node, bool(children))
        except InputError as error:
            raise locate(error, place=item.place) from None
        return children

    def _skip(self, entry: Item) -> None:
        key = str(entry.key)
        if nearest(key, OWN_KEYS) or any(inner.opener for inner in entry.items):
            fix = f"{did_you_mean(key, OWN_KEYS)}The keys are {', '.join(OWN_KEYS)}."
            raise InputError(f"a node has no key {cite(key)}.", fix, entry.place)
        if key not in self._skipped and len(self._skipped) < 5:
            self._skipped.add(key)
            note(f"the key {cite(key)} is not read.\nThe keys are {', '.join(OWN_KEYS)}.")

    def _children(self, given: dict[str, Item]) -> list[Child]:
        row = given.get("children")
        if row is None or (not row.opener and row.value is None):
            return []
        if not row.opener:
            raise InputError("this should be a list of children.", 'Write "children": [1, 2].', row.place)
        if row.is_dict and is_node(row) and row.items:
            return [(None, row)]
        odds = given.get("probabilities")
        if odds and len(odds.items) != len(row.items):
            raise InputError("there is not one probability for each child.", "Give as many of each.", odds.place)
        labels = [each.as_text("a probability") for each in odds.items] if odds else [None] * len(row.items)
        if not row.is_dict:
            return list(zip(labels, row.items, strict=True))
        self._on_guess()
        return [(child.key, child) for child in row.items]

    def _fill(self, given: dict[str, Item], node: Sketch, is_inner: bool) -> None:
        def text(*roles: str) -> str | None:
            return next(
                (found for r in roles if r in given and (found := given[r].as_text(f"a {r}")) is not None), None
            )

        node.kind = self._kind(given, is_inner) or node.kind
        node.label = text("probability", "label", "move")
        node.name = text("name") or (given["id"].word if "id" in given else None) or node.name
        if "estimate" in given:
            node.estimate = _held(given["estimate"])
        if "value" in given:
            node.value = _held(given["value"])
        if is_inner and node.value is not None:
            node.kind = node.kind or as_kind(node.value)
            self._on_guess()
        if not is_inner and given.keys() == {"label"} and read_number(node.label or "") is not None:
            node.value, node.label, given = node.label, None, given | {"value": given["label"]}
            self._on_guess()
        if (expression := text("expression")) is not None:
            if node.value is not None or is_inner:
                raise InputError("a node has both an expression, and a value or children.", "Keep one of the two.")
            node.value = read_expression(expression)
        if not is_inner and not given.keys() & {"value", "expression", "estimate"} and not node.kind and not node.name:
            fix = 'Give it one of them. A blank leaf has "value": null.'
            raise InputError("a node has neither a value nor children.", fix)
        if not is_inner and node.value is None:
            node.value, node.estimate = node.estimate, None
        if not is_inner and node.value is not None and "kind" in given and node.kind not in (None, LEAF):
            self._on_guess()

    def _kind(self, given: dict[str, Item], is_inner: bool) -> str | None:
        own = self._levels.rules.own_kinds
        if "kind" in given and (word := given["kind"].as_text("a kind")) is not None:
            if word.strip().lower() == LEAF:
                return LEAF
            return as_kind(word, own) if as_kind(word) and not word[-1].isdigit() else self._levels.named(word)
        if not is_inner and "value" in given:
            return None
        for side, other in (("max", "min"), ("min", "max")):
            if side in given and given[side].value in (True, False):
                return side if given[side].value else other
        word = (given["type"].as_text("a kind") or "") if "type" in given else ""
        if _NO_KIND.fullmatch(word):
            return None
        if kind := kind_in(word, own)[0]:
            return kind
        fix = "Write max, min, chance or p1, p2, ... there, or leave the key out and give --levels."
        raise InputError(f"it is not clear whose turn {cite(word)} is.", fix, given["type"].place)


def _held(item: Item) -> object:
    """A number, a name or a payoff vector."""
    for inner in (inner for inner in item.items if inner.opener or item.is_dict):
        raise InputError("this is not a value.", "Write a number, or a payoff vector like [1, 2].", inner.place)
    return tuple(inner.value for inner in item.items) if item.opener else item.value
