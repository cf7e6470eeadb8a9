"""A text in brackets, or Python's own lists, tuples and dictionaries: which of the readers takes it."""

import re
from collections.abc import Sequence

from ...core.errors import InputError
from ..readers.lists import LevelKinds
from .captions import as_kind
from .literals import Item
from .nesting import Nesting, Style, style_of
from .objects import is_node, role_of
from .sketch import Draft, Sketch
from .tables import Table, is_table

_WRAPPER = re.compile(r"(?i)(?:game|minimax)?[_ ]?(?:tree|root|game|data)(?:_?node)?")
_LISP_DEFINITION = ("define", "def", "setq", "setf", "defvar", "defparameter")


def rules_in(items: Sequence[Item]) -> str:
    """The lines under the root's key `rules`, which are needed before any node is made."""
    for entry in (entry for item in items[:1] if item.is_dict for entry in item.items):
        if role_of(str(entry.key)) == "rules":
            return "\n".join(line.as_text("a rule") or "" for line in (entry.items if entry.opener else [entry]))
    return ""


def read(items: list[Item], levels: LevelKinds, named: bool = False) -> Draft:
    """With `named`, each list begins with its name."""
    items = _statements(items)
    if not items:
        raise InputError("there is no tree.", "Write one like [[3, 12], [2, 4]].")
    if len(items) > 1:
        return Draft(Table(levels).read(items, are_statements=True))
    (top,) = items
    settings = [entry for entry in top.items if top.is_dict and not entry.opener]
    cutoff = next((entry.value for entry in settings if role_of(str(entry.key)) == "cutoff"), None)
    item, kind = _unwrapped(top, levels)
    if is_table(item):
        root, guessed = Table(levels).read(item.items if item.is_dict else [item]), True
    else:
        root, guessed = _nested(item, levels, named)
    root.kind = root.kind or kind
    return Draft(root, guessed or item is not top, cutoff)


def _statements(items: list[Item]) -> list[Item]:
    """`A: B C` lists children without brackets, up to the end of its line."""
    found: list[Item] = []
    for item in items:
        last = found[-1] if found else None
        if item.value == "." and not item.opener:  # Prolog's
            continue
        goes_on = (
            last and last.key and item.key is None and last.place and item.place and last.place.line == item.place.line
        )
        if last and goes_on and (not last.opener or last.opener == "row"):
            if not last.opener:
                found[-1] = last = Item(
                    last.place, "row", key=last.key, items=[Item(last.place, "", last.value, last.text)]
                )
            last.items.append(item)
        else:
            found.append(item)
    return found


def _unwrapped(item: Item, levels: LevelKinds) -> tuple[Item, str | None]:
    """The tree in an assignment or an outer object, and the kind that is given there for its root."""
    kind = None
    while True:
        if item.opener == "(" and len(item.items) == 3 and item.items[0].word in _LISP_DEFINITION:
            item = item.items[2]
            continue
        quoted = [inner for inner in item.items if inner.opener]
        if (
            item.opener == "("
            and len(quoted) == 1
            and re.fullmatch(r"(?i)minimax|alpha.?beta", item.items[0].word or "")
        ):
            item = quoted[0]  # a call of the search
            continue
        if not item.is_dict or is_table(item) or any(role_of(str(e.key)) in ("children", "value") for e in item.items):
            return item, kind
        inside = [entry for entry in item.items if entry.opener and _WRAPPER.fullmatch(str(entry.key))]
        if len(inside) != 1:
            return item, kind
        for entry in item.items:
            if (role := role_of(str(entry.key))) in ("max", "min") and entry.value in (True, False):
                kind = "max" if (role == "max") == entry.value else "min"
            elif role not in ("name", "id"):
                kind = as_kind(entry.word, levels.rules.own_kinds) or kind
        item = inside[0]


def _nested(item: Item, levels: LevelKinds, named: bool) -> tuple[Sketch, bool]:
    root = Sketch(item.place)
    if item.is_dict and len(item.items) == 1 and not is_node(item):  # {"A": {...}}
        item = item.items[0]
        root.name = item.key
    style = style_of([item], levels, named)
    if not style.loose and item.is_row and item.items and as_kind(item.items[0].word, levels.rules.own_kinds):
        kinds_first = Nesting(levels, Style(loose=True, players=style.players))
        first = kinds_first.fill(item, Sketch(item.place))
        if all(node.kind for node in kinds_first.inner):
            return first, True
    nesting = Nesting(levels, style)
    nesting.guessed |= root.name is not None
    nesting.fill(item, root)
    nesting.take_kinds_from_names()
    return root, nesting.guessed
