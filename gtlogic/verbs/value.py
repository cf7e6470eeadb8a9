"""`value`: what each node is worth, and the best moves."""

from typing import Unpack

from ..core.tree import is_merged
from ..formats.reading import Reading
from ..queries.arguments import known_leaves, read_tree, time_limited
from ..queries.valuation import evaluate
from ..results.searches import ValueResult


@time_limited
def value(tree: object = None, *, timeout: float | None = None, **reading: Unpack[Reading]) -> ValueResult:
    """The value of a tree and of each of its nodes: minimax, expectimax or max^n, as the nodes say.

    >>> value("max(min(3, 12), chance(2, 5))").value
    Fraction(7, 2)
    """
    game = read_tree(tree, reading)
    outline = known_leaves(game, "value", merge=is_merged(game))
    found = evaluate(outline)
    line, at = [], 0
    while move := found.move(at):
        line.append(move)
        at = outline.children[at][move - 1]
    tied = found.best_moves.items() if outline.has_players else ()
    return ValueResult(
        outline,
        value=found.values[0],
        move=found.move(),
        move_label=outline.move_label(found.move()),
        best_moves=tuple(found.best_moves.get(0, ())),
        line=tuple(line),
        tie_breaks=tuple(
            node for node, moves in tied if len({found.values[outline.children[node][m - 1]] for m in moves}) > 1
        ),
        details=found,
    )
