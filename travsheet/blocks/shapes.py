"""Paths with their paint, and small drawings that are kept as text."""

import cmath
from collections.abc import Iterable
from math import pi
from typing import Literal, NamedTuple

from travsheet.blocks.paths import Path, joined, parse_path

Ink = Literal["ink", "muted", "accent", "rule", "shade", "paper"]


class Shape(NamedTuple):
    """A path in the layout's colours. Where a filled path crosses itself, it leaves a hole."""

    path: Path
    fill: Ink | None = None
    stroke: Ink | None = "ink"
    weight: float = 0.6
    dash: tuple[float, ...] = ()  # lengths of line and gap
    within: Path | None = None  # nothing is drawn outside this


def placed(shapes: Iterable[Shape], origin: complex, factor: complex = 1) -> list[Shape]:
    """Scaled and turned by `factor`, and then moved to `origin`. Lines keep their weight."""
    return [
        shape._replace(
            path=shape.path.placed(origin, factor),
            within=shape.within and shape.within.placed(origin, factor),
        )
        for shape in shapes
    ]


class Icon(NamedTuple):
    """A small drawing about the point 0 0, which a file holds once however often it is used."""

    layers: tuple[str, ...]  # as `symbol` reads them
    width: float = 100
    height: float = 100


# The fill, the line and its weight, on a drawing that is 100 across.
PAINTS: dict[str, tuple[Ink | None, Ink | None, float]] = {
    "ink": ("ink", None, 0),
    "accent": ("accent", None, 0),
    "white": ("paper", None, 0),
    "open": ("paper", "ink", 2),
    "shaded": ("shade", "ink", 2),
    "red": ("accent", "ink", 2),
    "line": (None, "ink", 2),
    "thin": (None, "ink", 1.2),
    "thick": (None, "ink", 4),
    "accent-line": (None, "accent", 3),
    "white-line": (None, "paper", 1.8),
}
_TURNS = {f"x{turns}": turns for turns in range(2, 25)}


def symbol(layers: Iterable[str]) -> list[Shape]:
    """A layer is a paint and a path. Between them, `mirror` adds a reflection, `x4` makes
    four turns of it in all, and `>10` moves it to the right. Raises ValueError.
    """
    shapes = []
    for layer in layers:
        paint, _, rest = layer.strip().partition(" ")
        if paint not in PAINTS:
            raise ValueError(f"unknown paint '{paint[:40]}'; choose from {', '.join(PAINTS)}")
        repeat, _, after = rest.strip().partition(" ")
        shift = float(repeat[1:]) if repeat.startswith(">") else None
        path = parse_path(rest if shift is None and repeat not in (*_TURNS, "mirror") else after)
        path = path.placed(shift or 0)
        if repeat == "mirror":
            copies = [path, path.mirrored().placed(0, -1)]
            shapes += [Shape(copy, *PAINTS[paint]) for copy in copies]
        else:
            turns = _TURNS.get(repeat, 1)
            ways = [cmath.rect(1, 2 * pi * turn / turns) for turn in range(turns)]
            shapes.append(Shape(joined(path.placed(0, way) for way in ways), *PAINTS[paint]))
    return shapes
