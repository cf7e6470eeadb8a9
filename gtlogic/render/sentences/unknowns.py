"""The sentences of `prunable`, `find`, `prove`, `when` and `interval`."""

from itertools import groupby, islice

from ...core.exact import is_infinite, spell
from ...core.outline import Outline
from ...core.words import count, series, visible
from ...results.unknowns import (
    FindResult,
    IntervalResult,
    LeafVerdict,
    ProveResult,
    PrunableResult,
    Situation,
    WhenResult,
)
from .phrases import (
    MOST_LINES,
    MOST_NAMES,
    brief,
    explanation,
    first_lines,
    headline_of,
    leaf_names,
)
from .searches import cut_lines, summary


@brief.register
def _(result: PrunableResult) -> str:
    return _verdict(result, None)


def _verdict(result: PrunableResult, most: int | None) -> str:
    if result.details.named and len(result.leaves) == 1:
        words = {"always": "is always pruned", "sometimes": "can be pruned", "never": "is never pruned"}
        return f"{leaf_names(result.outline, [result.leaves[0].leaf])} {words[result.leaves[0].verdict]}."
    return f"Can be pruned: {leaf_names(result.outline, result.prunable, most)}"


@explanation.register
def _(result: PrunableResult) -> list[str]:
    outline, alone = result.outline, result.details.named and len(result.leaves) == 1
    lines = [_verdict(result, MOST_NAMES)]
    lines += [f"Always pruned: {leaf_names(outline, result.always)}"] * (bool(result.always) and not alone)
    lines += [f"Never pruned:  {leaf_names(outline, result.never)}"] * (not alone)
    if changes := _other_ties(result):
        lines[-1] += f"     (with {'--ties' if result.conventions['distinct'] else '--distinct'}, {changes})"
    ordered = sorted(result.leaves, key=lambda entry: entry.verdict == "never")
    groups = groupby(ordered, lambda entry: f"never, as {entry.reason}" if entry.verdict == "never" else entry.reason)
    rows = [
        (leaf_names(outline, [entry.leaf for entry in group], 4), why) for why, group in islice(groups, MOST_LINES + 1)
    ]
    column = min(max(len(names) for names, _ in rows), 16)
    lines += first_lines((f"{names:<{column}}   {why}" for names, why in rows), "reasons")
    if result.details.witness and outline.unknowns and len(outline) < 1000:
        lines.append(f"Witness: {_bare(result.details.witness, outline)}")
    if result.details.example and len(outline) < 1000:
        lines.append(f"The example: {_bare(result.details.example, outline)}")
    return lines


def verdict_sentence(outline: Outline, entry: LeafVerdict) -> str:
    opening = {"never": "is never pruned, as", "sometimes": "can be pruned,", "always": "is pruned:"}
    return f"{outline.name(outline.leaf(entry.leaf))} {opening[entry.verdict]} {entry.reason}."


def _bare(tree: str, outline: Outline) -> str:
    """A tree's notation on one line. The text lists its rules once, so they stay only to show their parameters."""
    return tree.replace("\n", "; ") if outline.rules.parameters else tree.rpartition("\n")[2]


def _other_ties(result: PrunableResult) -> str:
    changes: dict[str, list[int]] = {"can be": [], "cannot be": [], "always would be": [], "not always": []}
    for entry in result.leaves:
        other = result.details.other_ties.get(entry.leaf, entry.verdict)
        if (other == "never") != (entry.verdict == "never"):
            changes["cannot be" if other == "never" else "can be"].append(entry.leaf)
        if (other == "always") != (entry.verdict == "always"):
            changes["always would be" if other == "always" else "not always"].append(entry.leaf)
    return "; ".join(f"{leaf_names(result.outline, who, 12)} {how}" for how, who in changes.items() if who)


def _unknowns(situation: Situation) -> str:
    values = [f"{visible(name)} = {spell(value)}" for name, value in islice(situation.unknowns.items(), MOST_NAMES)]
    return ", ".join(values + ["..."] * (len(situation.unknowns) > MOST_NAMES)) or "the tree as it stands"


@brief.register
def _(result: FindResult) -> str:
    return "\n".join(situation.tree.replace("\n", "; ") for situation in result.situations) or "none"


@explanation.register
def _(result: FindResult) -> list[str]:
    found, outline = result.situations, result.outline
    if not found:
        return [
            "None: no situation does that.",
            "This is a proof: it covers all values of the unknowns in the domain below.",
        ]
    beyond = "more" if result.details == "most" else "fewer"
    aim = [f"No situation prunes {beyond} than {count(len(found[0].pruned), 'leaf', 'leaves')}."]
    if len(found) == 1 and not result.exhausted:
        first = found[0]
        return [
            f"Found: {_unknowns(first)}",
            _bare(first.tree, result.outline),
            *aim * bool(result.details),
            summary(first.details),
            *cut_lines(first.details),
        ]
    lines = [
        f"Found {count(len(found), 'situation')}"
        + (": these are all the orders there are." if result.exhausted else ".")
    ]
    for number, situation in enumerate(found, 1):
        headline = headline_of(outline, situation.value, situation.move)
        lines += [
            f"{number:>3}  {_bare(situation.tree, result.outline)}",
            f"     {headline} Pruned: {leaf_names(outline, situation.pruned)}",
        ]
    return lines + aim * bool(result.details)


@brief.register
def _(result: ProveResult) -> str:
    return (
        "Holds."
        if result.counterexample is None
        else f"Does not hold. Counterexample: {_unknowns(result.counterexample)}"
    )


@explanation.register
def _(result: ProveResult) -> list[str]:
    claim, example = visible(result.details.claim.strip()), result.counterexample
    if example is None:
        other = ["With --ties it does not hold."] * result.details.ties_matter
        return ["Holds.", f"In every situation, {claim}.", *other]
    other = ["It takes a tie: with --distinct the claim holds."] * result.details.ties_matter
    return [
        brief(result),
        f"There it is false that {claim}.",
        *other,
        summary(example.details),
        *cut_lines(example.details),
    ]


@explanation.register
def _(result: WhenResult) -> list[str]:
    asked, in_nodes = visible(result.details.asked.strip()), result.details.in_nodes
    for key, words in (("for_some", "for some"), ("for_all", "for all")):
        if names := result.conventions[key]:
            asked += f", {words} {series(list(map(visible, names)))}"  # type: ignore[call-overload]
    meaning = {"True": f"In every situation, {asked}.", "False": f"There is no situation in which {asked}."}
    lines = [result.condition, meaning.get(result.condition, f"That is exactly when {asked}.")]
    if len(in_nodes) < len(result.condition) * 0.75:
        lines.append(f"In terms of the nodes: {in_nodes}")
    return lines


@explanation.register
def _(result: IntervalResult) -> list[str]:
    expression, low, high = visible(result.details), spell(result.low), spell(result.high)
    if result.low == result.high:
        return [f"{expression} == {low}", f"It is {low} in every situation."]
    lines = [f"{low} {'<=' if result.low_reached else '<'} {expression} {'<=' if result.high_reached else '<'} {high}"]
    for end, situation, side in ((result.low, result.lowest, "lower"), (result.high, result.highest, "upper")):
        if situation:
            lines.append(f"It is {spell(end)} when {_unknowns(situation)}.")
        elif is_infinite(end):
            lines.append(f"It has no {side} bound.")
        else:
            lines.append(f"It comes as close to {spell(end)} as you like, but is never {spell(end)}.")
    return lines
