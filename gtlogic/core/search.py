"""A tree together with the options of a search on it."""

from dataclasses import dataclass
from functools import cached_property

from .exact import Interval, Number
from .outline import Outline


@dataclass(frozen=True)
class Search:
    """The options have been checked."""

    outline: Outline
    direction: str = "ltr"
    cutoff: str = "equal"
    bounds: tuple[tuple[int, Interval], ...] = ()  # each with the node on which it is declared
    keep: str = "value"  # or "move", or a field
    by_definition: bool = False  # whether the definition of pruning decides, and not windows
    window: Interval | None = None  # of the root, if it is not given every value

    @property
    def constants(self) -> dict[str, object]:
        keep = self.keep if self.keep in ("value", "move") else f"field({self.outline.fields.index(self.keep) + 1})"
        return {"direction": self.direction, "cutoff": self.cutoff, "keep": keep}

    @property
    def conventions(self) -> dict[str, object]:
        bounds = (f"{self.outline.name(node)}={span}" if node else str(span) for node, span in self.bounds)
        known = self.outline.rules.known_texts
        pruning = "definition" if self.by_definition else "windows"
        window = self.window and str(self.window)
        own = {"keep": self.keep, "bounds": tuple(bounds), "window": window, "known": known, "pruning": pruning}
        return self.constants | own

    @cached_property
    def numbers(self) -> set[Number]:
        """The numbers on the leaves, in the bounds and in the window."""
        return self.outline.leaf_values | {end for _, span in self.bounds for end in span} | {*(self.window or ())}

    @property
    def learns_all(self) -> bool:
        """Whether a search with windows is sure to learn the root's value, and the line of play."""
        return not self.bounds and not self.window and self.keep == "value"

    @property
    def is_textbook(self) -> bool:
        """Whether it is plain alpha-beta, on which all the slips are defined."""
        is_plain = not self.bounds and self.keep == "value" and not self.by_definition and not self.outline.rules
        return is_plain and self.outline.kinds <= {"max", "min", "leaf"} and not self.outline.has_players

    @cached_property
    def spans(self) -> list[Interval]:
        """The bounds in force at each node."""
        spans = [Interval()] * len(self.outline)
        for node, span in self.bounds:
            spans[node] &= span
        for node in range(1, len(spans)) if self.bounds else ():
            spans[node] &= spans[self.outline.parent[node]]
        return spans
