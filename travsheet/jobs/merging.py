"""Binding character files and any PDFs into one document."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Unpack

from travsheet.binding.reading import Source, open_pdf
from travsheet.engine.character import Character
from travsheet.files import limits
from travsheet.files.errors import UserError
from travsheet.files.loader import parse_json_lines
from travsheet.files.words import clean_line
from travsheet.files.writing import Outputs
from travsheet.handouts.sheets import shared_footer
from travsheet.jobs.arguments import BindArguments, PathLike, Result, paths, refuse_unknown
from travsheet.jobs.press import SHEETS_ONLY, Press, Volume
from travsheet.jobs.saving import Shelf, as_attached, portrait_file
from travsheet.jobs.sources import characters_in, files_in, is_pdf
from travsheet.systems.games import game_of, open_game
from travsheet.systems.saved import read_character

_SAME_SIZE = 0.93  # letter and A4 fit each other's pages at more than this


def bind(
    files: PathLike | Iterable[PathLike],
    *,
    title: str | None = None,
    **arguments: Unpack[BindArguments],
) -> Result:
    """Merge character files, folders of them and PDFs, in the order given."""
    refuse_unknown(arguments, BindArguments)
    press = Press(arguments)
    inputs = files_in(paths(files))
    if not inputs:
        raise UserError("there are no files to bind")
    title = clean_line(title or "")[: limits.LINE] or "Bound"
    contents = [item for file in inputs for item in _contents(file, press)]
    characters = [item for item in contents if isinstance(item, Character)]
    games = list(dict.fromkeys(map(game_of, characters))) or [open_game()]
    portraits = [file for character in characters for file in portrait_file(character)]
    count, remarks = len(characters), []
    with Outputs(inputs + press.inputs + portraits) as outputs:
        shelf = Shelf(outputs, {"output": arguments.get("output")})
        volume = Volume(press, games[0], title)
        for item in contents:
            if isinstance(item, Character):
                volume.add(press.character_pages(item))
                volume.attach(as_attached(item))
                continue
            volume.include(item)
            if item.attachment:
                volume.attach(item.attachment.rstrip(b"\n") + b"\n")
                count += len(item.attachment.splitlines())
                if (scale := _scale(item, press)) < _SAME_SIZE:
                    remarks.append(
                        f"{item.name} was made for a larger page, and is at {scale:.0%}."
                    )
        if press.booklet:
            volume.pad(4, shared_footer(games, None), title)
        outputs.write(shelf.main_path(title, ".pdf"), volume.finish())
    return Result(shelf.files, count=count, pages=volume.pages, remarks=tuple(remarks))


def _contents(file: Path, press: Press) -> Iterator[Character | Source]:
    """Our own sheets are laid out again from their data, where keeping them would shrink them."""
    if not is_pdf(file):
        yield from characters_in(file)
        return
    source = open_pdf(file)
    restyled = _scale(source, press) < 0.995 or press.layout_name or not press.history
    if not (source.attachment and source.keywords == SHEETS_ONLY and restyled):
        yield source
        return
    for document in parse_json_lines(source.attachment, str(file)):
        yield read_character(document)


def _scale(source: Source, press: Press) -> float:
    width, height = source.size
    return min(press.paper.width / width, press.paper.height / height)
