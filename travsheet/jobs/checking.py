"""Checking any file that travsheet reads, and finding all its problems at once."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from travsheet.casting.party import check_party
from travsheet.files.collect_errors import collect_errors
from travsheet.files.errors import Problem, UserError
from travsheet.files.loader import Document, read_mapping
from travsheet.files.words import find, nearest
from travsheet.game.loading import guess_system, read_character
from travsheet.game.registry import DEFAULT, NAMES, system_named
from travsheet.game.setup import game_of, open_game, read_house_rules
from travsheet.handouts.sheets import SECTIONS
from travsheet.jobs.arguments import PathLike, paths
from travsheet.jobs.file_kind import kind_of
from travsheet.jobs.loading import characters_in, data_files, documents_in, is_pdf
from travsheet.jobs.print_settings import PrintSettings
from travsheet.pdf.layout import read_layout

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
    checks: dict[str, Callable[[], list[Problem]]] = {
        "character": lambda: _character_problems(path, system),
        "party": lambda: _problems(lambda: check_party(read_mapping(path))),
        "layout": lambda: collect_errors(
            read_mapping(path), partial(read_layout, sections=SECTIONS)
        ),
        "rules": lambda: _rule_problems(path, system),
    }
    if kind := kind_of(first):
        return kind, checks[kind]()
    # Its keys do not tell, so it is the kind that it is nearest to being.
    return min(((kind, run()) for kind, run in checks.items()), key=lambda pair: _badness(pair[1]))


def _badness(problems: list[Problem]) -> int:
    """A key that is like none of ours says most about the kind of file."""
    strange = [p for p in problems if "unknown key" in p.message and "you mean" not in p.message]
    return len(problems) + 2 * len(strange)


def _problems(attempt: Callable[[], object]) -> list[Problem]:
    try:
        attempt()
    except UserError as error:
        return list(error.problems)
    return []


def _character_problems(path: Path, system: str | None) -> list[Problem]:
    settings = PrintSettings({"paper": "letter"})
    problems: list[Problem] = []

    def lay_out(document: Document) -> None:
        character = read_character(document, system)
        try:
            settings.character_pages(character)
        except UserError as error:  # a glyph or a portrait is missing
            key = "portrait" if error.problems[0].file else "name"
            raise UserError(document.problem((key,), str(error))) from None

    for document in documents_in(path):
        for entry in document.items():
            problems += collect_errors(entry, lay_out, _stand_ins(entry, system))
            if len(problems) > _MOST_PROBLEMS:
                return problems
    return problems


def _stand_ins(document: Document, system: str | None) -> dict[str, object]:
    data = document.data if isinstance(document.data, dict) else {}
    scores = data.get("characteristics")
    likely = system or guess_system(scores if isinstance(scores, dict) else ())
    name = find(str(data.get("system") or likely), NAMES) or DEFAULT
    return {"name": "-", "characteristics": dict.fromkeys(system_named(name).info.stats, 7)}


def _rule_problems(path: Path, system: str | None) -> list[Problem]:
    """A file that names no system is for the one that it fits best."""
    document = read_house_rules(path)
    names = [system] if system or find("system", document.data) else NAMES
    return min((collect_errors(document, partial(_open, name)) for name in names), key=_badness)


def _open(system: str | None, house_rules: Document) -> None:
    open_game(system, (), [house_rules])
