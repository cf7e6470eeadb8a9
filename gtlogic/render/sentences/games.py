"""The sentences of `power`, `reorder` and `alliances`."""

from ...core.exact import spell
from ...core.words import count, series
from ...results.games import AlliancesResult, PowerResult, ReorderResult
from ...results.searches import Effort
from ..annotations import line_nodes
from ..reasons.games import decision
from .phrases import (
    MOST_NAMES,
    brief,
    explanation,
    first_lines,
    line_of_play,
    move_name,
)


@brief.register
def _(result: PowerResult) -> str:
    return spell((result.u, result.v)) if result.augmented is None else result.augmented


@explanation.register
def _(result: PowerResult) -> list[str]:
    outline, table = result.outline, result.details
    move = "" if result.move is None else f", move {move_name(outline, result.move)}"
    u, v = spell(result.u), spell(result.v)
    lines = [f"(u, v) = ({u}, {v}): value {u} without the power, {v} with it{move}."]
    lines += line_of_play(outline, result.line)
    if result.used_at:
        how = (
            "picks the minimiser's move"
            if result.conventions["kind"] == "control"
            else "makes the minimiser move at random"
        )
        lines.append(
            f"The power is used at {series([outline.name(at) for at in result.used_at])}: the maximiser {how}."
        )
    else:
        lines.append("The power is not used on the line of play.")
    end, hand = line_nodes(outline, result.line)[-1], table.hand(table.uses - len(result.used_at))
    if later := [outline.name(at) for at in outline.below(end)[1:] if (at, hand) in table.used]:
        lines.append(f"After chance has moved, it is worth using at {series(later)}.")
    return lines + [f"Augmented tree: {result.augmented}"] * (result.augmented is not None)


@brief.register
def _(result: ReorderResult) -> str:
    return result.tree


@explanation.register
def _(result: ReorderResult) -> list[str]:
    def work(effort: Effort) -> str:
        return f"visits {count(effort.nodes_visited, 'node')} and reads {count(effort.leaves_read, 'leaf', 'leaves')}"

    worst, by, order = result.conventions["worst"], result.conventions["by"], result.order
    lines = [f"{'Worst' if worst else 'Best'} order: {result.tree}"]
    if result.before == result.after:
        lines.append(f"That is the order as given. It {work(result.after)}.")
    else:
        lines.append(f"It {work(result.after)}; the order as given {work(result.before)}.")
        lines.append(f"Old leaf numbers: {' '.join(map(str, order[:MOST_NAMES]))}{' ...' * (len(order) > MOST_NAMES)}")
    return [*lines, f"No order {'visits' if by == 'nodes' else 'reads'} {'more' if worst else 'fewer'} {by}."]


@brief.register
def _(result: AlliancesResult) -> str:
    return spell(result.utilities)


@explanation.register
def _(result: AlliancesResult) -> list[str]:
    outline, without = result.outline, result.without
    assert isinstance(without, tuple)
    lines = [f"Utilities {spell(result.utilities)}; plain max^n gives {spell(without)}."]
    lines += first_lines((decision(outline, made) for made in result.details), "events")
    if not result.events:
        lines.append("No alliance forms on the line of play.")
    elif result.events[-1][0] == "accept":
        ends_at_leaf = not outline.children[line_nodes(outline, result.line)[-1]]
        lines.append(f"The alliance holds {'to the end' if ends_at_leaf else 'until chance moves'}.")
    rows = [("Player", "Payoff", "Utility", "Plain max^n", "Gain")]
    for player, (payoff, utility, plain) in enumerate(zip(result.payoffs, result.utilities, without, strict=True), 1):
        rows.append(
            (
                str(player),
                spell(payoff),
                spell(utility),
                spell(plain),
                "+" * (utility > plain) + spell(utility - plain),
            )
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    table = ["  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True)) for row in rows]
    return [*lines, *line_of_play(outline, result.line), "", *table]
