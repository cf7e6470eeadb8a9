"""The sentences of `check` and `slips`."""

import json
import os
from collections.abc import Iterator

from ...core.exact import spell
from ...core.nested import leaf_depths
from ...core.slips import SLIPS
from ...core.words import count, series, visible
from ...results.checks import CheckResult, Coverage, Exposure, SlipsResult
from ...results.searches import PruneResult
from ..reasons import cuts, steps
from .phrases import brief, explanation, leaf_names

_TREES = {"any": "tree", "uniform": "uniform tree", "binary": "complete binary tree"}
_FAULTS = {
    "value": "Wrong value",
    "move": "Wrong move",
    "pruning": "Wrong pruning",
    "error": "An error",
    "timeout": "No answer within a few seconds",
}
_CUTOFFS = {"equal": "α ≥ β", "strict": "α > β"}


def coverage_in_words(covered: Coverage, most_leaves: int) -> str:
    size = f"{covered.nodes} nodes" + f" and {most_leaves} leaves" * (covered.nodes > most_leaves + 1)
    stages = [
        (covered.nodes, f"every {_TREES[covered.family]} of up to {size}, in every ordering of its leaves and 0"),
        (covered.slips, f"the smallest tree that exposes each of {covered.slips} known slips"),
        (covered.random, f"{covered.random} random trees of up to {covered.largest} nodes, with integers in -99..99"),
    ]
    return "; ".join(words for is_done, words in stages if is_done)


def parting_step(search: PruneResult, fault: str, leaf: int | None, move: object) -> str | None:
    """Where the program is first seen to leave the right search: at a `leaf` that one of them skips, or at the end."""
    run, outline = search.details, search.outline
    if fault in ("error", "timeout"):
        return None
    if leaf is not None:
        theirs = "skips" if leaf in run.visited else "reads"
        return f"The program {theirs} {outline.name(leaf)}. But {cuts.why(run, leaf).text}"
    if fault != "move" or type(move) is not int or not 0 <= move < len(outline.children[0]):
        return f"At the root, {list(steps.trace(run))[-1].text}"
    child = outline.children[0][move]
    worth = run.true_values.get(child, outline.nodes[child].value)
    returned = run.visits[child].value if child in run.visits else worth
    bound = f" It returns {spell(returned or 0)}, but that is only a bound." * (returned == run.value)
    lead = f"Move {move} leads to {outline.name(child)}, which is worth"
    return f"{lead} {'less' if worth is None else spell(worth)}, and the root {spell(run.value or 0)}.{bound}"


@brief.register
def _(result: CheckResult) -> str:
    if result.fault is None:
        return f"No fault found in {count(result.tried, 'tree')}."
    return f"{_FAULTS[result.fault]} on {result.tree}"


@explanation.register
def _(result: CheckResult) -> list[str]:
    if result.fault is None:
        checked = series([f"the {part}" for part in str(result.conventions["returns"]).split(",")])
        cutoffs = series([_CUTOFFS[cutoff] for cutoff in result.cutoffs], last="or")
        watched = f", and that it prunes when {cutoffs}." if cutoffs else ". --pruning also checks what is pruned."
        stages = [f"  {stage}" for stage in result.covered.split("; ")]
        return [brief(result), f"Checked {checked}{watched}", "Tried:", *stages, "That is no proof for other trees."]
    lines = [brief(result), f"Passed as: {json.dumps(result.lists)}", f"Expected:  {_said(result, result.expected)}"]
    if result.fault == "error":
        lines += [visible(line) for line in result.got.splitlines()]
    elif result.fault != "timeout":
        lines.append(f"Got:       {_said(result, result.got)}")
    lines += [result.step] if result.step else []
    if other := result.details.other_tree:
        lines.append(f"The other cutoff would explain that, but not what the program reads of {other}.")
    if result.details.keeps_state:
        lines.append("On its own it gets this tree right, so it keeps something from one call to the next.")
    for at, slip in enumerate(result.diagnosis):
        lead = "Or as if" if at else f"On all {count(result.tried, 'tree')} tried, it answers as if"
        instead = f"If that is meant, give --direction {slip}." if slip in ("ltr", "rtl") else SLIPS[slip].instead
        lines.append(f"{lead} {SLIPS[slip].does} ({slip}). {instead}")
    return lines + list(_advice(result))


def _advice(result: CheckResult) -> Iterator[str]:
    """The fault may lie in how the check was asked for."""
    error, names = result.got.rpartition("\n")[2] if result.fault == "error" else "", result.details.names
    is_unexplained = result.fault != "pruning" and not result.diagnosis
    may_count_levels = "depth" in names or isinstance(result.got, str | tuple)
    if is_unexplained and len(leaf_depths(result.lists)) > 1 and may_count_levels and "NoneType" not in error:
        yield "The leaves lie at different depths. If the program need not handle that, give --uniform."
    if error.startswith("IndexError") and "leaves" in names and "depth" not in names:
        yield "The trees have different heights. If the program has a fixed one, pass it depth instead."
    is_a_move = type(result.got) is int and 0 <= result.got < len(result.lists)
    if is_unexplained and is_a_move and result.conventions["returns"] == "value":
        yield "If the program returns a move, give --returns move."
    if "no-pruning" in result.diagnosis:
        yield "If it does prune, then something else reads the leaves: int(leaf), float(leaf), '%d' % leaf, or a sort."


def _said(result: CheckResult, thing: object) -> str:
    text = visible(", ".join(map(str, thing)) if isinstance(thing, tuple) else str(thing))
    if result.fault == "pruning" and isinstance(thing, tuple):
        return f"it reads {' '.join(f'#{leaf}' for leaf in thing) or 'no leaf'}"
    if result.fault == "move" or (result.fault != "value" and str(result.conventions["returns"]).startswith("move")):
        return f"move {text.replace(', ', ' or ')}{', counting from 0' * (thing is result.expected)}"
    return f"({text})" if isinstance(thing, tuple) else text


@brief.register
def _(result: SlipsResult) -> str:
    return "\n".join(f"{each.name:<20}{each.tree}" for each in result.slips)


@explanation.register
def _(result: SlipsResult) -> list[str]:
    lines = []
    for each in result.slips:
        options = " --cutoff strict" * (each.cutoff == "strict") + " --direction rtl" * (each.direction == "rtl")
        lines += [f"{each.name}: {each.description}", f"    {each.tree}{options}", f"    {_difference(each)}"]
    folder = os.path.dirname(result.files[0]) if result.files else ""
    return lines + ["", f"Wrote {count(len(result.files), 'file')} to {visible(folder)}."] * bool(result.files)


def _difference(each: Exposure) -> str:
    right, wrong, outline = each.expected, each.got, each.details.outline
    parts = [
        ("value", spell(wrong.value), spell(right.value)),
        ("move", wrong.move, right.move),
        ("pruned", leaf_names(outline, wrong.pruned), leaf_names(outline, right.pruned)),
    ]
    return "; ".join(f"{what} {got} instead of {wanted}" for what, got, wanted in parts if got != wanted)
