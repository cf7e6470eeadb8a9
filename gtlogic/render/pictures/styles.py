"""The colour of each part of a node, as a key of `shapes.COLOURS`."""

from .node_content import Content

_TEXTS = {"answer": "answer", "verdict": "answer", "window": "quiet", "note": "cut"}


def stroke(content: Content) -> str:
    return "faded" if content.pruned else "ink"


def fill(content: Content) -> str:
    if content.prunable:
        return "prunable"
    return "paper" if content.pruned or content.shape in ("leaf", "more") else content.shape


def text_colour(content: Content, role: str) -> str:
    return "faded" if content.pruned and role != "note" else _TEXTS.get(role, "ink")
