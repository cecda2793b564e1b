"""What measuring makes: marks on strips of a page, as plain data. `y` runs down from the top."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from travsheet.pdf.fonts import Font, Subset
from travsheet.pdf.pictures import Picture

Colour = tuple[float, float, float]


class Stencil(NamedTuple):
    """A drawing that the file holds once. Its top left corner is the origin."""

    name: str
    width: float
    height: float
    operators: str


Resource = Subset | Picture | Stencil


@dataclass(frozen=True, eq=False, slots=True)
class Pen:
    """How text is set. A style makes each only once."""

    font: Font
    size: float
    colour: Colour
    tracking: float = 0
    capitals: bool = False

    def width(self, text: str) -> float:
        return self.font.widths[text] * self.size + self.tracking * len(text)


class Text(NamedTuple):
    x: float
    y: float  # of the baseline
    text: str
    pen: Pen


class Rule(NamedTuple):
    x: float
    y: float
    width: float
    height: float  # one of the two is 0, but for the strokes of a cross
    weight: float
    colour: Colour
    dotted: bool = False


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: Colour | None = None
    stroke: Colour | None = None
    weight: float = 0.6
    corner: float = 0


class Die(NamedTuple):
    x: float
    y: float
    height: float
    face: int
    colour: Colour


class Bitmap(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    picture: Picture


class Traced(NamedTuple):
    x: float
    y: float
    height: float
    operators: str


class Stamp(NamedTuple):
    x: float
    y: float
    height: float
    stencil: Stencil


class Input(NamedTuple):
    """A form field. The viewer draws it, so it is no part of the page's own drawing."""

    x: float
    y: float
    width: float
    height: float
    key: str
    value: str | bool  # True or False for a tick box
    marks: tuple["Mark", ...] = ()  # its text or its tick, from its own top left corner
    size: float = 0  # of what is typed
    align: str = "left"
    multiline: bool = False


Mark = Input | Text | Rule | Box | Die | Bitmap | Traced | Stamp


class Strip:
    """A slice of a column that moves as one. Strips are shared, and are drawn only once."""

    __slots__ = ("drawn", "height", "links", "marks")

    def __init__(
        self, height: float, marks: Iterable[Mark] = (), links: tuple[str, ...] = ()
    ) -> None:
        self.height = height
        self.marks = tuple(marks)
        self.links = links  # the anchors that equal shares of its width lead to
        self.drawn: tuple[str, frozenset[Resource]] | None = None


class Chunk(NamedTuple):
    """Strips that stay on one page if they can."""

    strips: tuple[Strip, ...]
    height: float
    repeat: tuple[Strip, ...] = ()  # goes above it when it starts a page


class Measured(NamedTuple):
    """A block at one width."""

    chunks: list[Chunk]
    spare: Strip | None = None  # an empty row for the pencil
    spare_rows: int = 0
    spring: float = 0  # its share of the height that the page has left over
    optional: bool = False  # it says nothing, so it is not worth a further page
    stretched: Callable[[float], Strip] | None = None  # draws it, given the height that it gains
    most_stretch: float = 0


def fill_operator(colour: Colour) -> str:
    """Greys stay grey, so that a colour printer uses only its black. Capitals make it a stroke."""
    red, green, blue = colour
    return f"{red:g} g" if red == green == blue else f"{red:g} {green:g} {blue:g} rg"


def chunk(*strips: Strip, repeat: tuple[Strip, ...] = ()) -> Chunk:
    return Chunk(strips, sum([strip.height for strip in strips]), repeat)


def headed(heading: tuple[Strip, ...], again: tuple[Strip, ...], rows: list[Strip]) -> list[Chunk]:
    """A chunk for each row. The first keeps its heading, and the others have `again`."""
    first = chunk(*heading, *rows[:1])
    return [first, *[Chunk((row,), row.height, again) for row in rows[1:]]]


def moved(marks: Iterable[Mark], right: float, down: float) -> list[Mark]:
    """Every kind of mark starts with `x` and `y`, and `_replace` is slow."""
    return [tuple.__new__(type(m), (m.x + right, m.y + down, *m[2:])) for m in marks]


def bitmap(picture: Picture, width: float, height: float) -> Bitmap:
    """As large as fits, undistorted."""
    scale = min(width / picture.width, height / picture.height)
    return Bitmap(0, 0, picture.width * scale, picture.height * scale, picture)
