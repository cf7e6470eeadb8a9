"""The data of a page: for each tree that it can show, the picture, the key and the steps."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from ...core.tree import Tree
from ...results.base import Result
from ...results.searches import PruneResult, ValueResult
from ...results.unknowns import FindResult, PrunableResult
from ..annotations import Figure, figures
from ..sentences import brief, explanation
from . import svg
from .excerpt import excerpt
from .layout import Placed
from .lettering import shortened
from .node_layout import window_text
from .replay import PageStep, search_steps, value_steps
from .scene import Scene, scene_of

View = dict[str, Any]


def views(subject: Result | Tree, found: list[Figure]) -> list[View]:
    """A view for each figure, and after those one for each witness that a leaf points to."""
    shown = [_view(subject, figure) for figure in found]
    if isinstance(subject, PrunableResult):
        shown += _witnesses(subject, shown[0])
    return shown


def _view(subject: Result | Tree, figure: Figure) -> View:
    spots = excerpt(figure.outline).spots
    if figure.search:
        steps = list(search_steps(figure.search.details, spots))
    else:
        steps = list(value_steps(figure, spots, isinstance(subject, ValueResult)))
    windows = [step.window for step in steps if step.window]
    scene = scene_of(subject, figure, all_names=True, later_windows=windows)
    return {
        "picture": _picture(scene),
        "reading": scene.reading,
        "notice": scene.notice,
        "verdicts": figure.verdicts,
        "formulas": figure.formulas,
        "summary": [shortened(line) for line in _summary(subject, figure) if line],
        "nodes": [_node(figure, node) for node in scene.nodes],
        "steps": [_step(step, scene.nodes[step.spot]) for step in steps],
    }


def _picture(scene: Scene) -> str:
    """The key with nothing faded, bold or filled: the page's style sheet does that, step by step."""
    plain = [replace(n, content=replace(n.content, pruned=False, on_line=False, prunable=False)) for n in scene.nodes]
    group = svg.tree(replace(scene, nodes=plain))
    root = svg.canvas(scene.width, svg.legend(group, scene) + 4)
    root.append(group)
    return svg.markup(root)


def _summary(subject: Result | Tree, figure: Figure) -> Iterable[str]:
    if isinstance(subject, Tree):
        return []
    if isinstance(subject, PrunableResult):
        return [brief(subject)]
    if isinstance(subject, FindResult | PruneResult) and figure.search:
        return explanation(replace(figure.search, trace=None))
    return explanation(subject)


def _node(figure: Figure, node: Placed) -> dict[str, Any]:
    content, at = node.content, node.content.spot.at
    return {
        "id": at,
        "name": shortened(figure.outline.name(at), 80) if at >= 0 else content.inside,
        "parent": content.spot.parent,
        "body": _rounded(node.body),
        "box": node.box and _rounded(node.box),
        "cross": _rounded(node.cross) if node.cross and at >= 0 else None,
        "answer": content.answer,
        "pruned": content.pruned,
        "cut": content.cut,
        "onLine": content.on_line,
        "prunable": content.prunable,
    }


def _step(step: PageStep, node: Placed) -> dict[str, Any]:
    found: dict[str, Any] = {"event": step.event, "node": step.spot, "text": shortened(step.text)}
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
        opening = {"never": "is never pruned, as", "sometimes": "can be pruned,", "always": "is pruned:"}
        node["reason"] = shortened(f"{node['name']} {opening[entry.verdict]} {entry.reason}.")
        if entry.witness is None:
            continue
        if entry.witness not in found and entry.witness < len(result.details.searches):
            search = result.details.searches[entry.witness]
            found[entry.witness] = _view(search, figures(search)[0])
            places[entry.witness] = len(found)
        if entry.witness in found:
            node["witness"] = places[entry.witness]
        else:
            node["reason"] += " This page has no room for its witness: --json lists them all."
    return list(found.values())


def _rounded(lengths: Iterable[float]) -> list[float]:
    return [round(length, 1) for length in lengths]
