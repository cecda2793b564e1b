"""Binding character files and any PDFs into one document."""

from collections.abc import Iterable
from typing import Unpack

from travsheet.files import limits
from travsheet.files.errors import UserError
from travsheet.files.words import clean_line
from travsheet.files.writing import Outputs
from travsheet.handouts.sheets import shared_footer
from travsheet.jobs.arguments import BindArguments, PathLike, Result, paths, refuse_unknown
from travsheet.jobs.inserts import Inserts
from travsheet.jobs.press import Press, Volume
from travsheet.jobs.saving import Shelf
from travsheet.systems.games import game_of, open_game


def bind(
    files: PathLike | Iterable[PathLike],
    *,
    title: str | None = None,
    **arguments: Unpack[BindArguments],
) -> Result:
    """Merge character files, folders of them and PDFs, in the order given."""
    refuse_unknown(arguments, BindArguments)
    press = Press(arguments)
    inserts = Inserts(paths(files), press)
    if not inserts.items:
        raise UserError("there are no files to bind")
    title = clean_line(title or "")[: limits.LINE] or "Bound"
    games = list(dict.fromkeys(map(game_of, inserts.characters))) or [open_game()]
    with Outputs(inserts.inputs + press.inputs) as outputs:
        shelf = Shelf(outputs, {"output": arguments.get("output")})
        volume = Volume(press, games[0], title)
        for item in inserts.items:
            inserts.add(item, volume)
        if press.booklet:
            volume.pad(4, shared_footer(games, None), title)
        outputs.write(shelf.main_path(title, ".pdf"), volume.finish())
    return Result(shelf.files, count=inserts.count, pages=volume.pages, remarks=inserts.remarks)
