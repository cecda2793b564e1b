"""Several PDFs, or parts of them, as one document on one size of paper."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from travsheet.binding.assembling import Assembly, Placement, Side
from travsheet.binding.geometry import Box, Size, facing, scale_to_fit, shown_size
from travsheet.binding.navigation import Bookmark, Navigation, Target
from travsheet.binding.reading import Source, reading


class Piece(NamedTuple):
    source: Source
    chosen: Sequence[int] | None = None  # counted from 0; None is all of them
    bookmark: str = ""  # if given, the piece's own bookmarks stand under it

    @property
    def pages(self) -> Sequence[int]:
        return range(self.source.pages) if self.chosen is None else self.chosen

    def sizes(self) -> list[Size]:
        with reading(self.source.name):
            return [shown_size(self.source.reader.pages[page]) for page in self.pages]

    def bookmark_titles(self) -> set[str]:
        """Those, at any depth, that lead to its pages."""
        with reading(self.source.name):
            bookmarks = list(Navigation(self.source.reader).bookmarks)
        for bookmark in bookmarks:
            bookmarks += bookmark.children
        pages = set(self.pages)
        return {title for title, target, _, _ in bookmarks if target and target.page in pages}

    def scales(self, paper: Size) -> list[float]:
        """That of each page, once it is merged."""
        return [scale_to_fit(size, facing(paper, size)) for size in self.sizes()]


def merge(
    pieces: Iterable[Piece],
    size: Size,
    title: str,
    attachment: bytes | None,
    one_sided: bool = False,
) -> bytes:
    """The paper is turned to suit each page. `attachment` is the only one that is carried."""
    pieces = list(pieces)
    sides = []
    for part, piece in enumerate(pieces):
        for page, shown in zip(piece.pages, piece.sizes(), strict=True):
            paper = Box(0, 0, *facing(size, shown))
            sides.append(Side(paper, [Placement(piece.source, page, paper, part)]))
    assembly = Assembly(sides)
    for part, piece in enumerate(pieces):
        if piece.pages:
            bookmarks = assembly.bookmarks_of(piece.source)
            if piece.bookmark:
                bookmarks = (Bookmark(piece.bookmark, Target(piece.pages[0]), bookmarks),)
            assembly.add_bookmarks(bookmarks, part)
    duplex = "/Simplex" if one_sided else "/DuplexFlipLongEdge"
    return assembly.finish(title, "", attachment, {"/Duplex": duplex})
