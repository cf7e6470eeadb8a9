"""The kinds of node, and the ways to write them."""

from __future__ import annotations

import re

from .errors import InputError, cite, did_you_mean

LEAF = "leaf"
CHANCE = "chance"
MEDIANS = ("median", "median_low", "median_high")
KINDS = ("max", "min", *MEDIANS, CHANCE)

_SPELLINGS = {kind: kind for kind in KINDS} | dict.fromkeys(("exp", "avg", "expect"), CHANCE)
_PLAYER = re.compile(r"p([1-9][0-9]{0,5})")


def player_of(kind: str) -> int:
    """The player who moves at a node of this kind: 2 for `p2`, and 0 for a kind that is no player's."""
    return int(kind[1:]) if kind[0] == "p" else 0


def find_kind(word: str) -> str | None:
    """The kind that a word names, in any letter case, or None."""
    word = word.lower()
    return _SPELLINGS.get(word) or (word if _PLAYER.fullmatch(word) else None)


def to_kind(word: object) -> str:
    """The kind that a word names."""
    kind = find_kind(word.strip()) if isinstance(word, str) else None
    if kind is None:
        raise InputError(
            f"{cite(word)} is not a kind of node.",
            f"{did_you_mean(word, KINDS) if isinstance(word, str) else ''}"
            f"The kinds are {', '.join(KINDS)} and p1, p2, ...",
        )
    return kind
