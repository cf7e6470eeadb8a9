"""A tree as a Gambit `.efg` game. A tree of numbers becomes a zero-sum game of Max and Min."""

from collections import Counter

from ...core.errors import InputError
from ...core.exact import is_infinite, spell
from ...core.expressions import spell_expression
from ...core.kinds import MEDIANS, player_of
from ...core.outline import Outline
from ...core.tree import Tree, move_labels
from ..shared.escapes import RESPELT, respelt

_SIDES = {"max": 1, "min": 2}


def write(tree: Tree) -> str:
    """The game, one line for each node. Every node has an information set or an outcome of its own."""
    outline = Outline(tree)
    if outline.rules:
        raise InputError("a Gambit game cannot hold rules of your own.", "Convert to gt, json or lp instead.")
    for at in range(len(outline)):
        _check(outline, at)
    players = [f"Player {p + 1}" for p in range(tree.players)] or ["Max", "Min"]
    lines = [f'EFG 2 R "" {{ {" ".join(map(_string, players))} }}', f'"{RESPELT}"', ""]
    sets = [0] * (len(players) + 1)
    for at, node in enumerate(outline.nodes):
        name, value = _string(node.name), node.value
        if node.name is not None and outline.named(node.name)[0] != at:
            name = _string(node.name, at)
        if value is not None:
            payoffs = ", ".join(map(spell, value if isinstance(value, tuple) else (value, -value)))
            lines.append(f't {name} {outline.leaf_number[at]} "" {{ {payoffs} }}')
        elif node.probabilities:
            sets[0] += 1
            actions = " ".join(f'"{n}" {spell_expression(p)}' for n, p in enumerate(node.probabilities, 1))
            lines.append(f'c {name} {sets[0]} "" {{ {actions} }} 0')
        else:
            player = _SIDES.get(node.kind) or player_of(node.kind)
            sets[player] += 1
            labels = move_labels(node)
            times = Counter(labels)
            actions = " ".join(_string(x, n if not x or times[x] > 1 else None) for n, x in enumerate(labels, 1))
            lines.append(f'p {name} {player} {sets[player]} "" {{ {actions} }} 0')
    return "\n".join(lines)


def _check(outline: Outline, at: int) -> None:
    node = outline.nodes[at]
    if node.kind in MEDIANS:
        what = "a median"
    elif not node.children and node.value is None:
        what = "unknown"
    elif at in outline.unknown_odds:
        what = "a chance node with unknown odds"
    elif is_infinite(node.value):
        what = "infinite"
    else:
        return
    cause = f"{outline.name(at)} is {what}, which a Gambit game cannot hold."
    raise outline.refuse(at, cause, "Convert to gt, json or lp instead.")


def _string(text: str | None, number: int | None = None) -> str:
    return f'"{respelt(text or "", number)}"'
