"""Print the tables of docs/benchmarks.md: python benchmarks/run.py [WORD ...]

Only the rows that contain one of the words are run. Each job runs in a fresh process, so its peak memory is its
own. Its time leaves out imports and building the input, and is the best of as many runs as start within a second.
A machine's speed drifts, so the two sides of a row with a target take three turns each.
"""

from __future__ import annotations

import json
import resource
import subprocess
import sys
import time
from functools import cache
from typing import Any, NamedTuple

Job = tuple[Any, ...]  # a function of jobs.py, and its arguments


class Row(NamedTuple):
    work: str
    job: Job
    beside: str
    other: Job
    most: float | None = None  # the target: the most that the ratio of the times may be
    compared: bool = True  # whether the two give answers that must agree


class Measured(NamedTuple):
    seconds: float
    megabytes: int
    answer: object

    def __str__(self) -> str:
        return f"{self.seconds:.3g} s, {self.megabytes} MB"


GAME_VALUE = "`value`, tic-tac-toe from its rules", ("tic_tac_toe", "value")
GAME_PRUNE = "`prune`, tic-tac-toe from its rules", ("tic_tac_toe", "prune")
VALUE, PRUNE = ("`value`, 59,049 leaves", ("large", "value")), ("`prune`, 59,049 leaves", ("large", "prune"))
FIRST_COMMAND = "typed", "prunable examples/median_minimax.gt"
SIDE_BY_SIDE = [
    Row("`prunable`, MedianMiniMax", ("beside_z3", None, "gtlogic"), "z3", ("beside_z3", None, "z3"), 0.1),
    Row("`prunable`, 243 leaves", ("beside_z3", "3^5", "gtlogic"), "z3", ("beside_z3", "3^5", "z3"), 0.01),
    Row("`prunable`, 19,683 leaves", ("prunable", 9), "itself, 2,187 leaves", ("prunable", 7), 12, False),
    Row(*VALUE, "clingo loading the facts", ("large", "load"), 3, False),
    Row(*PRUNE, "clingo loading the facts", ("large", "load"), 5, False),
    Row(*VALUE, "recursive Python", ("large", "plain value")),
    Row(*PRUNE, "recursive Python", ("large", "plain prune")),
    Row(*GAME_PRUNE, "recursive minimax", ("tic_tac_toe", "plain"), 2),
    Row(*GAME_VALUE, "aima-python's minimax", ("tic_tac_toe", "aima"), 1),
    Row(*GAME_VALUE, "OpenSpiel's minimax", ("tic_tac_toe", "spiel"), 1),
    Row(*GAME_VALUE, "OpenSpiel, memoised", ("tic_tac_toe", "memoised")),
    Row("the command, MedianMiniMax", FIRST_COMMAND, "`import clingo`", ("import_clingo",), 4, False),
]
DEPTHS = {"Star1": 8, "power": 9, "max^n": 9, "shallow": 9, "alliances": 6, "best order": 9, "worst order": 5}
DEPTHS |= {"grade": 8, "find": 5, "prunable with chance": 6}
GROWTH = [
    *(
        Row(
            f"{verb}, {3**d:,} leaves", ("growing", verb, d), f"{3 ** (d - 2):,}", ("growing", verb, d - 2), None, False
        )
        for verb, d in DEPTHS.items()
    ),
    *(
        Row(f"prune, 9,000 {form}", ("extreme", form, 9000), "1,000", ("extreme", form, 1000), None, False)
        for form in ("deep", "wide")
    ),
    Row(
        "value under the wish, 6,561 leaves",
        ("under_rules", "value", "3^8", "max,ghost"),
        "729",
        ("under_rules", "value", "3^6", "max,ghost"),
        compared=False,
    ),
]
COMMANDS = [
    "when examples/median_minimax.gt 'pruned(V16)'",
    "when --shape 2^4 'pruned(16)'",
    "when --shape 3,2,2 'move == 3'",
    "when 'max(chance(x,y),chance(z,w))' 'move == 1' --values 0..100",
    "prove 'max(chance(a,b),chance(c,d))' 'value >= min(a,b)' --values -100..100",
    "find --shape 3,3 --levels max,chance --pruned 6,8,9 --bounds 0..100 --values 0..100",
    "prunable --shape 3^3 --levels max,chance,min --bounds 0..100 --values 0..100",
]
UNDER_RULES = [  # with the seconds that each aims at
    ("prunable", "2^4", "max,ghost", 2),
    ("prunable", "3^3", "max,mid,min", 2),
    ("prunable", "3^4", "max,min,mid", 10),
    ("prunable", "3^4", "max,mid,min", 10),
    ("prune", "3^5", "max,ghost", 10),
]
CHECKS = [  # with the exit code, and the seconds that each aims at
    ("check examples/check/negamax.py --call 'search(tree, -inf, inf)'", 1, 1),
    ("check --command 'node examples/check/alphabeta.js'", 0, 5),
    ("check --command 'node examples/check/alphabeta.js' --pruning", 0, 5),
    ("check --command 'node examples/check/alphabeta.js' --cutoff strict", 1, 5),
]
EXAMS = [
    ("prove", "value >= 3 and leaves_read >= 8"),
    ("find", "leaves_read == 14"),
    ("when", "pruned(20)"),
    ("when", "move == 2"),
    ("when", "leaves_read >= 17"),
]


def work_here(name: str, *arguments: object) -> Measured:
    import jobs

    import gtlogic as gt

    work = getattr(jobs, name)(*arguments)
    times: list[float] = []
    for verb in gt.__all__:
        getattr(gt, verb)  # imports it
    while sum(times) < 1:
        start = time.perf_counter()
        answer = work()
        times.append(time.perf_counter() - start)
    peak = resource.getrusage(
        resource.RUSAGE_CHILDREN if name in ("typed", "import_clingo") else resource.RUSAGE_SELF
    ).ru_maxrss
    return Measured(min(times), peak // (2**20 if sys.platform == "darwin" else 2**10), answer)


@cache
def measure(job: Job, turn: int) -> Measured:
    """One turn of a job. Rows that share a job share its turns."""
    done = subprocess.run([sys.executable, __file__, "--job", json.dumps(job)], stdout=subprocess.PIPE, check=True)
    return Measured(*json.loads(done.stdout))


def table(*headings: str) -> None:
    print(f"\n| {' | '.join(headings)} |\n|{' --- |' * len(headings)}")


def compare(row: Row) -> list[str]:
    turns = [(measure(row.job, turn), measure(row.other, turn)) for turn in range(1 if row.most is None else 3)]
    ours, theirs = (min(side, key=lambda measured: measured.seconds) for side in zip(*turns, strict=True))
    if row.compared and ours.answer != theirs.answer:
        sys.exit(f"{row.work}: gtlogic says {ours.answer}, and {row.beside} says {theirs.answer}")
    ratio = ours.seconds / theirs.seconds
    verdict = "" if row.most is None else f"{row.most:g}: {'met' if ratio <= row.most else '**missed**'}"
    return [row.work, str(ours), row.beside, str(theirs), f"{ratio:.3g}" if ratio < 100 else f"{ratio:,.0f}", verdict]


def main(words: list[str]) -> None:
    def wanted(text: str) -> bool:
        return not words or any(word in text for word in words)

    table("Work", "gtlogic", "Beside", "It", "Ratio", "Target")
    for row in SIDE_BY_SIDE:
        if wanted(row.work):
            print(f"| {' | '.join(compare(row))} |", flush=True)
    table("Work", "gtlogic", "A ninth of the size", "Takes", "Ratio")
    for row in GROWTH:
        if wanted(row.work):
            print(f"| {' | '.join(compare(row)[:-1])} |", flush=True)
    table("Command", "Takes", "Ratio to the README's first", "Target")
    for line in filter(wanted, COMMANDS):
        work, ours, _, _, ratio, verdict = compare(Row(f"`{line}`", ("typed", line), "", FIRST_COMMAND, 10))
        print(f"| {work} | {ours} | {ratio} | {verdict} |", flush=True)
    table("Under rules", "Takes", "Ratio to the README's first command", "Aim")
    for verb, shape, levels, seconds in UNDER_RULES:
        if wanted(work := f"`{verb} --shape {shape} --levels {levels}`"):
            _, ours, _, _, ratio, _ = compare(
                Row(work, ("under_rules", verb, shape, levels), "", FIRST_COMMAND, None, False)
            )
            print(f"| {work} | {ours} | {ratio} | about {seconds} s |", flush=True)
    table("Checking a program", "Takes", "Ratio to the README's first command", "Aim")
    for line, code, seconds in CHECKS:
        if wanted(line):
            assert measure(("typed", line), 0).answer == code
            work, ours, _, _, ratio, _ = compare(Row(f"`{line}`", ("typed", line), "", FIRST_COMMAND, None, False))
            print(f"| {work} | {ours} | {ratio} | about {seconds} s |", flush=True)
    table("Question on 20 leaves, 8 of them unknown", "gtlogic")
    for verb, condition in EXAMS:
        if wanted(verb):
            print(f"| {verb} `{condition}` | {measure(('exam', verb, condition), 0)} |", flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--job"]:
        print(json.dumps(work_here(*json.loads(sys.argv[2]))))
    else:
        main(sys.argv[1:])
