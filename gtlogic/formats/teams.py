"""`--team`: a game of several players, seen as one team against the rest."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from ..core.errors import InputError
from ..core.exact import to_count
from ..core.expressions import Expression, as_expression
from ..core.kinds import player_of
from ..core.tree import Amount, Tree, changed, contents_of, distinct_nodes, rules_of

Team: TypeAlias = str | int | Sequence[int] | None


def two_sided(tree: Tree, team: Team) -> Tree:
    """The tree in which the team's nodes are max, the others min, and a leaf is the team's total."""
    if rules_of(tree):
        raise InputError("--team cannot use rules of your own.", "Leave out one of the two. A rule can add up fields.")
    if not tree.players:
        raise InputError("--team needs payoff vectors, and this tree has none.", "Leave out --team.")
    listed = team.lower().replace("p", "").replace(",", " ").split() if isinstance(team, str) else team
    members = {to_count(p, "a player of --team", 1) for p in (listed if isinstance(listed, Iterable) else [listed])}
    if not members or max(members) > tree.players:
        cause = f"player {max(members)} of --team has no payoff." if members else "--team names no player."
        raise InputError(cause, f"The players are 1 to {tree.players}; write a team like 1 or 1,2.")
    built: dict[int, Tree] = {}
    for node in distinct_nodes(tree):
        player, held = player_of(node.kind), contents_of(node)
        total = _total([held[p - 1] for p in sorted(members)]) if isinstance(held, tuple) else None
        if isinstance(guess := node.estimate, tuple) and len(guess) != tree.players:
            raise InputError("an estimate is not of the same sort as the leaves.", "Give it a number for each player.")
        built[id(node)] = changed(
            node,
            kind=node.kind if not player else "max" if player in members else "min",
            children=[built[id(child)] for child in node.children],
            value=total,
            name=node.name if total is None or total.atom is None else None,  # an unknown's name is its leaf's
            estimate=sum(guess[p - 1] for p in members) if isinstance(guess, tuple) else None,
        )
    return built[id(tree)]


def _total(payoffs: list[Amount]) -> Expression:
    return Expression.sum(map(as_expression, payoffs))
