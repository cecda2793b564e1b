"""What the words in a table's cells mean, however they are typed."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from travsheet.careers.scores import SIX
from travsheet.files.words import find, fold, unknown

if TYPE_CHECKING:
    from travsheet.systems.classic.model import ClassicRules

_CHANGE = re.compile(r"([-+−–]\s*\d{1,2})\s*(\D+)|(\D+?)\s*([-+−–]\s*\d{1,2})")
_STAT_WORDS = {fold(word): key for key, name in SIX.items() for word in (key, name, name[:6])}
_A_WEAPON = "See the table of weapons."


class Cell(NamedTuple):
    """A change to a characteristic, a level in one of `options`, or an item."""

    text: str | None
    stat: str = ""
    by: int = 0
    options: tuple[str, ...] = ()  # on a benefits table, the weapons to choose from


def stat_key(word: str) -> str:
    if key := _STAT_WORDS.get(fold(word)):
        return key
    raise ValueError(unknown("characteristic", word, SIX))


class Lexicon:
    """The rules' own spelling of each word. A word that they lack raises ValueError."""

    def __init__(self, rules: "ClassicRules") -> None:
        self._rules = rules
        self.skills = dict(rules.skills)
        self._skills = {fold(name): name for name in self.skills}
        for name, weapon in rules.weapons.items():
            if not weapon.skill and self._skills.setdefault(fold(name), name) == name:
                self.skills.setdefault(name, _A_WEAPON)
        self._cascades = {fold(name): name for name in rules.cascades}
        self._weapons = {fold(name): name for name in rules.weapons}
        self._benefits = {fold(name): name for name in rules.benefits}
        self._cells: dict[tuple[str, str], Cell] = {}

    def skill(self, word: str) -> str:
        if name := self._skills.get(fold(word)):
            return name
        raise ValueError(unknown("skill", word, self.skills))

    def cascade(self, word: str) -> str:
        if name := self._cascades.get(fold(word)):
            return name
        raise ValueError(unknown("cascade", word, self._rules.cascades))

    def skill_or_cascade(self, word: str) -> str:
        if name := self._skills.get(fold(word)) or self._cascades.get(fold(word)):
            return name
        raise ValueError(unknown("skill", word, [*self.skills, *self._rules.cascades]))

    def weapon(self, word: str) -> str | None:
        return self._weapons.get(fold(word))

    def benefit(self, word: str) -> str | None:
        return self._benefits.get(fold(word))

    def skill_of(self, weapon: str) -> str:
        rule = self._rules.weapons.get(weapon)
        return self.skill(rule.skill if rule and rule.skill else weapon)

    def leaves(self, words: Iterable[str], book: str = "") -> tuple[str, ...]:
        """The skills that these words come to, through any cascades within cascades."""
        found: dict[str, None] = {}
        waiting = list(words)[::-1]
        opened = set()
        while waiting:
            word = fold(waiting.pop())
            if word in self._skills:
                found[self._skills[word]] = None
            elif word in self._cascades and word not in opened:
                opened.add(word)
                waiting += self._members(self._cascades[word], book)[::-1]
        return tuple(found)

    def skill_cell(self, text: str, book: str = "") -> Cell:
        if (text, book) not in self._cells:
            cell = _stat_cell(text)
            if cell is None:
                name = self.skill_or_cascade(text)
                cell = Cell(name, options=self.leaves([name], book))
            self._cells[text, book] = cell
        return self._cells[text, book]

    def benefit_cell(self, text: str | None) -> Cell:
        if text is None:
            return Cell(None)
        if name := self.benefit(text):
            return Cell(name, options=self.leaves(self._rules.benefits[name].choose_from))
        if name := self.weapon(text):
            return Cell(name, options=(name,))
        if cell := _stat_cell(text):
            return cell
        raise ValueError(unknown("benefit", text, [*self._rules.benefits, *self._rules.weapons]))

    def _members(self, cascade: str, book: str) -> list[str]:
        rules = self._rules
        own = rules.books[book].cascades if book else {}
        members = own.get(find(cascade, own) or "") or rules.cascades[cascade]
        joined = (n for n, w in rules.weapons.items() if w.joins and fold(w.joins) == fold(cascade))
        return [*members, *map(self._skill_word, joined)]

    def _skill_word(self, weapon: str) -> str:
        return self._rules.weapons[weapon].skill or weapon


def _stat_cell(text: str) -> Cell | None:
    """`+1 str`, or `Str +1`. A skill's name may end in a figure, so that form must name a stat."""
    found = _CHANGE.fullmatch(text)
    if not found or (found[3] and fold(found[3]) not in _STAT_WORDS):
        return None
    stat = stat_key(found[2] or found[3])
    by = int(re.sub("[−–]", "-", found[1] or found[4]).replace(" ", ""))
    return Cell(f"{by:+} {stat}", stat, by)
