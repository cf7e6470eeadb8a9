"""A declarative solver for questions about game trees.

>>> import gtlogic as gt
>>> gt.prunable("max(min(a, b), min(c, d))").prunable
(4,)
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

__version__ = "1.0.0"

# Each name is imported when it is first used, so that one verb does not pay for loading the others.
_MODULES = {
    "core.builders": ["Chance", "Leaf", "Max", "Median", "MedianHigh", "MedianLow", "Min", "Player"],
    "core.errors": ["GtlogicError", "InputError", "Undecided"],
    "core.tree": ["Tree"],
    "formats.games": ["Game", "from_game"],
    "formats.graphs": ["from_networkx"],
    "formats.reading": ["load", "parse"],
    "queries.alliances": ["AlliancesResult", "alliances"],
    "queries.find": ["FindResult", "find"],
    "queries.grade": ["GradeResult", "grade"],
    "queries.power": ["PowerResult", "power"],
    "queries.prove": ["ProveResult", "prove"],
    "queries.prunable": ["PrunableResult", "can_prune", "prunable"],
    "queries.prune": ["PruneResult", "prune"],
    "queries.reorder": ["ReorderResult", "reorder"],
    "queries.situations.situation": ["Situation"],
    "queries.value": ["ValueResult", "value"],
    "queries.when": ["WhenResult", "when"],
    "render.converting": ["convert"],
    "solver.files": ["encodings"],
}
_HOME = {name: module for module, names in _MODULES.items() for name in names}

if _TYPE_CHECKING:
    from .core.builders import Chance as Chance
    from .core.builders import Leaf as Leaf
    from .core.builders import Max as Max
    from .core.builders import Median as Median
    from .core.builders import MedianHigh as MedianHigh
    from .core.builders import MedianLow as MedianLow
    from .core.builders import Min as Min
    from .core.builders import Player as Player
    from .core.errors import GtlogicError as GtlogicError
    from .core.errors import InputError as InputError
    from .core.errors import Undecided as Undecided
    from .core.tree import Tree as Tree
    from .formats.games import Game as Game
    from .formats.games import from_game as from_game
    from .formats.graphs import from_networkx as from_networkx
    from .formats.reading import load as load
    from .formats.reading import parse as parse
    from .queries.alliances import AlliancesResult as AlliancesResult
    from .queries.alliances import alliances as alliances
    from .queries.find import FindResult as FindResult
    from .queries.find import find as find
    from .queries.grade import GradeResult as GradeResult
    from .queries.grade import grade as grade
    from .queries.power import PowerResult as PowerResult
    from .queries.power import power as power
    from .queries.prove import ProveResult as ProveResult
    from .queries.prove import prove as prove
    from .queries.prunable import PrunableResult as PrunableResult
    from .queries.prunable import can_prune as can_prune
    from .queries.prunable import prunable as prunable
    from .queries.prune import PruneResult as PruneResult
    from .queries.prune import prune as prune
    from .queries.reorder import ReorderResult as ReorderResult
    from .queries.reorder import reorder as reorder
    from .queries.situations.situation import Situation as Situation
    from .queries.value import ValueResult as ValueResult
    from .queries.value import value as value
    from .queries.when import WhenResult as WhenResult
    from .queries.when import when as when
    from .render.converting import convert as convert
    from .solver.files import encodings as encodings
else:
    __all__ = sorted(_HOME)

    def __getattr__(name: str) -> object:
        if name not in _HOME:
            raise AttributeError(f"module 'gtlogic' has no attribute {name!r}")
        return getattr(_import_module(f".{_HOME[name]}", __name__), name)

    def __dir__() -> list[str]:
        return __all__
