"""A tree as facts. Only ids and numbers go in; names and labels stay in Python."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from ..core.exact import Number, Value
from ..core.kinds import player_of
from ..core.outline import Outline
from .scales import Ranks, Rationals, Scale


def leaf_numbers(outline: Outline) -> set[Number]:
    """The numbers on the leaves, payoffs included."""
    values = {outline.nodes[leaf].value for leaf in outline.leaves}
    return {n for v in values if v is not None for n in (v if isinstance(v, tuple) else (v,))}


def scale_for(outline: Outline, more: Iterable[Number] = (), arithmetic: bool = False) -> Scale:
    """The fastest scale that serves a tree and some more numbers."""
    if arithmetic or outline.has_chance:
        return Rationals()
    return Ranks({0, *leaf_numbers(outline), *more})


def tree_facts(outline: Outline, scale: Scale, values: Mapping[int, Value] | None = None) -> list[str]:
    """The facts of `lib/shape.lp`, with `values` in place of what some leaves hold.

    An unknown is named by the id of its first leaf.
    """
    facts, term, values = [], scale.term, values or {}
    for at, (node, children) in enumerate(zip(outline.nodes, outline.children, strict=True)):
        if children:
            player = player_of(node.kind)
            facts.append(f"node({at},player({player}))." if player else f"node({at},{node.kind}).")
            facts += [f"child({at},{position},{child})." for position, child in enumerate(children, 1)]
            if node.probabilities and len(set(node.probabilities)) > 1:
                facts += [f"weight({at},{i},{term(p)})." for i, p in enumerate(node.probabilities, 1)]
        elif isinstance(value := values.get(at, node.value), tuple):
            facts += [f"payoff({at},{player},{term(payoff)})." for player, payoff in enumerate(value, 1)]
        elif value is not None:
            facts.append(f"utility({at},{term(value)}).")
    if len(outline) == 1:
        facts.append("leaf(0).")
    for first, leaves in outline.unknowns.items():
        facts += [f"name({leaf},{first})." for leaf in leaves if leaf not in values]
    return facts
