"""Trees from the rules of a game."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, Protocol, TypeAlias, TypeVar

from ...core import limits
from ...core.errors import InputError, cite, locate
from ...core.exact import to_count
from ...core.kinds import CHANCE, LEAF, MEDIANS, to_kind
from ...core.tree import Tree, changed, relabelled
from ..shared.leaves import to_label, to_value

State = TypeVar("State")

# The moves that are left, and what has been made of the others.
_Frame: TypeAlias = tuple[Iterator[Any], list[object], list[Tree], Any, Hashable]
_IN_PLAY = Tree(LEAF)  # stands for a position whose moves are still being followed


class Game(Protocol[State]):
    """The rules of a game. A state may be anything, but a move must not change the state that it leaves."""

    def start(self) -> State:
        """The first state."""

    def moves(self, state: State, /) -> Iterable[tuple[object, State]]:
        """Each move's label (for chance, its probability) and its result. A finished game has none."""

    def turn(self, state: State, /) -> str:
        """The kind of a state that has moves: `max`, `min`, `chance`, `p1`, ..."""

    def score(self, state: State, /) -> object:
        """What a finished game is worth to max, or a tuple with each player's payoff."""


def from_game(
    game: Game[Any] | object,
    *,
    depth: int | None = None,
    evaluate: Callable[[Any], object] | None = None,
    merge: Callable[[Any], Hashable] | None = None,
    state: object = None,
) -> Tree:
    """The tree of a `Game`, an aima-python game or an OpenSpiel game, from its start or from `state`.

    `depth` stops after that many moves, chance's included. An unfinished game is then worth
    `evaluate(state)`, or is unknown. `merge(state)` gives a key, and states with equal keys are one
    position, which is built and solved once.
    """
    from .game_packages import adapt

    for option, function in (("evaluate", evaluate), ("merge", merge)):
        if function is not None and not callable(function):
            fix = f"Give a function of the state, like {option}=lambda state: ..."
            raise InputError(f"{option} cannot be {cite(function)}.", fix)
    if evaluate is not None and depth is None:
        raise InputError("evaluate has no use without depth.", "Give depth too, or leave out evaluate.")
    horizon = None if depth is None else to_count(depth, "depth")
    rules, start, key = adapt(game, state, merge)
    tree = _Builder(rules, horizon, evaluate, key).build(start)
    return tree if merge is None else changed(tree, _merged=True)


class _Builder:
    def __init__(
        self,
        game: Game[Any],
        horizon: int | None,
        evaluate: Callable[[Any], object] | None,
        merge: Callable[[Any], Hashable] | None,
    ) -> None:
        self.game, self.horizon, self.evaluate, self.merge = game, horizon, evaluate, merge
        self.unknowns = 0
        self.first_states: dict[Hashable, object] = {}
        self.outlooks: dict[Hashable, object] = {}

    def build(self, start: object) -> Tree:
        # This loop runs once for every move of the game, so it keeps to local names.
        moves_of, horizon, merge = self.game.moves, self.horizon, self.merge
        positions: dict[Hashable, Tree] = {}
        top: list[Tree] = []
        stack: list[_Frame] = [(iter([(None, start)]), [], top, None, None)]
        key: Hashable = None
        nodes = edges = 0
        while True:
            moves, labels, children, _, _ = stack[-1]
            for move in moves:
                if type(move) is not tuple or len(move) != 2:
                    move = _pair(move)
                label, state = move
                labels.append(label)
                if merge is not None:
                    # With a horizon, a position met earlier has more moves ahead of it.
                    position = merge(state)
                    key = position if horizon is None else (position, len(stack))
                    try:
                        known = positions.get(key)
                    except TypeError:
                        fix = "Build the key from tuples, strings or frozensets, not lists or dicts."
                        raise InputError(f"merge gave {cite(key)}, which is not hashable.", fix) from None
                    if known is not None:
                        edges += 1
                        if known is _IN_PLAY or edges > limits.GROUND_RULES:
                            raise _repeats(state) if known is _IN_PLAY else _too_many_moves()
                        if position is not state:
                            self.check_alike(state, key, is_last=horizon is not None and len(stack) > horizon)
                        children.append(known)
                        continue
                    positions[key], self.first_states[key] = _IN_PLAY, state
                nodes += 1
                if nodes > limits.NODES or len(stack) > limits.DEPTH + 1:
                    raise self.too_large(nodes)
                ahead = iter(moves_of(state) or ())
                if horizon is None or len(stack) <= horizon or next(ahead, None) is None:
                    stack.append((ahead, [], [], state, key))
                    break
                children.append(self.unfinished(state))
                positions[key] = children[-1]
            else:
                _, _, _, state, key = stack.pop()
                if not stack:
                    return top[0]
                positions[key] = tree = self.node(state, labels, children)
                stack[-1][2].append(tree)

    def check_alike(self, state: object, key: Hashable, is_last: bool) -> None:
        """Refuse a key that joins two states, if they are seen to differ within one move."""
        first = self.first_states[key]
        if key not in self.outlooks:
            self.outlooks[key] = self.outlook(first, is_last)
        if self.outlook(state, is_last) != self.outlooks[key]:
            shown = " and ".join(cite(str(each)) for each in (first, state))
            fix = "Put into the key all that matters to the rest of the game, such as a count of the moves made."
            raise InputError(f"merge gives one key to {shown}, whose moves or scores differ.", fix)

    def outlook(self, state: object, is_last: bool) -> object:
        """A state's score, or where its moves lead. Their labels and order may differ, as in a mirrored board."""
        assert self.merge
        moves = [_pair(move) for move in self.game.moves(state) or ()]
        if not moves:
            return to_value(self.game.score(state), "a score")
        if is_last:
            return self.evaluate and to_value(self.evaluate(state))
        kind = to_kind(self.game.turn(state))
        ahead = [(str(label) if kind == CHANCE else "", self.merge(after)) for label, after in moves]
        return kind, Counter(ahead) if kind == CHANCE or kind in MEDIANS else set(ahead)

    def node(self, state: object, labels: list[object], children: list[Tree]) -> Tree:
        try:
            if not children:
                return Tree(LEAF, value=to_value(self.game.score(state), "a score"))
            kind = to_kind(self.game.turn(state))
            chance = kind == CHANCE
            texts = [label if type(label) is str else to_label(label, chance) for label in labels]
            if self.merge is None:
                return Tree(kind, map(relabelled, children, texts))
            return Tree(kind, children, _moves=tuple([text or None for text in texts]))
        except InputError as error:
            raise locate(error, source=f"state {cite(state)}") from None

    def unfinished(self, state: object) -> Tree:
        if self.evaluate is None:
            self.unknowns += 1  # a merged position is one unknown, wherever it is met
            return Tree(LEAF, name=None if self.merge is None else f"position{self.unknowns}")
        try:
            return Tree(LEAF, value=to_value(self.evaluate(state), "a number, which evaluate must give"))
        except InputError as error:
            raise locate(error, source=f"state {cite(state)}") from None

    def too_large(self, nodes: int) -> InputError:
        fix = "Give depth= and evaluate=" if self.horizon is None else "Give a smaller depth"
        if nodes <= limits.NODES:
            return InputError(f"the game's depth passes the limit of {limits.DEPTH:,}: does it end?", f"{fix}.")
        fix += "." if self.merge else ", or merge= to build each position once."
        return InputError(f"the game has more than {limits.NODES:,} nodes, which is the limit.", fix)


def _pair(move: object) -> tuple[object, object]:
    if isinstance(move, tuple | list) and len(move) == 2:
        return move[0], move[1]
    raise InputError(f"moves gave {cite(move)}, which is not a move.", "Give pairs: (label, next state).")


def _repeats(state: object) -> InputError:
    return InputError(
        f"the game has a cycle: the position {cite(state)} follows from itself.",
        "Give depth=, or a merge key that tells these states apart (does it include whose turn it is?).",
    )


def _too_many_moves() -> InputError:
    cause = f"the game has more than {limits.GROUND_RULES:,} moves between its positions, which is the limit."
    return InputError(cause, "Give a smaller depth, or use a smaller game.")
