"""Warnings. Any code may give one, and the job under way gathers them for its result."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from travsheet.files.errors import Problem

_MOST_WARNINGS = 50
_MOST_SYMBOLS_NAMED = 40


@dataclass
class Remarks:
    """What one job has noticed. The dicts serve as sets that keep their order."""

    warnings: dict[Problem, None] = field(default_factory=dict)
    symbols: dict[str, None] = field(default_factory=dict)  # left out, since no font has them
    texts: dict[str, str] = field(default_factory=dict)  # by file, to find a letter's line in
    excused: list[Problem] = field(default_factory=list)  # a program's odd values, let through

    def problems(self) -> list[Problem]:
        found = list(self.warnings)
        if (more := len(found) - _MOST_WARNINGS) > 0:
            found[_MOST_WARNINGS:] = [Problem(f"and {more:,} more")]
        if self.symbols:
            names = named(list(self.symbols), _MOST_SYMBOLS_NAMED)
            found.append(Problem(f"left out, since no font has them: {names}"))
        return found

    def lines(self) -> tuple[str, ...]:
        return tuple(f"warning: {problem}" for problem in self.problems())


_current: ContextVar[Remarks] = ContextVar("remarks")


@contextmanager
def gathering() -> Iterator[Remarks]:
    """What is noticed inside goes here, and not to any outer job."""
    token = _current.set(remarks := Remarks())
    try:
        yield remarks
    finally:
        _current.reset(token)


def current() -> Remarks:
    """Outside a job, nobody is listening."""
    return _current.get(None) or Remarks()


def warn(warning: Problem | str) -> None:
    """The same warning is given once."""
    current().warnings[Problem(warning) if isinstance(warning, str) else warning] = None


def pass_on(remarks: Remarks) -> None:
    """Add what another process has noticed."""
    current().warnings.update(remarks.warnings)
    current().symbols.update(remarks.symbols)


def named(letters: list[str], most: int) -> str:
    """`李 (U+674E), 明 (U+660E)`."""
    names = [f"{letter} (U+{ord(letter):04X})" for letter in letters[:most]]
    return ", ".join(names) + (f" and {len(letters) - most:,} more" if letters[most:] else "")
