"""Keeping a job that a web page asked for to one folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from travsheet.files.errors import UserError

_folders: ContextVar[tuple[Path, ...]] = ContextVar("folders", default=())


@contextmanager
def confined_to(*folders: Path) -> Iterator[None]:
    token = _folders.set(tuple(folder.resolve() for folder in folders))
    try:
        yield
    finally:
        _folders.reset(token)


def refuse_outside(path: Path) -> None:
    """Links are followed. The message is the same whether or not there is such a file."""
    folders = _folders.get()
    if folders and not any(map(Path(os.path.realpath(path)).is_relative_to, folders)):
        raise UserError(f"'{path}' is outside the folder that 'travsheet serve' was started for")
