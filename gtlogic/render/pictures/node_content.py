"""What a picture says at each node, before it is given a place."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...core.exact import spell
from ...core.kinds import LEAF
from ...core.words import visible
from ..annotations import Figure
from .excerpt import Spot
from .lettering import mathematics, typeset

VERDICTS = {"never": "no", "sometimes": "yes", "always": "always"}


@dataclass(frozen=True)
class Content:
    spot: Spot
    shape: str  # that of a kind, or leaf, or more for children that are left out
    inside: str = ""  # a leaf's number or unknown; a player
    name: str = ""
    label: str = ""
    boxed: bool = False  # whether it has a box for an answer
    math: frozenset[str] = frozenset()  # the roles of the texts that are formulas
    ringed: bool = False
    # The rest is the answer.
    answer: str = ""
    window: tuple[str, ...] = ()
    note: str = ""
    pruned: bool = False
    cut: bool = False
    on_line: bool = False
    prunable: bool = False

    def question(self) -> Content:
        return Content(self.spot, self.shape, self.inside, self.name, self.label, self.boxed, self.math, self.ringed)


def contents(figure: Figure, spots: list[Spot]) -> list[Content]:
    """A content for each spot."""
    found: list[Content] = []
    for spot in spots:
        parent = found[spot.parent] if found else None
        if spot.at < 0:
            assert parent
            found.append(Content(spot, "more", f"{spot.left_out:,} more", pruned=parent.pruned))
            continue
        odds = figure.outline.nodes[spots[spot.parent].at].probabilities if parent else None
        this = content(figure, spot._replace(label=str(odds[spot.move - 1])) if odds and not spot.label else spot)
        if parent and this.on_line:
            taken = figure.moves is None or figure.moves[spot.depth - 1 : spot.depth] == (spot.move,)
            this = replace(this, on_line=parent.on_line and taken)
        found.append(this)
    return found


def content(figure: Figure, spot: Spot) -> Content:
    """A node shows the name that sentences call it by."""
    outline, at = figure.outline, spot.at
    node, mark = outline.nodes[at], figure.mark(at)
    given, label = visible(node.name or ""), visible(spot.label or "")
    formulas = {
        "inside": node.expression,
        "label": spot.label and at in outline.unknowns.odds,
        "answer": figure.formulas,
    }
    math = frozenset(role for role, is_formula in formulas.items() if is_formula)
    label = mathematics(label) if "label" in math else label
    shown = Content(spot, LEAF, label=label, math=math, pruned=mark.pruned, cut=mark.cut, on_line=mark.on_line)
    shown = replace(shown, ringed=at in figure.ringed)
    if node.kind == LEAF:
        name = outline.name(at)
        if node.expression:
            inside = mathematics(node.expression)
        elif node.value is not None:
            inside = typeset(spell(node.value))
        else:
            inside, name = given or "?", "" if name == given else f"#{outline.leaf_number[at]}"
        shown = replace(shown, inside=inside, name=name)
        if figure.verdicts and mark.note:
            return replace(shown, boxed=True, answer=VERDICTS[mark.note], prunable=mark.note != "never")
        return replace(shown, note=" ".join(filter(None, [mark.value and f"as {typeset(mark.value)}", mark.note])))
    kind, name = outline.kind(node.kind), outline.name(at)
    inside, name = (name, "") if len(name) == 1 and not kind.initials else (kind.initials, name)
    return replace(
        shown,
        shape=kind.shape,
        inside=inside,
        name=name,
        boxed=bool(figure.search or mark.value),
        answer=mathematics(mark.value) if figure.formulas else typeset(mark.value),
        window=window_lines(*mark.window) if mark.window else (),
        note=mark.note,
    )


def window_lines(alpha: str, beta: str) -> tuple[str, str]:
    return f"α={typeset(alpha)}", f"β={typeset(beta)}"
