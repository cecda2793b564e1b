"""The PDFs of a party that has been cast."""

from travsheet.casting.party import Party
from travsheet.handouts.packet import back_cover, cover, member_anchor, party_footer, tent
from travsheet.handouts.referee import MOST_ON_A_PAGE, referee_parts
from travsheet.jobs.inserts import Inserts
from travsheet.jobs.output_pdf import OutputPdf
from travsheet.jobs.print_settings import PrintSettings
from travsheet.jobs.saving import as_attached
from travsheet.pdf.drawing import Page, draw_part
from travsheet.pdf.tents import tent_pages

_LABEL_EMS, _MEMBER_EMS = 8, 5.2  # of the referee's table


class Packet:
    """`flat` is for what is never folded: the referee's own file, and the tents."""

    def __init__(self, cast: Party, settings: PrintSettings, flat: PrintSettings) -> None:
        self._cast, self._settings, self._flat = cast, settings, flat
        self._footer = party_footer(cast)
        characters = [member.character for member in cast.members]
        self._pages = [settings.character_pages(character) for character in characters]
        self._records = list(map(as_attached, characters))
        self.includes = Inserts(cast.includes, settings)

    def whole(self, with_referee: bool) -> OutputPdf:
        cast = self._cast
        pdf = OutputPdf(self._settings, cast.game, cast.title)
        pdf.add(self._cover())
        pdf.pad(2, self._footer, cast.title)
        for seat, (first, *rest) in enumerate(self._pages):
            pdf.add([first._replace(anchor=member_anchor(seat)), *rest])
            pdf.attach(self._records[seat])
            pdf.pad(2, self._footer, cast.members[seat].character.name)
        for item in self.includes.items:
            self.includes.add(item, pdf)
            pdf.pad(2, self._footer, cast.title)
        if with_referee:
            self._add_referee(pdf, self._settings)
            pdf.pad(2, self._footer, "For the referee only")
        self._close(pdf, 4 if self._settings.booklet else 2, cast.title)
        return pdf

    def _cover(self) -> list[Page]:
        """Its roster gives page numbers, which depend on its own length."""
        style = self._settings.style(self._cast.game)
        leaves = 1
        while True:
            firsts = [2 * leaves + 1]
            for pages in self._pages[:-1]:
                firsts.append(firsts[-1] + len(pages) + len(pages) % 2)
            drawn = draw_part(cover(self._cast, firsts), style)
            if len(drawn) <= 2 * leaves:
                return drawn
            leaves = (len(drawn) + 1) // 2

    def _add_referee(self, pdf: OutputPdf, settings: PrintSettings) -> None:
        style = settings.style(self._cast.game)
        fitting = int((style.small_ems - _LABEL_EMS) / _MEMBER_EMS)
        for part in referee_parts(self._cast, max(1, min(fitting, MOST_ON_A_PAGE))):
            pdf.add_part(part)

    def _close(self, pdf: OutputPdf, multiple: int, kicker: str) -> None:
        cast = self._cast
        back = draw_part(
            back_cover(cast.game, cast.title, self._footer), self._settings.style(cast.game)
        )
        pdf.pad(multiple, self._footer, kicker, to_come=len(back))
        pdf.add(back)

    def for_player(self, seat: int) -> bytes:
        """Folded, it has the party's cover in front, if one sheet of paper still holds it."""
        settings, game = self._settings, self._cast.game
        name = self._cast.members[seat].character.name
        front = draw_part(cover(self._cast), settings.style(game)) if settings.booklet else []
        front = front if len(front) + len(self._pages[seat]) <= 4 else []
        pdf = OutputPdf(settings, game, name, settings.sheets_keywords())
        pdf.add(front + self._pages[seat])
        pdf.attach(self._records[seat])
        if settings.booklet and pdf.pages % 4:
            self._close(pdf, 4, name)
        return pdf.finish()

    def for_referee(self, pages: bool, apart: bool) -> bytes:
        """`apart` from any whole packet, it has that packet's cover text and included files."""
        pdf = OutputPdf(self._flat, self._cast.game, f"{self._cast.title}: for the referee")
        cast = self._cast
        if apart and (cast.subtitle or cast.intro or cast.ship or cast.image):
            pdf.add_part(cover(cast))
        if pages:
            self._add_referee(pdf, self._flat)
            pdf.attach(b"".join(self._records))
        inserts = Inserts(self._cast.includes if apart else (), self._flat)
        for item in inserts.items:
            inserts.add(item, pdf)
        return pdf.finish()

    def tents(self) -> bytes:
        cast = self._cast
        pdf = OutputPdf(self._flat, cast.game, f"{cast.title}: name tents")
        pdf.one_sided()
        tents = [tent(member.character) for member in cast.members]
        pdf.add(tent_pages(tents, self._flat.style(cast.game)))
        return pdf.finish()
