"""The outline of a hull, in squares, with the centre line at y = 0."""

from collections.abc import Sequence
from itertools import pairwise

from travsheet.blocks.paths import Path, rounded

Half = Sequence[tuple[float, float]]
"""From stern to bow: how far along, and how far from the centre line."""


def outline(half: Half, rounding: float) -> Path:
    port = [complex(x, -y) for x, y in half]
    return rounded(
        [*port, *[point.conjugate() for point in reversed(port) if point.imag]], rounding
    )


def extent(half: Half) -> tuple[float, float, float]:
    """The stern, the bow, and half the greatest width."""
    return min(x for x, _ in half), max(x for x, _ in half), max(y for _, y in half)


def half_width(half: Half, x: float) -> float:
    widths = [
        y1 + (y2 - y1) * (x - x1) / (x2 - x1)
        for (x1, y1), (x2, y2) in pairwise(half)
        if x1 <= x <= x2 and x1 < x2
    ]
    return max(widths, default=0)
