"""The flags that several commands share, so that they mean the same wherever they appear."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from travsheet.cli.completion import Completer, among, words_of

Command = Callable[..., None]


def _flag(
    kind: Any,
    spelling: str,
    metavar: str | None,
    about: str,
    default: object = None,
    complete: Completer | None = None,
) -> inspect.Parameter:
    """The parameter is named for its last spelling."""
    spellings = spelling.split()
    name = spellings[-1].removeprefix("--").replace("-", "_")
    option = Option(
        *spellings, metavar=metavar, help=about, autocompletion=complete, show_default=False
    )
    optional = kind | None if default is None else kind
    annotation: Any = Annotated[optional, option]
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation
    )


def switch(spelling: str, about: str) -> inspect.Parameter:
    return _flag(bool, spelling, None, about, False)


SYSTEM = [
    _flag(
        str,
        "--system",
        "NAME",
        "classic (the default), gecgs, gurps or adventurer.",
        complete=words_of("systems"),
    ),
]
RULESET = [
    *SYSTEM,
    _flag(
        list[str],
        "--option",
        "NAME[=VALUE]",
        "A rule option; repeatable.",
        complete=words_of("options"),
    ),
    _flag(list[Path], "--rules", "FILE", "House rules, laid over the built-in ones; repeatable."),
]
WISHES = [
    _flag(str, "--career", "NAME", "The career served in.", complete=words_of("careers")),
    _flag(str, "--terms", "N[-M]", "Terms served: 4, or 2-5."),
    _flag(str, "--age", "N[-M]", "Age at the end: 34, or 30-38."),
    _flag(str, "--points", "N[-M]", "The point total, in gurps: 95-115."),
    _flag(
        list[str],
        "--skill",
        "NAME[-N]",
        "At least this skill; repeatable.",
        complete=words_of("skills"),
    ),
    _flag(list[str], "--min", "STAT=N", "At least this score, as in int=9; repeatable."),
    _flag(int, "--rank", "N", "At least this rank."),
    _flag(int, "--max-rank", "N", "At most this rank; 0 for no officers."),
    _flag(Path, "--base", "FILE", "Your own recruit to start from, in gurps."),
    _flag(bool, "--keep-dead", None, "Keep those who die in service."),
    _flag(str, "--seed", "TEXT", "Any word or number; the same one gives the same result."),
]
WHO = [
    *RULESET,
    *WISHES,
    _flag(str, "--name", "TEXT", "In place of a name from the lists."),
    _flag(
        str,
        "--gender",
        "WORD",
        "female, male or nonbinary.",
        complete=among("female", "male", "nonbinary"),
    ),
]
OUTPUT = [_flag(str, "-o --output", "FILE", "Where to write; - is standard output.")]
FILING = [
    *OUTPUT,
    _flag(Path, "--save", "DIR", "Also write each character's editable file there."),
    _flag(Path, "--split", "DIR", "Write a file for each character there."),
    switch("--force", "Replace saved files that exist already."),
]
LOOK = [
    _flag(
        str, "--layout", "NAME|FILE", "By default, the system's own.", complete=words_of("layouts")
    ),
    _flag(
        str,
        "--paper",
        "SIZE",
        "letter (the default, unless TRAVSHEET_PAPER is set), a4, a5 or half-letter.",
        complete=among("letter", "a4", "a5", "half-letter"),
    ),
    switch("--booklet", "Impose half-size pages, to print two-sided, fold and staple."),
    _flag(
        str,
        "--flip",
        "EDGE",
        "The edge that your printer flips a booklet on: short or long.",
        complete=among("short", "long"),
    ),
    switch("--no-history", "Leave out the career histories."),
    _flag(list[Path], "--font", "FILE", "A TrueType font for glyphs that ours lack; repeatable."),
]
ORDER = [
    _flag(
        str,
        "--sort",
        "KEY",
        "name, career, age or rank.",
        complete=among("name", "career", "age", "rank"),
    ),
    _flag(int, "--jobs", "N", "Processes to use; by default, as many as pay.", 0),
]
BATCH = [
    _flag(str, "--mix", "CAREER=N,...", "Careers in these proportions, as in army=3,marines=1."),
    _flag(str, "--armor --armour", "NAME", "Issue this armour to everyone."),
    *ORDER,
]


def taking(*groups: list[inspect.Parameter]) -> Callable[[Command], Command]:
    """Give a command these flags, which reach it as its `**flags`: `--no-kit` as `kit=False`."""

    def splice(command: Command) -> Command:
        @wraps(command)
        def spliced(**flags: Any) -> None:
            for name in [name for name in flags if name.startswith("no_")]:
                flags[name.removeprefix("no_")] = not flags.pop(name)
            command(**flags)

        own = [p for p in inspect.signature(command).parameters.values() if p.kind != p.VAR_KEYWORD]
        parameters = [*own, *(flag for group in groups for flag in group)]
        spliced.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        spliced.__annotations__ = {p.name: p.annotation for p in parameters}
        return spliced

    return splice
