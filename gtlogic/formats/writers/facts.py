"""A tree as the facts that the encodings take. Node ids are the preorder numbers."""

import math
from collections.abc import Iterator
from fractions import Fraction

from ...core.exact import is_infinite, spell
from ...core.expressions import spell_expression
from ...core.kinds import LEAF
from ...core.outline import Outline
from ...core.polynomials import Polynomial
from ...core.tree import Amount, Tree, contents_of, move_labels
from ..shared.escapes import spell_out
from .rule_facts import rule_facts


def write(tree: Tree) -> str:
    """The facts, one line for each node that has any."""
    outline = Outline(tree)
    lines = list(rule_facts(outline, _number)) if outline.rules else []
    lines += (" ".join(_facts(outline, at)) for at in range(len(outline)))
    return "\n".join(filter(None, lines))


def _facts(outline: Outline, at: int) -> Iterator[str]:
    node, parent = outline.nodes[at], outline.parent[at]
    held = contents_of(node)
    if node.kind != LEAF:
        yield f"node({at}, {outline.kind(node.kind).term})."
    elif isinstance(held, tuple):
        yield from (f"payoff({at}, {p}, {_number(part)})." for p, part in enumerate(held, 1))
    elif held is not None:
        yield f"utility({at}, {_number(held)})."
    elif parent < 0:
        yield f"leaf({at})."
    if (guess := node.estimate) is not None:
        yield f"estimate({at}, {_string(spell(guess)) if isinstance(guess, tuple) else _number(guess)})."
    if node.name is not None:
        yield f"name({at}, {_string(node.name)})."
    if node.label is not None and (parent < 0 or outline.nodes[parent].probabilities is None):
        yield f"label({at}, {_string(node.label)})."
    for position, child in enumerate(outline.children[at], 1):
        yield f"child({at}, {position}, {child})."
    numbers = [Fraction(p) for p in node.probabilities or () if not isinstance(p, Polynomial)]
    if node.probabilities and len(numbers) < len(node.probabilities):
        yield from (f"weight({at}, {i}, {_string(str(label))})." for i, label in enumerate(move_labels(node), 1))
    elif numbers and outline.move_label(1, at) is not None:
        yield from _weights(outline, at, numbers)


def _weights(outline: Outline, at: int, probabilities: list[Fraction]) -> Iterator[str]:
    scale = math.lcm(*(p.denominator for p in probabilities))
    for position, (child, p) in enumerate(zip(outline.children[at], probabilities, strict=True), 1):
        yield f"weight({at}, {position}, {_number(int(p * scale))})."
        label = outline.nodes[child].label
        if label is not None and label != spell(p):  # 25% stays 25%
            yield f"label({child}, {_string(label)})."


def _number(number: Amount) -> str:
    """What clingo would wrap or cannot read becomes a string, which the encodings report."""
    if isinstance(number, Polynomial):
        return _string(spell_expression(number))
    if is_infinite(number):
        return "#sup" if number > 0 else "#inf"
    return str(number) if isinstance(number, int) and abs(number) < 2**31 else f'"{spell(number)}"'


def _string(text: str) -> str:
    lines = (spell_out(line).replace("\\", "\\\\").replace('"', '\\"') for line in text.split("\n"))
    return '"' + "\\n".join(lines) + '"'
