"""Negamax with one slip. Find it with

gtlogic check examples/check/negamax.py --call 'search(tree, -inf, inf)'
"""

from typing import Any


def search(node: Any, alpha: float, beta: float, sign: int = 1) -> float:
    if not isinstance(node, list):
        return float(sign * node)
    best = -float("inf")
    for child in node:
        best = max(best, -search(child, -alpha, -beta, -sign))
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    return best
