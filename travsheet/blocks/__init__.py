"""What a page can say, as plain data. Nothing here knows of a game or of PDF."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from travsheet.blocks.paths import Path
from travsheet.blocks.shapes import Icon, Ink, Shape

Voice = Literal[
    "plain",
    "strong",  # semibold
    "bold",
    "lead",  # semibold and a little larger: the name that starts a row
    "big",  # bold and much larger
    "fine",  # smaller
    "muted",  # grey
    "aside",  # grey and smaller
    "caption",  # grey and smaller still
    "note",  # grey, smaller and italic
    "italic",
    "named",  # italic, in the layout's colour
    "accent",  # bold, in the layout's colour
    "label",  # small grey capitals
    "tag",  # small capitals in the layout's colour
    "code",  # figures of equal width
    "best",  # bold, on a shaded pill
]
Size = Literal["body", "small", "tiny", "large"]


class Span(NamedTuple):
    """Text in one voice. A newline in it starts a new line."""

    text: str
    voice: Voice = "plain"


class Dice(NamedTuple):
    faces: tuple[int, ...]


class Boxes(NamedTuple):
    """A run of tick boxes."""

    total: int
    crossed: int = 0
    key: str = ""  # with one, they can be ticked on a fillable sheet


class Typed(NamedTuple):
    """Text that can be typed over. Its key ends the name of its field."""

    key: str
    text: str = ""


Rich = str | tuple[Span, ...]


class Image(NamedTuple):
    source: str  # a path, or a picture stored as text
    height: float = 0  # the most that it may take, as a share of the page's, if it stands alone
    least: float = 0  # if given, it is only as much taller than this as its page has room for


Cell = Typed | Icon | Image | Rich | Dice | Boxes


class Banner(NamedTuple):
    """The head of a page or card: a title at the left, a code at the right, a rule under both."""

    title: str
    kicker: str = ""
    subtitle: str = ""
    code: str = ""
    code_label: str = ""
    field: tuple[str, str | Typed] | None = None  # a label and its value, on a line to write on
    size: Literal["cover", "full", "compact", "card"] = "full"
    picture: Icon | Image | None = None  # at the left
    badges: tuple[Icon, ...] = ()  # in a row on the right end of the rule


class Score(NamedTuple):
    label: str
    value: str | Typed
    note: str = ""
    boxes: int = 0
    short: str = ""  # the label, where the long ones would need a second row
    crossed: int = 0  # of its boxes
    key: str = ""  # of its boxes
    dm: str = ""  # what it adds to a throw, set under its value


class Scores(NamedTuple):
    """A row of large figures, each in a frame."""

    scores: tuple[Score, ...]
    title: str = ""
    hint: str = ""
    small: bool = False


class Column(NamedTuple):
    """`width` is in ems of the table's type. Spare width is shared out by `grow`."""

    heading: Rich = ""
    width: float = 4
    grow: float = 0
    align: Literal["left", "centre", "right"] = "left"
    voice: Voice = "plain"
    shaded: bool = False
    reaches_back: int = 0  # on a small page, over so many columns, where all of them are empty


class Group(NamedTuple):
    """Rows that stay together, with a label beside or above them."""

    rows: tuple[tuple[Cell, ...], ...]
    label: str = ""
    sublabel: str = ""


class Table(NamedTuple):
    title: str
    columns: tuple[Column, ...]
    groups: tuple[Group, ...]
    hint: str = ""
    size: Size = "body"
    ruled: bool = True  # a line under every row, and not only under every group
    spare_rows: int = 0  # left for the pencil, if there is room
    fixed_columns: int = 0  # leading columns that are the same for everyone: a blank keeps them
    fill: bool = False  # rule the rest of the page for the pencil
    wide: bool = False  # on a small page, it leaves its column and takes the whole width


class Pair(NamedTuple):
    label: Rich
    value: Rich | Typed = ""


class Pairs(NamedTuple):
    """A ruled list of labels at the left and values at the right."""

    title: str
    pairs: tuple[Pair, ...]
    hint: str = ""
    size: Size = "body"
    ruled: bool = True
    spare_rows: int = 0
    fixed_labels: int = 0  # leading labels that are the same for everyone: a blank keeps them


class Prose(NamedTuple):
    title: str
    paragraphs: tuple[Rich, ...]
    hint: str = ""
    size: Size = "body"
    spare_rows: int = 0
    fill: bool = False  # rule the rest of the page for the pencil


class TypingArea(NamedTuple):
    """Room to type in, under any paragraphs. With no title, the hint stands above it."""

    key: str
    title: str = ""
    paragraphs: tuple[Rich, ...] = ()
    hint: str = ""
    lines: int = 2
    fill: bool = False  # take the rest of the page


class Tips(NamedTuple):
    """Short headed texts side by side. They are the same for everyone."""

    title: str
    tips: tuple[tuple[str, str], ...]
    hint: str = ""


class Stage(NamedTuple):
    label: str
    start: int
    end: int
    height: float = 0  # from 0, a thin pale bar, to 1


class Timeline(NamedTuple):
    stages: tuple[Stage, ...]
    unit: str = ""  # stands before the figures on the axis


class Track(NamedTuple):
    """Numbered steps in a row, one of them marked, for a score that changes in play."""

    title: str
    steps: tuple[tuple[str, str], ...]  # each step's figure and caption
    current: int | None
    hint: str = ""


class Field(NamedTuple):
    label: str
    value: str | Typed = ""
    width: float = 1  # its share of the row
    lines: int = 1  # room to leave, however short the value


class Form(NamedTuple):
    """Rows of boxed, labelled fields."""

    title: str
    rows: tuple[tuple[Field, ...], ...]


class Slip(NamedTuple):
    heading: Rich
    paragraphs: tuple[str, ...]


class Slips(NamedTuple):
    """Texts to cut apart, one under another."""

    slips: tuple[Slip, ...]


class BoxTrack(NamedTuple):
    """A long run of tick boxes, some of them shaded and captioned."""

    label: str
    boxes: Boxes
    marks: tuple[tuple[int, str], ...] = ()  # a box's number, from 1, and its caption


class Tally(NamedTuple):
    label: str
    boxes: Boxes
    note: str = ""


class Grid(NamedTuple):
    """A small table of figures, with things to tick off under it."""

    title: str
    note: str
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]  # each starts with its label
    best: frozenset[str] = frozenset()  # the figures to set in bold, on a shade
    tallies: tuple[Tally, ...] = ()
    remarks: tuple[str, ...] = ()


class Grids(NamedTuple):
    """Grids side by side, and notes under them."""

    title: str
    grids: tuple[Grid, ...]
    notes: tuple[Rich, ...] = ()
    hint: str = ""
    labels: tuple[str, ...] = ()  # of every row that a grid may have: a blank has them all


class Fact(NamedTuple):
    label: str
    value: str
    note: str = ""


class Figures(NamedTuple):
    """A named thing with boxes and a note under its name, and labelled rows of figures beside."""

    name: Rich
    tallies: tuple[Tally, ...]
    note: Rich
    rows: tuple[tuple[str, tuple[Rich, ...]], ...]


class LineupEntry(NamedTuple):
    number: str
    marked: bool
    lines: tuple[Rich, ...]
    tallies: tuple[Tally, ...]
    under_tallies: tuple[Rich, ...]
    gear: tuple[Figures, ...]
    notes: tuple[Rich, ...] = ()  # across the whole width, under the rest


class Lineup(NamedTuple):
    """A large title, a row of framed facts, and numbered entries that are never parted."""

    title: str
    aside: str
    facts: tuple[Fact, ...]
    entries: tuple[LineupEntry, ...]
    labels: tuple[str, str]  # over the entries' tallies, and over their gear
    headings: tuple[str, ...]  # over the figures
    hint: str = ""
    shaded: tuple[int, ...] = ()  # columns of figures


class Gauge(NamedTuple):
    """A bar that is filled as far as `value`."""

    value: float
    bands: tuple[tuple[float, str], ...]  # each one's upper limit and caption
    text: str


class Label(NamedTuple):
    """Words in a frame, on a patch that hides any lines behind them."""

    text: Rich
    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0
    align: Literal["left", "centre", "right"] = "centre"
    ground: Ink = "paper"
    mark: str = ""  # stands for a text that does not fit, which goes in a key; a letter, if empty


class Figure(NamedTuple):
    """In points, from the top left."""

    shapes: tuple[Shape, ...]
    labels: tuple[Label, ...] = ()
    within: Path | None = None  # no shape is drawn outside this


class Drawing(NamedTuple):
    """Line work, made to measure for the height that its page has left over."""

    compose: Callable[[float, float], Figure]  # is given the width and the height
    least: float  # height, as a share of the width
    most: float
    ornament: bool = False  # it says nothing, and so goes when a layout has no art


class Entry(NamedTuple):
    picture: Icon | Image | None
    text: Rich
    corner: str = ""  # at the right of its first line
    link: str = ""  # the anchor of the Part that it leads to


class Entries(NamedTuple):
    """Short texts with a picture beside each, in as many columns as there is room for."""

    title: str
    entries: tuple[Entry, ...]
    hint: str = ""
    picture: float = 4  # its height, in ems
    column: float = 19  # the least width of one, in ems
    ruled: bool = True
    key: bool = False  # it explains its pictures, and so goes when a layout has no art


class Space(NamedTuple):
    """A gap that takes a share of whatever height the page has left over."""

    share: float = 1


class Stack(NamedTuple):
    """Blocks that make one section, one close under another."""

    blocks: tuple["Block", ...]


Block = (
    Banner
    | Scores
    | Table
    | Pairs
    | Prose
    | TypingArea
    | Tips
    | Timeline
    | Track
    | Form
    | Grids
    | Gauge
    | Lineup
    | BoxTrack
    | Slips
    | Image
    | Drawing
    | Entries
    | Space
    | Stack
)


class Row(NamedTuple):
    """Columns of named sections, side by side."""

    columns: tuple[tuple[str, ...], ...]
    widths: tuple[float, ...] = ()


class Footer(NamedTuple):
    notice: str
    origin: str


class Part(NamedTuple):
    """Sections that start on a page of their own and flow on to as many as they need."""

    sections: dict[str, Block]
    rows: str | tuple[Row, ...]  # the name of one of the layout's arrangements, or its own
    continued: Banner  # heads each further page
    footer: Footer
    bookmarks: tuple[tuple[int, str], ...] = ()  # each with its depth in the outline
    anchor: str = ""
    fillable: bool = False


class Card(NamedTuple):
    """Blocks from the top of a card down, and blocks that sit at its foot."""

    top: tuple[Block, ...]
    foot: tuple[Block, ...]
    continued: Banner
    portrait: str = ""  # stands beside the first two blocks


class Tent(NamedTuple):
    """What both faces of a folded name card say."""

    title: str
    kicker: str
    subtitle: str
    picture: Icon | Image | None = None


def stacked(*names: str) -> tuple[Row, ...]:
    """An arrangement of full-width sections, one under another."""
    return tuple(Row(((name,),)) for name in names)
