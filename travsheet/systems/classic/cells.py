"""What the words in a table's cells mean, however they are typed."""

from collections.abc import Iterable

from travsheet.careers.cells import Effect, spellings, split_amount
from travsheet.files.words import find, fold, unknown
from travsheet.systems.classic.model import STAT_WORDS, ClassicRules

_A_WEAPON = "See the table of weapons."


class Lexicon:
    """The rules' own spelling of each word. A word that they lack raises ValueError."""

    def __init__(self, rules: ClassicRules) -> None:
        self._rules = rules
        self.about = dict(rules.skills)
        listed = spellings("skill", rules.skills)
        for name, weapon in rules.weapons.items():
            if not (weapon.skill or listed.find(name)):
                self.about[name] = _A_WEAPON
        self.skills = spellings("skill", self.about)
        self.cascades = spellings("cascade", rules.cascades)
        self.skills_and_cascades = spellings("skill", [*rules.cascades, *self.about])
        self.weapons = spellings("weapon", rules.weapons)
        self.benefits = spellings("benefit", rules.benefits)

    def skill_of(self, weapon: str) -> str:
        rule = self._rules.weapons.get(weapon)
        return self.skills.match(rule.skill if rule and rule.skill else weapon)

    def leaves(self, words: Iterable[str], book: str = "") -> tuple[str, ...]:
        """The skills that these words come to, through any cascades within cascades."""
        found: dict[str, None] = {}
        waiting = list(words)[::-1]
        opened = set()
        while waiting:
            word = waiting.pop()
            if skill := self.skills.find(word):
                found[skill] = None
            elif (cascade := self.cascades.find(word)) and cascade not in opened:
                opened.add(cascade)
                waiting += self._members(cascade, book)[::-1]
        return tuple(found)

    def skill_cell(self, text: str, book: str = "") -> Effect:
        if change := _stat_change(text):
            return change
        name = self.skills_and_cascades.match(text)
        return Effect("skill", name, self.leaves([name], book))

    def benefit_cell(self, text: str | None) -> Effect:
        if text is None:
            return Effect("nothing")
        if name := self.benefits.find(text):
            weapons = self.leaves(self._rules.benefits[name].choose_from)
            return Effect("weapon" if weapons else "item", name, weapons)
        if name := self.weapons.find(text):
            return Effect("weapon", name, (name,))
        if change := _stat_change(text):
            return change
        raise ValueError(unknown("benefit", text, [*self._rules.benefits, *self._rules.weapons]))

    def _members(self, cascade: str, book: str) -> list[str]:
        rules = self._rules
        own = rules.books[book].cascades if book else {}
        members = own.get(find(cascade, own) or "") or rules.cascades[cascade]
        joined = (n for n, w in rules.weapons.items() if w.joins and fold(w.joins) == fold(cascade))
        return [*members, *map(self._skill_word, joined)]

    def _skill_word(self, weapon: str) -> str:
        return self._rules.weapons[weapon].skill or weapon


def _stat_change(text: str) -> Effect | None:
    """`+1 str`, or `Str +1`. A skill's name may end in a figure, so that form must name a stat."""
    word, by = split_amount(text) or (text, None)
    if by is None or (text.startswith(word) and not STAT_WORDS.find(word)):
        return None
    stat = STAT_WORDS.match(word)
    return Effect("stat", f"{by:+} {stat}", (stat,), by)
