"""The colour of each part of a node, as a key of `shapes.COLOURS`."""

from __future__ import annotations

from .cards import Card

_TEXTS = {"answer": "answer", "verdict": "answer", "name": "quiet", "window": "quiet", "note": "cut"}


def stroke(card: Card) -> str:
    return "faded" if card.pruned else "ink"


def fill(card: Card) -> str:
    if card.prunable:
        return "prunable"
    return "paper" if card.pruned or card.shape in ("leaf", "more") else card.shape


def text_colour(card: Card, role: str) -> str:
    return "faded" if card.pruned and role != "note" else _TEXTS.get(role, "ink")
