"""The two ways to guess an ordering. `encodings/methods/thresholds.lp` explains the idea."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import TypeAlias

from ..conditions.formula import Formula, Term
from ..core import limits, progress
from ..core.exact import is_infinite
from ..core.kinds import MEDIANS
from ..core.words import count
from ..queries.question import Assignment, Question
from ..results.windows import Crossing, Limit
from ..solver.program import Atoms, TooLarge
from .model import PREFERENCES, Model
from .placing import Slots
from .thresholds import items, ranks

Item: TypeAlias = tuple[str, int]  # ("unknown", its id) or ("number", its rank)

_RULES_PER_STEP = 8  # about how many ground rules one step of a fold costs for each threshold


class OrderModel(Model):
    """What the two ways to guess an ordering share."""

    def __init__(self, question: Question, formulas: Sequence[Formula]) -> None:
        self.ranks = ranks(question, formulas)
        self.slots = Slots(question, self.ranks.finite)
        super().__init__(question, formulas, self.ranks)

    def item_facts(self, thresholds: int, comparisons: int) -> list[str]:
        """The facts about the numbers, unless so many thresholds would make the program too large."""
        outline, numbers = self.question.outline, len(self.ranks.finite)
        steps = len(outline) + comparisons // 2
        steps += sum(len(node.children) ** 2 // 8 for node in outline.nodes if node.kind in MEDIANS)
        if thresholds > 2 and thresholds * steps * _RULES_PER_STEP > limits.GROUND_RULES:
            raise TooLarge.with_fix("Ask about fewer leaves, or use a smaller tree.")
        progress.report(f"searching orderings with {count(thresholds, 'threshold')}")
        facts = [f"define(number({rank}),number({rank}))." for rank in range(numbers)]
        facts += [f"next({rank - 1},{rank})." for rank in range(1, numbers)]
        return facts + (self.slots.facts(self.scale) if self.question.values is not None else [])

    def placed(self, levels: Mapping[Item, int], points: set[int], atoms: Atoms, rng: Random | None) -> Assignment:
        numbers = [levels["number", rank] for rank in range(len(self.ranks.finite))]
        unknowns = {unknown: levels["unknown", unknown] for unknown in self.question.spans}
        return self.slots.place(numbers, unknowns, points, {atom[0]: atom[1] for atom in atoms["takes"]}, rng)


class LevelModel(OrderModel):
    """Orderings as far as some thresholds tell them. Every comparison with a pinpointed unknown is settled."""

    def __init__(
        self,
        question: Question,
        formulas: Sequence[Formula],
        thresholds: int,
        options: Sequence[str] = PREFERENCES,
        pinpoint: Iterable[int] = (),
        report: str = "find",
    ) -> None:
        super().__init__(question, formulas)
        self.thresholds = thresholds
        constants = {"cuts": thresholds, "ties": str(not question.distinct).lower(), "greedy": "false"}
        facts = self.item_facts(thresholds, len(formulas)) + [f"pinpoint({unknown})." for unknown in pinpoint]
        self.ground(report, facts, constants, options)

    def assignment(self, atoms: Atoms, rng: Random | None = None) -> Assignment:
        levels = {(sort, item): level for (sort, item), level in atoms["on"]}
        return self.placed(levels, {level for (level,) in atoms["point"]}, atoms, rng)

    def crossings(self, atoms: Atoms) -> list[Crossing] | None:
        parents, crossed = self.question.outline.parent, {cut for (cut,) in atoms["crossed"]}
        moved: dict[tuple[str, int], Limit | None] = {("alpha", 0): None, ("beta", 0): None}
        moved |= {(end, node): Limit(node, seen, rank) for end, node, seen, rank in atoms["limit"]}

        def latest(end: str, node: int) -> Limit | None:
            """The nearest limit at or above a node that has moved that end."""
            path = [node]
            while (end, path[-1]) not in moved:
                path.append(parents[path[-1]])
            moved.update(((end, below), moved[end, path[-1]]) for below in path)
            return moved[end, node]

        found = [Crossing(cut, latest("alpha", cut), latest("beta", cut), cut in crossed) for (cut,) in atoms["cut"]]
        return found or None


class TotalOrderModel(OrderModel):
    """Complete orderings. A comparison of two items is an atom of the guess, and needs no facts."""

    def __init__(self, question: Question, formulas: Sequence[Formula]) -> None:
        super().__init__(question, formulas)
        self.ground("when", self.item_facts(items(question, formulas), len(formulas)), {}, PREFERENCES)

    def literal(self, formula: Formula) -> int:
        if formula.form == "below" and all(sides := [self._item(term) for term in formula.args]):
            return self.program.literal(f"exceeds({sides[1]},{sides[0]})")
        return super().literal(formula)

    def _item(self, term: Term) -> str | None:
        if term.op == "node" and term.args[0] in self.question.spans:
            return f"unknown({term.args[0]})"
        finite = term.op == "number" and not is_infinite(term.args[0])
        return f"number({self.scale.term(term.args[0])})" if finite else None

    def assignment(self, atoms: Atoms, rng: Random | None = None) -> Assignment:
        # An item's level is told by how many numbers and unknowns lie below it.
        levels = Counter((sort, item) for (sort, item), (lower, _) in atoms["above"] if "unknown" in (sort, lower))
        levels.update({("number", rank): rank for rank in range(len(self.ranks.finite))})
        return self.placed(levels, {0, *levels.values()}, atoms, rng)
