"""Finding characters in files, folders and PDFs."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from travsheet.engine.character import Character
from travsheet.files import limits
from travsheet.files.errors import Problem, UserError
from travsheet.files.loader import Document, parse_json_lines, parse_yaml, read_documents
from travsheet.files.words import nearest
from travsheet.jobs.arguments import PathLike, paths
from travsheet.systems.saved import read_character

STANDARD_INPUT = Path("-")
_DATA_SUFFIXES = (".yaml", ".yml", ".json", ".jsonl")
_MOST_KEYS_WEIGHED = 50
# Top-level keys that point to one kind of file.
_TELLTALES = {
    "character": ("name", "characteristics", "possessions", "cash", "notes"),
    "party": ("members", "crew", "cover", "subtitle", "intro", "ship", "include", "kit", "seed"),
    "layout": ("extends", "colours", "fonts", "sheet", "margin", "logo", "footer", "narrow"),
    "rules": ("careers", "crews", "names", "weapons", "cascades", "skill_groups", "spells"),
}


def load(files: PathLike | Iterable[PathLike], system: str | None = None) -> list[Character]:
    """The characters in files, folders of them, and PDFs made by travsheet."""
    return [c for path in files_in(paths(files)) for c in characters_in(path, system)]


def files_in(given: Iterable[Path]) -> list[Path]:
    """A folder stands for the character files in it, in order of name."""
    files = []
    for path in given:
        if not path.is_dir():
            files.append(path)
            continue
        found = [file for file in data_files(path) if _holds_characters(file)]
        if not found:
            raise UserError(Problem("this folder holds no character files", str(path)))
        files += found
    return files


def data_files(folder: Path) -> list[Path]:
    try:
        entries = sorted(folder.iterdir())
    except OSError as error:
        raise UserError(Problem(f"cannot be read: {error.strerror}", str(folder))) from None
    return [
        file
        for file in entries
        if file.suffix.lower() in _DATA_SUFFIXES
        and not file.name.startswith(".")
        and file.is_file()
    ]


def _holds_characters(file: Path) -> bool:
    first = next(read_documents(file), None)
    return first is not None and kind_of(first) in ("character", None)


def kind_of(document: Document) -> str | None:
    """Which of the four kinds of file this looks like, if its keys tell."""
    data = document.data
    if not isinstance(data, dict):
        return "character" if isinstance(data, list) else None
    if "characteristics" in data:
        return "character"
    # A party has a `career` and a `crew`, where house rules have tables of them.
    tables = [key for key, value in data.items() if isinstance(value, dict)]
    among = {"rules": tables, "party": [key for key in data if key not in tables]}
    votes = Counter(
        kind
        for kind, keys in _TELLTALES.items()
        for key in islice(among.get(kind, data), _MOST_KEYS_WEIGHED)
        if nearest(key, keys, 0.8)
    )
    likeliest = [kind for kind, count in votes.items() if count == max(votes.values())]
    return likeliest[0] if len(likeliest) == 1 else None


def is_pdf(path: Path) -> bool:
    return path.suffix.lower() == ".pdf"


def documents_in(path: Path) -> Iterator[Document]:
    if path == STANDARD_INPUT:
        data = sys.stdin.buffer.read(limits.JSON_BYTES)
        one_a_line = data.startswith(b"{") and data.partition(b"\n")[0].rstrip().endswith(b"}")
        return (parse_json_lines if one_a_line else parse_yaml)(data, "standard input")
    if not is_pdf(path):
        return read_documents(path)
    from travsheet.binding.reading import open_pdf  # pypdf is slow to import

    attachment = open_pdf(path, limits.OWN_PDF_PAGES).attachment
    if attachment is None:
        message = "holds no characters from travsheet; to merge it as it is, use 'travsheet bind'"
        raise UserError(Problem(message, str(path)))
    return parse_json_lines(attachment, str(path))


def characters_in(path: Path, system: str | None = None) -> Iterator[Character]:
    empty = True
    for document in documents_in(path):
        for entry in document.items():
            if (kind := kind_of(entry)) not in ("character", None) and "name" not in entry.data:
                use = {"party": "travsheet party", "layout": "--layout", "rules": "--rules"}[kind]
                raise UserError(entry.problem((), f"this is a {kind} file; use it with '{use}'"))
            if not isinstance(entry.data, dict):
                raise UserError(entry.problem((), "expected lines of the form 'key: value'"))
            empty = False
            yield read_character(entry, system)
    if empty:
        raise UserError(Problem("the file is empty", str(path)))
