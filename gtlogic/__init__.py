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
    "formats.readers.games": ["Game", "from_game"],
    "formats.readers.graphs": ["from_networkx"],
    "formats.reading": ["load", "parse"],
    "results.games": ["AlliancesResult", "PowerResult", "ReorderResult"],
    "results.searches": ["GradeResult", "PruneResult", "ValueResult"],
    "results.unknowns": ["FindResult", "ProveResult", "PrunableResult", "Situation", "WhenResult"],
    "solver.files": ["encodings"],
    "verbs.prunable": ["can_prune"],
}
_HOME = {name: module for module, names in _MODULES.items() for name in names}
_VERBS = ("alliances", "convert", "find", "grade", "power", "prove", "prunable", "prune", "reorder", "value", "when")
_HOME |= {verb: f"verbs.{verb}" for verb in _VERBS}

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
    from .formats.readers.games import Game as Game
    from .formats.readers.games import from_game as from_game
    from .formats.readers.graphs import from_networkx as from_networkx
    from .formats.reading import load as load
    from .formats.reading import parse as parse
    from .results.games import AlliancesResult as AlliancesResult
    from .results.games import PowerResult as PowerResult
    from .results.games import ReorderResult as ReorderResult
    from .results.searches import GradeResult as GradeResult
    from .results.searches import PruneResult as PruneResult
    from .results.searches import ValueResult as ValueResult
    from .results.unknowns import FindResult as FindResult
    from .results.unknowns import ProveResult as ProveResult
    from .results.unknowns import PrunableResult as PrunableResult
    from .results.unknowns import Situation as Situation
    from .results.unknowns import WhenResult as WhenResult
    from .solver.files import encodings as encodings
    from .verbs.alliances import alliances as alliances
    from .verbs.convert import convert as convert
    from .verbs.find import find as find
    from .verbs.grade import grade as grade
    from .verbs.power import power as power
    from .verbs.prove import prove as prove
    from .verbs.prunable import can_prune as can_prune
    from .verbs.prunable import prunable as prunable
    from .verbs.prune import prune as prune
    from .verbs.reorder import reorder as reorder
    from .verbs.value import value as value
    from .verbs.when import when as when
else:
    __all__ = sorted(_HOME)

    def __getattr__(name: str) -> object:
        if name not in _HOME:
            raise AttributeError(f"module 'gtlogic' has no attribute {name!r}")
        return getattr(_import_module(f".{_HOME[name]}", __name__), name)

    def __dir__() -> list[str]:
        return __all__
