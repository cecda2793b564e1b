"""One deck as line work, in squares, with the centre line at y = 0."""

from collections.abc import Collection, Iterator
from itertools import product
from math import ceil, floor
from typing import NamedTuple

from travsheet.blocks.paths import Path, joined, line, rectangle
from travsheet.blocks.shapes import Shape, placed
from travsheet.ships.decks import STEPS, Deck, Room, Square, edges
from travsheet.ships.fittings import door_shape, fitting_shapes, hatch_shape, lift_shapes
from travsheet.ships.hull import extent, outline
from travsheet.ships.model import Fitting, Plan

Frame = tuple[float, float, float, float]

_WIDEST_HATCH = 5


class DeckArt(NamedTuple):
    name: str
    half_width: float
    shapes: list[Shape]
    clear: list[tuple[Room, list[Frame]]]  # the floor that each room's label could stand on


def empty_hull(plan: Plan) -> DeckArt:
    hull, (stern, bow, half) = outline(plan.hull, plan.rounding), extent(plan.hull)
    squares = frozenset(product(range(floor(stern), ceil(bow)), range(-ceil(half), ceil(half))))
    grid = Shape(_lines(squares, squares), None, "rule", 0.3, within=hull)
    return DeckArt("The hull, to fill in by pencil", half, [grid, Shape(hull, weight=2)], [])


def deck_art(plan: Plan, deck: Deck, cabins: Collection[Room], turned: bool) -> DeckArt:
    """Drawn as the map has it, and then moved on to the centre line."""
    half, middle = deck.entry.hull or plan.hull, deck.rows / 2
    hull = outline(half, plan.rounding).placed(middle * 1j)
    rooms = [room for room in deck.rooms if room.entry.kind != "fuel"]
    squares = frozenset[Square]().union(*[room.squares for room in rooms])
    fittings = [*deck.entry.fittings, *[_bed(r, deck, turned) for r in rooms if r in cabins]]
    lifts = [corner for corner, room in deck.lifts if room]
    shapes = [
        Shape(hull, "shade", None),
        Shape(joined(rectangle(*run) for run in _runs(squares)), "paper", "paper", within=hull),
        Shape(_lines(squares, squares), None, "rule", 0.25, within=hull),
        *[shape for fitting in fittings for shape in fitting_shapes(fitting)],
        Shape(_walls(rooms), weight=1.1, within=hull),
        Shape(hull, weight=2),
        *[door_shape(door.centre, door.along) for door in deck.doors],
        *[shape for room in rooms for shape in _hatches(room)],
        *[shape for corner in lifts for shape in lift_shapes(corner)],
    ]
    taken = [(f.x, f.y, f.width, f.height) for f in fittings]
    taken += [(corner.real, corner.imag, 1, 1) for corner in lifts]
    clear = [
        (
            room,
            [(x, y - middle, width, height) for x, y, width, height in _clear_frames(room, taken)],
        )
        for room in deck.rooms
    ]
    return DeckArt(deck.entry.name, extent(half)[2], placed(shapes, -middle * 1j), clear)


def _runs(squares: frozenset[Square]) -> Iterator[Frame]:
    for x, y in sorted(squares):
        if (x - 1, y) not in squares:
            length = 1
            while (x + length, y) in squares:
                length += 1
            yield x, y, length, 1


def _lines(above: frozenset[Square], beside: frozenset[Square], overshoot: float = 0) -> Path:
    """The tops of the squares `above` and the left sides of those `beside`, as long lines."""
    ends = [(complex(x, y), n, 1 + 0j) for x, y, n, _ in _runs(above)]
    flipped = _runs(frozenset((y, x) for x, y in beside))
    ends += [(complex(x, y), n, 1j) for y, x, n, _ in flipped]
    return joined(line(at - way * overshoot, at + way * (n + overshoot)) for at, n, way in ends)


def _walls(rooms: list[Room]) -> Path:
    middles = [(at, out) for room in rooms for _, at, out in edges(room)]
    above = frozenset((floor(at.real), floor(at.imag)) for at, out in middles if out.imag)
    beside = frozenset((floor(at.real), floor(at.imag)) for at, out in middles if out.real)
    return _lines(above, beside, 0.035)


def _bounds(room: Room) -> tuple[int, int, int, int]:
    columns, rows = zip(*room.squares, strict=True)
    return min(columns), min(rows), max(columns) + 1, max(rows) + 1


def _bed(room: Room, deck: Deck, turned: bool) -> Fitting:
    """It lies across the page, to leave the cabin's whole width for a name."""
    left, top, right, bottom = _bounds(room)
    outboard = top + bottom < deck.rows
    if turned:
        y, facing = (top + 0.2, "starboard") if outboard else (bottom - 2, "port")
        return Fitting(kind="bed", x=right - 0.92, y=y, width=0.72, height=1.8, facing=facing)
    y = top + 0.2 if outboard else bottom - 0.92
    return Fitting(kind="bed", x=left + 0.2, y=y, width=1.8, height=0.72)


def _hatches(room: Room) -> Iterator[Shape]:
    for side in room.entry.hatches:
        way = complex(*STEPS[side])
        middles = [at for _, at, out in edges(room) if out == way]
        furthest = max((at / way).real for at in middles)
        wall = [at for at in middles if (at / way).real == furthest]
        length = 1.2 if room.entry.kind == "lock" else min(len(wall) * 0.7, _WIDEST_HATCH)
        yield hatch_shape(sum(wall) / len(wall), way * 1j, length)


def _clear_frames(room: Room, taken: list[Frame]) -> list[Frame]:
    """Rectangles of the room's floor that no fitting stands on. Doors reach in a little."""
    left, top, right, bottom = _bounds(room)
    blocked = [(x, y, x + w, y + h) for x, y, w, h in taken]
    others = frozenset(product(range(left, right), range(top, bottom))) - room.squares
    blocked += [(x, y, x + w, y + h) for x, y, w, h in _runs(others)]
    frames = {(left + 0.08, top + 0.08, right - 0.08, bottom - 0.08)}
    for x1, y1, x2, y2 in blocked:
        for frame in [f for f in frames if f[0] < x2 and x1 < f[2] and f[1] < y2 and y1 < f[3]]:
            a, b, c, d = frame
            parts = [(a, b, x1, d), (x2, b, c, d), (a, b, c, y1), (a, y2, c, d)]
            frames.remove(frame)
            frames.update(p for p in parts if p[2] - p[0] >= 0.8 and p[3] - p[1] >= 0.8)
    found = sorted(frames) or [(left, top, right, bottom)]
    return [(a, b, c - a, d - b) for a, b, c, d in found]
