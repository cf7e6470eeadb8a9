"""What the methods share that ground a question, and then put many small questions to that one program."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random

from ..conditions.formula import TRUE, Formula, all_of, below, negated, node, number
from ..core import progress
from ..core.exact import is_infinite
from ..queries.question import Assignment
from ..solver.program import Atoms
from .axes import Axis
from .method import Cover, Method, Orders, Region, Witness
from .model import OPTIMISING, PREFERENCES, Model
from .regions import regions

_MANY_UNKNOWNS = 12
_REPEATS = 8  # random situations in a row that bring no new order


class ByModel(Method):
    @abstractmethod
    def model(
        self, alternatives: Sequence[Formula], also: Sequence[Formula] = (), options: Sequence[str] = PREFERENCES
    ) -> Model:
        """A model that loses no situation of any of the alternatives, and settles the comparisons in `also`."""

    @abstractmethod
    def random_model(self, formula: Formula) -> Model | None:
        """A model that picks situations of a formula at random, or None if it has none."""

    @abstractmethod
    def leaf_model(self) -> Model:
        """A model that loses no way to prune, or to read, any one leaf."""

    @abstractmethod
    def axes(self, formula: Formula) -> list[Axis]:
        """What an answer of `when` may compare."""

    def solved(self, formula: Formula) -> tuple[Model, Atoms] | None:
        """An answer set in which a formula holds."""
        model = self.model([formula])
        atoms = model.program.solve([model.literal(formula)])
        return None if atoms is None else (model, atoms)

    def one_situation(self, formula: Formula) -> Assignment | None:
        if solved := self.solved(formula):
            return self.small_numbers(formula, *solved)
        if formula == TRUE or (self.question.given != TRUE and self.solved(TRUE) is None):
            raise self.question.no_situation()
        return None

    def small_numbers(self, formula: Formula, model: Model, atoms: Atoms) -> Assignment:
        return model.assignment(atoms)

    def candidates(self, formula: Formula, rng: Random, spread: bool, orders: Orders) -> Iterator[Assignment]:
        """Situations at random while those bring new orders, and then one of every order."""
        if (model := self.random_model(formula)) is None:
            self.one_situation(TRUE)
            return
        repeats = 0
        while repeats < _REPEATS:
            known, atoms = len(orders), model.program.solve([model.literal(formula)], seed=rng.randrange(2**31))
            assert atoms is not None
            yield model.assignment(atoms, rng if spread else None)
            if len(orders) == known:
                yield model.assignment(atoms, rng)
            repeats = repeats + 1 if len(orders) == known else 0
        yield from self._every_order(formula, rng if spread else None)

    def _every_order(self, formula: Formula, rng: Random | None) -> Iterator[Assignment]:
        unknowns = [node(unknown) for unknown in self.question.spans]
        numbers = {number(n): n for n in sorted(self.question.outline.leaf_values) if not is_infinite(n)}
        pairs = [*combinations(unknowns, 2), *product(unknowns, numbers)]
        pairs += [(b, a) for a, b in pairs]
        model = self.model([formula], [TRUE, *(below(a, b) for a, b in pairs)])
        while (atoms := model.program.solve([model.literal(formula)])) is not None:
            yield (assignment := model.assignment(atoms, rng))
            value = numbers | {node(unknown): v for unknown, v in assignment.items()}
            model.program.forbid([model.literal(below(a, b)) * (1 if value[a] < value[b] else -1) for a, b in pairs])

    def extreme_reads(self, formula: Formula, fewest: bool) -> int | None:
        leaves = self.question.outline.leaves
        ideal = Formula("reads_at_most", (0,)) if fewest else Formula("reads_at_least", (len(leaves),))
        if not fewest and self.solved(all_of([formula, ideal])):
            return len(leaves)
        goal = "skipped" if fewest else "visited"
        model = self.model([formula, all_of([formula, ideal])], options=OPTIMISING)
        model.program.forbid([-model.literal(formula)])
        model.program.maximise([model.program.literal(f"{goal}({leaf})") for leaf in leaves])
        if (atoms := model.program.solve()) is None:
            return None
        return len(leaves) - len(atoms[goal]) if fewest else len(atoms[goal])

    def cover(self, leaves: set[int]) -> Cover:
        model = self.leaf_model()
        found = witnesses(model, leaves)
        if not found and self.question.given != TRUE and not model.program.satisfiable([]):
            raise self.question.no_situation()
        prunable = {leaf for witness in found for leaf in witness.pruned}
        return Cover(found, {leaf for _, read in _gather(model, "visited", prunable) for leaf in read})

    def regions(self, formula: Formula) -> tuple[Region, Region]:
        if len(self.question.spans) > _MANY_UNKNOWNS:  # "always" and "never" are far cheaper to see than a region
            if self.one_situation(negated(formula)) is None:
                return [frozenset()], None
            if self.one_situation(formula) is None:
                return [], None
        axes = self.axes(formula)
        tests = {comparison: axis.test(comparison) for axis in axes for comparison in axis.comparisons()}
        model = self.model([formula, negated(formula)], [TRUE, *(test for test, _ in tests.values())])
        if not model.program.satisfiable([]):
            raise self.question.no_situation()
        literals = {key: model.literal(test) * (1 if wanted else -1) for key, (test, wanted) in tests.items()}
        return regions(model, axes, literals, formula)


def witnesses(model: Model, leaves: set[int]) -> list[Witness]:
    found = _gather(model, "skipped", leaves)
    return [Witness(model.assignment(atoms), pruned, model.crossings(atoms)) for atoms, pruned in found]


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
