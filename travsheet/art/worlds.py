"""Planets and moons, engraved along their lines of latitude."""

import cmath
from collections.abc import Callable, Iterable, Iterator
from math import acos, cos, exp, pi, sin, sqrt, tan
from random import Random
from typing import NamedTuple

from travsheet.art.engraving import Cut, swelling
from travsheet.blocks.paths import Path, circle, curve, joined, polygon
from travsheet.blocks.shapes import Shape

KINDS = ("banded", "cratered", "ringed", "oceanic")

Vector = tuple[float, float, float]
Markings = Callable[[float, float], float]
"""How much darker the ground is, at a latitude and longitude."""

_STEP = 6.5  # points, along a line
_DARKEST, _PALEST = 0.64, 0.035  # the share of the paper that the ink covers
_RINGS = (1.32, 2.15)  # their inner and outer edges, in radii


class World(NamedTuple):
    kind: str
    centre: complex
    radius: float
    lean: float  # of its equator, on the paper
    tilt: float  # of its axis, towards the eye
    sun: complex  # the way to it, on the paper

    @property
    def reach(self) -> float:
        return self.radius * (_RINGS[1] if self.kind == "ringed" else 1)

    def on_paper(self, x: float, y: float) -> complex:
        return self.centre + complex(x, y) * cmath.rect(self.radius, self.lean)

    def light(self) -> Vector:
        way = self.sun * cmath.rect(0.84, -self.lean)
        return way.real, way.imag, 0.54


def world_shapes(world: World, chance: Random, frame: complex, pitch: float) -> list[Shape]:
    """`pitch` is the distance between lines. What is outside the `frame` is not worked out."""
    disc = circle(world.centre, world.radius)
    markings = _MARKINGS[world.kind](chance)
    globe = [
        Shape(disc, "paper", "paper", pitch * 2),
        Shape(joined(_latitudes(world, markings, frame, pitch)), "ink", None, within=disc),
        *(_craters(world, chance, disc) if world.kind == "cratered" else ()),
        Shape(disc, weight=1.1 if world.radius > 40 else 0.8),
    ]
    if world.kind != "ringed":
        return globe
    behind, before = _rings(world, chance, pitch)
    return [*behind, *globe, *before]


def _latitudes(world: World, markings: Markings, frame: complex, pitch: float) -> Iterator[Path]:
    lx, ly, lz = world.light()
    level, tipped = cos(world.tilt), sin(world.tilt)
    centre, turn = world.centre, cmath.rect(world.radius, world.lean)
    margin = 3 * _STEP
    right, bottom = frame.real + margin, frame.imag + margin

    def cuts(latitude: float, longitudes: Iterable[float], gap: float) -> Iterator[Cut]:
        up, out = sin(latitude), cos(latitude)
        for longitude in longitudes:
            east, near = sin(longitude), cos(longitude)
            x, y = out * east, out * near * tipped - up * level
            point = centre + complex(x, y) * turn
            if not (-margin < point.real < right and -margin < point.imag < bottom):
                yield None
                continue
            z = out * near * level + up * tipped
            shade = min(1 - (x * lx + y * ly + z * lz), 1.15) / 1.15
            ground = markings(latitude, longitude)
            dark = min(shade**1.7 * 0.68 + ground * (0.55 + 0.75 * shade) - 0.02, _DARKEST)
            north = complex(-up * east, -up * near * tipped - out * level) * turn
            half = north * (gap * dark / 2) if dark > 0 else 0
            yield None if dark < -_PALEST else (point - half, point + half)

    latitude = -pi / 2 + 0.05
    while latitude < pi / 2:
        gap = pitch / world.radius / max(cos(latitude), 0.5)
        seen = acos(max(-1, min(1, -tan(latitude) * tan(world.tilt))))
        steps = max(int(2 * seen * world.radius * sqrt(cos(latitude)) / _STEP), 14)
        longitudes = [seen * (2 * at / steps - 1) for at in range(steps + 1)]
        yield swelling(cuts(latitude, longitudes, gap))
        latitude += gap


def _waves(chance: Random, lengths: tuple[float, ...]) -> Markings:
    """Smooth unevenness from about -1 to 1."""
    waves = [
        (cmath.rect(1 / length, chance.uniform(0, 2 * pi)), chance.uniform(0, 7), length**0.8)
        for length in lengths
    ]
    whole = sqrt(sum(height**2 for _, _, height in waves)) * 1.4
    terms = [(way.real, way.imag, start, height / whole) for way, start, height in waves]

    def unevenness(a: float, b: float) -> float:
        total = 0.0
        for i, j, start, height in terms:
            total += height * sin(a * i + b * j + start)
        return total

    return unevenness


def _bands(chance: Random) -> Markings:
    drift = _waves(chance, (0.3, 0.16, 0.09))
    broad, narrow, start = chance.uniform(8, 12), chance.uniform(19, 27), chance.uniform(0, 7)
    storm = complex(
        chance.choice((-0.5, 0.5, 9, 9)), chance.uniform(-0.1, 0.3)
    )  # 9 is out of sight

    def markings(latitude: float, longitude: float) -> float:
        away = abs(complex((longitude - storm.real) / 0.3, (latitude - storm.imag) / 0.13))
        flow = latitude + 0.028 * drift(latitude, longitude)
        belt = sin(flow * broad + start) + 0.55 * sin(flow * narrow)
        whirl = exp(-(away**4) / 2)
        belt += (cos(away * 4.2) - belt) * whirl
        return 0.13 + 0.15 * max(-1, min(1, belt * 1.8))

    return markings


def _seas(chance: Random) -> Markings:
    land = _waves(chance, (0.25, 0.2, 0.16, 0.12, 0.09, 0.07, 0.05, 0.04, 0.03, 0.024, 0.018))

    def markings(latitude: float, longitude: float) -> float:
        depth = land(latitude, longitude * cos(latitude)) + 0.12 - max(abs(latitude) - 1.2, 0) * 4
        return 0.17 + 0.18 * max(-1, min(1, depth * 12))

    return markings


def _plains(chance: Random) -> Markings:
    ground = _waves(chance, (0.35, 0.22, 0.13, 0.08))
    return lambda latitude, longitude: 0.08 + 0.09 * ground(latitude, longitude)


_MARKINGS = {"banded": _bands, "ringed": _bands, "oceanic": _seas, "cratered": _plains}


def _craters(world: World, chance: Random, disc: Path) -> Iterator[Shape]:
    """Each is a bowl seen at a slant, with its shadow under the rim that is nearest the sun."""
    taken: list[tuple[complex, float]] = []
    tries = int(world.radius * 0.8)
    for at in range(tries):
        size = max(0.16 / (1 + at * 0.55) ** 0.55, 2.6 / world.radius)
        spot = cmath.rect(sin(acos(chance.uniform(0.25, 1))), chance.uniform(0, 2 * pi))
        if (spot / world.sun).real < -0.62 or abs(spot) + size * 0.5 > 0.98:
            continue
        if any(abs(spot - other) < (size + its) * 1.35 for other, its in taken):
            continue
        taken.append((spot, size))
        outward, slant = spot / abs(spot), sqrt(1 - abs(spot) ** 2)

        def laid(path: Path, spot: complex = spot, size: float = size) -> Path:
            flat = path.mapped(lambda p: _squashed(p * world.sun, outward, slant))  # noqa: B023
            return flat.placed(world.centre + spot * world.radius, size * world.radius)

        depth = 0.3 + 0.32 * (1 - (spot / world.sun).real)
        rim = [cmath.rect(1, pi * (step / 8 - 0.5)) for step in range(9)]
        shadow = [complex(p.real * (1 - depth), p.imag) for p in reversed(rim)]
        lip = [p * -1.24 for p in rim[1:-1]]
        yield Shape(laid(circle(0, 1.16)), "paper", None, within=disc)
        yield Shape(laid(curve([*rim, *shadow])), "ink", None)
        yield Shape(laid(circle(0, 1)), weight=0.55)
        if size * world.radius > 7:
            yield Shape(laid(curve(lip)), weight=0.9, within=disc)


def _squashed(point: complex, along: complex, share: float) -> complex:
    turned = point / along
    return complex(turned.real * share, turned.imag) * along


def _rings(world: World, chance: Random, pitch: float) -> tuple[list[Shape], list[Shape]]:
    """The halves behind and before the world. Its shadow falls across the first."""
    inner, outer = _RINGS
    tipped = sin(world.tilt)
    gap, division = pitch / world.radius * 1.5, chance.uniform(1.72, 1.9)
    radii = [inner + gap * at for at in range(int((outer - inner) / gap) + 1)]
    start = chance.uniform(0, 7)
    dark = {r: 0.3 + 0.2 * sin(r * 13 + start) for r in radii if abs(r - division) > 0.05}
    away = complex(-world.light()[0], -0.55)
    away /= abs(away)

    def flat(point: complex) -> complex:
        return world.on_paper(point.real, point.imag * tipped)

    def cut(radius: float, way: complex) -> Cut:
        from_sun = way * radius / away
        shaded = from_sun.real > 0 and abs(from_sun.imag) < 0.8
        half = gap * (0.62 if shaded else dark[radius]) / 2
        return flat(way * (radius - half)), flat(way * (radius + half))

    halves = []
    for side in (-1, 1):
        ways = [cmath.rect(side, pi * step / 72) for step in range(73)]
        edges = [w * (outer + gap) for w in ways] + [w * (inner - gap) for w in reversed(ways)]
        lines = joined(swelling(cut(radius, way) for way in ways) for radius in dark)
        halves.append([Shape(polygon(*map(flat, edges)), "paper", None), Shape(lines, "ink", None)])
    return halves[0], halves[1]
