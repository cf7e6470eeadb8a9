"""Lists that are read as they always were, but may have been meant otherwise."""

import re

from ..core.errors import cite
from ..core.kinds import find_kind, player_of
from ..core.notes import note
from ..core.polynomials import Polynomial
from ..core.tree import Tree, distinct_nodes, expression_of
from .readers.lists import LevelKinds

_OPENS = re.compile(r"\[\s*+(?P<first>[^\s\[\]()]*+)(?P<is_leaf>\s*+\])?")


def is_forest(text: str) -> bool:
    """Whether there are no commas, and each inner bracket begins with a kind: `[MAX [MIN [6] [11]] [4]]`."""
    if not re.match(r"\s*+\[\s*+[^\W\d]", text) or re.search("[,(]", text):
        return False
    return all(find_kind(bracket["first"]) or bracket["is_leaf"] for bracket in _OPENS.finditer(text))


def begins_with_a_kind(text: str) -> bool:
    """`["max", ...]`."""
    first = re.match(r"""\s*+(?:\w++\s*+=\s*+)?+\[\s*+["'“‘](\w++)["'”’]\s*+,""", text)
    return bool(first and find_kind(first[1]))


def has_named_leaves(tree: Tree, kinds: LevelKinds) -> bool:
    """Whether what was read as payoff vectors is leaves like `("a", 6)`, or edges. It is not if a player is written."""
    if tree.players != 2 or kinds.rules or any(map(player_of, kinds.given)):
        return False
    nodes = distinct_nodes(tree)
    if sum(bool(player_of(node.kind)) for node in nodes) > kinds.uses:
        return False
    held = [expression_of(node) or node.value for node in nodes if not node.children]
    pairs = [vector for vector in held if isinstance(vector, tuple)]
    names = {first for first, _ in pairs}
    if not all(isinstance(name, Polynomial) and name.atom for name in names):
        return False
    unknown = [second for _, second in pairs if isinstance(second, Polynomial)]
    return not unknown or (tree.depth == 1 and not names.isdisjoint(unknown))


def note_doubts(tree: Tree, kinds: LevelKinds, text: str | None) -> None:
    """`text` is what the tree was read from, if that was a text."""
    if not kinds.uses:
        return
    width = len(tree.children)
    if tree.depth == 1 and len(kinds.given) != 1 and all(leaf.value is not None for leaf in tree.children):
        shapes = [f"{base}^{n}" for base in range(2, 33) for n in range(2, 18) if base**n == width]
        if shapes and not any(leaf.label or leaf.name for leaf in tree.children):
            shown = cite(f"[{', '.join(map(str, tree.children[:20]))}]")
            fix = f"If they are the leaves of a complete tree, give --shape {' or --shape '.join(shapes)}."
            note(f"{shown} is read as one {tree.kind} node with {width:,} leaves.\n{fix}")
    if tree.depth > 1 and _is_unknown(tree.children[0]):
        inner = [node for node in distinct_nodes(tree) if node.children]
        lists = [node for node in inner if len(node.children) > 1]
        has_strings = text is None or "," not in text or re.search("[\"'“‘]", text)
        if (
            has_strings
            and len(lists) > 1
            and len(inner) == kinds.uses
            and all(_is_unknown(n.children[0]) for n in lists)
        ):
            cause = f"{cite(tree.children[0].name)} and the first item of each other list are read as unknown leaves."
            note(f"{cause}\nIf each list begins with the name of its node, give --from named.")


def _is_unknown(node: Tree) -> bool:
    return not node.children and node.value is None and node.name is not None and node.expression is None
