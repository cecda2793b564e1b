"""A party's packet, and the files that go with it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from travsheet.casting.party import Party, as_saved, cast_party, party_record
from travsheet.exports import dump_yaml
from travsheet.files import limits
from travsheet.files.errors import UserError
from travsheet.files.writing import STANDARD_OUTPUT, Outputs
from travsheet.handouts.packet import back_cover, cover, member_anchor, party_footer, tent
from travsheet.handouts.referee import MOST_ON_A_PAGE, referee_parts
from travsheet.jobs.arguments import PathLike, Result, SheetArguments, Who, paths, refuse_unknown
from travsheet.jobs.file_kind import expecting
from travsheet.jobs.inserts import Inserts
from travsheet.jobs.output_paths import OutputPaths
from travsheet.jobs.output_pdf import OutputPdf
from travsheet.jobs.print_settings import PrintSettings
from travsheet.jobs.roll_request import as_typed, fresh_seed
from travsheet.jobs.saving import as_attached, as_file, portrait_file
from travsheet.pdf.drawing import Page, draw_part
from travsheet.pdf.tents import tent_pages

_LABEL_EMS, _MEMBER_EMS = 8, 5.2  # of the referee's table


def party(
    file: PathLike | None = None,
    *,
    n: int | None = None,
    crew: str | None = None,
    cover: str | Sequence[str] | None = None,
    title: str | None = None,
    subtitle: str | None = None,
    kit: bool = True,
    referee: bool = True,
    tents: bool = False,
    **arguments: Unpack[SheetArguments],
) -> Result:
    """Cast a party and print its packet. Arguments win over the party file's keys."""
    refuse_unknown(arguments, SheetArguments)
    if n is not None and not 1 <= n <= limits.PARTY:
        raise UserError(f"-n must be from 1 to {limits.PARTY} for a party, not {n:,}")
    settings = PrintSettings(arguments)
    flat = PrintSettings(arguments, fold=False) if settings.booklet else settings
    own = {"size": n, "crew": crew, "cover": cover, "title": title, "subtitle": subtitle}
    flags = as_typed(arguments, Who.__annotations__) | as_typed(own, own)
    if "rules" in flags:
        flags["rules"] = [str(path) for path in paths(arguments.get("rules"))]
    if "base" in flags:
        flags["base"] = str(flags["base"])
    files = [path / "party.yaml" if path.is_dir() else path for path in paths(file)]
    with expecting("party", files):
        cast = cast_party(next(iter(files), None), flags, kit=kit, fresh_seed=fresh_seed())
    characters = tuple(member.character for member in cast.members)
    inputs = [*cast.inputs, *settings.inputs, *[f for c in characters for f in portrait_file(c)]]
    packet = _Packet(cast, settings, flat)
    inputs += packet.includes.inputs
    pages = 0
    with Outputs(inputs, force=arguments.get("force", False)) as outputs:
        output_paths = OutputPaths(outputs, arguments)
        if output_paths.wants_whole:
            pdf = packet.whole(with_referee=referee and not settings.booklet)
            pages = pdf.pages
            outputs.write(output_paths.main_path(cast.title, ".pdf"), pdf.finish())
            if referee and settings.booklet:
                beside = _beside(output_paths, arguments, cast.title, "referee")
                outputs.write(beside, packet.for_referee(True, apart=False))
        if output_paths.split_folder:
            for seat, character in enumerate(characters):
                output_paths.split(character.name, ".pdf", packet.for_player(seat))
            if referee or cast.includes:
                output_paths.split("referee", ".pdf", packet.for_referee(referee, apart=True))
        if tents and output_paths.wants_whole:
            outputs.write(_beside(output_paths, arguments, cast.title, "tents"), packet.tents())
        elif tents:
            output_paths.split("tents", ".pdf", packet.tents())
        if folder := output_paths.save_folder:
            saved = [
                output_paths.save(m.character.name, as_file(as_saved(m), folder))
                for m in cast.members
            ]
            output_paths.save(
                "party", dump_yaml(party_record(cast, [path.name for path in saved], folder))
            )
    count, remarks = len(characters), packet.includes.remarks + output_paths.remarks
    return Result(
        output_paths.files, tuple(output_paths.saved), count, pages, cast.seed, characters, remarks
    )


def _beside(output_paths: OutputPaths, arguments: SheetArguments, title: str, what: str) -> Path:
    """A companion file. Like the packet, it replaces an older one only if `-o` named the place."""
    main = output_paths.output
    if main is None or main == STANDARD_OUTPUT:
        return output_paths.outputs.name(Path(), f"{title[:35]} {what}", ".pdf")
    path = main.with_name(f"{main.stem}-{what}.pdf")
    if arguments.get("output") is None and path.exists():
        return output_paths.outputs.name(Path(), path.stem, ".pdf")
    return path


class _Packet:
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
