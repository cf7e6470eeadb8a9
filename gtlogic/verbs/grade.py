"""`grade`: check a student's answer, and name the usual mistake that would explain it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Unpack

from ..core.errors import InputError, cite
from ..core.exact import Value
from ..core.outline import Outline
from ..formats.reading import Reading, as_tree
from ..queries.alpha_beta import brief_run, refuse_blanks_read
from ..queries.arguments import read_tree, time_limited
from ..queries.options import Bounds, Range, read_search
from ..queries.replay import searched
from ..queries.shallow import shallow_run
from ..results.run import Run
from ..results.searches import GradeResult, Grading, PruneResult


@time_limited
def grade(
    tree: object = None,
    *,
    pruned: str | int | Sequence[str | int] | None = None,
    value: object = None,
    move: str | int | None = None,
    direction: str = "ltr",
    cutoff: str | None = None,
    bounds: Bounds = None,
    keep: str = "value",
    window: Range | None = None,
    sum: object = None,
    timeout: float | None = None,
    **reading: Unpack[Reading],
) -> GradeResult:
    """Compare a student's pruned leaves, value or move with those of `prune`.

    >>> grade("max(min(3, 5), min(3, 0))", pruned="none").missed
    (4,)
    """
    if pruned is None and value is None and move is None:
        raise InputError("there is no answer to grade.", "Give --pruned (5,6 or none), --value or --move.")
    outline = Outline(read_tree(tree, reading))
    said_pruned = None if pruned is None else outline.numbers(outline.find_leaves(pruned))
    said_value = None if value is None else _read_value(value)
    said_move = None if move is None else outline.find_move(move)
    search = read_search(outline, direction, cutoff, bounds, keep, window, korf=True)
    key = searched(
        search, total=sum, explain=() if pruned is None or search.by_definition else outline.leaves, reasons=0
    )
    if search.by_definition and said_pruned not in (None, key.pruned):  # there, each reason costs a search of its own
        key = searched(search, explain=list(map(outline.leaf, set(key.pruned).symmetric_difference(said_pruned or ()))))
    if said_move is not None and key.move is None:
        raise InputError("this search has no move to grade.", "Leave out --move.")
    right, given = set(key.pruned), set(key.pruned if said_pruned is None else said_pruned)
    value_correct = (
        None if said_value is None else said_value in (key.value, _kept_field(key), key.failed and key.returned)
    )
    move_correct = None if said_move is None else said_move == key.move
    slips = _slips(key.details) if right != given else ()
    return GradeResult(
        outline,
        correct=right == given and False not in (value_correct, move_correct),
        missed=tuple(sorted(right - given)),
        extra=tuple(sorted(given - right)),
        diagnosis=tuple(name for name, run in slips if run.pruned == said_pruned),
        value_correct=value_correct,
        move_correct=move_correct,
        conventions=key.conventions,
        details=Grading(key, said_value, said_move),
    )


def _kept_field(key: PruneResult) -> Value | None:
    """The only part of the value that a search with `--keep FIELD` is sure to learn."""
    keep = key.details.search.keep
    return key.value[key.fields.index(keep)] if keep in key.fields and isinstance(key.value, tuple) else None


def _read_value(given: object) -> Value:
    with suppress(InputError):
        if (value := as_tree(tuple(given) if isinstance(given, list) else given).value) is not None:
            return value
    raise InputError(f"--value {cite(given)} is not a value.", "Write it like 3, -2.5, 7/2 or (1, 2, 3).")


def _slips(key: Run) -> Iterator[tuple[str, Run]]:
    """The searches that differ from the right one in one usual way."""
    search = key.search
    cutoffs = () if search.by_definition or search.keep == "move" else ("strict", "equal")
    others = [(c, replace(search, cutoff=c), None) for c in cutoffs if c != search.cutoff]
    others += [(d, replace(search, direction=d), None) for d in ("ltr", "rtl") if d != search.direction]
    mistakes = [] if search.outline.has_players or search.by_definition else ["no-deep-cutoffs", "fresh-root-window"]
    for name, other, mistake in [*others, *((name, search, name.replace("-", "_")) for name in mistakes)]:
        with suppress(InputError):  # a search that would read a blank leaf explains nothing
            if search.by_definition:
                yield name, searched(other, reasons=0).details
                continue
            run = shallow_run(other, key.total) if search.outline.has_players else brief_run(other, mistake=mistake)
            refuse_blanks_read(run)
            yield name, run
