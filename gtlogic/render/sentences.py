"""Each verb's answer in words: `brief` is the answer alone, and `explanation` goes on to say why."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import singledispatch
from itertools import groupby, islice, starmap

from ..core.exact import Value, spell
from ..core.kinds import CHANCE, player_of
from ..core.outline import Outline
from ..core.words import count, series, visible
from ..queries.alliances import AlliancesResult
from ..queries.explaining import Explainer
from ..queries.find import FindResult
from ..queries.grade import GradeResult
from ..queries.power import PowerResult
from ..queries.prove import ProveResult
from ..queries.prunable import PrunableResult
from ..queries.prune import PruneResult
from ..queries.reorder import Effort, ReorderResult
from ..queries.result import Result
from ..queries.situations.situation import Situation
from ..queries.value import ValueResult
from ..queries.when import WhenResult
from .annotations import line_nodes

_MOST_LINES = 40
_MOST_NAMES = 100

_SLIPS = {
    "strict": "you prune only when α > β. Here a tie, α = β, is enough to prune.",
    "equal": "you prune when α = β. Here a tie is not enough: it takes α > β.",
    "ltr": "you search from left to right. This question goes from right to left.",
    "rtl": "you search from right to left. This question goes from left to right.",
    "no-deep-cutoffs": "each node looks only at its parent's best so far. α and β are handed down from all ancestors.",
    "fresh-root-window": "each child of the root starts afresh, at -inf and inf. It inherits what the root has.",
}


@singledispatch
def brief(result: Result) -> str:
    """What `--quiet` prints."""
    return explanation(result)[0]


@singledispatch
def explanation(result: Result) -> list[str]:
    raise TypeError(f"no text for {type(result).__name__}")


def _leaves(outline: Outline, numbers: Sequence[int], most: int | None = _MOST_NAMES) -> str:
    names = " ".join(outline.name(outline.leaf(number)) for number in numbers[:most]) or "none"
    return names + (f" and {len(numbers) - most:,} more" if most and len(numbers) > most else "")


def _some(lines: Iterable[str], what: str) -> list[str]:
    found = list(islice(lines, _MOST_LINES + 1))
    return found if len(found) <= _MOST_LINES else [*found[:-1], f"... and more: --json has all the {what}."]


def _move(outline: Outline, move: int) -> str:
    label = outline.move_label(move)
    return f"{move}" if label is None else f"{move} ({visible(label)})"


def _headline(outline: Outline, value: Value | None, move: int | None) -> str:
    worth = "The value depends on a blank leaf" if value is None else f"Value {spell(value)}"
    return f"{worth}." if move is None else f"{worth}, move {_move(outline, move)}."


def _play(outline: Outline, line: Sequence[int]) -> list[str]:
    nodes = line_nodes(outline, line)
    steps = [outline.name_and_value(at) for at in nodes[:12]] + ["..."] * (len(nodes) > 13)
    steps += [outline.name_and_value(nodes[-1])] * (len(nodes) > 12)
    then = ", where chance moves" if outline.nodes[nodes[-1]].kind == CHANCE else ""
    return [f"Line of play: {' → '.join(steps)}{then}."] * bool(line)


# --- value ---


@brief.register
def _(result: ValueResult) -> str:
    return spell(result.value)


@explanation.register
def _(result: ValueResult) -> list[str]:
    outline, (values, best_moves) = result._outline, result._valuation
    lines = [_headline(outline, result.value, result.move), *_play(outline, result.line)]
    if len(result.best_moves) > 1:
        lines.append(f"Moves {series([_move(outline, move) for move in result.best_moves])} are equally good.")

    def tie(at: int) -> str:
        vectors = dict.fromkeys(spell(values[outline.children[at][move - 1]]) for move in best_moves[at])
        return (
            f"The tie-break changes the result at {outline.name(at)}: player {player_of(outline.nodes[at].kind)} "
            f"likes {series(list(vectors))} equally, and takes the first."
        )

    return lines + _some(map(tie, result.tie_breaks), "ties")


# --- prune and grade ---


def _summary(result: PruneResult) -> str:
    outline = result._outline
    read = f"Read {result.leaves_read:,} of {count(len(outline.leaves), 'leaf', 'leaves')}."
    return f"{_headline(outline, result.value, result.move)} {read}"


def _cuts(result: PruneResult) -> list[str]:
    explainer = Explainer(result._run)
    if not result.cuts:
        without_sum = result._outline.has_players and result.conventions["sum"] is None
        return ["Nothing is pruned" + (": payoff vectors allow that only with --sum." if without_sum else ".")]

    def line(cuts: list[int], reason: str) -> str:
        more = f" and {len(cuts) - 6:,} more" if len(cuts) > 6 else ""
        return f"Cut {', '.join(map(explainer.describe, cuts[:6]))}{more}: {reason}."

    return _some(starmap(line, explainer.cuts()), "cuts")


@brief.register
def _(result: PruneResult) -> str:
    return f"{_summary(result)} Pruned: {_leaves(result._outline, result.pruned, None)}"


@explanation.register
def _(result: PruneResult) -> list[str]:
    lines = [_summary(result), *([result.why.text] if result.why else _cuts(result))]
    if result.move is None and result._outline.children[0] and result._outline.tree.kind != CHANCE:
        lines.append("The move depends on a blank leaf that the search does not read.")
    depth = 0
    for number, step in enumerate(result.trace or (), 1):
        lines += [""] * (number == 1) + [f"{number:>3}  {'  ' * min(depth, 20)}{step.text}"]
        depth += {"enter": 1, "return": -1}.get(step.event, 0)
    return lines


@explanation.register
def _(result: GradeResult) -> list[str]:
    outline, key, said = result._outline, result._key, result._answer
    if result.correct:
        return ["Correct.", _summary(key), f"Pruned: {_leaves(outline, key.pruned)}"]
    verdicts = {
        "pruned leaves": not result.missed and not result.extra,
        "value": result.value_correct,
        "move": result.move_correct,
    }
    lines = [f"Not correct: check the {series([part for part, right in verdicts.items() if right is False])}."]
    if result.value_correct is False and said.value is not None and key.value is not None:
        lines.append(f"The value is {spell(key.value)}, not {spell(said.value)}.")
    if result.move_correct is False and said.move and key.move:
        lines.append(f"The move is {_move(outline, key.move)}, not {_move(outline, said.move)}.")
        chosen = outline.children[0][said.move - 1]
        visit = key._run.visits.get(chosen)
        if visit and visit.value == key.value and visit.low != visit.high:
            lines.append(f"What {outline.name(chosen)} returns is only a bound: its search was cut short.")
        elif said.move in key._run.best_moves[0]:
            lines.append("Both are worth the same, but the search keeps the first that it finds.")
    lines += [f"You missed: {_leaves(outline, result.missed)}"] * bool(result.missed)
    lines += [f"You pruned, but the search reads: {_leaves(outline, result.extra)}"] * bool(result.extra)
    lines += [f"Your answer is what you get if {_SLIPS[slip]}" for slip in result.diagnosis]
    explainer = Explainer(key._run)
    return lines + _some((explainer.why(outline.leaf(n)).text for n in sorted(result.missed + result.extra)), "leaves")


# --- the verbs on unknowns ---


@brief.register
def _(result: PrunableResult) -> str:
    return _verdict(result, None)


def _verdict(result: PrunableResult, most: int | None) -> str:
    if result._named and len(result.leaves) == 1:
        words = {"always": "is always pruned", "sometimes": "can be pruned", "never": "is never pruned"}
        return f"{_leaves(result._outline, [result.leaves[0].leaf])} {words[result.leaves[0].verdict]}."
    return f"Can be pruned: {_leaves(result._outline, result.prunable, most)}"


@explanation.register
def _(result: PrunableResult) -> list[str]:
    outline, alone = result._outline, result._named and len(result.leaves) == 1
    lines = [_verdict(result, _MOST_NAMES)]
    lines += [f"Always pruned: {_leaves(outline, result.always)}"] * (bool(result.always) and not alone)
    lines += [f"Never pruned:  {_leaves(outline, result.never)}"] * (not alone)
    if changes := _other_choice(result):
        lines[-1] += f"     (with {'--ties' if result.conventions['distinct'] else '--distinct'}, {changes})"
    ordered = sorted(result.leaves, key=lambda entry: entry.verdict == "never")
    groups = groupby(ordered, lambda entry: f"never, as {entry.reason}" if entry.verdict == "never" else entry.reason)
    rows = [
        (_leaves(outline, [entry.leaf for entry in group], 4), why) for why, group in islice(groups, _MOST_LINES + 1)
    ]
    column = min(max(len(names) for names, _ in rows), 16)
    lines += _some((f"{names:<{column}}   {why}" for names, why in rows), "reasons")
    if alone and result.witnesses and outline.blanks and len(outline) < 1000:
        lines.append(f"Witness: {outline.filled(dict(zip(outline.leaves, result.witnesses[0], strict=True)))}")
    return lines


def _other_choice(result: PrunableResult) -> str:
    if result._other_choice is None:
        return ""
    (prunable, always), mine, my_always = result._other_choice, set(result.prunable), set(result.always)
    changes = {
        "can be": prunable - mine,
        "cannot be": mine - prunable,
        "always would be": always - my_always,
        "not always": my_always - always,
    }
    return "; ".join(f"{_leaves(result._outline, sorted(who), 12)} {how}" for how, who in changes.items() if who)


def _unknowns(situation: Situation) -> str:
    values = [f"{visible(name)} = {spell(value)}" for name, value in islice(situation.unknowns.items(), _MOST_NAMES)]
    return ", ".join(values + ["..."] * (len(situation.unknowns) > _MOST_NAMES)) or "the tree as it stands"


@brief.register
def _(result: FindResult) -> str:
    return "\n".join(situation.tree for situation in result.situations) or "none"


@explanation.register
def _(result: FindResult) -> list[str]:
    found, outline = result.situations, result._outline
    if not found:
        return [
            "None: no situation does that.",
            "This is a proof: it covers all values of the unknowns in the domain below.",
        ]
    beyond = "more" if result._aim == "most" else "fewer"
    aim = [f"No situation prunes {beyond} than {count(len(found[0].pruned), 'leaf', 'leaves')}."]
    if len(found) == 1 and not result.exhausted:
        first = found[0]
        return [
            f"Found: {_unknowns(first)}",
            first.tree,
            *aim * bool(result._aim),
            _summary(first._search),
            *_cuts(first._search),
        ]
    lines = [
        f"Found {count(len(found), 'situation')}"
        + (": these are all the orders there are." if result.exhausted else ".")
    ]
    for number, situation in enumerate(found, 1):
        headline = _headline(outline, situation.value, situation.move)
        lines += [
            f"{number:>3}  {situation.tree}",
            f"     {headline} Pruned: {_leaves(outline, situation.pruned)}",
        ]
    return lines + aim * bool(result._aim)


@brief.register
def _(result: ProveResult) -> str:
    return (
        "Holds."
        if result.counterexample is None
        else f"Does not hold. Counterexample: {_unknowns(result.counterexample)}"
    )


@explanation.register
def _(result: ProveResult) -> list[str]:
    claim, example = visible(result._claim.strip()), result.counterexample
    if example is None:
        other = ["With --ties it does not hold."] * result._other_choice_differs
        return ["Holds.", f"In every situation, {claim}.", *other]
    other = ["It takes a tie: with --distinct the claim holds."] * result._other_choice_differs
    return [
        brief(result),
        f"There it is false that {claim}.",
        *other,
        _summary(example._search),
        *_cuts(example._search),
    ]


@explanation.register
def _(result: WhenResult) -> list[str]:
    asked = visible(result._asked.strip())
    meaning = {"True": f"In every situation, {asked}.", "False": f"There is no situation in which {asked}."}
    return [result.condition, meaning.get(result.condition, f"That is exactly when {asked}.")]


# --- the other games ---


@brief.register
def _(result: PowerResult) -> str:
    return spell((result.u, result.v)) if result.augmented is None else result.augmented


@explanation.register
def _(result: PowerResult) -> list[str]:
    outline = result._outline
    move = "" if result.move is None else f", move {_move(outline, result.move)}"
    u, v = spell(result.u), spell(result.v)
    lines = [f"(u, v) = ({u}, {v}): value {u} without the power, {v} with it{move}."]
    lines += _play(outline, result.line)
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
    end, hand = line_nodes(outline, result.line)[-1], min(result._uses - len(result.used_at), len(result._worth[0]) - 1)
    if later := [outline.name(at) for at in outline.below(end)[1:] if (at, hand) in result._used]:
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
        lines.append(
            f"Old leaf numbers: {' '.join(map(str, order[:_MOST_NAMES]))}{' ...' * (len(order) > _MOST_NAMES)}"
        )
    return [*lines, f"No order {'visits' if by == 'nodes' else 'reads'} {'more' if worst else 'fewer'} {by}."]


@brief.register
def _(result: AlliancesResult) -> str:
    return spell(result.utilities)


@explanation.register
def _(result: AlliancesResult) -> list[str]:
    outline, without = result._outline, result.without
    assert isinstance(without, tuple)
    lines = [f"Utilities {spell(result.utilities)}; plain max^n gives {spell(without)}."]
    stories = {
        "offer": "At {0}, player {1} offers player {2} an alliance.",
        "accept": "Player {1} accepts.",
        "defect": "At {0}, player {1} defects, and player {2} distrusts them from then on.",
    }
    for at, (what, actor, other) in zip(result._places, result.events, strict=True):
        lines.append(stories[what].format(outline.name(at), actor, other))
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
    return [*lines, *_play(outline, result.line), "", *table]
