"""Sheets, cards and rosters, for characters newly rolled or saved."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, Unpack

from travsheet.blocks import Footer
from travsheet.casting.batch import Batch, Mix, plan_batch
from travsheet.engine.character import Character
from travsheet.engine.wishes import Wishes
from travsheet.files.errors import UserError
from travsheet.files.words import match
from travsheet.files.writing import Outputs
from travsheet.handouts.blank import blank_parts
from travsheet.handouts.card import card_settings
from travsheet.handouts.roster import roster, roster_entry
from travsheet.handouts.sheets import footer, shared_footer
from travsheet.jobs.arguments import (
    BlankArguments,
    PrintArguments,
    Result,
    SheetArguments,
    paths,
    refuse_unknown,
)
from travsheet.jobs.lineup import (
    Given,
    Lineup,
    Ticket,
    already_made,
    gathered,
    in_order,
    redeem,
    refuse_too_many,
    to_roll,
)
from travsheet.jobs.orders import game_from, order_from
from travsheet.jobs.pool import each
from travsheet.jobs.press import Press, Volume
from travsheet.jobs.saving import Shelf, as_attached, as_file
from travsheet.pdf.cards import CardGrid
from travsheet.pdf.drawing import Page
from travsheet.systems.games import game_key, game_of
from travsheet.systems.rolling import roll_character

FORMS = ("sheets", "cards", "roster")
_BLANK_SAMPLES = 30


def sheet(n: int = 1, **arguments: Unpack[SheetArguments]) -> Result:
    """Roll a character, and print their sheet and career history."""
    refuse_unknown(arguments, SheetArguments)
    if n != 1:
        return npcs(n, form="sheets", **arguments)
    press = Press(arguments)
    game, wishes, seed, inputs = order_from(arguments)
    character = plan_batch(game, wishes, seed, 1).character(0)
    result = print_lineup(already_made([character]), "sheets", None, press, arguments, inputs)
    return replace(result, characters=(character,))


def npcs(
    n: int = 8,
    *,
    form: str = "cards",
    mix: Mix | None = None,
    armour: str | None = None,
    sort: str | None = None,
    **arguments: Unpack[SheetArguments],
) -> Result:
    """Roll many characters, and print them as `cards`, a `roster` or `sheets`."""
    refuse_unknown(arguments, SheetArguments)
    refuse_too_many(n)
    press = Press(arguments)
    game, wishes, seed, inputs = order_from(arguments)
    lineup = to_roll(plan_batch(game, wishes, seed, n, mix, armour))
    return print_lineup(lineup, form, sort, press, arguments, inputs, "NPCs")


def print_characters(
    characters: Given,
    *,
    form: str = "sheets",
    sort: str | None = None,
    system: str | None = None,
    **arguments: Unpack[PrintArguments],
) -> Result:
    """Print characters, or those in files, folders and PDFs. A file's own `system` wins."""
    refuse_unknown(arguments, PrintArguments)
    press = Press(arguments)
    lineup, inputs = gathered(characters, system)
    return print_lineup(lineup, form, sort, press, arguments, inputs)


def blank(**arguments: Unpack[BlankArguments]) -> Result:
    """Print an empty sheet and history page, ruled for a pencil."""
    refuse_unknown(arguments, BlankArguments)
    game = game_from(arguments)
    press = Press(arguments)
    # Not everyone has every section, so several lives are asked which there are.
    samples = [roll_character(game, Wishes(), "blank", index) for index in range(_BLANK_SAMPLES)]
    foot = footer(game)
    title = f"Blank {game.system.name} sheet"
    with Outputs(press.inputs + paths(arguments.get("rules"))) as outputs:
        shelf = Shelf(outputs, {"output": arguments.get("output")})
        volume = Volume(press, game, title)
        for part in blank_parts([press.parts(game, sample) for sample in samples]):
            volume.add_part(part._replace(footer=foot))
        if press.booklet:
            volume.pad(4, foot, "")
        outputs.write(shelf.main_path(title, ".pdf"), volume.finish())
    return Result(shelf.files, pages=volume.pages)


class _Printed(NamedTuple):
    name: str
    drawn: Any  # pages, card faces or a roster's entry
    attached: bytes
    saved: bytes
    alone: bytes  # their own PDF


@dataclass
class _Printer:
    """All the work for one character, which any process can do."""

    batch: Batch | None
    form: str
    press: Press
    key: Character  # of the game whose look cards take
    footer: Footer
    save_folder: Path | None
    split: bool

    @cached_property
    def grid(self) -> CardGrid:
        return CardGrid(self.press.style(game_of(self.key)), self.footer)

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in self.__dict__.items() if key != "grid"}

    def __call__(self, position: int, ticket: Ticket) -> _Printed:
        character = redeem(self.batch, ticket)
        attached, alone = as_attached(character), b""
        drawn: Any
        if self.form == "sheets":
            drawn = self.press.character_pages(character)
            alone = self._own_pdf(character, drawn, attached) if self.split else b""
        elif self.form == "cards":
            profile = game_of(character).profile(character)
            drawn = self.grid.faces(card_settings(position + 1, character, profile))
        else:
            drawn = roster_entry(character, game_of(character).profile(character))
        saved = as_file(character, self.save_folder) if self.save_folder else b""
        return _Printed(character.name, drawn, attached, saved, alone)

    def _own_pdf(self, character: Character, pages: list[Page], attached: bytes) -> bytes:
        game = game_of(character)
        volume = Volume(self.press, game, character.name, self.press.sheets_keywords())
        volume.add(pages)
        volume.attach(attached)
        if self.press.booklet:
            volume.pad(4, footer(game, character.seed, character.index), character.name)
        return volume.finish()


def print_lineup(
    lineup: Lineup,
    form: str,
    sort: str | None,
    press: Press,
    arguments: PrintArguments,
    inputs: list[Path],
    title: str = "Characters",
    keep_saved: bool = False,
) -> Result:
    form = match("form for --as", form, FORMS)
    if form != "sheets" and arguments.get("split") is not None:
        raise UserError("--split gives each character a file of sheets; add --as sheets")
    if form == "cards" and press.booklet:
        raise UserError(
            "cards are cut apart, so --booklet cannot fold them; add --as sheets or --as roster"
        )
    game, count = lineup.games[0], len(lineup.tickets)
    foot = shared_footer(lineup.games, lineup.seed)
    if count == 1 and lineup.batch is None:
        title = redeem(None, lineup.tickets[0]).name
    with Outputs(inputs + press.inputs, force=arguments.get("force", False)) as outputs:
        shelf = Shelf(outputs, arguments, keep_saved=keep_saved)
        lineup = in_order(lineup, sort, arguments)
        split = shelf.split_folder is not None
        printer = _Printer(
            lineup.batch, form, press, game_key(game), foot, shelf.save_folder, split
        )
        volume = Volume(press, game, title, press.sheets_keywords() if form == "sheets" else "")
        drawn = _shelved(each(printer, lineup.tickets, arguments), shelf, volume)
        if form == "roster":
            volume.add_part(roster(list(drawn), foot, press.style(game).small_ems))
        elif form == "cards":
            volume.add(printer.grid.pages(chain.from_iterable(drawn)))
        else:
            volume.add(chain.from_iterable(drawn))
        if shelf.wants_whole:
            if press.booklet:
                volume.pad(4, foot, title)
            outputs.write(shelf.main_path(title, ".pdf"), volume.finish())
    return Result(
        shelf.files, tuple(shelf.saved), count, volume.pages, lineup.seed, remarks=shelf.remarks
    )


def _shelved(results: Iterable[_Printed], shelf: Shelf, volume: Volume) -> Iterator[Any]:
    """Put away each character's own files, and pass on what goes in the one volume."""
    for printed in results:
        if printed.saved:
            shelf.save(printed.name, printed.saved)
        if printed.alone:
            shelf.split(printed.name, ".pdf", printed.alone)
        if shelf.wants_whole:
            volume.attach(printed.attached)
            yield printed.drawn
