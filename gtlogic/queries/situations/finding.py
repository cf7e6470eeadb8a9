"""Searching for situations in which a formula holds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, islice, product
from random import Random

from ...conditions.formula import TRUE, Formula, all_of, below, conjuncts, node, number, parts
from ...core.exact import Number, is_infinite, size
from ...solver.facts import leaf_numbers
from ...solver.program import Atoms
from ..options import Interval
from .model import OPTIMISING, PREFERENCES, RANDOM, Model
from .orderings import AnchorModel, LevelModel, enough_cuts, items
from .question import Assignment, NoSituation, Question
from .sweep import sweep
from .values import ValueModel

_FEW_ITEMS = 100  # up to here, a cut for each unknown and number is cheaper than the fewest that will do
_FEW_TRIPLES = 100_000  # provided that there are no more triples than this to keep in order
_SMALL = 20_000  # unknowns times numbers: up to here a second search, over the integers, is cheap


def model_for(
    question: Question,
    alternatives: Sequence[Formula],
    also: Sequence[Formula] = (),
    options: Sequence[str] = PREFERENCES,
    show: str = "",
) -> Model:
    """A model that loses no situation of any of the alternatives, and settles the comparisons in `also`."""
    formulas = [*alternatives, *also]
    if question.method(*formulas) == "values":
        return ValueModel(question, formulas, options, show)
    compared = {part.args[0] for part in parts(*also) if part[0] == "node"} & question.spans.keys()
    cuts = enough_cuts(question, *alternatives, spare=2 * len(compared))
    everything = items(question, formulas)
    if also and everything <= max(_FEW_ITEMS, 3 * cuts) and len(question.spans) ** 2 * everything <= _FEW_TRIPLES:
        return AnchorModel(question, alternatives)
    return LevelModel(question, formulas, cuts, options, show, pinpoint=sorted(compared))


def _solved(question: Question, formula: Formula) -> tuple[Model, Atoms] | None:
    """An answer set. Orderings start with few cuts, and double them until there is one or cannot be."""
    if question.method(formula) == "values":
        model: Model = ValueModel(question, [formula])
        atoms = model.program.solve([model.literal(formula)])
        return None if atoms is None else (model, atoms)
    demands, cuts = conjuncts(formula), min(2, enough := enough_cuts(question, formula))
    while True:
        model = LevelModel(question, demands, cuts)
        atoms = model.program.solve([model.literal(part) for part in demands])
        if atoms is not None:
            return model, atoms
        # The parts to blame may need far fewer cuts than the whole.
        core = set(model.program.core)
        blamed = {literal: part for part in demands if (literal := model.literal(part)) in core}
        if cuts >= enough or cuts >= enough_cuts(question, all_of(blamed.values())):
            return None
        cuts = min(2 * cuts, enough)


def over_integers(question: Question, assignments: Sequence[Assignment]) -> Question | None:
    """The question over all integers, if it is worth asking because these situations have fractions."""
    fractions = any(not isinstance(value, int) for found in assignments for value in found.values())
    if fractions and len(question.spans) * len(leaf_numbers(question.outline)) <= _SMALL:
        with suppress(NoSituation):
            return replace(question, values=Interval()).checked()
    return None


def one_situation(question: Question, formula: Formula) -> Assignment | None:
    """A situation with small numbers, or None if there is none."""
    if question.method(formula) == "sweep":
        found = [piece.assignment(question) for piece in sweep(question, [formula]) if formula in piece.holding]
        return min(found, key=awkwardness, default=None)
    solved = _solved(question, formula)
    if solved is None:
        if formula == TRUE or (question.given != TRUE and _solved(question, TRUE) is None):
            raise question.no_situation()
        return None
    model, atoms = solved
    assignment = model.assignment(atoms)
    if isinstance(model, LevelModel) and (whole := over_integers(question, [assignment])):
        again = LevelModel(whole, [formula], model.cuts + 2)
        if (better := again.program.solve([again.literal(formula)])) is not None:
            return again.assignment(better)
    return assignment


def awkwardness(assignment: Assignment) -> tuple[bool, Number]:
    return any(not isinstance(v, int) for v in assignment.values()), sum(map(size, assignment.values()))


def situations(question: Question, formula: Formula, count: int, seed: int | None) -> list[Assignment]:
    """Situations that differ in their order of values: `count` of them, or all there are."""
    if count == 1 and seed is None:
        return [found] if (found := one_situation(question, formula)) is not None else []
    orders: set[tuple[int, ...]] = set()
    numbers = [n for n in leaf_numbers(question.outline) if not is_infinite(n)]

    def is_new(assignment: Assignment) -> bool:
        values = [*(assignment[unknown] for unknown in question.spans), *numbers]
        rank = {value: at for at, value in enumerate(sorted(set(values)))}
        known = len(orders)
        orders.add(tuple(rank[value] for value in values))
        return len(orders) > known

    return list(islice(filter(is_new, _candidates(question, formula, seed, orders)), count))


def _candidates(
    question: Question, formula: Formula, seed: int | None, orders: set[tuple[int, ...]]
) -> Iterator[Assignment]:
    """Situations at random while those bring new orders, and then one of every order."""
    rng = Random(seed or 0)
    spread = None if seed is None else rng
    if question.method(formula) == "sweep":
        pieces = [piece for piece in sweep(question, [formula], by_order=True) if formula in piece.holding]
        found = [piece.assignment(question, spread) for piece in pieces]
        yield from sorted(rng.sample(found, len(found)), key=lambda one: awkwardness(one)[0 if spread else slice(2)])
        return
    solved = _solved(question, formula)
    if solved is None:
        one_situation(question, TRUE)
        return
    if isinstance(solved[0], LevelModel):
        cuts = min(enough_cuts(replace(question, distinct=True), formula, spare=4), solved[0].cuts * 2 + 4)
        model: Model = LevelModel(question, [formula], max(cuts, solved[0].cuts), RANDOM)
    else:
        model = ValueModel(question, [formula], RANDOM)
    repeats = 0
    while repeats < 8:
        known, atoms = len(orders), model.program.solve([model.literal(formula)], seed=rng.randrange(2**31))
        assert atoms is not None
        yield model.assignment(atoms, spread)
        if len(orders) == known:
            yield model.assignment(atoms, rng)
        repeats = repeats + 1 if len(orders) == known else 0
    yield from _every_order(question, formula, spread)


def _every_order(question: Question, formula: Formula, rng: Random | None) -> Iterator[Assignment]:
    unknowns = [node(unknown) for unknown in question.spans]
    numbers = {number(n): n for n in sorted(leaf_numbers(question.outline)) if not is_infinite(n)}
    pairs = [*combinations(unknowns, 2), *product(unknowns, numbers)]
    pairs += [(b, a) for a, b in pairs]
    model = model_for(question, [formula], [TRUE, *(below(a, b) for a, b in pairs)])
    while (atoms := model.program.solve([model.literal(formula)])) is not None:
        yield (assignment := model.assignment(atoms, rng))
        value = numbers | {node(unknown): v for unknown, v in assignment.items()}
        model.program.forbid([model.literal(below(a, b)) * (1 if value[a] < value[b] else -1) for a, b in pairs])


def at_best(question: Question, formula: Formula, most: bool) -> Formula:
    """A formula that also demands the most, or the fewest, pruned leaves that it allows."""
    leaves = question.outline.leaves
    form, ideal = ("reads_at_most", 0) if most else ("reads_at_least", len(leaves))
    perfect = all_of([formula, Formula(form, (ideal,))])
    if question.method(formula) == "sweep":
        reads = [len(leaves) - len(p.pruned) for p in sweep(question, [formula], leaves=True) if formula in p.holding]
        best = (min if most else max)(reads, default=ideal)
    elif not most and _solved(question, perfect):
        best = ideal
    else:
        goal = "skipped" if most else "visited"
        show = f"#show goal(L) : {goal}(L), leaf(L)."
        model = model_for(question, [formula, perfect], options=OPTIMISING, show=show)
        model.program.forbid([-model.literal(formula)])
        model.program.maximise([model.program.literal(f"{goal}({leaf})") for leaf in leaves])
        atoms = model.program.solve()
        best = ideal if atoms is None else len(leaves) - len(atoms["goal"]) if most else len(atoms["goal"])
    return all_of([formula, Formula(form, (best,))])
