"""The value of each node of a tree whose leaves are known."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from ..core.exact import Number, Value, Vector
from ..core.outline import Outline
from ..core.search import Search
from ..results.searches import Valuation
from ..solver.facts import scale_for, search_facts
from ..solver.program import Program
from ..solver.scales import Scale


def read_vectors(atoms: list[list[Any]], scale: Scale) -> dict[int, Vector]:
    """Each node's payoff vector, from atoms of the form (node, player, payoff)."""
    payoffs: dict[int, list[Number]] = defaultdict(list)
    for node, _, code in sorted(atoms, key=lambda atom: atom[1]):
        payoffs[node].append(scale.number(code))
    return {node: tuple(vector) for node, vector in payoffs.items()}


def evaluate(outline: Outline, leaves: Mapping[int, Value] | None = None) -> Valuation:
    """Solve a tree, with `leaves` in place of what some leaves hold."""
    search, leaves = Search(outline), leaves or {}
    scale = scale_for(search, (v for v in leaves.values() if not isinstance(v, tuple)))
    atoms = Program(
        "maxn" if outline.has_players else "minimax", search_facts(search, scale, leaves), scale, {}
    ).answer()
    values: list[Value]
    if outline.has_players:
        vectors = read_vectors(atoms["value"], scale)
        values = [vectors[node] for node in range(len(outline))]
    else:
        known = {node: scale.number(code) for node, code in atoms["worth"]} | dict(leaves)
        values = [
            known[at] if at in known or node.value is None else node.value for at, node in enumerate(outline.nodes)
        ]
    best_moves: dict[int, list[int]] = {}
    for node, move in sorted(atoms["best"]):
        best_moves.setdefault(node, []).append(move)
    return Valuation(values, best_moves)
