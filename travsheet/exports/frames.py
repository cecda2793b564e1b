"""What stands around a format's entries, so that they can be written one at a time."""

from typing import NamedTuple

from travsheet.careers.scores import SIX
from travsheet.files.errors import UserError
from travsheet.game.system import Game


class Frame(NamedTuple):
    head: bytes = b""
    between: bytes = b""
    tail: bytes = b""


def unframed(game: Game, count: int) -> Frame:
    return Frame()


def has_upp(game: Game) -> bool:
    return game.info.stats.keys() >= SIX.keys()


def refuse_without_upp(game: Game, format_name: str) -> None:
    if not has_upp(game):
        raise UserError(
            f"--format {format_name} cannot hold a {game.system.name} character, who lacks the "
            "six characteristics of a UPP; use text, csv, json or yaml"
        )
