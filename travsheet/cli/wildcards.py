"""File names with `*`, `?` or `~`, which cmd and PowerShell hand over as they were typed.

Typer can expand every argument on Windows, but would do it to a title or a seed as well.
"""

import glob
import os
from pathlib import Path

from travsheet.files.errors import Problem, UserError
from travsheet.files.page_ranges import file_of


def expanded(paths: list[Path]) -> list[Path]:
    """A name that matches nothing stays, to be reported like any missing file."""
    return [match for path in paths for match in _matches(path)]


def expanded_to_one(path: Path | None) -> Path | None:
    first, *others = _matches(path) if path else [None]
    if others:
        raise UserError(Problem(f"matches {len(others) + 1} files; name one", str(path)))
    return first


def _matches(path: Path) -> list[Path]:
    if os.path.lexists(file := file_of(path)):
        return [path]
    pages = str(path).removeprefix(str(file))
    pattern = os.path.expanduser(file).replace("[", "[[]")  # noqa: PTH111
    return [Path(found + pages) for found in sorted(glob.glob(pattern))] or [path]  # noqa: PTH207
