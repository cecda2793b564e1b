"""Where a page's content lands when it is fitted into a frame."""

from collections.abc import Sequence
from typing import NamedTuple

from pypdf import PageObject, Transformation

from travsheet.binding.objects import number, numbers

Size = tuple[float, float]
Point = tuple[float, float]

_LETTER = (0, 0, 612, 792)  # what viewers assume of a page that states no size
_HAIR = 0.02  # points; sizes are rounded differently from one program to another
_OVERHANG = 1.5  # points; A4 is often given in whole ones, and A5 is not quite half of it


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


def _unit(page: PageObject) -> float:
    """How many points the page's own unit is."""
    return abs(number(page.get("/UserUnit")) or 1)


def shown_size(page: PageObject) -> Size:
    shown = visible_box(page).under(as_shown(page))
    return shown.width * _unit(page), shown.height * _unit(page)


def facing(paper: Size, size: Size) -> Size:
    """The paper turned to be landscape if a page of this size is, and upright if not."""
    short, long = sorted(paper)
    return (long, short) if size[0] - size[1] > _HAIR else (short, long)


def scale_to_fit(size: Size, room: Size) -> float:
    """Full size, unless there is no room for that."""
    if max(size[0] - room[0], size[1] - room[1]) < _OVERHANG:
        return 1
    return min(room[0] / size[0], room[1] / size[1])


def fitting(page: PageObject, frame: Box) -> Transformation:
    """The page whole, undistorted and centred. A landscape one is turned in an upright frame."""
    room, size, turn = (frame.width, frame.height), shown_size(page), as_shown(page)
    if facing(room, size) != room:
        size, turn = (size[1], size[0]), turn.transform(turning(90))
    shown = visible_box(page).under(turn)
    scale = scale_to_fit(size, room) * _unit(page)
    across = (frame.left + frame.right - scale * (shown.left + shown.right)) / 2
    up = (frame.bottom + frame.top - scale * (shown.bottom + shown.top)) / 2
    return turn.scale(scale).translate(across, up)


def operands(values: Sequence[float]) -> str:
    return " ".join([f"{value + 0.0:.6f}".rstrip("0").rstrip(".") for value in values])
