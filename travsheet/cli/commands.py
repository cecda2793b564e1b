"""The commands. Each hands its flags to the library, and says what came of it."""

import sys
from copy import copy
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

import travsheet
from travsheet.cli.completion import among, words_of
from travsheet.cli.flags import (
    BATCH,
    FILING,
    LOOK,
    ORDER,
    OUTPUT,
    RULESET,
    SYSTEM,
    WHO,
    WISHES,
    switch,
    taking,
)
from travsheet.cli.messages import progress_bar, report, say
from travsheet.files.errors import UserError
from travsheet.files.words import clean_line, match
from travsheet.files.writing import STANDARD_OUTPUT
from travsheet.jobs.arguments import Result

_INTERRUPTED = 130

app = typer.Typer(
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    no_args_is_help=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)

Count = Annotated[int, Option("-n", metavar="N", help="How many.")]
Form = Annotated[
    str,
    Option(
        "--as",
        metavar="FORM",
        help="cards, roster or sheets.",
        autocompletion=among("cards", "roster", "sheets"),
    ),
]
_FORMATS = ("text", "yaml", "json", "jsonl", "csv", "cepheus", "foundry")
Format = Annotated[
    str | None,
    Option(
        "--format",
        metavar="NAME",
        help=f"Write data: {', '.join(_FORMATS)}.",
        autocompletion=among(*_FORMATS),
    ),
]
Files = Annotated[list[Path], Argument(metavar="FILE...", show_default=False)]
Title = Annotated[str | None, Option("--title", metavar="TEXT", help="The document's title.")]


def _examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  travsheet {line}" for line in lines)


def _finish(result: Result, flags: dict[str, Any]) -> None:
    report(result, flags.get("booklet", False), flags.get("flip"))


def _refuse_pdf_on_terminal(flags: dict[str, Any]) -> None:
    if flags.get("output") == str(STANDARD_OUTPUT) and sys.stdout.isatty():
        raise UserError("-o - would pour a PDF into the terminal; send it to a pipe or a file")


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"travsheet {travsheet.__version__}")
        raise typer.Exit


@app.callback(
    epilog=_examples(
        "sheet --career navy --terms 4",
        "party --crew free-trader --booklet",
        "npcs -n 200 --mix army=3,marines=1",
    )
)
def _travsheet(
    version: Annotated[
        bool, Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Roll Traveller characters and print them."""


@app.command(
    epilog=_examples(
        "sheet",
        "sheet --career scouts --skill Pilot-2 --paper a4 --save characters",
        "sheet --system gurps --points 95-115",
        "sheet --interactive",
    )
)
@taking([switch("--interactive", "Make the choices yourself, at the terminal.")], WHO, FILING, LOOK)
def sheet(n: Count = 1, **flags: Any) -> None:
    """One character: a sheet and a career history, as a PDF."""
    _refuse_pdf_on_terminal(flags)
    if flags.pop("interactive"):
        from travsheet.cli.terminal import TerminalPlayer
        from travsheet.jobs.interactive import play

        if n != 1:
            raise UserError("--interactive plays one character; leave out -n")
        _finish(play(TerminalPlayer(), **flags), flags)
        return
    with progress_bar() as progress:
        result = travsheet.sheet(n, jobs=0, progress=progress, **flags)
    _finish(result, flags)


@app.command(
    epilog=_examples(
        "party --crew free-trader --booklet",
        "party -n 4 --cover Pilot,Medical-2 --tents --save crew",
        "party crew/party.yaml --split handouts",
    )
)
@taking(
    [
        switch("--no-kit", "Issue no weapons or role kit."),
        switch("--no-referee", "Leave out the referee's pages, and so every secret."),
        switch("--tents", "Also write fold-over name tents."),
    ],
    WHO,
    FILING,
    LOOK,
)
def party(
    file: Annotated[Path | None, Argument(metavar="[PARTY.yaml]", show_default=False)] = None,
    n: Annotated[int | None, Option("-n", metavar="N", help="How many; six by default.")] = None,
    crew: Annotated[
        str | None,
        Option(
            "--crew",
            metavar="NAME",
            help="A named list of roles.",
            autocompletion=words_of("crews"),
        ),
    ] = None,
    cover: Annotated[
        list[str] | None, Option("--cover", metavar="SKILL,...", help="Someone has each of these.")
    ] = None,
    title: Title = None,
    subtitle: Annotated[str | None, Option("--subtitle", metavar="TEXT", help="Under it.")] = None,
    **flags: Any,
) -> None:
    """A party packet: a cover, every member, and the referee's pages."""
    _refuse_pdf_on_terminal(flags)
    result = travsheet.party(
        file, n=n, crew=crew, cover=cover, title=title, subtitle=subtitle, **flags
    )
    _finish(result, flags)


@app.command(
    epilog=_examples(
        "npcs -n 200 --mix army=3,marines=1 --max-rank 0 --armour Cloth",
        "npcs -n 500 --as roster --sort career",
        "npcs -n 20 --as sheets --split sheets",
    )
)
@taking(BATCH, WHO, FILING, LOOK)
def npcs(n: Count = 8, form: Form = "cards", **flags: Any) -> None:
    """Many characters: cards to cut out, a roster, or full sheets."""
    _refuse_pdf_on_terminal(flags)
    with progress_bar() as progress:
        result = travsheet.npcs(n, form=form, progress=progress, **flags)
    _finish(result, flags)


@app.command(
    epilog=_examples(
        "roll -n 5",
        "roll -n 10000 --format csv -o npcs.csv",
        "roll -n 6 --format foundry --split actors",
    )
)
@taking(BATCH, WHO, FILING)
def roll(n: Count = 1, format: Format = None, **flags: Any) -> None:
    """Characters as data, with no PDF."""
    streaming = flags["output"] == str(STANDARD_OUTPUT) or not (flags["output"] or flags["split"])
    with progress_bar(wanted=not streaming) as progress:
        result = travsheet.export(n, format=format, progress=progress, **flags)
    report(result)


@app.command(
    "print",
    epilog=_examples(
        "print characters/ileana.yaml",
        "print characters --booklet",
        "print npcs.pdf --as roster",
        "print characters --format foundry --split actors",
    ),
)
@taking(SYSTEM, ORDER, FILING, LOOK)
def print_(files: Files, form: Form = "sheets", format: Format = None, **flags: Any) -> None:
    """Lay out saved characters again.

    Takes their files, folders of them, PDFs made by travsheet, or - for standard input.
    """
    if format:
        look = [flags.pop(flag.name) for flag in LOOK if flag.name in flags]
        if any(look) or not flags.pop("history") or form != "sheets":
            raise UserError("--format writes data, so the flags for a page do not go with it")
        report(travsheet.export_characters(files, format=format, **flags))
        return
    _refuse_pdf_on_terminal(flags)
    with progress_bar() as progress:
        result = travsheet.print_characters(files, form=form, progress=progress, **flags)
    _finish(result, flags)


@app.command(epilog=_examples("bind scenario.pdf characters map.pdf -o saturday.pdf --booklet"))
@taking(OUTPUT, LOOK)
def bind(files: Files, title: Title = None, **flags: Any) -> None:
    """Merge character files and any PDFs into one document."""
    _refuse_pdf_on_terminal(flags)
    _finish(travsheet.bind(files, title=title, **flags), flags)


@app.command(epilog=_examples("blank --system adventurer --paper a4"))
@taking(RULESET, OUTPUT, LOOK)
def blank(**flags: Any) -> None:
    """An empty sheet, to fill in by pencil."""
    _refuse_pdf_on_terminal(flags)
    _finish(travsheet.blank(**flags), flags)


@app.command(epilog=_examples("odds --option citizens", "odds --career navy --skill Pilot-2"))
@taking(RULESET, WISHES)
def odds(
    n: Annotated[int, Option("-n", metavar="N", help="Lives to simulate for each career.")] = 1000,
    **flags: Any,
) -> None:
    """What each career does to those who enter it."""
    from rich.console import Console

    from travsheet.cli.odds_table import show_odds

    found = travsheet.odds(n, **flags)
    show_odds(Console(), found.game, found.careers, found.rarity)
    say(f"Seed: {found.seed}")


_TOPICS = ("systems", "careers", "skills", "crews", "layouts", "options")


@app.command("list", epilog=_examples("list", "list skills --system gurps"))
@taking(RULESET)
def list_(
    topic: Annotated[
        str | None,
        Argument(help=", ".join(_TOPICS), autocompletion=among(*_TOPICS), show_default=False),
    ] = None,
    **flags: Any,
) -> None:
    """Systems, careers, skills, crews, layouts and options."""
    known = travsheet.catalogue(**flags)
    for name in [match("topic", topic, known)] if topic else known:
        width = max(map(len, known[name]), default=0)
        if not topic:
            print(f"{name.capitalize()}:")
        for word, about in (known[name] or {"(none)": ""}).items():
            print(f"{'' if topic else '  '}{word:<{width}}  {clean_line(about)}".rstrip())


@app.command(epilog=_examples("check party.yaml house-rules.yaml characters"))
@taking(SYSTEM)
def check(files: Files, **flags: Any) -> None:
    """Find every problem in any file that travsheet reads."""
    from travsheet.jobs.checking import checked, doubts

    problems = []
    for path, kind, found in checked(files, **flags):
        problems += found
        if not found:
            say(f"{path}: a sound {kind} file")
            say(*(doubts(path, **flags) if kind == "character" else ()))
    if problems:
        raise UserError(*problems)


def _narrowed(first: list[str]) -> typer.Typer:
    """The program with only the command that was named, since building each takes time."""
    named = [
        command
        for command in app.registered_commands
        if [command.name or getattr(command.callback, "__name__", "")] == first
    ]
    narrow = copy(app)
    narrow.registered_commands = named or app.registered_commands
    return narrow


def run(arguments: list[str]) -> int:
    """The exit status. A mistake in the flags is a `UserError`, like any other."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    try:
        _narrowed(arguments[:1])(arguments, prog_name="travsheet")
    except SystemExit as ending:
        cause = ending.__context__  # typer turns these two into exits of its own
        if isinstance(cause, BrokenPipeError):
            raise cause from None
        if ending.code == _INTERRUPTED:
            raise KeyboardInterrupt from None
        return int(ending.code or 0)
    return 0
