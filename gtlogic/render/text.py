"""A result as text: the answer first, then why, then the annotated tree, then the conventions."""

from collections.abc import Mapping
from typing import Any

from ..core.exact import spell
from ..core.tree import Tree, origin_of
from ..core.words import visible
from ..results.base import Result
from .annotations import figures
from .sentences import explanation
from .text_tree import tree_lines

_MOST_TREES = 3
_MOST_CHARACTERS = 1_000


def full_text(result: Result) -> str:
    blocks = [_as_read(result.outline.tree), explanation(result)]
    trees = figures(result) if result._has_trees_in_text else []
    for number, figure in enumerate(trees[:_MOST_TREES], 1):
        blocks.append([f"Situation {number}:"] * (len(trees) > 1) + tree_lines(figure))
    footer = [f"(The trees of the first {_MOST_TREES} are shown. --draw draws them all.)"] * (len(trees) > _MOST_TREES)
    if trees and any(trees[0].mark(child).on_line for child in trees[0].outline.children[0]):
        footer.append("* marks the line of play.")
    rules = result.outline.rules
    if rules:
        footer += ["Rules:", *(f"  {visible(' '.join(line.text.split()))}" for line in rules.lines)]
    if rules.parameters:
        footer.append(f"Parameters: {', '.join(rules.parameters)}.")
    if conventions := getattr(result, "conventions", None):
        footer.append(f"Conventions: {'; '.join(conventions_in_words(conventions))}.")
    return "\n\n".join("\n".join(block) for block in [*blocks, footer] if block)


def _as_read(tree: Tree) -> list[str]:
    """The tree, if its form left something to guess."""
    if not origin_of(tree).guessed:
        return []
    text = str(tree).rpartition("\n")[2]
    return [f"Read as: {text}" if len(text) <= _MOST_CHARACTERS else f"Read as: {text[:_MOST_CHARACTERS]} ..."]


def conventions_in_words(options: Mapping[str, Any]) -> list[str]:
    found = []
    if "direction" in options:
        found.append("left to right" if options["direction"] == "ltr" else "right to left")
    if options.get("sum") is not None:
        reaches = "reaches" if options["cutoff"] == "equal" else "exceeds"
        return [
            *found,
            f"payoffs add up to at most {spell(options['sum'])}",
            f"a player stops when their best {reaches} its bound",
        ]
    by_definition = options.get("pruning") == "definition"
    if by_definition:
        found.append(f"prune what cannot change the root's {options['keep']}")
    elif "cutoff" in options:
        found.append(f"prune when α {'≥' if options['cutoff'] == 'equal' else '>'} β")
    if "cutoff" in options:
        found.append(f"bounds {', '.join(options['bounds'])}" if options["bounds"] else "no bounds")
    if options.get("window"):
        found.append(f"first window {options['window']}")
    if options.get("keep") == "move" and not by_definition:
        found.append("only the move is kept")
    if "fail" in options and not by_definition:
        found.append(f"fail-{options['fail']}")
    if "distinct" in options:
        domain = "any rationals" if options["values"] is None else f"integers in {options['values']}"
        found.append(f"unknowns are {domain}, {'all distinct' if options['distinct'] else 'ties allowed'}")
    if options.get("given"):
        found.append(f"given {visible(options['given'])}")
    if options.get("fair"):
        found.append("no tie decides a cut or the move")
    if "kind" in options:
        found.append(f"{options['kind']} power")
    numeric = ("uses", "cost", "share", "distrust", "limit")
    return found + [f"{name} {spell(options[name])}" for name in numeric if name in options]
