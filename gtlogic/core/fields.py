"""The fields of a tree, and the checks that its rules fit it as a whole."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import limits
from .errors import InputError, cite
from .kinds import player_of
from .polynomials import Polynomial
from .tree import contents_of, expression_of
from .words import count, series

if TYPE_CHECKING:
    from .outline import Outline


def fields_of(outline: Outline) -> tuple[str, ...]:
    """Those that a line names, or else one for each payoff, or else just `value`."""
    if outline.rules.fields or not outline.has_players:
        return outline.rules.fields or ("value",)
    mentioned = [name for statement in outline.rules.statements for name in statement.names("field", "own")]
    mentioned += [name for rule in outline.rules.kinds for name in rule.targets]
    highest = max(
        [*map(player_of, outline.kinds), *(int(name[1:]) for name in mentioned if name != "value")], default=1
    )
    return tuple(f"u{player}" for player in range(1, (outline.tree.players or highest) + 1))


def check_rules(outline: Outline) -> None:
    _check_leaves(outline)
    _check_fields(outline)
    _check_parameters(outline)


def check_steps(outline: Outline, search: bool = False) -> None:
    """Refuse a tree that is too large to value under its rules, or to search by the definition of pruning."""
    sizes = {rule.kind: len(rule.pieces) for rule in outline.rules.kinds}
    steps = len(outline.leaves) * sum(len(statement.pieces) for statement in outline.rules.known)
    for node, children in zip(outline.nodes, outline.children, strict=True):
        width = len(children)
        steps += (sizes.get(node.kind, 1) + len(outline.fields)) * width * (width + 1 if search else 1)
    if search and len(outline.leaves) > limits.SEARCH_LEAVES:
        cause = f"pruning by the definition takes at most {limits.SEARCH_LEAVES:,} leaves, which is the limit."
        raise InputError(cause, "Use a smaller tree. value takes far larger ones.")
    if steps > (limit := limits.SEARCH_STEPS if search else limits.RULE_STEPS):
        cause = f"{'searching' if search else 'valuing'} this tree under its rules takes {steps:,} steps."
        raise InputError(f"{cause} The limit is {limit:,}.", "Use a smaller or narrower tree, or shorter rules.")


def _check_leaves(outline: Outline) -> None:
    fields, payoffs = outline.fields, outline.tree.players
    if len(fields) > limits.FIELDS:
        raise outline.refuse(0, f"the tree has more than {limits.FIELDS} fields, which is the limit.", "Use fewer.")
    for at, node in enumerate(outline.nodes) if outline.has_players else ():
        held = contents_of(node)
        if held is not None and (len(held) if isinstance(held, tuple) else None) != len(fields):
            cause = f"{outline.name_and_value(at)} has {count(payoffs or 1, 'number')}, but the fields are"
            fix = "Where there are vectors or players, each leaf has a number for each field, or is ?."
            raise outline.refuse(at, f"{cause} {series(fields)}.", fix)
        if player_of(node.kind) > len(fields) and not outline.rules.rule(node.kind):
            cause = f"{node.kind} has no field of its own: the fields are {series(fields)}."
            raise outline.refuse(at, cause, f"Add a field, or define it, as in: kind {node.kind}: choose argmax(...)")


def _check_fields(outline: Outline) -> None:
    fields, rules = outline.fields, outline.rules
    for statement in rules.statements:
        for name in (*statement.names("field", "own"), *getattr(statement, "targets", ())):
            if name not in fields:
                leaves = "vectors" if outline.has_players else "plain numbers"
                cause = f"there is no field {name}: the leaves are {leaves}, so the tree has {series(fields)}."
                fix = "Use those, or name the fields, as in: fields x, y"
                raise statement.line.error(cause, fix, statement.line.offset_of(name))
    for rule in (rule for rule in rules.kinds if not rule.chooses and len(rule.formulas) < len(fields)):
        missing = [name for name in fields if name not in rule.targets]
        cause = f"the rule of {rule.kind}, {cite(rule.body)}, has no formula for {series(missing)}."
        fix = f"Give each field one, as in: {'; '.join(f'{name} = ...' for name in fields)}"
        raise rule.line.error(cause, fix, len(rule.line.text))


def _check_parameters(outline: Outline) -> None:
    vectors = (expression_of(outline.nodes[leaf]) for leaf in outline.blanks if outline.rules.parameters)
    payoffs = {x.atom for v in vectors if isinstance(v, tuple) for x in v if isinstance(x, Polynomial)}
    for statement in outline.rules.statements:
        for name in statement.names("parameter"):
            if outline.named(name) or name in payoffs:
                cause = f"{cite(name)} is no field, so it is a parameter, but a node or a leaf has that name."
                fix = "A rule sees only the fields of a node's children. Use a field, or rename one of the two."
                raise statement.line.error(cause, fix, statement.line.offset_of(name))
