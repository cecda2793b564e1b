"""Outlines, and the ways to make them. A point is a complex number, and `y` runs down."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

_HANDLE = 0.5523  # of a Bézier quarter circle, as a share of its radius
_FURTHEST = 1000
_STEPS = {"M": 1, "L": 1, "Q": 2, "C": 3, "Z": 0}


class Path(NamedTuple):
    """Each step is M (move) or L (line), with one point; C (curve), with three; or Z (close)."""

    steps: str = ""
    points: tuple[complex, ...] = ()

    def mapped(self, change: Callable[[complex], complex]) -> "Path":
        return Path(self.steps, tuple(map(change, self.points)))

    def mirrored(self) -> "Path":
        """Top for bottom."""
        return self.mapped(lambda point: point.conjugate())

    def placed(self, origin: complex, factor: complex = 1) -> "Path":
        """Scaled and turned by `factor`, and then moved to `origin`."""
        return Path(self.steps, tuple([origin + point * factor for point in self.points]))


def joined(paths: Iterable[Path]) -> Path:
    pieces = list(paths)
    points = tuple([point for path in pieces for point in path.points])
    return Path("".join([path.steps for path in pieces]), points)


def line(*points: complex) -> Path:
    return Path("M" + "L" * (len(points) - 1), points)


def polygon(*points: complex) -> Path:
    return Path("M" + "L" * (len(points) - 1) + "Z", points)


def rounded(points: Sequence[complex], radius: float) -> Path:
    """A polygon whose corners start to bend `radius` before they are reached."""
    if not radius:
        return polygon(*points)
    found: list[complex] = []
    for at, corner in enumerate(points):
        start, end = (
            corner + (other - corner) * min(0.5, radius / (abs(other - corner) or 1))
            for other in (points[at - 1], points[(at + 1) % len(points)])
        )
        found += [start, start + (corner - start) * _HANDLE, end + (corner - end) * _HANDLE, end]
    return Path("MC" + "LC" * (len(points) - 1) + "Z", tuple(found))


def rectangle(x: float, y: float, width: float, height: float, corner: float = 0) -> Path:
    start = complex(x, y)
    return rounded(
        [start, start + width, start + complex(width, height), start + height * 1j], corner
    )


def circle(centre: complex, radius: float) -> Path:
    quarter = (1 + _HANDLE * 1j, _HANDLE + 1j, 1j)
    points = [1, *[point * 1j**turn for turn in range(4) for point in quarter]]
    return Path("MCCCCZ", tuple(points)).placed(centre, radius)


def curve(points: Sequence[complex]) -> Path:
    """A smooth line through the points."""
    padded = [points[0], *points, points[-1]]
    found = [points[0]]
    for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        found += [start + (end - before) / 6, end - (after - start) / 6, end]
    return Path("M" + "C" * (len(points) - 1), tuple(found))


def parse_path(text: str) -> Path:
    """SVG's absolute M, L, Q, C and Z, and `O x y radius` for a circle."""
    steps = ""
    points: list[complex] = []
    for letter, typed in re.findall(r"([A-Za-z])([^A-Za-z]*)", text):
        numbers = list(map(float, typed.replace(",", " ").split()))
        own = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=False)]
        if not all(abs(number) <= _FURTHEST for number in numbers):
            raise ValueError(f"a number of a path is past the limit of {_FURTHEST:,}")
        each = _STEPS.get(letter, 0)
        if letter == "O" and len(numbers) == 3:
            ring = circle(own[0], numbers[2])
            steps, points = steps + ring.steps, [*points, *ring.points]
        elif letter == "Z" and steps and not numbers:
            steps += "Z"
        elif each and own and len(numbers) % (2 * each) == 0 and (steps or letter == "M"):
            for at in range(0, len(own), each):
                step = own[at : at + each]
                if letter == "Q":
                    step = [(points[-1] + 2 * step[0]) / 3, (step[1] + 2 * step[0]) / 3, step[1]]
                steps += "C" if each > 1 else "L" if at else letter
                points += step
        else:
            raise ValueError(f"cannot draw '{(letter + typed).strip()[:40]}'")
    return Path(steps, tuple(points))
