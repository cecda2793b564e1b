"""Reading the cells of the tables: `Sword`, `Str +1`, `40 coins`, `Foe (the Margrave)`."""

import re
from collections.abc import Iterable, Mapping
from enum import Enum
from typing import NamedTuple

from travsheet.careers.scores import SHORT, SIX
from travsheet.files.models import split_commas
from travsheet.files.words import fold, unknown

REP = "rep"
STATS = {**SIX, REP: "Reputation"}
SHORT_STATS = {**SHORT, REP: "Rep"}


class Kind(Enum):
    STAT = "characteristic"
    SKILL = "skill"
    GROUP = "group of skills"
    ITEM = "item"
    COIN = "coin"
    HOOK = "hook"
    WEAPON = "Weapon of Choice"
    INJURY = "Injury"
    GRAVE_INJURY = "Grave Injury"
    FORFEIT = "Forfeit"
    PRISON = "Prison"


class Effect(NamedTuple):
    kind: Kind
    name: str = ""
    by: int = 1
    note: str = ""


class Row(NamedTuple):
    """An event, a mishap or a rank: its words, and what it brings."""

    text: str
    effects: tuple[Effect, ...]


_KEYWORDS = (Kind.WEAPON, Kind.INJURY, Kind.GRAVE_INJURY, Kind.FORFEIT, Kind.PRISON)
_KEEPSAKE = "Item"
_COINS = re.compile(r"\+?(\d{1,7}|\d{1,3},\d{3}) ?coins?", re.IGNORECASE)
_BRACKETED = re.compile(r"([^()]+?) ?\((.+)\)")
_AMOUNT_LAST = re.compile(r"(.+?) ?([-+−–]) ?([1-9])")
_AMOUNT_FIRST = re.compile(r"([-+−–])([1-9]) ?(.+)")


class Reader:
    """Reads each cell once, in any letter case. A cell that makes no sense is a ValueError."""

    def __init__(self, words: Mapping[Kind, Iterable[str]], hooks: Iterable[str]) -> None:
        self._known = {name: Effect(kind, name) for kind, names in words.items() for name in names}
        self._known |= {kind.value: Effect(kind) for kind in _KEYWORDS}
        for spellings in (STATS, SHORT_STATS):
            self._known |= {name: Effect(Kind.STAT, stat) for stat, name in spellings.items()}
        self._by_fold = {fold(word): effect for word, effect in self._known.items()}
        self._heads = {fold(head): head for head in (*hooks, _KEEPSAKE)}
        self._cells: dict[str, tuple[Effect, ...]] = {}
        self._rows: dict[str, Row] = {}

    def row(self, line: str) -> Row:
        """`Words | cell`, or words alone."""
        if (row := self._rows.get(line)) is None:
            text, _, cell = line.partition("|")
            if not text.strip():
                raise ValueError("expected some words before the '|'")
            row = self._rows[line] = Row(text.strip(), self.cell(cell))
        return row

    def cell(self, text: str) -> tuple[Effect, ...]:
        if (effects := self._cells.get(text)) is None:
            effects = self._cells[text] = tuple(map(self._effect, split_commas(text)))
        return effects

    def meaning(self, word: str) -> Effect | None:
        return self._by_fold.get(fold(word))

    def spell(self, word: str) -> str:
        """A known skill or item, as the rules spell it."""
        return self._by_fold[fold(word)].name

    def _effect(self, text: str) -> Effect:
        if effect := self._known.get(text):
            return effect
        if coins := _COINS.fullmatch(text):
            return Effect(Kind.COIN, by=int(coins[1].replace(",", "")))
        if found := _AMOUNT_LAST.fullmatch(text):
            return self._amount(*found.groups())
        if found := _AMOUNT_FIRST.fullmatch(text):
            return self._amount(found[3], found[1], found[2])
        if (found := _BRACKETED.fullmatch(text)) and (head := self._heads.get(fold(found[1]))):
            return _bracketed(head, found[2].strip())
        return self._word(text)

    def _word(self, word: str) -> Effect:
        if effect := self.meaning(word):
            return effect
        if found := _BRACKETED.fullmatch(word):
            raise ValueError(unknown("hook", found[1], self._heads.values()))
        raise ValueError(unknown("skill, characteristic or item", word, self._known))

    def _amount(self, word: str, sign: str, figure: str) -> Effect:
        effect = self._word(word)
        if effect.kind is Kind.STAT:
            return effect._replace(by=int(figure) if sign == "+" else -int(figure))
        if effect.kind in (Kind.SKILL, Kind.GROUP):  # `Sword-2` is how a level is written
            return effect._replace(by=int(figure))
        raise ValueError(f"'{word}' takes no number")


def _bracketed(head: str, words: str) -> Effect:
    if head != _KEEPSAKE:
        return Effect(Kind.HOOK, f"{head} ({words})")
    name, _, note = words.partition(";")
    if not name.strip():
        raise ValueError("expected the form Item (name; what it is)")
    return Effect(Kind.ITEM, name.strip(), note=note.strip())


def split_hook(trait: str) -> tuple[str, str]:
    """`Foe (the Margrave)` as its two parts. A trait typed otherwise has no first part."""
    found = _BRACKETED.fullmatch(trait)
    return (found[1], found[2]) if found else ("", trait)
