"""Several PDFs, or parts of them, as one document on one size of paper."""

from collections.abc import Iterable
from typing import NamedTuple

from travsheet.binding.assembling import Assembly, Placement, Side
from travsheet.binding.geometry import Box, Size
from travsheet.binding.navigation import Bookmark, Target
from travsheet.binding.reading import Source


class Piece(NamedTuple):
    source: Source
    pages: range | None = None  # counted from 0; None is all of them
    bookmark: str = ""  # if given, the piece's own bookmarks stand under it


def merge(
    pieces: Iterable[Piece], size: Size, title: str, attachment: bytes | None, keywords: str = ""
) -> bytes:
    """`attachment` is the only one that the document carries."""
    runs = [(p, range(p.source.pages) if p.pages is None else p.pages) for p in pieces]
    paper = Box(0, 0, *size)
    sides = [
        Side([Placement(piece.source, page, paper, part)])
        for part, (piece, pages) in enumerate(runs)
        for page in pages
    ]
    assembly = Assembly(size, sides)
    for part, (piece, pages) in enumerate(runs):
        if pages:
            bookmarks = assembly.bookmarks_of(piece.source)
            if piece.bookmark:
                bookmarks = (Bookmark(piece.bookmark, Target(pages[0]), bookmarks),)
            assembly.add_bookmarks(bookmarks, part)
    return assembly.finish(title, keywords, attachment)
