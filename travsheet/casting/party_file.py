"""The keys of a party file, before they are checked against a game."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from travsheet.engine.character_file import Name, Seed
from travsheet.files import limits
from travsheet.files.loader import DATA_SUFFIXES
from travsheet.files.models import (
    FORMAT,
    Line,
    Listed,
    Many,
    Number,
    Text,
    refuse_run_on,
    split_commas,
)
from travsheet.game.setup import option_pairs
from travsheet.game.typed_wishes import SkillWords, TypedWishes

_SWITCH_WORDS = ("yes", "no", "true", "false", "on", "off", "none")
_FEW = Field(max_length=limits.ENTRIES)


def _options(value: Any) -> Any:
    """`injury, edition=1981`, a mapping, or a list of either."""
    options: dict[str, object] = {}
    for entry in split_commas(value):
        options |= option_pairs(entry if isinstance(entry, dict) else split_commas(str(entry)))
    return options


def _paragraphs(value: Any) -> Any:
    is_lines = isinstance(value, list) and all(isinstance(line, str) for line in value)
    return "\n".join(value) if is_lines else value


def _seats(value: Any) -> Any:
    """A dash with nothing after it is a seat like any other."""
    refuse_run_on(value)
    if str(value).isdecimal():
        raise ValueError(f"expected a list of members; for their number, write 'size: {value}'")
    return [{} if seat is None else seat for seat in value] if isinstance(value, list) else [value]


def _rules(value: Any) -> Any:
    if not isinstance(value, str | dict):
        raise ValueError("expected the path of a house-rule file")
    return value


def _kit(value: Any) -> Any:
    if isinstance(value, str | bool) and str(value).lower() in _SWITCH_WORDS:
        raise ValueError("expected a list of things; to issue no role's kit, write 'no_kit: yes'")
    return value


Prose = Annotated[Text, BeforeValidator(_paragraphs)]


class Shared(TypedWishes):
    """What can be said of everyone, or of one member."""

    base: Text = ""
    kit: Annotated[Listed[Name], _FEW, BeforeValidator(_kit)] = []
    armour: Line = ""


class MemberEntry(Shared):
    file: Text = ""
    role: Line = ""
    fills: Annotated[Listed[Line], _FEW] = []
    player: Line = ""
    briefing: Prose = ""
    secret: Prose = ""
    portrait: Text = ""
    manner: Text = ""
    want: Text = ""
    notes: Prose = ""
    ties: Annotated[Many[Text], _FEW] = []

    @classmethod
    def expand(cls, data: Any) -> Any:
        if isinstance(data, str):
            return {"file" if data.lower().endswith((*DATA_SUFFIXES, ".pdf")) else "name": data}
        return data


class PartyFile(Shared):
    format: Annotated[Number, Field(ge=1)] = FORMAT
    title: Line = ""
    subtitle: Line = ""
    intro: Prose = ""
    image: Text = ""
    ship: Prose = ""
    seed: Seed | None = None
    system: Line = ""
    options: Annotated[dict[Line, Any], BeforeValidator(_options)] = {}
    rules: Annotated[Many[Annotated[Any, BeforeValidator(_rules)]], _FEW] = []
    crew: Line = ""
    cover: SkillWords = []
    size: Annotated[Number, Field(ge=1, le=limits.PARTY)] | None = None
    no_kit: bool = False
    include: Annotated[Many[Text], _FEW] = []
    members: Annotated[
        list[MemberEntry], Field(max_length=limits.PARTY), BeforeValidator(_seats)
    ] = []
