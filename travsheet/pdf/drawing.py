"""From placed strips to PDF drawing operators. A page is finished here, in any process."""

import zlib
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from travsheet.blocks import Part
from travsheet.pdf.flow import Placed, PlacedPage, place
from travsheet.pdf.fonts import Subset
from travsheet.pdf.inputs import ground_of, inputs_on
from travsheet.pdf.marks import (
    Bitmap,
    Box,
    Die,
    Input,
    Mark,
    Pen,
    Resource,
    Rule,
    Stamp,
    Strip,
    Text,
    Traced,
    fill_operator,
)
from travsheet.pdf.style import Style

_COMPRESSION = 5  # the next level takes a tenth more time to save less than a hundredth
_QUICK_COMPRESSION = 2  # at least twice as fast, for pages that are a seventh larger
_AN_ENGRAVING = 100_000  # bytes; no page of text comes near
_ARC = 0.4477  # where a Bézier quarter circle's handles stand, as a share of the radius
_PIPS = {
    1: [(1, 1)],
    2: [(0, 2), (2, 0)],
    3: [(0, 2), (1, 1), (2, 0)],
    4: [(0, 0), (0, 2), (2, 0), (2, 2)],
    5: [(0, 0), (0, 2), (1, 1), (2, 0), (2, 2)],
    6: [(0, 0), (0, 1), (0, 2), (2, 0), (2, 1), (2, 2)],
}


class Link(NamedTuple):
    anchor: str
    rectangle: tuple[float, float, float, float]


class PageField(NamedTuple):
    key: str
    rectangle: tuple[float, float, float, float]
    value: str | bool
    drawing: str  # operators, from its top left corner
    size: float
    align: str
    multiline: bool


class Page(NamedTuple):
    """All but its number, which only the whole document knows."""

    content: bytes  # compressed
    resources: frozenset[Resource]
    footer_y: float | None = None  # None on a page that has no number
    bookmarks: tuple[tuple[int, str], ...] = ()
    anchor: str = ""
    links: tuple[Link, ...] = ()
    fields: tuple[PageField, ...] = ()
    owner: str = ""  # of the fields, from this page on


def draw_part(part: Part, style: Style) -> list[Page]:
    placed = place(part, style.for_screen if part.fillable else style)
    return draw_pages(placed, style, fillable=part.fillable)


def draw_pages(placed: list[PlacedPage], style: Style, *, fillable: bool = False) -> list[Page]:
    height = style.paper.height
    pages = []
    ticks: Counter[str] = Counter()
    for strips, footer_y, starts in placed:
        inputs = inputs_on(strips, ticks) if fillable else []
        strips = [Placed(0, 0, 0, ground_of(inputs, style)), *strips]
        operators, resources = draw(strips, height)
        links = tuple(
            Link(
                anchor, (x + at * each, height - y - strip.height, x + (at + 1) * each, height - y)
            )
            for x, y, width, strip in strips
            for at, anchor in enumerate(strip.links)
            if anchor and (each := width / len(strip.links))
        )
        bookmarks = tuple([mark for part in starts for mark in part.bookmarks])
        anchor = starts[0].anchor if starts else ""
        page = Page(compressed(operators), resources, footer_y, bookmarks, anchor, links)
        pages.append(_with_fields(page, inputs, height) if inputs else page)
    return pages


def _with_fields(page: Page, inputs: list[Input], paper_height: float) -> Page:
    fields, resources = [], page.resources
    for x, y, width, height, key, value, marks, size, align, multiline in inputs:
        drawing, own = _draw_strip(Strip(0, marks))
        rectangle = x, paper_height - y - height, x + width, paper_height - y
        fields.append(PageField(key, rectangle, value, drawing, size, align, multiline))
        resources |= own
    return page._replace(fields=tuple(fields), resources=resources)


def compressed(operators: str, *, quickly: bool = False) -> bytes:
    level = _QUICK_COMPRESSION if quickly or len(operators) > _AN_ENGRAVING else _COMPRESSION
    return zlib.compress(operators.encode("ascii"), level)


def draw(strips: Iterable[Placed], height: float) -> tuple[str, frozenset[Resource]]:
    """`height` is that of the paper, since PDF measures up from the bottom."""
    operators: list[str] = []
    used = set()
    for x, y, _, strip in strips:
        if strip.marks:
            own, resources = strip.drawn or _draw_strip(strip)
            operators += _origin(x, height - y), own, "Q\n"
            used.add(resources)
    return "".join(operators), frozenset().union(*used)


@lru_cache(maxsize=1 << 12)  # spelling a number is slow, and pages are much alike
def _origin(x: float, y: float) -> str:
    return f"q 1 0 0 1 {x:.1f} {y:.1f} cm\n"


def _draw_strip(strip: Strip) -> tuple[str, frozenset[Resource]]:
    operators, resources = zip(*map(_draw_mark, strip.marks), ("", ()), strict=True)
    strip.drawn = "".join(operators), frozenset(chain.from_iterable(resources))
    return strip.drawn


@lru_cache(maxsize=1 << 14, typed=True)
def _draw_mark(mark: Mark) -> tuple[str, tuple[Resource, ...]]:
    if isinstance(mark, Text):
        return _text(mark)
    if isinstance(mark, Input):
        return "", ()
    if isinstance(mark, Bitmap):
        x, y, width, height, picture = mark
        place = f"{width:.1f} 0 0 {height:.1f} {x:.1f} {-y - height:.1f}"
        return f"q {place} cm /{picture.name} Do Q\n", (picture,)
    if isinstance(mark, Traced):
        return f"q 1 0 0 1 {mark.x:.1f} {-mark.y:.1f} cm {mark.operators}Q\n", ()
    if isinstance(mark, Stamp):
        scale = f"{mark.height / mark.stencil.height:.3f}"
        place = f"{scale} 0 0 {scale} {mark.x:.1f} {-mark.y:.1f}"
        return f"q {place} cm /{mark.stencil.name} Do Q\n", (mark.stencil,)
    if isinstance(mark, Die):
        scale = f"{mark.height / 10:.3f}"
        place = f"{scale} 0 0 {scale} {mark.x:.1f} {-mark.y - mark.height:.1f}"
        colours = f"{fill_operator(mark.colour)} {fill_operator(mark.colour).upper()}"
        return f"q {colours} {place} cm /D{mark.face} Do Q\n", ()
    return _rule(mark) if isinstance(mark, Rule) else _box(mark), ()


@lru_cache(maxsize=1024)
def _pen(pen: Pen) -> tuple[str, str]:
    if pen.tracking:
        return f"BT {fill_operator(pen.colour)} {pen.tracking:g} Tc", "0 Tc ET\n"
    return f"BT {fill_operator(pen.colour)}", "ET\n"


@lru_cache(maxsize=1024)
def _font(subset: Subset, size: float) -> str:
    return f"/{subset.name} {size:g} Tf"


def _text(mark: Text) -> tuple[str, tuple[Resource, ...]]:
    x, y, text, pen = mark
    opening, closing = _pen(pen)
    shown, subsets = "", []
    for subset, spelt in pen.font.runs(text):
        shown += f"{_font(subset, pen.size)}({spelt})Tj "
        subsets.append(subset)
    return f"{opening} {x:.1f} {-y:.1f} Td{shown}{closing}", tuple(subsets)


def _rule(rule: Rule) -> str:
    x, y, width, height, weight, colour, dotted = rule
    path = f"{x:.1f} {-y:.1f} m {x + width:.1f} {-y - height:.1f} l S"
    stroke = f"{fill_operator(colour).upper()} {weight:g} w"
    return f"q [1 3] 0 d {stroke} {path} Q\n" if dotted else f"{stroke} {path}\n"


def _box(box: Box) -> str:
    x, y, width, height, fill, stroke, weight, corner = box
    paint = f"{fill_operator(fill)} " if fill else ""
    paint += f"{fill_operator(stroke).upper()} {weight:g} w " if stroke else ""
    ending = "B" if fill and stroke else "f" if fill else "S"
    return f"{paint}{_outline(x, -y - height, width, height, corner)} {ending}\n"


def _outline(left: float, bottom: float, width: float, height: float, corner: float) -> str:
    if not corner:
        return f"{left:.1f} {bottom:.1f} {width:.1f} {height:.1f} re"
    right, top = left + width, bottom + height
    radius = min(corner, width / 2, height / 2)
    handle = radius * _ARC
    steps = (
        ("m", left + radius, bottom),
        ("l", right - radius, bottom),
        ("c", right - handle, bottom, right, bottom + handle, right, bottom + radius),
        ("l", right, top - radius),
        ("c", right, top - handle, right - handle, top, right - radius, top),
        ("l", left + radius, top),
        ("c", left + handle, top, left, top - handle, left, top - radius),
        ("l", left, bottom + radius),
        ("c", left, bottom + handle, left + handle, bottom, left + radius, bottom),
    )
    return (
        " ".join([" ".join([*[f"{n:.1f}" for n in step[1:]], str(step[0])]) for step in steps])
        + " h"
    )


def die_faces() -> dict[str, str]:
    """The operators of each face, ten points square, by the name that pages call it by."""
    return {
        f"D{face}": f"0.6 w {_outline(0.3, 0.3, 9.4, 9.4, 2)} S\n"
        + "".join(f"{_outline(1.8 + 2.3 * x, 1.8 + 2.3 * y, 1.8, 1.8, 0.9)} f\n" for x, y in pips)
        for face, pips in _PIPS.items()
    }
