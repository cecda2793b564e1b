"""Furniture and machinery, as seen from above."""

from collections.abc import Iterator

from travsheet.blocks.paths import Path, circle, joined, line, rectangle, rounded
from travsheet.blocks.shapes import Shape
from travsheet.ships.decks import STEPS
from travsheet.ships.model import Fitting

_WEIGHT = 0.5


def fitting_shapes(fitting: Fitting) -> list[Shape]:
    """In squares. Each is drawn about the origin and facing the bow, and then turned and moved."""
    facing = complex(*STEPS[fitting.facing])
    if fitting.kind == "berths":
        facing = 1j if fitting.width > fitting.height else 1
    size = complex(fitting.width, fitting.height) / facing
    centre = complex(fitting.x + fitting.width / 2, fitting.y + fitting.height / 2)
    shapes = _shapes(fitting.kind, abs(size.real), abs(size.imag), fitting.count)
    return [shape._replace(path=shape.path.placed(centre, facing)) for shape in shapes]


def _solid(path: Path) -> Shape:
    return Shape(path, "shade", "muted", _WEIGHT)


def _open(path: Path) -> Shape:
    return Shape(path, "paper", "muted", _WEIGHT)


def _shapes(kind: str, length: float, width: float, count: int) -> Iterator[Shape]:
    x, y = -length / 2, -width / 2
    match kind:
        case "bed":
            yield _solid(rectangle(x, y, length, width, 0.14))
            yield _open(rectangle(x + 0.1, y + 0.12, 0.36, width - 0.24, 0.1))
        case "berths":
            each = width / count
            for at in range(count):
                yield _solid(rectangle(x, y + each * (at + 0.08), length, each * 0.84, 0.2))
        case "boat":
            side = [(x, 0.5), (x * 0.8, 1), (-x * 0.45, 1), (-x, 0.25)]
            half = [complex(along, y * across) for along, across in side]
            yield _solid(rounded([*half, *[p.conjugate() for p in reversed(half)]], 0.5))
            yield _open(rectangle(-x * 0.42, y * 0.42, length * 0.14, width * 0.42, 0.25))
        case "car":
            yield _solid(rectangle(x, y, length, width, 0.55))
            for along in (-0.28, 0.04):
                for across in (-0.34, 0.04):
                    seat = length * along, width * across, length * 0.2, width * 0.3
                    yield _open(rectangle(*seat, 0.1))
        case "console":
            yield _solid(rectangle(-x - 0.45, y, 0.45, width, 0.1))
            yield _open(circle(x + 0.38, 0.32))
        case "counter":
            yield _solid(rectangle(x, y, length, width, 0.08))
        case "machine":
            yield _solid(rectangle(x, y, length, width, 0.5))
            ribs = [x + length * at / (int(length) + 3) for at in range(1, int(length) + 3)]
            yield _open(joined(line(rib + y * 1j, rib - y * 1j) for rib in ribs))
            yield _open(rectangle(x + 0.3, y * 0.22, length - 0.6, width * 0.22, 0.2))
        case "table":
            yield _solid(circle(0, length * 0.3))
            stools = [circle(length * (0.34 + 0.34j) * 1j**turn, 0.22) for turn in range(4)]
            yield _open(joined(stools))
        case "turret":
            yield Shape(circle(0, length / 2), "paper", "ink", 0.7)
            cross = [line(x * 1j**turn, x * 0.3 * 1j**turn) for turn in range(4)]
            yield Shape(joined(cross), weight=0.7)


def lift_shapes(corner: complex) -> list[Shape]:
    centre = corner + 0.5 + 0.5j
    return [
        Shape(circle(centre, 0.5), "paper", "accent", 1.1),
        Shape(circle(centre, 0.16), "accent", None),
    ]


def door_shape(centre: complex, along: complex) -> Shape:
    return Shape(rectangle(-0.36, -0.12, 0.72, 0.24).placed(centre, along), "paper", "ink", 0.6)


def hatch_shape(centre: complex, along: complex, length: float) -> Shape:
    path = rectangle(-length / 2, -0.16, length, 0.32, 0.1).placed(centre, along)
    return Shape(path, "accent", "paper", 0.6)
