"""Checking any file that travsheet reads, and finding all its problems at once."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from travsheet.casting.party import check_party
from travsheet.casting.party_file import PartyFile
from travsheet.engine.character_file import CharacterFile
from travsheet.files.errors import Problem, UserError
from travsheet.files.loader import Document, read_mapping
from travsheet.files.models import Findings
from travsheet.files.words import find, nearest
from travsheet.game.loading import sound_character
from travsheet.game.registry import DEFAULT, NAMES, system_named
from travsheet.game.setup import game_of, open_game, read_house_rules
from travsheet.handouts.sheets import SECTIONS
from travsheet.jobs.arguments import PathLike, paths
from travsheet.jobs.file_kind import kind_of
from travsheet.jobs.loading import characters_in, data_files, documents_in, is_pdf
from travsheet.jobs.print_settings import PrintSettings
from travsheet.pdf.layout import Layout, read_layout
from travsheet.pdf.pictures import load_picture

_MOST_PROBLEMS = 200


def check(files: PathLike | Iterable[PathLike], *, system: str | None = None) -> list[Problem]:
    """Every problem in the files and folders; none if all is well."""
    return [problem for _, _, problems in checked(files, system) for problem in problems]


def checked(
    files: PathLike | Iterable[PathLike], system: str | None = None
) -> Iterator[tuple[Path, str, list[Problem]]]:
    """Each file, with its kind and its problems."""
    for given in paths(files):
        found = data_files(given) if given.is_dir() else [given]
        if not found:
            yield given, "", [Problem("this folder holds no files to check", str(given))]
        for path in found:
            try:
                yield path, *_check_file(path, system)
            except UserError as error:
                yield path, "", list(error.problems)


def doubts(path: Path, system: str | None = None) -> list[str]:
    """Skills in a sound character file that will be printed as typed, but look like slips."""
    typed = {
        (skill, game_of(one)): None for one in characters_in(path, system) for skill in one.skills
    }
    return [
        f"{path}: '{skill}' is printed as typed; did you mean '{guess}'?"
        for skill, game in list(typed)[:_MOST_PROBLEMS]
        if skill not in game.words.skills
        and (guess := nearest(skill, game.words.skills, 0.8))
        and not skill.startswith(guess)
    ]


def _check_file(path: Path, system: str | None) -> tuple[str, list[Problem]]:
    if is_pdf(path):
        from travsheet.binding.reading import open_pdf  # pypdf is slow to import

        if open_pdf(path).attachment is None:
            return "PDF", []
    first = next(documents_in(path), None)
    if first is None:
        raise UserError(Problem("the file is empty", str(path)))
    readings: dict[str, tuple[Collection[str], Callable[[], object]]] = {
        "character": (CharacterFile.model_fields, partial(_check_characters, path, system)),
        "party": (PartyFile.model_fields, lambda: check_party(read_mapping(path))),
        "layout": (Layout.model_fields, lambda: read_layout(read_mapping(path), SECTIONS)),
    }
    kind = kind_of(first)
    tried = [(name, *reading) for name, reading in readings.items() if kind in (name, None)]
    if kind in ("rules", None):
        for name in [system] if system or find("system", _keys(first)) else NAMES:
            keys = ["title", "system", *system_named(name or DEFAULT).rules.model.model_fields]
            tried.append(("rules", keys, partial(_check_rules, path, name)))
    # Where its keys do not tell its kind or its system, it is what it is nearest to being.
    results = [(name, _problems(read), _strangers(first, keys)) for name, keys, read in tried]
    return min(results, key=lambda result: len(result[1]) + 2 * result[2])[:2]


def _keys(document: Document) -> list[str]:
    return list(document.data)[:_MOST_PROBLEMS] if isinstance(document.data, dict) else []


def _strangers(document: Document, known: Collection[str]) -> int:
    return sum(key not in known and not nearest(key, known) for key in _keys(document))


def _problems(attempt: Callable[[], object]) -> list[Problem]:
    try:
        attempt()
    except UserError as error:
        return list(error.problems)
    return []


def _check_characters(path: Path, system: str | None) -> None:
    settings = PrintSettings({"paper": "letter"})
    problems: list[Problem] = []
    for entry in (entry for document in documents_in(path) for entry in document.items()):
        problems += _problems(partial(_lay_out, entry, system, settings))
        if len(problems) > _MOST_PROBLEMS:
            break
    if problems:
        raise UserError(*problems)


def _lay_out(document: Document, system: str | None, settings: PrintSettings) -> None:
    findings = Findings([document])
    character = sound_character(document, system, findings)
    with findings.at("portrait"):
        if character.portrait:
            load_picture(character.portrait)
    with findings.at("name"):  # a glyph is missing
        if {path[0] for path, _ in findings.faults if path} <= {"portrait"}:
            settings.character_pages(replace(character, portrait=""))
    findings.refuse()


def _check_rules(path: Path, system: str | None) -> None:
    open_game(system, (), [read_house_rules(path)])
