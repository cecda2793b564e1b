"""Pages arranged on sheets, to be printed on both sides, folded once and stapled."""

from typing import Literal

from travsheet.binding.assembling import Assembly, Placement, Side
from travsheet.binding.geometry import Box
from travsheet.binding.objects import entry
from travsheet.binding.reading import Source, reading

Flip = Literal["short", "long"]
"""The edge of the sheet about which the printer turns it over."""

_DUPLEX = {"short": "/DuplexFlipShortEdge", "long": "/DuplexFlipLongEdge"}


def booklet_plan(pages: int) -> list[tuple[int | None, int | None]]:
    """The left and right page of each side, outermost sheet first, from 1. None is a blank."""
    slots = [*range(1, pages + 1), *[None] * (-pages % 4)]
    plan = []
    for side in range(len(slots) // 2):
        early, late = slots[side], slots[-1 - side]
        plan.append((early, late) if side % 2 else (late, early))
    return plan


def impose(source: Source, flip: Flip) -> bytes:
    """Each sheet is twice as wide as the source's first page."""
    width, height = source.size
    with reading(source.name):
        language = entry(source.reader.root_object, "/Lang", str) or "en"
    halves = Box(0, 0, width, height), Box(width, 0, 2 * width, height)
    sides = []
    for side, pair in enumerate(booklet_plan(source.pages)):
        placed = zip(pair, halves, strict=True)
        placements = [Placement(source, page - 1, half) for page, half in placed if page]
        # Turned about its long edge, a landscape sheet has its back upside down.
        sides.append(Side(placements, upside_down=flip == "long" and side % 2 == 1))
    assembly = Assembly((2 * width, height), sides)
    assembly.add_bookmarks(assembly.bookmarks_of(source))
    preferences = {"/Duplex": _DUPLEX[flip], "/PrintScaling": "/None", "/PickTrayByPDFSize": True}
    return assembly.finish(
        source.title, source.keywords, source.attachment, str(language), preferences
    )
