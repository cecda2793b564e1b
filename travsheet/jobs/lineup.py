"""The characters of one run, in the order in which they come out."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from travsheet.casting.batch import SORTS, Batch
from travsheet.engine.character import Character
from travsheet.files import limits
from travsheet.files.errors import UserError
from travsheet.files.words import match
from travsheet.jobs.arguments import Pace, PathLike
from travsheet.jobs.pool import each
from travsheet.jobs.saving import packed, portrait_file, unpacked
from travsheet.jobs.sources import characters_in, files_in
from travsheet.systems.games import game_of
from travsheet.systems.system import Game

Given = Character | PathLike | Iterable[Character | PathLike]
"""Characters, or the files, folders and PDFs that hold them."""
Ticket = int | bytes
"""Stands for a character: their place in a batch yet to be rolled, or themselves, packed."""


class Lineup(NamedTuple):
    tickets: Sequence[Ticket]
    batch: Batch | None
    games: tuple[Game[Any], ...]
    seed: str | None  # if all share one


def redeem(batch: Batch | None, ticket: Ticket) -> Character:
    if isinstance(ticket, bytes):
        return unpacked(ticket)
    assert batch
    return batch.character(ticket)


def to_roll(batch: Batch) -> Lineup:
    return Lineup(range(batch.count), batch, (batch.game,), batch.seed)


def already_made(characters: Iterable[Character]) -> Lineup:
    tickets: list[Ticket] = []
    games: dict[Game[Any], None] = {}
    seeds = set()
    for character in characters:
        tickets.append(packed(character))
        games[game_of(character)] = None
        seeds.add(character.seed)
        refuse_too_many(len(tickets))
    if not tickets:
        raise UserError("there are no characters to print")
    return Lineup(tickets, None, tuple(games), seeds.pop() if len(seeds) == 1 else None)


def gathered(given: Given, system: str | None) -> tuple[Lineup, list[Path]]:
    """The characters, and every file that they are read from."""
    inputs: list[Path] = []

    def everyone() -> Iterator[Character]:
        for item in [given] if isinstance(given, Character | str | os.PathLike) else given:
            files = [] if isinstance(item, Character) else files_in([Path(item)])
            inputs.extend(files)
            found = [item] if isinstance(item, Character) else []
            for character in chain(found, *[characters_in(file, system) for file in files]):
                inputs.extend(portrait_file(character))
                yield character

    return already_made(everyone()), inputs


def refuse_too_many(count: int) -> None:
    if count > limits.PRINTED:
        raise UserError(f"at most {limits.PRINTED:,} characters can be printed or sorted at once")


def in_order(lineup: Lineup, sort: str | None, pace: Pace) -> Lineup:
    if sort is None:
        return lineup
    refuse_too_many(len(lineup.tickets))
    work = partial(_keyed, lineup.batch, match("order to sort in", sort, SORTS))
    keyed = sorted(each(work, lineup.tickets, pace), key=lambda pair: pair[0])
    return lineup._replace(tickets=[ticket for _, ticket in keyed], batch=None)


def _keyed(batch: Batch | None, sort: str, position: int, ticket: Ticket) -> tuple[Any, bytes]:
    character = redeem(batch, ticket)
    return SORTS[sort](character), packed(character)
