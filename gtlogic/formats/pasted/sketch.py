"""A tree as far as a text describes it, and the one builder that fills in the rest."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...core import limits
from ...core.errors import InputError, Place, cite, locate
from ...core.exact import read_probability
from ...core.kinds import CHANCE, LEAF, player_of
from ...core.tree import Origin, Tree, changed, relabelled, with_cutoff
from ..readers.lists import LevelKinds
from ..shared.leaves import to_leaf
from ..shared.unfolding import find_root, unfold

_OPPONENT = {"max": "min", "min": "max"}


@dataclass(eq=False, slots=True)
class Sketch:
    """One node. Several parents may share it."""

    place: Place | None = None
    name: str | None = None
    kind: str | None = None
    value: Any = None  # what `to_leaf` takes, or a whole tree. On an inner node it is stale, and is dropped
    estimate: Any = None
    label: str | None = None  # of the move to it, unless that move has one
    moves: list[tuple[str | None, Sketch]] = field(default_factory=list)

    def __repr__(self) -> str:
        return cite(self.name) if self.name else f"the node at {self.place}"

    @property
    def children(self) -> list[Sketch]:
        return [child for _, child in self.moves]

    @property
    def labels(self) -> list[str | None]:
        return [child.label if label is None else label for label, child in self.moves]


class Graph:
    """Nodes that are known by their ids, and are described in any order."""

    def __init__(self) -> None:
        self.nodes: dict[str, Sketch] = {}
        self._edges = 0

    def node(self, id: str, place: Place | None) -> Sketch:
        if id not in self.nodes:
            limits.check_nodes(len(self.nodes) + 1)
            self.nodes[id] = Sketch(place, id)
        return self.nodes[id]

    def edge(self, parent: Sketch, child: Sketch, label: str | None = None) -> None:
        """A repeated edge is a further child."""
        self._edges += 1
        limits.check_nodes(self._edges + 1)
        parent.moves.append((label, child))

    def root(self) -> Sketch:
        if not self.nodes:
            raise InputError("there is no tree.", "Give at least one node.")
        found = list(self.nodes.values())
        places = {node: node.place for node in found}
        for node in found:  # nodes without an id are reached through their parents
            for child in node.children:
                if child not in places:
                    places[child] = child.place
                    found.append(child)
        return find_root(places, lambda node: node.children)[0]


class Draft(NamedTuple):
    """What a reader has made of a text."""

    root: Sketch
    guessed: bool = True  # whether the form left anything to guess
    cutoff: object = None


def build(draft: Draft, levels: LevelKinds) -> Tree:
    """A node without a kind gets it from `--levels`. If there are none, a guess has max and min take turns."""
    root, guessed, cutoff = draft
    has_numbers = guessed and _has_numbers(root)

    def written_kind(node: Sketch) -> str | None:
        if node.kind is not None:
            return None if has_numbers and player_of(node.kind) else node.kind  # there, P1 is just a name
        return CHANCE if guessed and _are_odds(node.labels) else None

    def below(key: tuple[Sketch, int, str]) -> list[tuple[Sketch, int, str]]:
        node, depth, side = key
        side = _OPPONENT.get(written_kind(node) or side, side) if node.moves else side
        return [(child, depth + 1, side) for _, child in node.moves]

    def make(key: tuple[Sketch, int, str], children: list[Tree], _: int) -> Tree:
        node, depth, side = key
        try:
            if not children:
                return _leaf(node, levels)
            kind = written_kind(node)
            if kind is None:
                kind = levels.at(depth, children)
                kind = side if guessed and not levels.given and kind in _OPPONENT else kind
            pairs = zip(children, node.labels, strict=True)
            labelled = [child if label is None else relabelled(child, label) for child, label in pairs]
            return levels.node(kind, labelled, name=node.name, estimate=node.estimate, _place=node.place)
        except InputError as error:
            raise locate(error, place=node.place) from None

    first = next((child.kind for child in root.children if child.kind in _OPPONENT and child.moves), "min")
    tree = unfold((root, 0, _OPPONENT[first]), below, make)
    tree = tree if root.label is None else relabelled(tree, root.label)
    tree = tree if cutoff is None else with_cutoff(tree, cutoff, root.place)
    return changed(tree, _origin=Origin(guessed=True)) if guessed else tree


def _leaf(node: Sketch, levels: LevelKinds) -> Tree:
    if isinstance(node.value, Tree):
        return node.value
    if node.kind not in (None, LEAF) and node.value is None:
        return levels.node(str(node.kind), ())  # refuses it
    return to_leaf(node.value, node.name, place=node.place)


def _has_numbers(root: Sketch) -> bool:
    """Whether the first leaf that holds anything holds a plain number."""
    stack, seen = [root], {root}
    while stack:
        node = stack.pop()
        if not node.moves and node.value is not None and not isinstance(node.value, str):
            return not isinstance(node.value, tuple | list | Tree)
        stack += (new := [child for child in node.children if child not in seen])
        seen.update(new)
    return False


def _are_odds(labels: list[str | None]) -> bool:
    """Whether some labels can only be probabilities. If they do not add up, the chance node says so."""
    odds = [None if label is None else read_probability(label) for label in labels]
    return bool(odds) and all(p is not None and 0 < p < 1 for p in odds)
