"""What stands around a format's entries, so that they can be written one at a time."""

from typing import Any, NamedTuple

from travsheet.careers.scores import SIX
from travsheet.files.errors import UserError
from travsheet.game.system import Game


class Frame(NamedTuple):
    head: bytes = b""
    between: bytes = b""
    tail: bytes = b""


def unframed(game: Game[Any], count: int) -> Frame:
    return Frame()


def has_upp(game: Game[Any]) -> bool:
    return game.system.stats.keys() >= SIX.keys()


def refuse_without_upp(game: Game[Any], format_name: str) -> None:
    if not has_upp(game):
        raise UserError(
            f"--format {format_name} cannot hold a {game.system.name} character, who lacks the "
            "six characteristics of a UPP; use text, csv, json or yaml"
        )
