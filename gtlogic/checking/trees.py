"""Random trees, and the trees that are one step simpler than a given one."""

import random
from collections.abc import Iterator

from ..core.nested import Nested, complexity, is_of, leaf_depths, walk

_SPANS = ((0, 2), (-2, 2), (0, 9), (-9, 9), (-99, 99), (-99, -60), (60, 99))
_NODES = range(7, 41)


def random_trees(family: str, count: int, seed: int) -> list[Nested]:
    """The smallest come first. Some have few different numbers, and so many ties.

    Some have one subtree in several places, which a faulty table of positions gets wrong.
    """
    rng = random.Random(seed)

    def grown(height: int, span: tuple[int, int], to_repeat: dict[int, Nested] | None) -> Nested:
        if height == 0:
            return rng.randint(*span)
        if to_repeat and height in to_repeat and rng.random() < 0.7:
            return to_repeat[height]
        width = 2 if family == "binary" else rng.choice([1, 2, 2, 2, 3, 3, 4, 6])
        lower = (rng.randrange(height) if family == "any" and rng.random() < 0.4 else height - 1 for _ in range(width))
        tree = tuple(grown(each, span, to_repeat) for each in lower)
        if to_repeat is not None and (height not in to_repeat or rng.random() < 0.3):
            to_repeat[height] = tree
        return tree

    found: dict[Nested, None] = {}
    while len(found) < count:
        tree = grown(rng.randint(1, 6), rng.choice(_SPANS), {} if len(found) % 2 else None)
        if complexity(tree)[0] in _NODES:
            found[tree] = None
    return sorted(found, key=complexity)


def smaller(family: str, tree: Nested) -> list[Nested]:
    """The trees with fewer nodes, the smallest first."""
    levels = range(max(leaf_depths(tree)))
    every_level = (_without_level(tree, depth, pick) for depth in levels for pick in (0, -1))
    two_levels = (_without_level(_without_level(tree, depth, 0), depth, 0) for depth in levels)
    return _sorted(family, tree, {*_with_less(tree), *every_level, *two_levels})


def simpler(family: str, tree: Nested) -> list[Nested]:
    """The trees of the same shape with simpler numbers, the simplest first."""
    numbers = [node for node in walk(tree) if isinstance(node, int)]
    ordered = sorted({0, *numbers})
    rows = [[ordered.index(number) - ordered.index(zero) for number in numbers] for zero in ordered]
    for at, old in enumerate(numbers):
        for new in {0, 1, -1, 2, -2, -old, int(old / 2), old - 1, old + 1, *numbers}:
            rows += [[*numbers[:at], new, *numbers[at + 1 :]], [new if each == old else each for each in numbers]]
    return _sorted(family, tree, {_filled(tree, iter(row)) for row in rows})


def _sorted(family: str, tree: Nested, others: set[Nested]) -> list[Nested]:
    fitting = (other for other in others if is_of(family, other) and complexity(other) < complexity(tree))
    return sorted(fitting, key=lambda other: (complexity(other), str(other)))


def _with_less(tree: Nested) -> Iterator[Nested]:
    """With one subtree left out, or replaced by a part of itself."""
    if isinstance(tree, int):
        return
    yield from list(walk(tree))[1:]
    for at, child in enumerate(tree):
        yield from [tree[:at] + tree[at + 1 :]] * (len(tree) > 1)
        yield from ((*tree[:at], less, *tree[at + 1 :]) for less in _with_less(child))


def _without_level(tree: Nested, depth: int, pick: int) -> Nested:
    if isinstance(tree, int):
        return tree
    return tuple(_without_level(child, depth - 1, pick) for child in tree) if depth else tree[pick]


def _filled(tree: Nested, numbers: Iterator[int]) -> Nested:
    return next(numbers) if isinstance(tree, int) else tuple(_filled(child, numbers) for child in tree)
