"""Formulas as the facts of `game/conditions.lp`."""

from ..conditions.formula import Formula, Term
from .scales import Scale


class ConditionFacts:
    """Gives each formula an id, and collects the facts that describe it."""

    def __init__(self, scale: Scale) -> None:
        self.facts: list[str] = []
        self._scale = scale
        self._ids: dict[Formula, int] = {}
        self._quantities: dict[Term, str] = {}

    def id(self, formula: Formula) -> int:
        if formula not in self._ids:
            form, args = formula
            at = self._ids[formula] = len(self._ids)
            if form in ("all", "any"):
                self.facts.extend([f"part({at},{self.id(part)})." for part in args])
            else:
                form += f"({','.join(self._quantity(a) if isinstance(a, Term) else str(a) for a in args)})"
            self.facts.append(f"condition({at},{form}).")
        return self._ids[formula]

    def _quantity(self, term: Term) -> str:
        op, args = term
        if op == "node":
            return f"of(value,{args[0]})"
        if term not in self._quantities:
            if op == "number":
                name = f"number({self._scale.term(args[0])})"
                self.facts.append(f"define({name},{name}).")
            else:
                name, *rest = map(self._quantity, args)
                for operand in rest:
                    expression = f"{op}({name},{operand})" if op in ("max", "min") else f"({name},{op},{operand})"
                    name = f"term({len(self.facts)})"
                    self.facts.append(f"define({name},{expression}).")
            self._quantities[term] = name
        return self._quantities[term]
