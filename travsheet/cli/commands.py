"""The program, put together from its commands."""

import sys
from dataclasses import dataclass

import typer

import travsheet
from travsheet.cli.flags import Command
from travsheet.cli.messages import drop_unwritten_output
from travsheet.cli.pdf_commands import Bind, Blank, Npcs, Party, Print, Sheet, Ship
from travsheet.cli.serve import Serve
from travsheet.cli.text_commands import Check, List, Odds, Roll

COMMANDS: dict[str, type[Command]] = {
    command.__name__.lower(): command
    for command in (Sheet, Party, Serve, Ship, Npcs, Roll, Print, Bind, Blank, Odds, List, Check)
}
_INTERRUPTED = 130  # the status that Typer gives for Ctrl-C


def _examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  travsheet {line}" for line in lines)


def _run_parsed(command: Command, version: bool) -> None:
    try:
        command.run()
    except BrokenPipeError:  # the reader has had enough, as `head` does, which is no failure
        drop_unwritten_output()


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"travsheet {travsheet.__version__}")
        raise typer.Exit


_VERSION = typer.Option(
    False, "--version", callback=_show_version, is_eager=True, help="Show the version."
)


def _travsheet(version: bool = _VERSION) -> None:
    """Roll Traveller characters and print them."""


def program(only: str = "") -> typer.Typer:
    """Each command takes time to build, so the others are left out if `only` names one."""
    app = typer.Typer(
        callback=_travsheet,
        result_callback=_run_parsed,
        epilog=_examples(
            "sheet --career navy --terms 4",
            "party --crew free-trader --booklet",
            "npcs -n 200 --mix army=3,marines=1",
        ),
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        no_args_is_help=True,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    for name in [only] if only in COMMANDS else COMMANDS:
        command = dataclass(repr=False, eq=False)(COMMANDS[name])  # which gives it its `__init__`
        app.command(name, epilog=_examples(*command.examples))(command)
    return app


def run(arguments: list[str]) -> int:
    """The exit status."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    try:
        program(*arguments[:1])(arguments, prog_name="travsheet")
    except SystemExit as ending:
        if ending.code == _INTERRUPTED:
            raise KeyboardInterrupt from None
        return int(ending.code or 0)
    return 0
