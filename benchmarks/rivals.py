"""The other ways to get the same answers."""

from __future__ import annotations

from typing import Any

import gtlogic as gt


def plain_value(tree: gt.Tree) -> Any:
    """Minimax by plain recursion."""
    if not tree.children:
        return tree.value
    return (max if tree.kind == "max" else min)(map(plain_value, tree.children))


def plain_alpha_beta(tree: gt.Tree) -> tuple[Any, int]:
    """The value and the number of leaves read, by the textbook's recursion."""
    read = 0

    def search(node: gt.Tree, alpha: Any, beta: Any) -> Any:
        nonlocal read
        if not node.children:
            read += 1
            return node.value
        for child in node.children:
            found = search(child, alpha, beta)
            alpha, beta = (max(alpha, found), beta) if node.kind == "max" else (alpha, min(beta, found))
            if alpha >= beta:
                break
        return alpha if node.kind == "max" else beta

    return search(tree, float("-inf"), float("inf")), read


def z3_prunable(tree: gt.Tree, count: int) -> list[int]:
    """A leaf is prunable if some distinct values before it make the root independent of it, whatever follows."""
    import z3

    def root(leaves: list[Any]) -> Any:
        row = iter(leaves)

        def value(node: gt.Tree) -> Any:
            if not node.children:
                return next(row)
            ranked = [value(child) for child in node.children]
            for end in range(len(ranked) - 1, 0, -1):  # a sorting network
                for at in range(end):
                    a, b = ranked[at : at + 2]
                    ranked[at : at + 2] = z3.If(a <= b, a, b), z3.If(a <= b, b, a)
            return ranked[{"min": 0, "max": -1, "median": len(ranked) // 2}[node.kind]]

        return value(tree)

    leaves, other, found = [z3.Real(f"v{at}") for at in range(count)], z3.Real("other"), []
    for at in range(count):
        solver = z3.Solver()
        solver.add(*([z3.Distinct(leaves[:at])] if at else []))
        solver.add(z3.ForAll([other, *leaves[at:]], root(leaves) == root([*leaves[:at], other, *leaves[at + 1 :]])))
        verdict = solver.check()
        assert verdict != z3.unknown
        found += [at + 1] * (verdict == z3.sat)
    return found


def memoised_spiel(state: Any, known: dict[str, float]) -> float:
    """Minimax over OpenSpiel's states, solving each position once."""
    if (key := str(state)) not in known:
        if state.is_terminal():
            known[key] = state.returns()[0]
        else:
            values = [memoised_spiel(state.child(action), known) for action in state.legal_actions()]
            known[key] = max(values) if state.current_player() == 0 else min(values)
    return known[key]
