"""The automatic player: what appeals to it, and its answers to this system's own questions."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from travsheet.careers.several.player import BasePlayer
from travsheet.careers.several.prompts import entry_chance, survival_chance
from travsheet.engine.character import Character
from travsheet.engine.life import Life
from travsheet.engine.wishes import Range, Wishes
from travsheet.systems.cepheus.gains import ANOTHER
from travsheet.systems.cepheus.tables import Career, Tables

_DRIFTING = 0.1  # the appeal of the career that is open to all, and its chance against the draft
_SMALL_BILL, _FRAIL = 10_000, 5


@lru_cache(maxsize=8192)
def _prospects(tables: Tables, career: Career, for_entry: int, for_survival: int) -> float:
    """By the two scores that count."""
    rule = career.rule
    entry = {rule.qualification.stat: for_entry} if rule.qualification else {}
    gets_in = float(entry_chance(tables, career, entry, 0)) ** 2 if career.entry else _DRIFTING
    return gets_in * float(survival_chance(career, {rule.survival.stat: for_survival})) ** 2


class Player(BasePlayer):
    _tables: Tables

    def choose(self, life: Life, question: str, options: Sequence[str], about: str) -> str:
        character, procedure = life.character, self._tables.procedure
        match question:
            case "fallback":
                return options[
                    self._wishes.career == options[1] or self._chance.random() < _DRIFTING
                ]
            case "anagathics":
                return options[life.age + procedure.term_years < procedure.aging_from]
            case "treatment":
                stat, _, cost = about.split()
                needed = self._spare(character, stat) <= _FRAIL
                return "pay" if needed or int(cost) <= _SMALL_BILL else "bear"
            case "repeat":
                return self._skill(character, [skill for skill in options if skill != ANOTHER])
            case "basic_training":
                return self._skill(character, options)
        return super().choose(life, question, options, about)

    def _appeal(self, key: str, scores: Mapping[str, int]) -> float:
        career = self._tables.careers[key]
        survival, entry = career.rule.survival, career.rule.qualification
        return _prospects(self._tables, career, entry and scores[entry.stat], scores[survival.stat])

    def _weapon(self, character: Character, options: Sequence[str]) -> str:
        """What they are best with; of those, a gun, and one that would have been dear to buy."""
        outfitter, random = self._tables.outfitter, self._chance.random

        def liking(name: str) -> tuple[float, bool, float]:
            arm = outfitter.catalogue.items[name]
            level = outfitter.level(character, arm)
            return -1 if level is None else level, arm.ranged, (arm.price or 0) ** 0.3 * random()

        handy = [name for name in options if name not in outfitter.shopping.passed_over]
        return max(handy or options, key=liking)


def party_wishes(tables: Tables) -> Wishes:
    least = {"str": 4, "dex": 5, "end": 4, "int": 4}
    own = {stat: score for stat, score in least.items() if tables.species.dice.get(stat, 2) > 1}
    return Wishes(terms=Range(min(2, tables.max_terms), 5), skill_levels=3, minimums=own)
