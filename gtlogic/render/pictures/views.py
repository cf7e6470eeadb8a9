"""The data of a page: for each tree that it can show, the picture, the key and the steps."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from ...core.exact import spell
from ...core.tree import Tree
from ...results.base import Result
from ...results.checks import SlipsResult
from ...results.games import AlliancesResult
from ...results.grades import GradeResult, SheetResult
from ...results.searches import PruneResult
from ...results.unknowns import FindResult, PrunableResult
from ..annotations import Figure, figures
from ..reasons.cuts import still_open
from ..sentences import brief, explanation
from ..sentences.unknowns import verdict_sentence
from . import svg
from .excerpt import excerpt
from .layout import Placed
from .lettering import shortened
from .look import Look
from .node_layout import window_text
from .replay import PageStep, search_steps, value_steps
from .scene import Scene, questions, scene_of
from .tasks import is_open_question, question

View = dict[str, Any]


def views(subject: Result | Tree, found: list[Figure], look: Look) -> list[View]:
    """A view for each figure. After those comes one for each witness of a leaf, or one of an open question."""
    key = replace(look, blank=False)
    shown = [_view(subject, figure, key) for figure in found]
    verdicts = subject.details.verdicts if isinstance(subject, GradeResult | SheetResult) else subject
    if isinstance(verdicts, PrunableResult) and found[0].verdicts:
        shown += _witnesses(verdicts, shown[0])
    if is_open_question(subject):
        shown[0] |= {"asked": len(shown), "canPractise": False}
        shown.append(_view(subject, questions(subject)[0], key) | {"summary": []})
    return shown


def _view(subject: Result | Tree, figure: Figure, look: Look) -> View:
    spots, is_cut_short = excerpt(figure.outline)
    steps = list(search_steps(figure.search.details, spots) if figure.search else value_steps(subject, figure, spots))
    scene = scene_of(subject, figure, look, [step.window for step in steps if step.window])
    nodes = [_node(figure, node) for node in scene.nodes]
    for step in steps:  # the reason for a box or a cut is its step
        if step.event in ("return", "cut"):
            nodes[step.spot]["reason"] = shortened(step.text)
    if isinstance(subject, AlliancesResult):
        nodes[0]["reason"] = shortened(" ".join(step.text for step in steps))
    mistakes = _mistakes(subject, figure)
    return {
        "picture": _picture(scene, bool(figure.search)),
        "question": [shortened(line) for line in question(subject, figure)],
        "reading": scene.reading,
        "notice": scene.notice,
        "verdicts": figure.verdicts,
        "canPractise": not is_cut_short and not figure.formulas and any(node["box"] for node in nodes),
        "opensAtEnd": isinstance(subject, GradeResult | SheetResult),
        "summary": [shortened(line) for line in _summary(subject, figure) if line],
        "nodes": nodes,
        "steps": [_step(step, scene.nodes[step.spot], mistakes) for step in steps],
    }


def _mistakes(subject: Result | Tree, figure: Figure) -> dict[tuple[str, int], str]:
    """What a student has got wrong, by the event and the node of the step at which it shows."""
    found: dict[tuple[str, int], str] = {}
    for at, (_, sentence) in subject.details.mistakes.items() if isinstance(subject, GradeResult) else ():
        event = "return" if figure.outline.children[at] else "read"
        while figure.mark(at).pruned and not figure.mark(at).cut:
            at = figure.outline.parent[at]
        step = "cut" if figure.mark(at).cut else event, at
        found[step] = shortened(f"{found.get(step, '')} {sentence}".strip())
    return found


def _picture(scene: Scene, is_search: bool) -> str:
    """The key with nothing faded, bold or filled: the page's style sheet does that, step by step."""
    plain = [replace(n, content=replace(n.content, pruned=False, on_line=False, prunable=False)) for n in scene.nodes]
    group = svg.tree(replace(scene, nodes=plain))
    legend = [entry for entry in scene.legend if entry not in ("line", "cut", "window")]
    legend += ["cut"] * is_search  # whether there is one or not
    legend += ["line"] * ("line" in scene.legend) + ["live window"] * ("window" in scene.legend)
    root = svg.canvas(scene.width, svg.legend(group, replace(scene, legend=legend)) + 4)
    root.append(group)
    return svg.markup(root)


def _summary(subject: Result | Tree, figure: Figure) -> Iterable[str]:
    if isinstance(subject, Tree):
        return []
    if isinstance(subject, PrunableResult):
        return [brief(subject)]
    if isinstance(subject, FindResult | PruneResult | SlipsResult) and figure.search:
        return explanation(replace(figure.search, trace=None))
    return explanation(subject)


def _node(figure: Figure, node: Placed) -> dict[str, Any]:
    content, at = node.content, node.content.spot.at
    run = figure.search.details if figure.search else None
    true_value = run.true_values.get(at) if run else None
    is_open = run is not None and at in run.visited and at in run.windows
    return {
        "id": at,
        "name": shortened(figure.outline.name(at), 80) if at >= 0 else content.inside,
        "parent": content.spot.parent,
        "body": _rounded(node.body),
        "box": node.box and _rounded(node.box),
        "cross": _rounded(node.cross) if node.cross and at >= 0 else None,
        "answer": content.answer,
        "trueValue": None if true_value is None else spell(true_value),
        "whyVisited": f"When the search comes to it, {still_open(run, at)}." if run and is_open else None,
        "pruned": content.pruned,
        "cut": content.cut,
        "onLine": content.on_line,
        "prunable": content.prunable,
    }


def _step(step: PageStep, node: Placed, mistakes: dict[tuple[str, int], str]) -> dict[str, Any]:
    found: dict[str, Any] = {"event": step.event, "node": step.spot, "text": shortened(step.text)}
    if mistake := mistakes.get((step.event, node.content.spot.at)):
        found["mistake"] = mistake
    for old in (text for text in node.texts if text.role == "window" and step.window):
        new = window_text(step.window).moved(old.x, old.y)
        found["window"] = [(line, *_rounded((new.x, y))) for line, y in zip(new.lines, new.baselines(), strict=True)]
    return found


def _witnesses(result: PrunableResult, overview: View) -> list[View]:
    """Give each leaf of the overview its reason and the place of its witness, and return the witnesses."""
    outline = result.outline
    found: dict[int, View] = {}
    entries = {outline.leaf(entry.leaf): entry for entry in result.leaves}
    places: dict[int, int] = {}
    for node in overview["nodes"]:
        if (entry := entries.get(node["id"])) is None:
            continue
        node["reason"] = shortened(verdict_sentence(outline, entry))
        if entry.witness is None:
            continue
        if entry.witness not in found and entry.witness < len(result.details.searches):
            search = result.details.searches[entry.witness]
            found[entry.witness] = _view(search, figures(search)[0], Look())
            places[entry.witness] = len(found)
        if entry.witness in found:
            node["witness"] = places[entry.witness]
        else:
            node["reason"] += " Its witness is not on this page: prunable --json lists them all."
    return list(found.values())


def _rounded(lengths: Iterable[float]) -> list[float]:
    return [round(length, 1) for length in lengths]
