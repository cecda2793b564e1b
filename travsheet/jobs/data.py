"""Characters as data, with no PDF."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Unpack

from travsheet.casting.batch import Batch, Mix, plan_batch
from travsheet.engine.character import Character
from travsheet.exports import FORMATS
from travsheet.files.errors import UserError
from travsheet.files.words import match
from travsheet.files.writing import STANDARD_OUTPUT, Outputs
from travsheet.jobs.arguments import ExportArguments, Result, Who, WriteArguments, refuse_unknown
from travsheet.jobs.lineup import Given, Lineup, Ticket, gathered, in_order, redeem, to_roll
from travsheet.jobs.orders import order_from
from travsheet.jobs.pool import each
from travsheet.jobs.saving import Shelf, as_file


def roll(
    n: int = 1, *, mix: Mix | None = None, armour: str | None = None, **who: Unpack[Who]
) -> list[Character]:
    """Roll characters, and write nothing."""
    refuse_unknown(who, Who)
    game, wishes, seed, _ = order_from(who)
    batch = plan_batch(game, wishes, seed, n, mix, armour)
    return [batch.character(index) for index in range(n)]


def export(
    n: int = 1,
    *,
    format: str | None = None,
    mix: Mix | None = None,
    armour: str | None = None,
    sort: str | None = None,
    **arguments: Unpack[ExportArguments],
) -> Result:
    """Roll characters and stream them to `output`, which is standard output by default."""
    refuse_unknown(arguments, ExportArguments)
    game, wishes, seed, inputs = order_from(arguments)
    return _write(
        to_roll(plan_batch(game, wishes, seed, n, mix, armour)), format, sort, arguments, inputs
    )


def export_characters(
    characters: Given,
    *,
    format: str | None = None,
    sort: str | None = None,
    system: str | None = None,
    **arguments: Unpack[WriteArguments],
) -> Result:
    """As `export`, for characters, or those in files, folders and PDFs."""
    refuse_unknown(arguments, WriteArguments)
    lineup, inputs = gathered(characters, system)
    return _write(lineup, format, sort, arguments, inputs)


def _write(
    lineup: Lineup,
    format: str | None,
    sort: str | None,
    arguments: WriteArguments,
    inputs: list[Path],
) -> Result:
    kind = match("format", format, FORMATS) if format else _format_of(arguments.get("output"))
    count, game = len(lineup.tickets), lineup.games[0]
    with Outputs(inputs, force=arguments.get("force", False)) as outputs:
        shelf = Shelf(outputs, arguments, pdf=False)
        alone = FORMATS[kind].frame(game, 1)
        if any(FORMATS[kind].frame(other, 1) != alone for other in lineup.games):
            raise UserError(f"--format {kind} has columns for one system; export each by itself")
        frame = FORMATS[kind].frame(game, count) if shelf.wants_whole else alone
        lineup = in_order(lineup, sort, arguments)
        work = partial(_entry, lineup.batch, kind, shelf.save_folder)

        def chunks() -> Iterator[bytes]:
            for at, (name, entry, saved) in enumerate(each(work, lineup.tickets, arguments)):
                if shelf.save_folder:
                    shelf.save(name, saved)
                if shelf.split_folder:
                    shelf.split(name, FORMATS[kind].suffix, alone.head + entry + alone.tail)
                yield (frame.between if at else frame.head) + entry
            yield frame.tail

        if shelf.wants_whole:
            outputs.write(shelf.output or STANDARD_OUTPUT, chunks())
        else:
            for _ in chunks():
                pass
    return Result(shelf.files, tuple(shelf.saved), count, seed=lineup.seed, remarks=shelf.remarks)


def _format_of(output: object) -> str:
    """With no format named, the output's suffix tells it."""
    suffix = Path(str(output)).suffix.lower().replace(".yml", ".yaml")
    return next((name for name, own in FORMATS.items() if own.suffix == suffix), "text")


def _entry(
    batch: Batch | None, kind: str, save: Path | None, position: int, ticket: Ticket
) -> tuple[str, bytes, bytes]:
    character = redeem(batch, ticket)
    return character.name, FORMATS[kind].entry(character), as_file(character, save) if save else b""
