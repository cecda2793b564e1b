"""Where the land of a map is."""

import cmath
from itertools import pairwise
from math import pi
from random import Random

# The mainland's shore, on a frame that runs from -1 to 1 both ways, and how the land is closed.
_SHORES = (
    (
        (-0.5 - 1.3j, -0.2 - 0.6j, -0.35 - 0.1j, 0.1 + 0.3j, -0.2 + 0.75j, -0.1 + 1.3j),
        (2 + 2j, 2 - 2j),
    ),
    (
        (-1.3 - 0.3j, -0.65 - 0.1j, -0.1 - 0.3j, 0.2 + 0.1j, 0.1 + 0.6j, 0.6 + 1.3j),
        (2 + 2j, 2 - 2j, -2 - 2j),
    ),
    (
        (-0.9 + 1.3j, -0.55 + 0.4j, -0.5 - 0.1j, 0.05 - 0.2j, 0.45 + 0.25j, 0.9 + 0.1j, 1.3 + 0.4j),
        (2 - 2j, -2 - 2j, -2 + 2j),
    ),
    (
        (
            0.5 - 1.3j,
            0.2 - 0.75j,
            -0.35 - 0.65j,
            -0.5 - 0.1j,
            -0.05 + 0.25j,
            0.3 + 0.7j,
            1.3 + 0.85j,
        ),
        (2 + 1j, 2 - 2j),
    ),
)
_EVERY = 5  # points of a shore, of which one is used to measure distances


def roughened(chance: Random, points: list[complex], times: int, share: float) -> list[complex]:
    """Each stretch is broken in two at a point pushed aside, so many times over."""
    for _ in range(times):
        broken = points[:1]
        for start, end in pairwise(points):
            aside = complex(0.5 + chance.uniform(-0.1, 0.1), chance.uniform(-share, share))
            broken += [start + (end - start) * aside, end]
        points = broken
    return points


class Coasts:
    def __init__(self, chance: Random, frame: complex) -> None:
        shore, behind = chance.choice(_SHORES)
        across, down = chance.choice((-1, 1)), chance.choice((-1, 1, 1))

        def framed(point: complex) -> complex:
            x, y = point.real * across + 1, point.imag * down + 1
            return complex(x * frame.real, y * frame.imag) / 2

        moved = [framed(p + cmath.rect(0.12, chance.uniform(0, 2 * pi))) for p in shore]
        coast = roughened(chance, moved, 5, 0.29)
        self.shores = [[*coast, *map(framed, behind)]]
        self._outlines = [[*coast[::_EVERY], coast[-1], *map(framed, behind)]]
        self._marks = coast[::_EVERY]
        side = (frame.real * frame.imag) ** 0.5
        for share in (0.05, 0.03, 0.018, 0.012, 0.01):
            self._add_island(chance, side * share)

    def _add_island(self, chance: Random, radius: float) -> None:
        for _ in range(12):
            centre = chance.choice(self._marks) + cmath.rect(
                radius * 2.4, chance.uniform(0, 2 * pi)
            )
            if self.inland(centre) < -radius * 1.9:
                ring = [cmath.rect(chance.uniform(0.7, 1.2), pi * at / 3) for at in range(6)]
                ring = [centre + complex(p.real * 1.2, p.imag * 0.8) * radius for p in ring]
                shore = roughened(chance, [*ring, ring[0]], 3 if radius > 9 else 2, 0.26)
                self.shores.append(shore)
                self._outlines.append(ring)
                self._marks = [*self._marks, *ring]
                return

    def nearest(self, point: complex) -> complex:
        return min(self._marks, key=lambda mark: abs(mark - point))

    def inland(self, point: complex) -> float:
        """How far it is to the sea; less than nothing for a point at sea."""
        x, y = point.real, point.imag
        crossings = sum(
            x < start.real + (y - start.imag) * (end.real - start.real) / (end.imag - start.imag)
            for outline in self._outlines
            for start, end in pairwise([*outline, outline[0]])
            if (start.imag > y) != (end.imag > y)
        )
        return abs(self.nearest(point) - point) * (1 if crossings % 2 else -1)

    def overland(self, start: complex, end: complex) -> bool:
        return all(self.inland(start + (end - start) * step / 10) > 8 for step in range(1, 10))

    def ashore(self, point: complex, by: float) -> complex:
        """The point, or one near it that is so far inland."""
        around = (point + cmath.rect(by * (n // 8), pi * n / 4) for n in range(7, 120))
        return next((spot for spot in around if self.inland(spot) > by), point)
