"""The settled look of a run, and the volumes that it prints."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from travsheet.blocks import Footer, Part
from travsheet.engine.character import Character
from travsheet.files import limits
from travsheet.files.errors import UserError
from travsheet.files.words import find, match
from travsheet.handouts.sheets import SECTIONS, character_parts, notes_page
from travsheet.jobs.arguments import Look, paths
from travsheet.jobs.kinds import expecting
from travsheet.pdf.document import PdfDocument
from travsheet.pdf.drawing import Page, draw_part
from travsheet.pdf.fonts import check_font
from travsheet.pdf.layout import load_layout
from travsheet.pdf.paper import PAPERS
from travsheet.pdf.style import Style
from travsheet.systems.games import game_of
from travsheet.systems.system import Game

if TYPE_CHECKING:
    from travsheet.binding.reading import Source

PAPER_VARIABLE = "TRAVSHEET_PAPER"
SHEETS_ONLY = "travsheet sheets"  # in a PDF's keywords: it can be laid out again from its data
IMPOSED = "travsheet booklet"


class Press:
    def __init__(self, look: Look, *, fold: bool = True) -> None:
        typed = look.get("paper")
        what = "paper" if typed else f"paper in {PAPER_VARIABLE},"
        paper = PAPERS[match(what, typed or os.environ.get(PAPER_VARIABLE) or "letter", PAPERS)]
        self.booklet = fold and look.get("booklet", False)
        self.paper = paper.folded() if self.booklet else paper
        self.history = look.get("history", True)
        flip = look.get("flip")
        if flip and not look.get("booklet"):
            raise UserError("--flip turns the backs of a booklet; add --booklet")
        long = match("flip", flip or "short", ("short", "long")) == "long"
        self.flip: Literal["short", "long"] = "long" if long else "short"
        self.fonts = paths(look.get("font"))
        for font in self.fonts:
            check_font(font)
        layout = look.get("layout")
        self.layout_name = "" if layout is None else str(layout)
        with expecting("layout", paths(layout)):
            self._layout = load_layout(self.layout_name, SECTIONS) if layout is not None else None
        self._styles: dict[str, tuple[Style, frozenset[str]]] = {}

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_styles": {}}  # another process measures for itself

    @property
    def inputs(self) -> list[Path]:
        if self._layout is None:
            return self.fonts
        return self.fonts + paths(filter(None, [self.layout_name, self._layout.logo]))

    def style(self, game: Game[Any]) -> Style:
        return self._styled(game)[0]

    def _styled(self, game: Game[Any]) -> tuple[Style, frozenset[str]]:
        """The style, and the sections that its sheet prints."""
        key = "" if self._layout else game.system.layout
        if key not in self._styles:
            style = Style(self._layout or load_layout(key, SECTIONS), self.paper, self.fonts)
            named = {
                name for row in style.rows("sheet") for column in row.columns for name in column
            }
            self._styles[key] = style, frozenset(name for name in SECTIONS if find(name, named))
        return self._styles[key]

    def parts(self, game: Game[Any], character: Character) -> list[Part]:
        return character_parts(game, character, self._styled(game)[1], history=self.history)

    def character_pages(self, character: Character) -> list[Page]:
        game = game_of(character)
        style = self.style(game)
        return [page for part in self.parts(game, character) for page in draw_part(part, style)]

    def sheets_keywords(self) -> str:
        """Only sheets in the system's own look, with their histories, can be made again."""
        return "" if self._layout or self.fonts or not self.history else SHEETS_ONLY


class Volume:
    """One PDF: our own pages, with any outside ones bound in, and imposed if it is a booklet."""

    def __init__(self, press: Press, game: Game[Any], title: str, keywords: str = "") -> None:
        self.pages = 0
        self._press, self._title = press, title
        self._style = press.style(game)
        self._document = PdfDocument(self._style, title, keywords or IMPOSED * press.booklet)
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
        if not (self._outside or self._press.booklet):
            return self._document.finish()
        from travsheet.binding.imposing import impose  # pypdf is slow to import
        from travsheet.binding.reading import source_of

        data = self._merged() if self._outside else self._document.finish()
        if self._press.booklet:
            return impose(source_of(data, self._title, limits.OWN_PDF_PAGES), self._press.flip)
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
        return merge(pieces, self._press.paper, self._title, self._document.attachment() or None)
