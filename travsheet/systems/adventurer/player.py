"""The automatic player: a sensible, varied hero, who leans toward whatever was wished for."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from travsheet.engine.character import Character
from travsheet.engine.life import Life, Missed
from travsheet.engine.wishes import Wishes, has_level
from travsheet.systems.adventurer.cells import REP
from travsheet.systems.adventurer.gains import room_to_learn
from travsheet.systems.adventurer.model import AdventurerRules
from travsheet.systems.adventurer.procedure import entry_target, money_rolls_left
from travsheet.systems.adventurer.supply import supply
from travsheet.systems.system import Game

_TERM_WEIGHTS = {1: 1, 2: 12, 3: 26, 4: 32, 5: 18, 6: 8}
_LONG_LIFE_WEIGHT = 3
_TABLE_WEIGHTS = {"personal_development": 2, "service": 4, "specialist": 4, "advanced_education": 4}
_RESTLESS = 0.1  # the chance of leaving a career, each term, with years still to spend
_DETOUR = 0.4  # the chance of trying something else before a wished career
_VAIN = 0.3  # the chance of buying a name with a money roll
_AVERAGE = 7


@lru_cache(maxsize=256)
def _term_plans(game: Game[AdventurerRules], wishes: Wishes) -> list[int]:
    """The numbers of terms to aim for, each as often as it should be drawn."""
    steps = game.rules.procedure
    plans = range(1, steps.max_terms + 1)
    fitting = [n for n in plans if not wishes.terms or wishes.terms.holds(n)] or [steps.max_terms]
    return [n for n in fitting for _ in range(_TERM_WEIGHTS.get(n, _LONG_LIFE_WEIGHT))]


@lru_cache(maxsize=4096)
def _lessons(game: Game[AdventurerRules], key: str, wanted: frozenset[str]) -> int:
    return supply(game, key).lessons(wanted)


class Player:
    def __init__(self, game: Game[AdventurerRules], wishes: Wishes, chance: Random) -> None:
        self._game, self._rules = game, game.rules
        self._wishes, self._chance = wishes, chance
        self._terms = chance.choice(_term_plans(game, wishes))
        self._detour = self._terms > 2 and not wishes.rank and chance.random() < _DETOUR

    def choose(self, life: Life, question: str, options: Sequence[str], about: str) -> str:
        character = life.character
        match question:
            case "table":
                return self._table(character, options)
            case "commission" | "promotion":
                ceiling = self._wishes.max_rank
                return "try" if ceiling is None or character.rank < ceiling else "decline"
            case "muster":
                return self._muster(character, options, int(about))
            case "reenlist":
                return "leave" if self._done(life) or self._moves_on(character) else "stay"
            case "childhood" | "basic_training" | "skill":
                return self._skill(character, options)
            case "career":
                return self._career(character, options)
            case "go_on":
                return "adventure" if self._done(life) else "career"
            case "weapon":
                return max(options, key=lambda name: self._liking(character, name))
            case "loss":
                return max(options, key=lambda stat: self._spare(character, stat))
        return options[0]

    def review(self, life: Life) -> None:
        """Another term is about to begin."""
        terms, age = self._wishes.terms, self._wishes.age
        if terms and life.character.terms >= terms.high:
            raise Missed(f"--terms {terms}")
        if age and life.age >= age.high:
            raise Missed(f"--age {age}")

    def _wanted(self, character: Character) -> list[frozenset[str]]:
        """For each wish still unmet, the skills or the characteristic that would serve it."""
        wishes, scores = self._wishes, character.characteristics
        wanted = [wish.skills for wish in wishes.skills if not has_level(character, wish)]
        if wishes.minimums:
            wanted += [frozenset([s]) for s, least in wishes.minimums.items() if scores[s] < least]
        return wanted

    def _done(self, life: Life) -> bool:
        character, wishes = life.character, self._wishes
        terms, age = wishes.terms, wishes.age
        if (terms and character.terms < terms.low) or (age and life.age < age.low):
            return False
        if terms and character.terms >= terms.high:
            return True
        if age and life.age + self._rules.procedure.term_years > age.high:
            return True
        return not (
            character.terms < self._terms
            or wishes.career not in (None, character.career)
            or character.rank < wishes.rank
            or sum(character.skills.values()) < wishes.skill_levels
            or self._wanted(character)
        )

    def _moves_on(self, character: Character) -> bool:
        """Whether to leave this career for another."""
        key, wished = character.career or "", self._wishes.career
        if key == wished:
            return False
        wanted = self._wanted(character)
        if wished:
            last_chance = character.terms + 1 == getattr(self._wishes.terms, "high", 0)
            return last_chance or not self._teaches(key, self._lacking(wished, wanted))
        if wanted:
            return not self._teaches(key, wanted)
        if self._wishes.rank:
            return self._rules.careers[key].top_rank < self._wishes.rank
        adrift = key == self._rules.always_open and not character.rank
        return self._chance.random() < (0.6 if adrift else _RESTLESS)

    def _teaches(self, key: str, wanted: list[frozenset[str]]) -> bool:
        return any(_lessons(self._game, key, names) for names in wanted)

    def _lacking(self, key: str, wanted: list[frozenset[str]]) -> list[frozenset[str]]:
        return [names for names in wanted if not _lessons(self._game, key, names)]

    def _career(self, character: Character, options: Sequence[str]) -> str:
        wished, wanted = self._wishes.career, self._wanted(character)
        if wished:
            if wished not in options:
                raise Missed(f"--career {wished}")
            wanted = self._lacking(wished, wanted)
            detour = self._detour and not character.terms
            room = character.terms + 1 < getattr(self._wishes.terms, "high", 99)
            if not (room and (wanted or detour)):
                return wished
            options = [key for key in options if key != wished]
        weights = [self._appeal(character, key, wanted) for key in options]
        return self._chance.choices(options, weights)[0]

    def _appeal(self, character: Character, key: str, wanted: list[frozenset[str]]) -> float:
        career, scores = self._rules.careers[key], character.characteristics
        if career.top_rank < self._wishes.rank:
            return 1e-6
        appeal = 1.0 if entry_target(self._rules, key) else 0.05
        for stat in career.suits:
            appeal *= (scores[stat] / _AVERAGE) ** (4 / len(career.suits))
        for names in wanted:
            appeal *= 0.02 + _lessons(self._game, key, names) ** 2
        return appeal

    def _table(self, character: Character, options: Sequence[str]) -> str:
        if not room_to_learn(character):
            return "personal_development"
        if wanted := self._wanted(character):
            tables = supply(self._game, character.career or "").tables
            rows = [sum([tables[t][n] for names in wanted for n in names]) for t in options]
            if best := max(rows):
                options = [table for table, n in zip(options, rows, strict=True) if n == best]
        return self._chance.choices(options, [_TABLE_WEIGHTS[table] for table in options])[0]

    def _skill(self, character: Character, options: Sequence[str]) -> str:
        """A wished skill, or else the one already known best."""
        if wanted := self._wanted(character):
            options = [s for s in options if any(s in names for names in wanted)] or options
        levels, random = character.skills, self._chance.random
        return max(options, key=lambda skill: levels.get(skill, -1) + random())

    def _liking(self, character: Character, weapon: str) -> float:
        """Skill comes first, then damage; a second weapon of the same kind is worth little."""
        skills, arm = self._rules.weapon_skills, self._rules.weapons[weapon]
        skill = skills[weapon]
        spare = skill in [skills.get(name) for name, _ in character.possessions]
        level = -0.5 if spare else character.skills.get(skill, -2)
        return 10 * level + 3.5 * arm.damage + arm.bonus + 3 * self._chance.random()

    def _spare(self, character: Character, stat: str) -> int:
        """How well a characteristic can bear a loss. Int and Edu hold up the skill limit."""
        score = character.characteristics[stat] - self._wishes.minimums.get(stat, 0)
        return score - 20 if stat in ("int", "edu") and not room_to_learn(character) else score

    def _muster(self, character: Character, options: Sequence[str], left: int) -> str:
        wanted = self._wanted(character)
        if "reputation" in options and any(REP in names for names in wanted):
            return "reputation"
        if wanted:
            benefits = supply(self._game, character.career or "").benefits
            if any(benefits[name] for names in wanted for name in names):
                return "benefit"
        if money_rolls_left(self._rules, character) == self._rules.procedure.money_rolls:
            return "cash"
        if "reputation" in options and left == 1 and self._chance.random() < _VAIN:
            return "reputation"
        return "cash" if self._chance.random() < 0.25 else "benefit"
