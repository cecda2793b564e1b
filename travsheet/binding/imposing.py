"""Pages arranged on sheets, to be printed on both sides, folded once and stapled."""

from io import BytesIO
from typing import Literal

from pypdf import PdfWriter

from travsheet.binding.assembling import Assembly, Placement, Side
from travsheet.binding.copying import Copier
from travsheet.binding.geometry import Box, shown_size, visible_box
from travsheet.binding.merging import Piece, merge
from travsheet.binding.objects import entry, line_of, made
from travsheet.binding.page_composer import as_it_is
from travsheet.binding.reading import Source, reading, source_of

Flip = Literal["short", "long"]
"""The edge of the sheet about which the printer turns it over."""

_DUPLEX = {"short": "/DuplexFlipShortEdge", "long": "/DuplexFlipLongEdge"}
_BY_SIZE = "/PickTrayByPDFSize"  # of our PDFs, only booklets ask for this


def booklet_plan(pages: int) -> list[tuple[int | None, int | None]]:
    """The left and right page of each side, outermost sheet first, from 1. None is a blank."""
    slots = [*range(1, pages + 1), *[None] * (-pages % 4)]
    plan = []
    for side in range(len(slots) // 2):
        early, late = slots[side], slots[-1 - side]
        plan.append((early, late) if side % 2 else (late, early))
    return plan


def _is_upside_down(side: int, flip: Flip) -> bool:
    """Turned about its long edge, a landscape sheet has its back upside down."""
    return flip == "long" and side % 2 == 1


def impose(source: Source, flip: Flip) -> bytes:
    """Each sheet holds two of the source's pages, upright. A landscape one is turned."""
    width, height = sorted(source.size)
    paper = Box(0, 0, 2 * width, height)
    halves = Box(0, 0, width, height), Box(width, 0, 2 * width, height)
    sides = []
    for side, pair in enumerate(booklet_plan(source.pages)):
        placed = zip(pair, halves, strict=True)
        placements = [Placement(source, page - 1, half) for page, half in placed if page]
        sides.append(Side(paper, placements, _is_upside_down(side, flip)))
    assembly = Assembly(sides)
    assembly.add_bookmarks(assembly.bookmarks_of(source))
    preferences = {"/Duplex": _DUPLEX[flip], _BY_SIZE: True}
    return assembly.finish(source.title, source.keywords, source.attachment, preferences)


def is_booklet(source: Source) -> bool:
    """Whether `impose` made it, in any release, and it still has whole sheets of one size."""
    with reading(source.name):
        about = entry(source.reader.trailer, "/Info", dict)
        ours = line_of(about, "/Producer").startswith("travsheet") or bool(source.attachment)
        alike = len(set(map(shown_size, source.reader.pages))) == 1
        folded = _BY_SIZE in source.preferences and source.size[0] > source.size[1]
        return ours and folded and alike and source.pages % 2 == 0


def unfolded(booklet: Source) -> Source:
    """A booklet's pages in the order that they are read, with whatever was marked on them."""
    flip: Flip = "long" if booklet.preferences.get("/Duplex") == _DUPLEX["long"] else "short"
    size, count = (booklet.size[1], booklet.size[0]), 2 * booklet.pages
    flat = source_of(merge([Piece(booklet)], size, "", None), booklet.name, count)
    plan = booklet_plan(count)
    places = {page: (at, half) for at, pair in enumerate(plan) for half, page in enumerate(pair)}
    writer, output = PdfWriter(), BytesIO()
    copier = Copier(writer)
    for side, half in (places[page] for page in range(1, count + 1)):
        original, turned = flat.reader.pages[side], _is_upside_down(side, flip)
        whole = visible_box(original)
        left = whole.width / 2 * (1 - half if turned else half)
        view = {"/MediaBox": (left, 0, left + whole.width / 2, whole.top), "/Rotate": 180 * turned}
        writer.add_blank_page(1, 1).update(made(as_it_is(original, copier) | view))
    writer.write(output)
    return source_of(output.getvalue(), booklet.name, count)
