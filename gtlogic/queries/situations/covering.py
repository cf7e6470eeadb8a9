"""A few situations that between them prune every leaf that can be pruned."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ...conditions.formula import TRUE, Formula
from ...core import progress
from ...solver.program import Atoms
from . import extremes
from .finding import awkwardness, over_integers
from .model import Model
from .orderings import LevelModel, enough_cuts, ties_are_impossible
from .question import Assignment, Question
from .sweep import sweep
from .values import ValueModel

_SHOW_LEVELS = """
steered.
#show rise(0, N, C) : high(of(alpha, N), C).
#show rise(1, N, C) : high(of(beta, N), C).
#show cut(N) : closed(N), child(Parent, _, N), not skipped(Parent).
"""


class Levels(NamedTuple):
    """The windows of an ordering, with levels for numbers."""

    windows: dict[int, list[int]]
    cuts: list[int]  # the topmost nodes that it shows to be pruned


class Witness(NamedTuple):
    assignment: Assignment
    pruned: set[int]  # leaf ids
    levels: Levels | None = None


class Cover(NamedTuple):
    witnesses: list[Witness]
    ever_read: set[int]  # of the leaves that some witness prunes


def cover(question: Question, leaves: set[int]) -> Cover:
    outline = question.outline
    if outline.has_chance and len(outline.unknowns) > 1 and extremes.applies(question):
        found = [Witness(*witness) for witness in extremes.witnesses(question, leaves)]
        return Cover(found, extremes.ever_read(question))
    if question.method() == "sweep":
        pieces = sweep(question, [], leaves=True)
        found = [Witness(piece.assignment(question), leaves & piece.pruned) for piece in pieces]
        always = frozenset.intersection(*(piece.pruned for piece in pieces))
        return Cover(sorted(found, key=lambda witness: awkwardness(witness.assignment)), leaves - always)
    model = _model(question)
    found = list(_witnesses(model, leaves))
    if not found and question.given != TRUE and not model.program.satisfiable([]):
        raise question.no_situation()
    prunable = {leaf for witness in found for leaf in witness.pruned}
    ever_read = {leaf for _, read in _gather(model, "visited", prunable) for leaf in read}
    if whole := over_integers(question, [witness.assignment for witness in found]):
        found[:0] = _witnesses(_model(whole), prunable)
    return Cover(found, ever_read)


def _model(question: Question) -> Model:
    show = "#show skipped(L) : skipped(L), leaf(L). #show visited(L) : visited(L), leaf(L)."
    if question.method() == "values":
        return ValueModel(question, [], show=show + "watched(L) :- leaf(L).")
    one_window = Formula("skipped", (0,)), Formula("visited", (0,))
    cuts = enough_cuts(question, *one_window)
    if ties_are_impossible(question):
        cuts = min(cuts, enough_cuts(question, Formula("below", ())))
    return LevelModel(question, [], cuts, show=show + _SHOW_LEVELS, files=["prunable.lp", "lib/conditions.lp"])


def _witnesses(model: Model, leaves: set[int]) -> Iterator[Witness]:
    for atoms, pruned in _gather(model, "skipped", leaves):
        windows: dict[int, list[int]] = defaultdict(lambda: [0, 0])
        for end, at, _ in atoms["rise"]:
            windows[at][end] += 1
        levels = Levels(windows, [at for (at,) in atoms["cut"]]) if isinstance(model, LevelModel) else None
        yield Witness(model.assignment(atoms), pruned, levels)


def _gather(model: Model, goal: str, leaves: set[int]) -> Iterator[tuple[Atoms, set[int]]]:
    """Brave reasoning, keeping the answer sets: ask for a leaf not yet covered until there is none."""
    program = model.program
    missing = {leaf: program.literal(f"{goal}({leaf})") for leaf in sorted(leaves)}
    while missing:
        progress.report(f"{len(missing):,} leaves not yet seen {goal}")
        atoms = program.solve([switch := program.seeking(list(missing.values()))])
        program.forbid([switch])
        if atoms is None:
            return
        reached = leaves & {leaf for (leaf,) in atoms[goal]}
        missing = {leaf: literal for leaf, literal in missing.items() if leaf not in reached}
        yield atoms, reached
