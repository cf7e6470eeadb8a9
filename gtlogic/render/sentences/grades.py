"""The sentences of `grade`."""

from ...core.exact import spell
from ...core.slips import SLIPS
from ...core.words import count, series, visible
from ...results.grades import GradeResult, SheetResult
from ..reasons import cuts
from .phrases import brief, explanation, first_lines, leaf_names
from .searches import summary
from .unknowns import verdict_sentence

_MOST_SLIPS = 5


@explanation.register
def _(result: GradeResult) -> list[str]:
    outline, (search, verdicts, _, wrong_parts) = result.outline, result.details
    if result.correct:
        key = [] if search is None else [summary(search), f"Pruned: {leaf_names(outline, search.pruned)}"]
        return ["Correct.", *key, *([] if verdicts is None else [brief(verdicts)])]
    lines, wrong = (
        [f"Not correct: check the {series(wrong_parts)}.", *result.feedback],
        sorted(result.missed + result.extra),
    )
    if search is not None and "pruned leaves" in wrong_parts:
        return lines + first_lines((cuts.why(search.details, outline.leaf(leaf)).text for leaf in wrong), "leaves")
    entries = [] if verdicts is None else [entry for entry in verdicts.leaves if entry.leaf in wrong]
    return lines + first_lines((verdict_sentence(outline, entry) for entry in entries), "leaves")


@explanation.register
def _(result: SheetResult) -> list[str]:
    totals = result.summary
    mean = "" if totals.mean is None else f" The mean is {float(totals.mean):.3g} of {spell(totals.out_of)}."
    lines = [f"Graded {count(totals.students - len(totals.unreadable), 'student')} of {totals.students:,}.{mean}"]
    lines += ["Scores: " + ", ".join(f"{score} ({n:,}×)" for score, n in totals.scores.items())] * bool(totals.scores)
    lines.append("Right: " + ", ".join(f"{visible(name)} ({n:,}×)" for name, n in totals.questions.items()))
    if others := [visible(heading) for heading in totals.other_columns]:
        lines.append(f"Columns that are not graded: {series(others, 20)}. --column takes an answer from one.")
    slips = list(totals.slips.items())[:_MOST_SLIPS]
    lines += ["The commonest slips:"] * bool(slips) + [f"{n:>5}×  {slip}: {SLIPS[slip].does}" for slip, n in slips]
    unread = [student for student in result.students if student.score is None]
    rows = (f"  row {s.row}{f' ({visible(s.name)})' * bool(s.name)}: {visible(s.feedback)}" for s in unread)
    return lines + ["To grade by hand:"] * bool(unread) + first_lines(rows, "rows")
