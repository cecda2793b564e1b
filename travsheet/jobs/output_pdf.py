"""Putting one PDF together."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from travsheet.blocks import Footer, Part
from travsheet.files import limits
from travsheet.game.system import Game
from travsheet.handouts.sheets import notes_page
from travsheet.jobs.print_settings import IMPOSED, PrintSettings
from travsheet.pdf.document import PdfDocument
from travsheet.pdf.drawing import Page, draw_part

if TYPE_CHECKING:
    from travsheet.binding.reading import Source


class OutputPdf:
    """One PDF: our own pages, with any outside ones bound in, and imposed if it is a booklet."""

    def __init__(self, settings: PrintSettings, game: Game, title: str, keywords: str = "") -> None:
        self.pages = 0
        self._settings, self._title = settings, title
        self._style = settings.style(game)
        self._document = PdfDocument(self._style, title, keywords or IMPOSED * settings.booklet)
        self._outside: list[tuple[int, Source]] = []  # each after so many of our own pages

    def add(self, pages: Iterable[Page]) -> None:
        before = self._document.pages
        self._document.add(pages)
        self.pages += self._document.pages - before

    def add_part(self, part: Part) -> None:
        self.add(draw_part(part, self._style))

    def attach(self, record: bytes) -> None:
        self._document.attach(record)

    def one_sided(self) -> None:
        self._document.one_sided()

    def include(self, source: "Source") -> None:
        self._outside.append((self._document.pages, source))
        self._document.skip_numbers(source.pages)
        self.pages += source.pages

    def pad(self, multiple: int, foot: Footer, kicker: str, to_come: int = 0) -> None:
        """Add ruled pages until the count, with `to_come` more, is a multiple."""
        for _ in range(-(self.pages + to_come) % multiple):
            self.add_part(notes_page(foot, kicker))

    def finish(self) -> bytes:
        if not (self._outside or self._settings.booklet):
            return self._document.finish()
        from travsheet.binding.imposing import impose  # pypdf is slow to import
        from travsheet.binding.reading import source_of

        data = self._merged() if self._outside else self._document.finish()
        if self._settings.booklet:
            return impose(source_of(data, self._title, limits.OWN_PDF_PAGES), self._settings.flip)
        return data

    def _merged(self) -> bytes:
        from travsheet.binding.merging import Piece, merge
        from travsheet.binding.reading import source_of

        count = self._document.pages
        own = (
            source_of(self._document.finish(), self._title, limits.OWN_PDF_PAGES) if count else None
        )
        pieces: list[Piece] = []
        done = 0
        for after, source in [*self._outside, (count, None)]:
            if own and after > done:
                pieces.append(Piece(own, range(done, after)))
            if source:
                pieces.append(Piece(source, bookmark=Path(source.name).stem))
            done = after
        return merge(pieces, self._settings.paper, self._title, self._document.attachment() or None)
