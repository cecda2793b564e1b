"""The character file: from a character to plain data, and back with every key checked."""

import re
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from travsheet.engine.character import GENDERS, KEYS, Character, Event, Gain, Possession
from travsheet.files import limits
from travsheet.files.models import (
    FORMAT,
    Line,
    Listed,
    Many,
    Model,
    Number,
    Text,
    respell_keys,
    split_commas,
    whole_number,
)
from travsheet.files.words import clean_line, clean_text, find, fold, match

_ALWAYS_WRITTEN = frozenset({
    "system", "name", "gender", "alive", "age", "career", "terms", "rank", "characteristics",
    "skills", "possessions", "cash", "pension", "notes", "seed", "index", "options", "wishes",
    "history",
})  # fmt: skip
_GENDER_WORDS = {
    **dict.fromkeys(("f", "woman", "she", "sheher"), "female"),
    **dict.fromkeys(("m", "man", "he", "hehim"), "male"),
    **dict.fromkeys(("nb", "they", "theythem"), "nonbinary"),
}
_NAME_AND_LEVEL = re.compile(r"(.*?\S)\s*(?:[-–—−:=]|\s)\s*\+?(\d+(?:\.\d+)?)\.?")
_AFTER_A_LEVEL = re.compile(r"(?:(?<=-\d)|(?<=-\d\d)) (?:and )?(?=[^\W\d])")
_CURRENCY = re.compile(
    r"^(-?)\s*cr\.?\s*|\s*(cr|credits?|coins?)?\.?(\s*(/|a |per )\s*(yr|year))?$", re.IGNORECASE
)
_MOST_MONEY = 10**15
_MOST_OF_ANYTHING = 9_999


def to_record(character: Character) -> dict[str, Any]:
    record: dict[str, Any] = {"format": FORMAT}
    for key in KEYS:
        value = getattr(character, key)
        if value or key in _ALWAYS_WRITTEN:
            record[key] = value
    record["possessions"] = [
        {"name": name, "note": note} if note else name for name, note in character.possessions
    ]
    return record


def split_level(text: str) -> tuple[str, float | None]:
    """`Vacc Suit-2` as its name and level. `Jack-of-all-Trades` has no level."""
    typed = clean_line(text)
    found = _NAME_AND_LEVEL.fullmatch(typed) if len(typed) <= limits.LINE else None
    return (found[1].rstrip(" -–—−:="), _tidy(float(found[2]))) if found else (typed, None)


def with_numbers(data: Any, depth: int = 0) -> Any:
    """Loaded data with its plain whole numbers as numbers again, to be written as it was typed."""
    if depth > limits.NESTING:
        raise ValueError(f"nested deeper than the limit of {limits.NESTING}")
    if isinstance(data, dict):
        return {key: with_numbers(value, depth + 1) for key, value in data.items()}
    if isinstance(data, list):
        return [with_numbers(value, depth + 1) for value in data]
    if isinstance(data, str) and re.fullmatch(r"0|-?[1-9][0-9]{0,14}", data):
        return int(data)
    return {"true": True, "false": False}.get(data, str(data)) if isinstance(data, str) else data


def read_gender(word: str) -> str:
    return _GENDER_WORDS.get(fold(word)) or match("gender", word, GENDERS)


def _tidy(number: float) -> float:
    return int(number) if number == int(number) else number


def _money(value: Any) -> Any:
    if isinstance(value, str):
        return whole_number(_CURRENCY.sub(r"\1", clean_line(value[: limits.LINE])))
    return value


def _unless_none(entries: list[Any]) -> list[Any]:
    return [] if [str(entry).lower() for entry in entries[:2]] == ["none"] else entries


def _levels(value: Any) -> Any:
    """Skills as a mapping, a list, or a line such as `Pilot-2, Medical-1`."""
    levels: dict[str, Any] = {}
    for entry in _unless_none(split_commas(value)):
        if not isinstance(entry, dict):
            entry = dict.fromkeys(_AFTER_A_LEVEL.split(str(entry)[: limits.TEXT]))
        for typed, level in entry.items():
            name = typed
            if level is None:
                name, level = split_level(typed)
            if name in levels:
                raise ValueError(f"'{name}' is given twice")
            levels[name] = 1 if level is None else "0.5" if level in ("½", "1/2") else level
    return levels


def _event(data: Any) -> Any:
    event = respell_keys(data, Event.__annotations__, nullable=("result",))
    if not isinstance(event, dict):
        return event
    if isinstance(event.get("gains"), list):
        event["gains"] = [respell_keys(gain, Gain.__annotations__) for gain in event["gains"]]
    if "result" in event:
        result = event["result"] = with_numbers(event["result"])
        if isinstance(result, list | dict | float):
            raise ValueError("an event's result must be text or a whole number")
    return event


def _sound_event(data: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    """Its keys keep their order, so that a saved character prints the same bytes again."""
    typed = _event(data)
    checked = validate(typed)
    event = {key: checked[key] for key in typed}
    faces = event.get("dice", [])
    if len(faces) > 12 or not all(1 <= face <= 6 for face in faces):
        raise ValueError("dice must be at most twelve faces, each from 1 to 6")
    if not 0 <= event["term"] <= _MOST_OF_ANYTHING:
        raise ValueError(f"an event's term must be from 0 to {_MOST_OF_ANYTHING:,}")
    for entry in (event, *event.get("gains", ()), *event.get("dms", ())):
        _clean_values(entry)
    return event


def _clean_values(entry: Any) -> None:
    for key, value in entry.items():
        if isinstance(value, str):
            if len(value) > limits.TEXT:
                raise ValueError(f"'{key}' is longer than the limit of {limits.TEXT:,} characters")
            entry[key] = clean_line(value)
        elif isinstance(value, int | float) and not isinstance(value, bool):
            most = _MOST_MONEY if key in ("cash", "result") else _MOST_OF_ANYTHING
            if abs(value) > most:
                raise ValueError(f"'{key}' is past the limit of {most:,}")
            entry[key] = _tidy(value)


def _not_empty(text: str) -> str:
    if not text:
        raise ValueError("must not be empty")
    return text


Name = Annotated[Line, AfterValidator(_not_empty)]
Gender = Annotated[str, AfterValidator(read_gender)]
Money = Annotated[int, Field(ge=-_MOST_MONEY, le=_MOST_MONEY), BeforeValidator(_money)]
Count = Annotated[int, Field(ge=0, le=_MOST_OF_ANYTHING), BeforeValidator(whole_number)]
Seed = Annotated[Line, StringConstraints(min_length=1)]
_Points = Annotated[float, Field(ge=-999, le=999), AfterValidator(_tidy)]
_Levels = Annotated[dict[Name, _Points], Field(max_length=limits.ENTRIES), BeforeValidator(_levels)]
_Stored = Annotated[dict[str, Any], AfterValidator(with_numbers)]
_Event = Annotated[Event, WrapValidator(_sound_event)]
_FEW = Field(max_length=limits.ENTRIES)


class PossessionEntry(Model):
    name: Name
    note: Text = ""

    @classmethod
    def expand(cls, data: Any) -> Any:
        if isinstance(data, dict) and len(data) == 1:
            [(key, value)] = data.items()
            if fold(key) not in ("name", "note"):  # "- Revolver: issued"
                return {"name": key, "note": value}
        return data if isinstance(data, dict) else {"name": data}

    def possession(self) -> Possession:
        return Possession(self.name, self.note)


def _scores(value: Any) -> Any:
    """A UPP such as `777A87` stands for the scores in the system's order. `Str 7, Dex 7` too."""
    if isinstance(value, str | int):
        digits = str(value).upper().removeprefix("UPP").strip()
        if re.fullmatch("[0-9A-F]{6}", digits):
            return {str(place): int(digit, 16) for place, digit in enumerate(digits)}
        if pairs := [split_level(part) for part in split_commas(str(value))][1:]:
            return _levels(value) if all(level is not None for _, level in pairs) else value
    return value


def _hex_digit(value: Any) -> Any:
    return int(value, 16) if isinstance(value, str) and re.fullmatch("[A-Fa-f]", value) else value


Score = Annotated[Count, Field(le=99), BeforeValidator(_hex_digit)]


class CharacterFile(Model):
    """What a character file may hold, before it is checked against its system."""

    format: Annotated[int, Field(ge=1)] = FORMAT
    system: Line = ""
    name: Name
    gender: Gender | None = None
    alive: bool = True
    age: Count | None = None
    career: Line | None = None
    terms: Count = 0
    rank: Count = 0
    characteristics: Annotated[dict[Line, Score], BeforeValidator(_scores)]
    skills: _Levels = {}
    skill_kinds: Annotated[dict[Line, Line], _FEW] = {}
    traits: _Levels = {}
    particulars: Annotated[dict[Line, Text], _FEW] = {}
    decorations: Annotated[Listed[Line], _FEW] = []
    possessions: Annotated[Listed[PossessionEntry], _FEW] = []
    armour: Line = ""
    cash: Money = 0
    pension: Money = 0
    home: Line = ""
    role: Line = ""
    player: Line = ""
    manner: Text = ""
    want: Text = ""
    ties: Annotated[Many[Text], _FEW] = []
    briefing: Text = ""
    portrait: Annotated[str, Field(max_length=limits.INLINE_IMAGE), AfterValidator(clean_text)] = ""
    notes: Annotated[Text, BeforeValidator(lambda v: "\n".join(v) if _is_text_list(v) else v)] = ""
    seed: Seed | None = None
    index: Annotated[Number, Field(ge=0)] = 0
    options: _Stored = {}
    wishes: _Stored = {}
    rules: Many[_Stored] = []
    history: Annotated[list[_Event], Field(max_length=limits.EVENTS)] = []

    @classmethod
    def expand(cls, data: Any) -> Any:
        if not isinstance(data, dict) or find("characteristics", data):
            return data
        return {"characteristics" if fold(key) == "upp" else key: v for key, v in data.items()}

    def character(self) -> Character:
        values = {key: getattr(self, key) for key in KEYS}
        values["possessions"] = [entry.possession() for entry in self.possessions]
        return Character(**values)


def _is_text_list(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(line, str) for line in value)
