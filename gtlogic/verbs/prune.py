"""`prune`: what alpha-beta reads, returns and cuts on one tree."""

from dataclasses import replace
from typing import Unpack

from ..core.outline import Outline
from ..formats.reading import Reading
from ..queries.arguments import choice, read_tree, time_limited
from ..queries.options import Bounds, Range, read_search
from ..queries.replay import searched
from ..render.reasons import cuts, steps
from ..results.searches import PruneResult


@time_limited
def prune(
    tree: object = None,
    *,
    direction: str = "ltr",
    cutoff: str | None = None,
    bounds: Bounds = None,
    keep: str = "value",
    window: Range | None = None,
    fail: str = "soft",
    sum: object = None,
    trace: bool = False,
    why: str | int | None = None,
    details: str = "text",
    timeout: float | None = None,
    **reading: Unpack[Reading],
) -> PruneResult:
    """Search a tree with alpha-beta: Star1 under chance nodes, Korf's pruning for payoff vectors.

    Under rules of your own, the definition of pruning decides. There `details="none"` spares the reasons for the cuts.

    >>> prune([[3, 12, 8], [2, 4, 6], [14, 5, 2]]).pruned
    (5, 6)
    """
    outline = Outline(read_tree(tree, reading))
    asked = [] if why is None else [outline.find_leaf(why)]
    search = read_search(outline, direction, cutoff, bounds, keep, window, korf=True)
    reasons = len(outline) if trace else 0 if choice(details, "details", "page", "text", "none") == "none" else None
    result = searched(search, choice(fail, "--fail", "soft", "hard"), sum, asked, reasons)
    return replace(
        result,
        trace=tuple(steps.trace(result.details)) if trace else None,
        why=cuts.why(result.details, asked[0]) if asked else None,
    )
