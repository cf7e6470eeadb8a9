"""What a result says about each node of its tree: the one description that text and pictures share."""

from ...core.tree import Tree
from ...results.base import Result
from ..families import load_family
from .marks import Figure, line_nodes, own_figures

__all__ = ["Figure", "figures", "line_nodes"]


def figures(subject: Result | Tree) -> list[Figure]:
    """The annotated trees of a result: one, or one for each situation."""
    load_family(__name__, subject)
    return own_figures(subject)
