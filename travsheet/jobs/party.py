"""A party's packet, and the files that go with it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from travsheet.casting.party import as_saved, cast_party, party_record
from travsheet.exports import dump_yaml
from travsheet.files import limits
from travsheet.files.errors import UserError
from travsheet.files.writing import STANDARD_OUTPUT, Outputs
from travsheet.jobs.arguments import PathLike, Result, SheetArguments, Who, paths, refuse_unknown
from travsheet.jobs.file_kind import expecting
from travsheet.jobs.output_paths import OutputPaths
from travsheet.jobs.packet import Packet
from travsheet.jobs.print_settings import PrintSettings
from travsheet.jobs.roll_request import as_typed, fresh_seed
from travsheet.jobs.saving import as_file, portrait_file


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
    packet = Packet(cast, settings, flat)
    inputs += packet.includes.inputs
    pages = 0
    with Outputs(inputs, force=arguments.get("force", False)) as outputs:
        places = OutputPaths(outputs, arguments)
        if places.wants_whole:
            pdf = packet.whole(with_referee=referee and not settings.booklet)
            pages = pdf.pages
            outputs.write(places.main_path(cast.title, ".pdf"), pdf.finish())
            if referee and settings.booklet:
                beside = _beside(places, arguments, cast.title, "referee")
                outputs.write(beside, packet.for_referee(True, apart=False))
        if places.split_folder:
            for seat, character in enumerate(characters):
                places.split(character.name, ".pdf", packet.for_player(seat))
            if referee or cast.includes:
                places.split("referee", ".pdf", packet.for_referee(referee, apart=True))
        if tents and places.wants_whole:
            outputs.write(_beside(places, arguments, cast.title, "tents"), packet.tents())
        elif tents:
            places.split("tents", ".pdf", packet.tents())
        if folder := places.save_folder:
            saved = [
                places.save(m.character.name, as_file(as_saved(m), folder)) for m in cast.members
            ]
            places.save(
                "party", dump_yaml(party_record(cast, [path.name for path in saved], folder))
            )
    count, remarks = len(characters), packet.includes.remarks + places.remarks
    return Result(places.files, tuple(places.saved), count, pages, cast.seed, characters, remarks)


def _beside(places: OutputPaths, arguments: SheetArguments, title: str, what: str) -> Path:
    """A companion file. Like the packet, it replaces an older one only if `-o` named the place."""
    main = places.output
    if main is None or main == STANDARD_OUTPUT:
        return places.outputs.name(Path(), f"{title[:35]} {what}", ".pdf")
    path = main.with_name(f"{main.stem}-{what}.pdf")
    if arguments.get("output") is None and path.exists():
        return places.outputs.name(Path(), path.stem, ".pdf")
    return path
