"""What a picture says at each node, before it is given a place."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...core.exact import spell
from ...core.kinds import LEAF, kind_of
from ...core.words import visible
from ..annotations import Figure
from .excerpt import Spot
from .lettering import typeset

VERDICTS = {"never": "no", "sometimes": "yes", "always": "always"}


@dataclass(frozen=True)
class Content:
    spot: Spot
    shape: str  # max, min, median, chance, player, leaf, or more for children that are left out
    inside: str = ""  # a leaf's number or unknown; a player
    name: str = ""
    label: str = ""
    boxed: bool = False  # whether it has a box for an answer
    # The rest is the answer.
    answer: str = ""
    window: tuple[str, ...] = ()
    note: str = ""
    pruned: bool = False
    cut: bool = False
    on_line: bool = False
    prunable: bool = False

    def question(self) -> Content:
        return Content(self.spot, self.shape, self.inside, self.name, self.label, self.boxed)


def contents(figure: Figure, spots: list[Spot], all_names: bool = False) -> list[Content]:
    """A content for each spot. With `all_names`, a node shows the name that sentences call it by."""
    found: list[Content] = []
    for spot in spots:
        parent = found[spot.parent] if found else None
        if spot.at < 0:
            assert parent
            found.append(Content(spot, "more", f"{spot.left_out:,} more", pruned=parent.pruned))
            continue
        this = content(figure, spot, all_names)
        if parent and this.on_line:
            taken = figure.moves is None or figure.moves[spot.depth - 1 : spot.depth] == (spot.move,)
            this = replace(this, on_line=parent.on_line and taken)
        found.append(this)
    return found


def content(figure: Figure, spot: Spot, all_names: bool = False) -> Content:
    outline, at = figure.outline, spot.at
    node, mark = outline.nodes[at], figure.mark(at)
    given, label = visible(node.name or ""), visible(spot.label or "")
    state = {"pruned": mark.pruned, "cut": mark.cut, "on_line": mark.on_line}
    if node.kind == LEAF:
        inside = (given or "?") if node.value is None else typeset(spell(node.value))
        name = outline.name(at)
        if node.value is None and given:
            name = "" if name == given else f"#{outline.leaf_number[at]}"
        if figure.verdicts and mark.note:
            answer, prunable = VERDICTS[mark.note], mark.note != "never"
            return Content(spot, LEAF, inside, name, label, True, answer, prunable=prunable)
        note = " ".join(filter(None, [mark.value and f"as {typeset(mark.value)}", mark.note]))
        return Content(spot, LEAF, inside, name, label, False, "", (), note, **state)
    shape, inside = kind_of(node.kind).shape, kind_of(node.kind).initials
    name = outline.name(at) if all_names else given
    if len(name) == 1 and not inside:
        inside, name = name, ""
    boxed = bool(figure.search or mark.value)
    window = window_lines(*mark.window) if mark.window else ()
    return Content(spot, shape, inside, name, label, boxed, typeset(mark.value), window, mark.note, **state)


def window_lines(alpha: str, beta: str) -> tuple[str, str]:
    return f"α={typeset(alpha)}", f"β={typeset(beta)}"
