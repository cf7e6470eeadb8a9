"""Each verb's answer in words: `brief` is the answer alone, and `explanation` goes on to say why."""

from . import checks, games, grades, searches, unknowns  # noqa: F401  (each registers its verbs)
from .phrases import brief, explanation

__all__ = ["brief", "explanation"]
