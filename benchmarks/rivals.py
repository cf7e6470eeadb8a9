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


def plain_minimax(game: Any, state: Any) -> Any:
    """Minimax by plain recursion on the rules of a `gt.Game`."""
    values = [plain_minimax(game, after) for _, after in game.moves(state)]
    return (max if game.turn(state) == "max" else min)(values) if values else game.score(state)


def z3_prunable(tree: gt.Tree) -> list[int]:
    """A leaf is prunable if some distinct values before it make the root independent of it, whatever follows.

    Only the path to the leaf is written out. Each sibling of the path is one variable, as it can take any value.
    """
    import z3

    def paths(node: gt.Tree) -> list[list[tuple[gt.Tree, int]]]:
        below = [[*path, (node, at)] for at, child in enumerate(node.children) for path in paths(child)]
        return below or [[]]

    def value(kind: str, ranked: list[Any]) -> Any:
        for end in range(len(ranked) - 1, 0, -1):  # a sorting network
            for at in range(end):
                a, b = ranked[at : at + 2]
                ranked[at : at + 2] = z3.If(a <= b, a, b), z3.If(a <= b, b, a)
        return ranked[{"min": 0, "max": -1, "median": len(ranked) // 2}[kind]]

    found = []
    for number, path in enumerate(paths(tree), 1):
        roots = [z3.Real("one"), z3.Real("other")]
        earlier: list[Any] = []
        later = [*roots]
        for level, (node, at) in enumerate(path):
            row = [z3.Real(f"v{level}_{sibling}") for sibling in range(len(node.children))]
            earlier, later = earlier + row[:at], later + row[at + 1 :]
            roots = [value(node.kind, [*row[:at], root, *row[at + 1 :]]) for root in roots]
        solver = z3.Solver()
        solver.add(*([z3.Distinct(earlier)] if earlier else []), z3.ForAll(later, roots[0] == roots[1]))
        verdict = solver.check()
        assert verdict != z3.unknown
        found += [number] * (verdict == z3.sat)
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
