"""A character that a program has made or changed, read as a file with the same values would be."""

import math
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints, is_typeddict

from travsheet.engine.character import KEYS, Character, Possession
from travsheet.engine.character_file import PossessionEntry
from travsheet.files import limits
from travsheet.files.errors import UserError
from travsheet.files.loader import Document
from travsheet.files.remarks import warn
from travsheet.game.loading import STAND_INS, read_loosely
from travsheet.game.setup import game_of

_OF_THE_GAME = ("system", "options", "rules")


def checked_copy(character: Character) -> Character:
    """A value of the right type is kept with a warning, even if a file may not hold it."""
    record = {key: _as_data(getattr(character, key)) for key in KEYS}
    record |= {key: record[key] or None for key in ("gender", "seed")}
    record["name"] = character.name or STAND_INS["name"]
    kept = {} if character.name else {"name": ""}
    while True:
        document = Document(record, f"the character {str(character.name)[:60]!r}", folder=Path())
        try:
            copy, game, findings = read_loosely(document, None)
            findings.refuse()
            break
        except UserError as error:
            keys = {str(problem.keys[0]) if problem.keys else "" for problem in error.problems}
            if keys & kept.keys() or not all(_can_be_printed(character, key) for key in keys):
                raise
            for problem in error.problems:
                used = "it is used as it is, but will not be read back from a file"
                warn(problem._replace(message=f"{problem.message}; {used}"))
            kept |= {key: getattr(character, key) for key in keys}
            record |= {key: _stand_in(character, key) for key in keys}
    for path, message in game.system.pages.check(game.tables, copy):  # it can still be printed
        findings.warn(path, message)
    for key, value in kept.items():
        setattr(copy, key, value)
    return copy


def _as_data(value: Any, depth: int = 0) -> Any:
    if depth > limits.NESTING:
        raise UserError(f"a character is nested deeper than the limit of {limits.NESTING}")
    if isinstance(value, Possession):
        return value.as_record()
    if isinstance(value, Mapping):
        return {str(key): _as_data(entry, depth + 1) for key, entry in value.items()}
    if isinstance(value, tuple) and depth and [*map(type, value)] == [str, str]:
        return _as_data(Possession(*value))
    if isinstance(value, list | tuple | set):
        entries = sorted(value, key=str) if isinstance(value, set) else value
        return [_as_data(entry, depth + 1) for entry in entries]
    return os.fspath(value) if isinstance(value, os.PathLike) else value


def _stand_in(character: Character, key: str) -> Any:
    if key == "characteristics":
        return dict.fromkeys(game_of(character).info.stats, 1)
    return STAND_INS.get(key)


def _can_be_printed(character: Character, key: str) -> bool:
    if key not in KEYS or key in _OF_THE_GAME:
        return False
    value = getattr(character, key)
    if key in ("cash", "pension", "age", "terms"):  # as a division leaves them
        return _is_of_type(value, float)
    if not _is_of_type(value, get_type_hints(Character)[key]):
        return False
    if key == "characteristics":
        return all(value.get(stat, -1) >= 0 for stat in game_of(character).info.stats)
    return key not in ("wounds", "spent", "levels", "careers", "encounter", "portrait")


def _is_of_type(value: Any, hint: Any) -> bool:
    origin, inner = get_origin(hint), get_args(hint)
    if hint is Any:
        return _is_of_type(value, str | float | list[Any] | dict[str, Any] | None)
    if origin is UnionType:
        return any(_is_of_type(value, one) for one in inner)
    if origin is list:
        return isinstance(value, list | tuple) and all(_is_of_type(v, inner[0]) for v in value)
    if origin is dict:
        return isinstance(value, dict) and all(
            isinstance(key, str) and _is_of_type(entry, inner[1]) for key, entry in value.items()
        )
    if is_typeddict(hint):
        hints = get_type_hints(hint)
        return (
            isinstance(value, dict)
            and value.keys() >= hint.__required_keys__
            and all(_is_of_type(entry, hints.get(key, Any)) for key, entry in value.items())
        )
    if hint is Possession:
        return isinstance(value, Possession) and _is_sound(value)
    if hint is float:
        return isinstance(value, int) or (isinstance(value, float) and math.isfinite(value))
    return isinstance(value, hint)


def _is_sound(possession: Possession) -> bool:
    """Its name and note may be any text."""
    with suppress(ValueError):
        PossessionEntry.model_validate({"name": "-", **vars(possession)})
        return _is_of_type(possession, list[str])
    return False
