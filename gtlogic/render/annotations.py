"""What a result says about each node of its tree: the one description that text and pictures share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import singledispatch

from ..core.exact import INF, spell
from ..core.outline import Outline
from ..core.tree import Tree, is_merged
from ..results.base import Result
from ..results.checks import CheckResult, SlipsResult
from ..results.games import AlliancesResult, PowerResult, ReorderResult
from ..results.grades import GradeResult, SheetResult
from ..results.searches import CountedPruneResult, PruneResult, ValueResult
from ..results.unknowns import FindResult, ProveResult, PrunableResult
from .reasons.arithmetic import spell_point
from .reasons.definition import learnt


@dataclass(frozen=True)
class Mark:
    """The answer at one node. A leaf's own number is in the tree, and is no part of its mark."""

    value: str = ""  # what the node is worth or returns: "3", "≤2", "(0, 4)"
    window: tuple[str, str] | None = None  # alpha and beta on entry
    pruned: bool = False
    cut: bool = False  # the topmost of some pruned nodes: the move to it is crossed out
    on_line: bool = False  # the line of play passes through it
    note: str = ""  # a verdict, a use of the power, an offer


@dataclass(frozen=True)
class Figure:
    """A tree with a mark for each node id. In a merged game, one id can be the child of several nodes."""

    outline: Outline
    mark: Callable[[int], Mark] = lambda _: Mark()
    search: PruneResult | None = None  # the search that it shows, if it shows one
    meaning: str = ""  # how to read the marks. It gives no answer away
    verdicts: bool = False  # whether the answers are the notes on the leaves, and not values
    formulas: bool = False  # whether the values are formulas of unknowns
    moves: tuple[int, ...] | None = None  # the line of play, where ids alone may not tell it
    ringed: frozenset[int] = frozenset()  # the nodes that are asked about, or that a student has wrong


@singledispatch
def figures(subject: Result | Tree) -> list[Figure]:
    """The annotated trees of a result: one, or one for each situation."""
    return [Figure(Outline(subject, is_merged(subject)) if isinstance(subject, Tree) else subject.outline)]


def _fields(outline: Outline) -> str:
    return f"({', '.join(outline.fields)})" * (len(outline.fields) > 1)


def line_nodes(outline: Outline, line: Iterable[int]) -> list[int]:
    nodes = [0]
    for move in line:
        nodes.append(outline.children[nodes[-1]][move - 1])
    return nodes


@figures.register
def _(result: ValueResult) -> list[Figure]:
    outline, (values, _, formulas) = result.outline, result.details
    line, ties = set(line_nodes(outline, result.line)), set(result.tie_breaks)

    def mark(at: int) -> Mark:
        value = "" if not outline.children[at] else formulas[at] if formulas else spell(values[at] or 0)
        return Mark(value, on_line=at in line, note="tie" if at in ties else "")

    meaning = f"A box holds {_fields(outline)}." if outline.rules and _fields(outline) else ""
    return [Figure(outline, mark, None, meaning, formulas=bool(formulas and outline.unknowns), moves=result.line)]


@figures.register
def _(result: PruneResult) -> list[Figure]:
    run, outline = result.details, result.outline
    line, cuts = set(() if run.failed else run.line()) & run.visited, set(run.cuts)

    def mark(at: int) -> Mark:
        if at not in run.visited:
            return Mark(pruned=True, cut=at in cuts)
        low, high, returned = run.visits[at]
        if run.search.by_definition:
            return Mark(learnt(run.visits[at]) if outline.children[at] else "", on_line=at in line)
        assert returned is not None
        value = spell(returned)
        if not outline.children[at]:
            return Mark("" if returned == outline.nodes[at].value else value, on_line=at in line)
        if low is None or high is None or isinstance(returned, tuple):
            stopped = not cuts.isdisjoint(outline.children[at])
            return Mark(value, on_line=at in line, note="so far" if stopped and at else "")
        window = run.windows[at]
        if not low == high == returned:
            value = ("≤" if high <= returned else "≥") + value  # type: ignore[operator]
            value = "?" if (low, high) == (-INF, INF) else value
        return Mark(value, (spell_point(window.alpha), spell_point(window.beta)), on_line=at in line)

    meaning = f"A box holds what the search learns of {_fields(outline) or 'its node'}."
    meaning = meaning if run.search.by_definition else "A box holds what its node returns."
    return [
        Figure(outline, mark, result, meaning, ringed=frozenset([outline.leaf(result.why.leaf)] if result.why else ()))
    ]


@figures.register
def _(result: CountedPruneResult) -> list[Figure]:
    return [replace(figures(result.values)[0], meaning="A box holds its node's true value. Cuts are not shown.")]


@figures.register
def _(result: PrunableResult) -> list[Figure]:
    verdicts = {result.outline.leaf(entry.leaf): entry.verdict for entry in result.leaves}
    meaning = "Under each leaf: can it be pruned?"
    asked = frozenset(verdicts if result.details.named else ())
    return [Figure(result.outline, lambda at: Mark(note=verdicts.get(at, "")), None, meaning, True, ringed=asked)]


@figures.register
def _(result: FindResult) -> list[Figure]:
    return [figures(situation.details)[0] for situation in result.situations] or [Figure(result.outline)]


@figures.register
def _(result: ProveResult) -> list[Figure]:
    return figures(result.counterexample.details) if result.counterexample else [Figure(result.outline)]


@figures.register
def _(result: PowerResult) -> list[Figure]:
    outline = result.outline
    line, used_at = set(line_nodes(outline, result.line)), set(result.used_at)

    def mark(at: int) -> Mark:
        worth = result.details.worth[at]
        value = spell((worth[0], worth[-1])) if outline.children[at] else ""
        return Mark(value, on_line=at in line, note="power used" if at in used_at else "")

    return [Figure(outline, mark, meaning="A box holds (u, v): the value without the power, and with it.")]


@figures.register
def _(result: ReorderResult) -> list[Figure]:
    return figures(result.details)


@figures.register
def _(result: AlliancesResult) -> list[Figure]:
    line = line_nodes(result.outline, result.line)
    notes = {
        at: f"p{actor} allies with p{other}" if what == "offer" else f"p{actor} betrays p{other}"
        for at, what, actor, other, *_ in result.details
        if what in ("offer", "defect")
    }
    marks = {at: Mark(on_line=True, note=notes.get(at, "")) for at in line}
    marks[0] = replace(marks[0], value=spell(result.utilities) if result.outline.children[0] else "")
    meaning = "The box holds each player's utility."
    return [Figure(result.outline, lambda at: marks.get(at, Mark()), meaning=meaning)]


@figures.register(GradeResult)
@figures.register(SheetResult)
def _(result: GradeResult | SheetResult) -> list[Figure]:
    search, verdicts, mistakes, _ = result.details
    (key,) = figures(next(key for key in (search, verdicts) if key is not None))

    def mark(at: int) -> Mark:
        is_shown = at in mistakes and search is not None and not result.outline.children[at]
        return replace(key.mark(at), note=mistakes[at][0]) if is_shown else key.mark(at)

    return [
        replace(
            key, mark=mark, ringed=frozenset(at for at in mistakes if search is None or result.outline.children[at])
        )
    ]


@figures.register
def _(result: CheckResult) -> list[Figure]:
    search, leaf = result.details.search, result.details.parting_leaf
    return [] if search is None else [replace(figures(search)[0], ringed=frozenset([] if leaf is None else [leaf]))]


@figures.register
def _(result: SlipsResult) -> list[Figure]:
    return [replace(figures(each.details)[0], meaning=f"This tree exposes {each.name}.") for each in result.slips]
