"""Reading the cells of the tables: `Sword`, `Str +1`, `40 coins`, `Foe (the Margrave)`."""

import re
from typing import NamedTuple

from travsheet.careers.cells import Effect, Spellings, spellings, split_amount
from travsheet.careers.scores import SHORT, SIX
from travsheet.files.models import split_commas
from travsheet.systems.adventurer.model import AdventurerRules

REP = "rep"
STATS = {**SIX, REP: "Reputation"}
SHORT_STATS = {**SHORT, REP: "Rep"}


WEAPON, INJURY, GRAVE_INJURY = "Weapon of Choice", "Injury", "Grave Injury"
FORFEIT, PRISON = "Forfeit", "Prison"


class Row(NamedTuple):
    """An event, a mishap or a rank: its words, and what it brings."""

    text: str
    effects: tuple[Effect, ...]


_KEEPSAKE = "Item"
_COINS = re.compile(r"\+?(\d{1,7}|\d{1,3},\d{3}) ?coins?", re.IGNORECASE)
_BRACKETED = re.compile(r"([^()]+?) ?\((.+)\)")


class Reader:
    """Reads each cell once, in any letter case. A cell that makes no sense is a ValueError."""

    def __init__(self, rules: AdventurerRules) -> None:
        skills = spellings("skill", rules.skills)
        self.sections = {
            "goods": {name: Effect("item", name, (name,)) for name in rules.goods},
            "weapons": {name: Effect("item", name, (name,)) for name in rules.weapons},
            "groups": {
                name: Effect("skill", name, tuple({skills.find(s) or s: None for s in members}))
                for name, members in rules.groups.items()
            },
            "skills": {name: Effect("skill", name, (name,)) for name in rules.skills},
        }
        known = {name: e for section in self.sections.values() for name, e in section.items()}
        known |= {word: Effect(word) for word in (WEAPON, INJURY, GRAVE_INJURY, FORFEIT, PRISON)}
        for stat, name in (*STATS.items(), *SHORT_STATS.items()):
            known[name] = Effect("stat", name, (stat,))
        self.words = Spellings("skill, characteristic or item", known)
        self._heads = spellings("hook", [*rules.hooks, _KEEPSAKE])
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

    def spell(self, word: str) -> str:
        """A known skill or item, as the rules spell it."""
        return self.words.match(word).text

    def _effect(self, text: str) -> Effect:
        if coins := _COINS.fullmatch(text):
            return Effect("cash", by=int(coins[1].replace(",", "")))
        known = self.words.find(text)
        if (amount := split_amount(text)) and not (known and known.text == text):
            return self._amount(*amount)
        if (found := _BRACKETED.fullmatch(text)) and not (known and known.text == text):
            return known or _bracketed(self._heads.match(found[1]), found[2].strip())
        return self.words.match(text)

    def _amount(self, word: str, by: int) -> Effect:
        effect = self.words.match(word)
        if effect.kind not in ("stat", "skill") or not by:
            raise ValueError(f"'{word}' takes no number" if by else f"'{word}' needs more than 0")
        return effect._replace(by=by if effect.kind == "stat" else abs(by))  # `Sword-2` is a level


def _bracketed(head: str, words: str) -> Effect:
    if head != _KEEPSAKE:
        return Effect("trait", f"{head} ({words})")
    name, _, note = words.partition(";")
    if not name.strip():
        raise ValueError("expected the form Item (name; what it is)")
    return Effect("item", name.strip(), note=note.strip())


def split_hook(trait: str) -> tuple[str, str]:
    """`Foe (the Margrave)` as its two parts. A trait typed otherwise has no first part."""
    found = _BRACKETED.fullmatch(trait)
    return (found[1], found[2]) if found else ("", trait)
