"""A tree in the notation, piece by piece."""

import re
from collections.abc import Iterator

from .exact import spell
from .kinds import LEAF
from .tree import Amount, Tree, default_cutoff, expression_of, move_labels, rules_of
from .words import word

_BARE_LABEL = re.compile(r"[0-9]+(\.[0-9]+|/[0-9]+)?%?")
_BARE_PROBABILITY = re.compile(r"\?|\(*[\w.]+\)*(?:(?:[-+*/]| [-+*/] )\(*[\w.]+\)*)+", re.ASCII)


def notation(tree: Tree) -> Iterator[str]:
    yield from (f"{line.text}\n" for line in rules_of(tree).lines)
    if default_cutoff(tree) != "equal":
        yield f"cutoff {default_cutoff(tree)}; "
    if tree.label is not None:
        yield _label(tree.label)
    stack: list[Tree | str] = [tree]
    while stack:
        node = stack.pop()
        if isinstance(node, str):
            yield node
            continue
        if node.kind == LEAF and node.value is None and expression_of(node) is None:
            yield "?" if node.name is None else word(node.name)
            continue
        if node.name is not None:
            yield f"{word(node.name)}="
        if node.kind == LEAF:
            yield spell(node.value) if node.value is not None else str(node.expression)
            continue
        yield f"{node.kind}(" if node.estimate is None else f"{node.kind}@{spell(node.estimate)}("
        stack.append(")")
        labels = move_labels(node)
        for position in reversed(range(len(labels))):
            stack.append(node.children[position])
            if (label := labels[position]) is not None:
                stack.append(_label(label, node.probabilities[position] if node.probabilities else None))
            if position:
                stack.append(", ")


def _label(label: str, probability: Amount | None = None) -> str:
    """A label as it stands before its node. An unknown probability needs no quotes if it is written plainly."""
    bare = _BARE_LABEL.fullmatch(label) or (probability is not None and _BARE_PROBABILITY.fullmatch(label))
    return f"{label if bare else word(label)}: "
