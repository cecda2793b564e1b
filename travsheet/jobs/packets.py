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
from travsheet.jobs.inserts import Inserts
from travsheet.jobs.kinds import expecting
from travsheet.jobs.orders import as_typed, fresh_seed
from travsheet.jobs.press import Press, Volume
from travsheet.jobs.saving import Shelf, as_attached, as_file, portrait_file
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
    press = Press(arguments)
    flat = Press(arguments, fold=False) if press.booklet else press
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
    inputs = [*cast.inputs, *press.inputs, *[f for c in characters for f in portrait_file(c)]]
    packet = _Packet(cast, press, flat)
    inputs += packet.includes.inputs
    pages = 0
    with Outputs(inputs, force=arguments.get("force", False)) as outputs:
        shelf = Shelf(outputs, arguments)
        if shelf.wants_whole:
            volume = packet.whole(with_referee=referee and not press.booklet)
            pages = volume.pages
            outputs.write(shelf.main_path(cast.title, ".pdf"), volume.finish())
            if referee and press.booklet:
                beside = _beside(shelf, arguments, cast.title, "referee")
                outputs.write(beside, packet.for_referee(True, apart=False))
        if shelf.split_folder:
            for seat, character in enumerate(characters):
                shelf.split(character.name, ".pdf", packet.for_player(seat))
            if referee or cast.includes:
                shelf.split("referee", ".pdf", packet.for_referee(referee, apart=True))
        if tents and shelf.wants_whole:
            outputs.write(_beside(shelf, arguments, cast.title, "tents"), packet.tents())
        elif tents:
            shelf.split("tents", ".pdf", packet.tents())
        if folder := shelf.save_folder:
            saved = [
                shelf.save(m.character.name, as_file(as_saved(m), folder)) for m in cast.members
            ]
            shelf.save(
                "party", dump_yaml(party_record(cast, [path.name for path in saved], folder))
            )
    count, remarks = len(characters), packet.includes.remarks + shelf.remarks
    return Result(shelf.files, tuple(shelf.saved), count, pages, cast.seed, characters, remarks)


def _beside(shelf: Shelf, arguments: SheetArguments, title: str, what: str) -> Path:
    """A companion file. Like the packet, it replaces an older one only if `-o` named the place."""
    main = shelf.output
    if main is None or main == STANDARD_OUTPUT:
        return shelf.outputs.name(Path(), f"{title[:35]} {what}", ".pdf")
    path = main.with_name(f"{main.stem}-{what}.pdf")
    if arguments.get("output") is None and path.exists():
        return shelf.outputs.name(Path(), path.stem, ".pdf")
    return path


class _Packet:
    """`flat` is the press for what is never folded: the referee's own file, and the tents."""

    def __init__(self, cast: Party, press: Press, flat: Press) -> None:
        self._cast, self._press, self._flat = cast, press, flat
        self._footer = party_footer(cast)
        characters = [member.character for member in cast.members]
        self._pages = [press.character_pages(character) for character in characters]
        self._records = list(map(as_attached, characters))
        self.includes = Inserts(cast.includes, press)

    def whole(self, with_referee: bool) -> Volume:
        cast = self._cast
        volume = Volume(self._press, cast.game, cast.title)
        volume.add(self._cover())
        volume.pad(2, self._footer, cast.title)
        for seat, (first, *rest) in enumerate(self._pages):
            volume.add([first._replace(anchor=member_anchor(seat)), *rest])
            volume.attach(self._records[seat])
            volume.pad(2, self._footer, cast.members[seat].character.name)
        for item in self.includes.items:
            self.includes.add(item, volume)
            volume.pad(2, self._footer, cast.title)
        if with_referee:
            self._add_referee(volume, self._press)
            volume.pad(2, self._footer, "For the referee only")
        self._close(volume, 4 if self._press.booklet else 2, cast.title)
        return volume

    def _cover(self) -> list[Page]:
        """Its roster gives page numbers, which depend on its own length."""
        style = self._press.style(self._cast.game)
        leaves = 1
        while True:
            firsts = [2 * leaves + 1]
            for pages in self._pages[:-1]:
                firsts.append(firsts[-1] + len(pages) + len(pages) % 2)
            drawn = draw_part(cover(self._cast, firsts), style)
            if len(drawn) <= 2 * leaves:
                return drawn
            leaves = (len(drawn) + 1) // 2

    def _add_referee(self, volume: Volume, press: Press) -> None:
        style = press.style(self._cast.game)
        fitting = int((style.small_ems - _LABEL_EMS) / _MEMBER_EMS)
        for part in referee_parts(self._cast, max(1, min(fitting, MOST_ON_A_PAGE))):
            volume.add_part(part)

    def _close(self, volume: Volume, multiple: int, kicker: str) -> None:
        cast = self._cast
        back = draw_part(
            back_cover(cast.game, cast.title, self._footer), self._press.style(cast.game)
        )
        volume.pad(multiple, self._footer, kicker, to_come=len(back))
        volume.add(back)

    def for_player(self, seat: int) -> bytes:
        """Folded, it has the party's cover in front, if one sheet of paper still holds it."""
        press, game = self._press, self._cast.game
        name = self._cast.members[seat].character.name
        front = draw_part(cover(self._cast), press.style(game)) if press.booklet else []
        front = front if len(front) + len(self._pages[seat]) <= 4 else []
        volume = Volume(press, game, name, press.sheets_keywords())
        volume.add(front + self._pages[seat])
        volume.attach(self._records[seat])
        if press.booklet and volume.pages % 4:
            self._close(volume, 4, name)
        return volume.finish()

    def for_referee(self, pages: bool, apart: bool) -> bytes:
        """`apart` from any whole packet, it has that packet's cover text and included files."""
        volume = Volume(self._flat, self._cast.game, f"{self._cast.title}: for the referee")
        cast = self._cast
        if apart and (cast.subtitle or cast.intro or cast.ship or cast.image):
            volume.add_part(cover(cast))
        if pages:
            self._add_referee(volume, self._flat)
            volume.attach(b"".join(self._records))
        inserts = Inserts(self._cast.includes if apart else (), self._flat)
        for item in inserts.items:
            inserts.add(item, volume)
        return volume.finish()

    def tents(self) -> bytes:
        cast = self._cast
        volume = Volume(self._flat, cast.game, f"{cast.title}: name tents")
        volume.one_sided()
        tents = [tent(member.character) for member in cast.members]
        volume.add(tent_pages(tents, self._flat.style(cast.game)))
        return volume.finish()
