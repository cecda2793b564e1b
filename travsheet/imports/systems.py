"""Which system a text's characters belong to, where it does not say."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from travsheet.files.errors import Problem, UserError
from travsheet.files.remarks import gathering, warn
from travsheet.game.registry import DEFAULT, NAMES, system_named
from travsheet.game.setup import open_game
from travsheet.game.system import Game
from travsheet.imports.draft import Draft

_SAMPLE = 30  # characters of a file, to judge its system by


class PendingCharacter(NamedTuple):
    """One character, yet to be read under some game."""

    line: int
    stats: frozenset[str]
    system: str | None  # if the text names it
    read: Callable[[Game], Draft]


def drafts(
    characters: Sequence[PendingCharacter], file: str, system: str | None
) -> Iterator[Draft]:
    """`system` is the one to assume. Those with the same characteristics get the same system."""
    guesses: dict[frozenset[str], Game] = {}
    for line, stats, stated, read in characters:
        if named := stated or system:
            yield read(_opened(named, file, line))
            continue
        if stats not in guesses:
            alike = (one.read for one in characters if one.stats == stats and not one.system)
            guesses[stats] = _likeliest(stats, list(islice(alike, _SAMPLE)), file)
        yield read(guesses[stats])


def _opened(system: str, file: str, line: int) -> Game:
    try:
        return open_game(system)
    except UserError as error:
        raise UserError(Problem(str(error), file, line)) from None


def _likeliest(stats: frozenset[str], sample: list[Callable[[Game], Draft]], file: str) -> Game:
    """Of the systems with just these characteristics, the first that knows most of the words."""
    sizes = {
        name: len(own) for name in NAMES if stats <= (own := set(system_named(name).info.stats))
    }
    first, *others = [name for name in sizes if sizes[name] == min(sizes.values())] or [DEFAULT]

    def unknown_words(name: str) -> int:
        with gathering():
            return sum(read(open_game(name)).unknown_words() for read in sample)

    best = min([first, *others], key=unknown_words) if others and unknown_words(first) else first
    if best != first:
        warn(Problem(f"read as {best}, by its careers and skills; or give --system {first}", file))
    return open_game(best)
