"""A tree's rules as the facts of `encodings/rules/`. Their names are plain words, and go in as strings."""

from collections.abc import Callable, Iterator

from ...core.outline import Outline
from ...core.rules import Piece


def rule_facts(outline: Outline, large: Callable[[int], str]) -> Iterator[str]:
    """`large` writes an integer that clingo's own cannot hold."""

    def term(piece: object) -> str:
        if not isinstance(piece, Piece):
            return f'"{piece}"' if isinstance(piece, str) else str(piece)
        if piece.op == "integer" and abs(piece.args[0]) >= 2**31:
            return f"number({large(piece.args[0])})"
        return f"{piece.op}({', '.join(map(term, piece.args))})" if piece.args else piece.op

    yield from (f'field({number}, "{name}").' for number, name in enumerate(outline.fields, 1))
    for rule in outline.rules.kinds:
        if rule.chooses:
            yield f'choice("{rule.kind}", {term(rule.formulas[0])}).'
        elif rule.rank:
            yield f'takes_rank("{rule.kind}", {term(rule.rank)}).'
        else:
            for name, formula in zip(rule.targets or outline.fields, rule.formulas, strict=True):
                yield f'formula("{rule.kind}", "{name}", {term(formula)}).'
    for number, statement in enumerate(outline.rules.known, 1):
        yield f"known({number}, {term(statement.formulas[0])})."
