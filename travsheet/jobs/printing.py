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
from travsheet.game.rolling import roll_character
from travsheet.game.setup import game_key, game_of
from travsheet.handouts.blank import blank_parts
from travsheet.handouts.card import card_variants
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
from travsheet.jobs.character_source import (
    CharacterRef,
    CharactersOrFiles,
    CharacterSource,
    refuse_too_many,
    resolve,
    sorted_source,
    source_from_batch,
    source_from_characters,
    source_from_files,
)
from travsheet.jobs.output_paths import OutputPaths
from travsheet.jobs.output_pdf import OutputPdf
from travsheet.jobs.pool import map_in_order
from travsheet.jobs.print_settings import PrintSettings
from travsheet.jobs.roll_request import game_from, read_roll_request
from travsheet.jobs.saving import as_attached, as_file
from travsheet.pdf.cards import CardGrid
from travsheet.pdf.drawing import Page

FORMS = ("sheets", "cards", "roster")
_BLANK_SAMPLES = 30


def sheet(n: int = 1, **arguments: Unpack[SheetArguments]) -> Result:
    """Roll a character, and print their sheet and career history."""
    refuse_unknown(arguments, SheetArguments)
    if n != 1:
        return npcs(n, form="sheets", **arguments)
    settings = PrintSettings(arguments)
    game, wishes, seed, inputs = read_roll_request(arguments)
    character = plan_batch(game, wishes, seed, 1).character(0)
    result = print_source(
        source_from_characters([character]), "sheets", None, settings, arguments, inputs
    )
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
    settings = PrintSettings(arguments)
    game, wishes, seed, inputs = read_roll_request(arguments)
    source = source_from_batch(plan_batch(game, wishes, seed, n, mix, armour))
    return print_source(source, form, sort, settings, arguments, inputs, "NPCs")


def print_characters(
    characters: CharactersOrFiles,
    *,
    form: str = "sheets",
    sort: str | None = None,
    system: str | None = None,
    **arguments: Unpack[PrintArguments],
) -> Result:
    """Print characters, or those in files, folders and PDFs. A file's own `system` wins."""
    refuse_unknown(arguments, PrintArguments)
    settings = PrintSettings(arguments)
    source, inputs = source_from_files(characters, system)
    return print_source(source, form, sort, settings, arguments, inputs)


def blank(**arguments: Unpack[BlankArguments]) -> Result:
    """Print an empty sheet and history page, ruled for a pencil."""
    refuse_unknown(arguments, BlankArguments)
    game = game_from(arguments)
    settings = PrintSettings(arguments)
    # Not everyone has every section, so several lives are asked which there are.
    samples = [roll_character(game, Wishes(), "blank", index) for index in range(_BLANK_SAMPLES)]
    foot = footer(game)
    title = f"Blank {game.system.name} sheet"
    with Outputs(settings.inputs + paths(arguments.get("rules"))) as outputs:
        output_paths = OutputPaths(outputs, {"output": arguments.get("output")})
        pdf = OutputPdf(settings, game, title)
        for part in blank_parts([settings.parts(game, sample) for sample in samples]):
            pdf.add_part(part._replace(footer=foot))
        if settings.booklet:
            pdf.pad(4, foot, "")
        outputs.write(output_paths.main_path(title, ".pdf"), pdf.finish())
    return Result(output_paths.files, pages=pdf.pages)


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
    settings: PrintSettings
    key: Character  # of the game whose look cards take
    footer: Footer
    save_folder: Path | None
    split: bool

    @cached_property
    def grid(self) -> CardGrid:
        return CardGrid(self.settings.style(game_of(self.key)), self.footer)

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in self.__dict__.items() if key != "grid"}

    def __call__(self, position: int, ref: CharacterRef) -> _Printed:
        character = resolve(self.batch, ref)
        attached, alone = as_attached(character), b""
        drawn: Any
        if self.form == "sheets":
            drawn = self.settings.character_pages(character)
            alone = self._own_pdf(character, drawn, attached) if self.split else b""
        elif self.form == "cards":
            profile = game_of(character).profile(character)
            drawn = self.grid.draw(card_variants(position + 1, character, profile))
        else:
            drawn = roster_entry(character, game_of(character).profile(character))
        saved = as_file(character, self.save_folder) if self.save_folder else b""
        return _Printed(character.name, drawn, attached, saved, alone)

    def _own_pdf(self, character: Character, pages: list[Page], attached: bytes) -> bytes:
        game = game_of(character)
        pdf = OutputPdf(self.settings, game, character.name, self.settings.sheets_keywords())
        pdf.add(pages)
        pdf.attach(attached)
        if self.settings.booklet:
            pdf.pad(4, footer(game, character.seed, character.index), character.name)
        return pdf.finish()


def print_source(
    source: CharacterSource,
    form: str,
    sort: str | None,
    settings: PrintSettings,
    arguments: PrintArguments,
    inputs: list[Path],
    title: str = "Characters",
    keep_saved: bool = False,
) -> Result:
    form = match("form for --as", form, FORMS)
    if form != "sheets" and arguments.get("split") is not None:
        raise UserError("--split gives each character a file of sheets; add --as sheets")
    if form == "cards" and settings.booklet:
        raise UserError(
            "cards are cut apart, so --booklet cannot fold them; add --as sheets or --as roster"
        )
    game, count = source.games[0], len(source.refs)
    foot = shared_footer(source.games, source.seed)
    if count == 1 and source.batch is None:
        title = resolve(None, source.refs[0]).name
    with Outputs(inputs + settings.inputs, force=arguments.get("force", False)) as outputs:
        output_paths = OutputPaths(outputs, arguments, keep_saved=keep_saved)
        source = sorted_source(source, sort, arguments)
        split = output_paths.split_folder is not None
        printer = _Printer(
            source.batch, form, settings, game_key(game), foot, output_paths.save_folder, split
        )
        pdf = OutputPdf(
            settings, game, title, settings.sheets_keywords() if form == "sheets" else ""
        )
        drawn = _with_own_files_written(
            map_in_order(printer, source.refs, arguments), output_paths, pdf
        )
        if form == "roster":
            pdf.add_part(roster(list(drawn), foot, settings.style(game).small_ems))
        elif form == "cards":
            pdf.add(printer.grid.pages(chain.from_iterable(drawn)))
        else:
            pdf.add(chain.from_iterable(drawn))
        if output_paths.wants_whole:
            if settings.booklet:
                pdf.pad(4, foot, title)
            outputs.write(output_paths.main_path(title, ".pdf"), pdf.finish())
    return Result(
        output_paths.files,
        tuple(output_paths.saved),
        count,
        pdf.pages,
        source.seed,
        remarks=output_paths.remarks,
    )


def _with_own_files_written(
    results: Iterable[_Printed], output_paths: OutputPaths, pdf: OutputPdf
) -> Iterator[Any]:
    """Put away each character's own files, and pass on what goes in the one PDF."""
    for printed in results:
        if printed.saved:
            output_paths.save(printed.name, printed.saved)
        if printed.alone:
            output_paths.split(printed.name, ".pdf", printed.alone)
        if output_paths.wants_whole:
            pdf.attach(printed.attached)
            yield printed.drawn
