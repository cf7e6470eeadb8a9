"""The shapes and colours that all formats share. Lengths are in pixels, and y grows downwards."""

import math
from typing import NamedTuple

Point = tuple[float, float]

HALF = 15.0  # half the height of every shape
CROSS = 6.0  # and of the cross on a cut
TARGET = 26.0  # the width of the button that marks a cut on a page

COLOURS = {
    "ink": "#1b1f24",
    "quiet": "#555d68",
    "faded": "#6a727c",
    "answer": "#0b4fa8",
    "cut": "#c4161c",
    "paper": "#ffffff",
    "prunable": "#ffd666",
    "max": "#cfe3fb",
    "min": "#fbd9cf",
    "median": "#e3d7f7",
    "chance": "#d2efd5",
    "player": "#e4e8ee",
    "diamond": "#fdeaa8",
    "shield": "#c6ecec",
    "octagon": "#f8d3e8",
    "gem": "#e6f0b8",
    "heptagon": "#ecd9c3",
}


class Polygon(NamedTuple):
    """A regular polygon whose top and bottom are about `HALF` from its node's place."""

    sides: int
    radius: float
    first_corner: float  # in degrees, clockwise from the top
    drop: float  # of its centre below the node's place

    @property
    def turn(self) -> float:
        """By how many degrees it is turned from standing on a side, as TikZ and Graphviz draw it."""
        return self.first_corner - (0 if self.sides % 2 else 180 / self.sides)

    def corners(self, x: float, y: float, scale: float = 1) -> list[Point]:
        angles = [math.radians(self.first_corner + 360 * i / self.sides) for i in range(self.sides)]
        radius, centre = scale * self.radius, y + scale * self.drop
        return [(x + radius * math.sin(angle), centre - radius * math.cos(angle)) for angle in angles]


POLYGONS = {
    "max": Polygon(3, 20, 0, 5),
    "min": Polygon(3, 20, 180, -5),
    "median": Polygon(5, 16.6, 0, 1.6),
    "player": Polygon(6, 17.3, 30, 0),
    "diamond": Polygon(4, 16.5, 0, 0),
    "shield": Polygon(5, 16.6, 180, -1.6),
    "octagon": Polygon(8, 16.2, 22.5, 0),
    "gem": Polygon(6, 15.5, 0, 0),
    "heptagon": Polygon(7, 15.8, 0, 0.8),
}


def number(length: float) -> str:
    """A length for a file: short, and the same on every machine."""
    return f"{round(length + 1e-6, 1) + 0.0:.1f}".removesuffix(".0")
