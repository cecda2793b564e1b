"""A ship seen from above, built on the hull of its deck plan."""

from collections.abc import Iterator
from math import cos, pi, sin
from typing import TYPE_CHECKING

from travsheet.art.engraving import swelling, tapering
from travsheet.blocks.paths import Path, circle, curve, joined, line, polygon, rectangle, rounded
from travsheet.blocks.shapes import Shape, placed
from travsheet.ships.hull import extent, half_width, outline

if TYPE_CHECKING:  # a party with no ship does not pay for its models
    from travsheet.ships.model import Plan

_MOST_TURRETS = 8


def spacecraft(
    plan: "Plan", turrets: int, centre: complex, heading: complex, sun: complex, pitch: float
) -> list[Shape]:
    """`heading` reaches from its stern to its bow."""
    stern, bow, half = extent(plan.hull)
    heading *= min(1, (bow - stern) / (3 * half))  # a broad hull must fit the same space
    craft = _Craft(plan, abs(heading), (sun / heading).imag > 0, pitch)
    factor = heading / craft.length
    origin = centre - (craft.stern + craft.length / 2) * factor
    return placed(craft.shapes(min(turrets, _MOST_TURRETS)), origin, factor)


class _Craft:
    """In squares, and lit from port. It is turned over if the sun is to starboard."""

    def __init__(self, plan: "Plan", points: float, turned_over: bool, pitch: float) -> None:
        self._plan, self._turned_over = plan, turned_over
        self.stern, bow, self._half = extent(plan.hull)
        self.length = bow - self.stern
        self._pitch = pitch * self.length / points
        self._hull = outline(plan.hull, plan.rounding)
        self._unit = self.length / 34  # details keep their share of the length

    def shapes(self, turrets: int) -> list[Shape]:
        fin = [complex(x, y) for x, y in self._plan.fins]
        fins = [fin, [point.conjugate() for point in fin]] if len(fin) > 2 else []
        shapes = [
            *[
                Shape(path, "paper", "paper", 7)
                for path in (self._hull, *[polygon(*f) for f in fins])
            ],
            *self._drives(),
            *[shape for points in fins for shape in self._fin(points)],
            Shape(self._hull, "paper", None),
            *self._plating(),
            *self._spine(),
            *self._turrets(turrets),
            Shape(self._hull, weight=1.7),
        ]
        if not self._turned_over:
            return shapes
        return [
            shape._replace(
                path=shape.path.mirrored(),
                within=shape.within and shape.within.mirrored(),
            )
            for shape in shapes
        ]

    def _at(self, along: float, across: float) -> complex:
        """Both are shares: of the length, and of the half-width there."""
        x = self.stern + self.length * along
        return complex(x, half_width(self._plan.hull, x) * across)

    def _seam(self, along: float) -> list[complex]:
        """Across the hull, bowed as its roundness would have it."""
        edge = self._at(along, 1.15)
        turns = [pi * (step / 8 - 0.5) for step in range(9)]
        return [complex(edge.real + edge.imag * 0.14 * cos(t), edge.imag * sin(t)) for t in turns]

    def _plating(self) -> Iterator[Shape]:
        lines = int(self._half / self._pitch * 1.15) + 1
        cuts = []
        for at in range(-lines, lines + 1):
            across = at / lines
            dark = 0.62 * across**1.5 if across > 0 else 0.9 * (-across - 0.78)
            half = dark / lines / 2
            if dark > 0.03:
                steps = [step / 48 for step in range(49)]
                cuts.append(
                    swelling(
                        (self._at(s, across - half), self._at(s, across + half)) for s in steps
                    )
                )
        yield Shape(joined(cuts), "ink", None, within=self._hull)
        for start, end in ((0.6, 0.645), (0.657, 0.668)):
            band = polygon(*self._seam(start), *reversed(self._seam(end)))
            yield Shape(band, "accent", "paper", 0.8, within=self._hull)
        seams = joined(curve(self._seam(along)) for along in (0.1, 0.2, 0.33, 0.46, 0.76, 0.93))
        yield Shape(seams, weight=0.6, within=self._hull)
        unit = self._unit
        ports = [
            rectangle(-0.3, -0.14, 0.6, 0.28, 0.1).placed(self._at(0.36 + 0.028 * at, side), unit)
            for at in (0, 1, 2, 3, 5, 6, 7)
            for side in (-0.62, 0.62)
        ]
        yield Shape(joined(ports), "ink", "paper", 0.7)

    def _spine(self) -> Iterator[Shape]:
        unit, start, length = self._unit, self.stern, self.length
        wide = min(self._half * 0.3, self._at(0.4, 0.42).imag, self._at(0.25, 0.6).imag)
        side = [(0.06, 0.7), (0.1, 1), (0.66, 1), (0.74, 0.72), (0.84, 0.72), (0.9, 0.25)]
        half = [(start + length * x, min(wide * y, self._at(x, 0.62).imag)) for x, y in side]
        spine = outline(half, unit)
        yield Shape(spine.placed(0.3j * unit), "ink", None)
        yield Shape(spine, "paper", "ink", 1)
        ribs = [start + length * (0.12 + 0.014 * at) for at in range(9)]
        yield Shape(joined(line(x - wide * 0.6j, x + wide * 0.6j) for x in ribs), weight=0.9)
        for along in (0.3, 0.43):
            hatch = rectangle(start + length * along, -wide * 0.55, length * 0.1, wide * 1.1, 0.3)
            yield Shape(hatch, "shade", weight=0.5)
        yield Shape(circle(start + length * 0.6, wide * 0.55), "shade", weight=0.7)
        yield Shape(circle(start + length * 0.6, wide * 0.18), "ink", None)
        (back, broad), (front, narrow) = half[-2:]
        for way in (1j, -1j):
            pane = [
                back - length * 0.035 + way * broad * 0.1,
                back - length * 0.05 + way * broad * 0.78,
                back + way * broad * 0.74,
                front - length * 0.014 + way * narrow * 0.9,
                front - length * 0.01 + way * broad * 0.1,
            ]
            yield Shape(polygon(*pane), "ink", None)

    def _turrets(self, number: int) -> Iterator[Shape]:
        unit = self._unit
        for at in range(number):
            alone = at == number - 1 and number % 2
            row = (0.265, 0.72, 0.15, 0.4)[at // 2]
            spot = self._at(0.6, 0) if alone else self._at(row, 0.64 if at % 2 else -0.64)
            barrels = [rectangle(0, y, 2.1, 0.16).placed(spot, unit) for y in (-0.3, 0.14)]
            yield Shape(circle(spot + 0.2j * unit, unit * 1.05), "ink", None)
            yield Shape(circle(spot, unit), "paper", weight=0.9)
            yield Shape(joined(barrels), "ink", "paper", 0.4)
            yield Shape(circle(spot, unit * 0.55), "shade", weight=0.7)

    def _fin(self, points: list[complex]) -> Iterator[Shape]:
        shape = rounded(points, self._unit * 0.4)
        root, tip = (points[0], points[-1]), (points[1], points[2])

        def rib(share: float) -> list[complex]:
            return [near + (far - near) * share for near, far in zip(root, tip, strict=True)]

        count = int(abs(tip[0] - root[0]) / self._pitch)
        strokes = [tapering(rib(at / count)[::-1], self._pitch * 0.5) for at in range(count // 2)]
        yield Shape(shape, "paper", None)
        yield Shape(joined(strokes), "ink", None, within=shape)
        yield Shape(polygon(*rib(0.68), *rib(0.84)[::-1]), "accent", None, within=shape)
        yield Shape(shape, weight=1.4)

    def _drives(self) -> Iterator[Shape]:
        aft = [y for x, y in self._plan.hull if x < self.stern + 0.3]
        inner, outer = min(aft), max(aft)
        if len(aft) < 2 or outer - inner < 1:
            inner, outer = outer * 0.2, outer * 0.9
        size = min((outer - inner) * 0.52, self._unit * 1.6)
        for side in (-1j, 1j):
            mouth = self.stern - size * 1.3 + side * (inner + outer) / 2
            bell = Path("MLLLZ", (-1j, 1j, 2 + 0.45j, 2 - 0.45j)).placed(mouth, size)
            starts = [(mouth - size * 0.4 + size * at * 0.36j, abs(at)) for at in range(-2, 3)]
            jets = [
                tapering([start, start - self.length * (0.62 - 0.17 * off)], size * 0.2)
                for start, off in starts
            ]
            yield Shape(joined(jets), "paper", "paper", 3.5)
            yield Shape(joined(jets), "accent", None)
            yield Shape(bell, "shade", weight=1.1)
            yield Shape(rectangle(0, -1.05, 0.3, 2.1).placed(mouth, size), "ink", None)
