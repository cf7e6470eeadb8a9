"""The facts of a tree's rules, turned back into the lines that they stand for."""

import ast
from collections import defaultdict

from ...core import limits
from ...core.errors import InputError, Place, cite, locate
from ...core.rules import Line
from .fact_syntax import Arguments, text_of

FORMS = {
    "field": "field(Number, Name)",
    "formula": "formula(Kind, Field, Formula)",
    "choice": "choice(Kind, Position)",
    "takes_rank": "takes_rank(Kind, Place)",
    "known": "known(Number, Condition)",
}

_INFIX = {"plus": "+", "minus": "-", "times": "*", "over": "/", "below": "<", "at_most": "<=", "equal": "=="}
_INFIX |= {"both": "and", "either": "or"}
_TEMPLATES = {(name, 2): f"({{}} {sign} {{}})" for name, sign in _INFIX.items()} | {
    ("if_else", 3): "({1} if {0} else {2})",
    ("negated", 1): "(not {})",
    ("index", 2): "({})[{}]",
    ("join", 2): "{}, {}",
    ("kth", 2): "kth({}, {})",
    ("n_minus", 1): "(n - {})",
}
_TEMPLATES |= {(name, 1): "{}" for name in ("integer", "number", "nth", "field", "own", "parameter")}
_CALLS = ("max", "min", "median", "median_low", "median_high", "sum", "product", "mean", "abs", "argmax", "argmin")
_TEMPLATES |= {(name, 1): f"{name}({{}})" for name in _CALLS}


def rule_lines(facts: list[tuple[str, Arguments, Place]]) -> list[Line]:
    numbered = {arguments[0]: _name(arguments[1]) for predicate, arguments, _ in facts if predicate == "field"}
    fields = [numbered.get(str(number), "") for number in range(1, len(numbered) + 1)]
    if "" in fields or len({fact[1] for fact in facts if fact[0] == "field"}) > len(fields):
        raise InputError("the fields are not numbered 1, 2, 3, ...", "Give each number one name.", facts[0][2])
    statements, parts = [], defaultdict(list)
    for predicate, arguments, place in facts:
        try:
            if predicate == "formula":
                parts[_name(arguments[0])].append(f"{_name(arguments[1])} = {_formula(arguments[2])}")
            elif predicate == "choice":
                parts[_name(arguments[0])].append(f"choose {_formula(arguments[1])}")
            elif predicate == "takes_rank":
                parts[_name(arguments[0])].append(f"kth({_formula(arguments[1])}, {(fields or ['value'])[0]})")
            elif predicate == "known":
                statements.append(f"known {_formula(arguments[1])}")
        except InputError as error:
            raise locate(error, place=place) from None
    statements[:0] = [f"kind {kind}: {'; '.join(dict.fromkeys(formulas))}" for kind, formulas in parts.items()]
    if fields and (not statements or fields not in (["value"], [f"u{n}" for n in range(1, len(fields) + 1)])):
        statements.insert(0, f"fields {', '.join(fields)}")
    return [Line(text, Place(number, 1), "the rules that the facts give") for number, text in enumerate(statements, 1)]


def _name(term: str) -> str:
    if not (name := text_of(term)).isidentifier():
        raise InputError(f"{cite(term)} is not a name.", 'Write a plain word in quotes, like "ghost".')
    return name


def _formula(term: str) -> str:
    """The term is read with Python's parser, whose syntax it fits. So is the text, to drop needless brackets."""
    try:
        if len(term) <= 20 * limits.RULE_CHARACTERS:
            return ast.unparse(ast.parse(_text(ast.parse(term, mode="eval").body), mode="eval"))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        pass
    raise InputError(f"{cite(term)} is not a formula.", "encodings/rules/formulas.lp lists the terms.")


def _text(term: ast.expr) -> str:
    match term:
        case ast.Call(ast.Name("minus"), [ast.Call(ast.Name("integer"), [ast.Constant(0)]), operand]):
            return f"(-{_text(operand)})"
        case ast.Call(ast.Name(name), args, []) if (name, len(args)) in _TEMPLATES:
            return _TEMPLATES[name, len(args)].format(*map(_text, args))
        case ast.Name(word):
            return word
        case ast.UnaryOp(ast.USub(), ast.Constant(int() as number)):
            return f"-{number}"
        case ast.Constant(int() | str() as constant) if str(constant).lstrip("-").replace("_", "").isalnum():
            return str(constant)
    raise ValueError(term)
