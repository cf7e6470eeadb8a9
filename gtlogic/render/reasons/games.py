"""Why a node has its value, why a power is saved or spent, and why players ally or part."""

from ...core.exact import spell
from ...core.kinds import player_of
from ...core.outline import Outline
from ...core.words import series
from ...results.games import Decision, PowerResult
from ...results.searches import ValueResult
from .arithmetic import formula, listed

_DECISIONS = {
    "offer": "At {at}, player {actor} offers player {other} an alliance: "
    "they get {gets} with it, and {instead} without.",
    "accept": "Player {actor} accepts: they get {gets}, and would get {instead} by declining.",
    "defect": "At {at}, player {actor} defects: they get {gets}, and would get {instead} by staying. "
    "Player {other} distrusts them from then on.",
    "stay": "At {at}, player {actor} stays allied: they get {gets}, and would get {instead} by defecting.",
    "silent": "At {at}, player {actor} makes no offer: they get {gets} without one, and at most {instead} with one.",
}


def value_step(result: ValueResult, at: int) -> str:
    outline, (values, _, formulas) = result.outline, result.details
    node, below = outline.nodes[at], [values[child] or 0 for child in outline.children[at]]
    takes = outline.kind(node.kind).takes
    if formulas and outline.unknowns:
        return f"{outline.name(at)} is worth {formulas[at]}, {takes}."
    worth = spell(values[at] or 0)
    if sum_ := formula(outline, at, below):
        return f"{outline.name(at)} is worth {sum_} = {worth}, {takes}."
    if player := player_of(outline.built_in(at) or "-"):
        offers = [vector[player - 1] for vector in below if isinstance(vector, tuple)]
        return (
            f"{outline.name(at)} is worth {worth}, {takes}, who has {series(list(map(spell, offers)))} to choose from."
        )
    return f"{outline.name(at)} is worth {worth}, {takes}. Its children have {series(list(map(spell, below)))}."


def power_step(result: PowerResult, at: int) -> str:
    outline, table = result.outline, result.details
    hand = table.hand(table.uses)
    u, v = (spell(table.worth[at][uses]) for uses in (0, hand))
    without, fewer, kept = ([table.worth[c][uses] for c in outline.children[at]] for uses in (0, hand - 1, hand))
    lead = f"{outline.name(at)} is worth ({u}, {v}). Without the power, u = {formula(outline, at, without)} = {u}."
    if (at, hand) not in table.choices:
        return f"{lead} With it, v = {formula(outline, at, kept)} = {v}."
    saved, spent = map(spell, table.choices[at, hand])
    cost = result.conventions["cost"]
    gain = listed("max" if result.conventions["kind"] == "control" else "mean", fewer) + f" - {cost}" * bool(cost)
    better = "Spending it is better" if (at, hand) in table.used else "It is saved"
    weighing = f"Saving it gives {listed('min', kept)} = {saved}, and spending it {gain} = {spent}"
    return f"{lead} {weighing}. {better}, so v = {v}."


def decision(outline: Outline, made: Decision) -> str:
    amounts = {"gets": spell(made.gets), "instead": spell(made.instead)}
    return _DECISIONS[made.what].format(at=outline.name(made.node), actor=made.actor, other=made.other, **amounts)
