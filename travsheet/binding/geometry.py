"""Where a page's content lands when it is fitted into a frame."""

from collections.abc import Sequence
from typing import NamedTuple

from pypdf import PageObject, Transformation

from travsheet.binding.objects import number, numbers

Size = tuple[float, float]
Point = tuple[float, float]

_LETTER = (0, 0, 612, 792)  # what viewers assume of a page that states no size
_HAIR = 0.02  # points; sizes are rounded differently from one program to another


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def empty(self) -> bool:
        return min(self.width, self.height) < _HAIR

    def within(self, other: "Box") -> "Box":
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def matches(self, other: "Box") -> bool:
        return all(abs(mine - theirs) < _HAIR for mine, theirs in zip(self, other, strict=True))

    def under(self, matrix: Transformation) -> "Box":
        """The least upright box that holds this one once it is transformed."""
        corners = [matrix.apply_on((x, y)) for x in self[::2] for y in self[1::2]]
        across, up = zip(*corners, strict=True)
        return Box(min(across), min(up), max(across), max(up))


def box_of(corners: Sequence[float] | None) -> Box | None:
    """A PDF may give either pair of opposite corners."""
    if corners is None:
        return None
    box = Box(*corners).under(Transformation())
    return None if box.empty else box


def visible_box(page: PageObject) -> Box:
    media = box_of(numbers(page, "/MediaBox", 4)) or Box(*_LETTER)
    cropped = (box_of(numbers(page, "/CropBox", 4)) or media).within(media)
    return media if cropped.empty else cropped


def turning(degrees: float) -> Transformation:
    """Anticlockwise, by exact quarter turns."""
    cos, sin = ((1, 0), (0, 1), (-1, 0), (0, -1))[round(degrees / 90) % 4]
    return Transformation((cos, sin, -sin, cos, 0, 0))


def as_shown(page: PageObject) -> Transformation:
    """The turn that a viewer gives the page."""
    return turning(-(number(page.get("/Rotate")) or 0))


def shown_size(page: PageObject) -> Size:
    shown, unit = visible_box(page).under(as_shown(page)), number(page.get("/UserUnit")) or 1
    return shown.width * unit, shown.height * unit


def fitting(page: PageObject, frame: Box) -> Transformation:
    """The page whole, upright, undistorted and centred in the frame."""
    turn = as_shown(page)
    shown = visible_box(page).under(turn)
    scale = min(frame.width / shown.width, frame.height / shown.height)
    if abs(scale - 1) * max(shown.width, shown.height) < _HAIR:
        scale = 1
    across = (frame.left + frame.right - scale * (shown.left + shown.right)) / 2
    up = (frame.bottom + frame.top - scale * (shown.bottom + shown.top)) / 2
    return turn.scale(scale).translate(across, up)


def stretching(box: Box, frame: Box) -> Transformation:
    """The box pulled to fill the frame."""
    to_origin = Transformation().translate(-box.left, -box.bottom)
    scaled = to_origin.scale(frame.width / box.width, frame.height / box.height)
    return scaled.translate(frame.left, frame.bottom)


def operands(values: Sequence[float]) -> str:
    return " ".join([f"{value + 0.0:.6f}".rstrip("0").rstrip(".") for value in values])
