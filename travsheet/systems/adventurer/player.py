"""The automatic player: a sensible, varied hero, who leans toward whatever was wished for."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from travsheet.careers.player import WeightedChoice, low_scores, unmet_skills, wants_another_term
from travsheet.careers.steps import BENEFITS, CASH, LEAVE, STAY
from travsheet.engine.character import Character
from travsheet.engine.dice import odds
from travsheet.engine.life import Life, Missed
from travsheet.engine.wishes import Range, Wishes
from travsheet.systems.adventurer.cells import REP
from travsheet.systems.adventurer.gains import room_to_learn
from travsheet.systems.adventurer.tables import Tables

_TERM_WEIGHTS = {1: 1, 2: 8, 3: 22, 4: 32, 5: 22, 6: 11}
_LONG_LIFE_WEIGHT = 4
_TABLE_WEIGHTS = {"personal_development": 3, "service": 6, "specialist": 5, "advanced_education": 3}
_RESTLESS = 0.08  # the chance of leaving a career, each term, with years still to spend
_DETOUR = 0.4  # the chance of trying something else before a wished career
_VAIN = 0.3  # the chance of buying a name with a money roll
_ADRIFT = 0.6  # the same, for a wanderer with no rank to lose
_AVERAGE = 7
_LEAST_PLAYABLE_SCORE = 3
_MASTERY = 3  # the level past which the player would rather learn something else
_FIRST_LIFE = 2  # the fewest terms that the player is content with, unless asked for less


def _term_plans(tables: Tables, wishes: Wishes) -> list[int]:
    """The numbers of terms to aim for, each as often as it should be drawn."""
    steps = tables.procedure
    plans = range(1, steps.max_terms + 1)
    fitting = [n for n in plans if not wishes.terms or wishes.terms.holds(n)] or [steps.max_terms]
    return [n for n in fitting for _ in range(_TERM_WEIGHTS.get(n, _LONG_LIFE_WEIGHT))]


@lru_cache(maxsize=256)
def _draws(tables: Tables, rank: int) -> dict[str, tuple[float, list[str], float]]:
    """For each career: its appeal to an average hero, the scores it suits, and their weight."""
    draws = {}
    for key, career in tables.careers.items():
        entry = career.entry
        appeal = (
            1e-6 if career.top_rank < rank else float(odds(entry.target)) ** 2 if entry else 0.03
        )
        draws[key] = appeal, career.rule.suits, 4 / max(len(career.rule.suits), 1)
    return draws


@lru_cache(maxsize=64)
def _table_choice(options: tuple[str, ...]) -> WeightedChoice[str]:
    return WeightedChoice(options, [_TABLE_WEIGHTS[table] for table in options])


class Player:
    def __init__(self, tables: Tables, wishes: Wishes, chance: Random) -> None:
        self._tables = tables
        self._wishes, self._chance = wishes, chance
        self._terms = chance.choice(_term_plans(tables, wishes))
        most = tables.procedure.max_terms
        self._most_terms = min(wishes.terms.high, most) if wishes.terms else most
        self._detour = self._terms > 2 and not wishes.rank and chance.random() < _DETOUR
        self._wishful = bool(wishes.skills or wishes.minimums)
        self._careers = 0
        self._stranded = False  # the wished career is over too soon, and cannot be rejoined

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
                return LEAVE if self._done(life) or self._moves_on(character) else STAY
            case "basic_training" if self._careers > 1 and not self._wanted(character):
                return options[0]  # a service table starts with what the career is known for
            case "childhood" | "basic_training" | "skill":
                return self._skill(character, options)
            case "career":
                self._careers += 1
                return self._career(character, options)
            case "go_on":
                return "adventure" if self._retires(life) else "career"
            case "weapon":
                return self._weapon(character, options)
            case "loss":
                return max(options, key=lambda stat: self._spare(character, stat))
        return options[0]

    def review(self, life: Life) -> None:
        """Another term is about to begin."""
        terms, age = self._wishes.terms, self._wishes.age
        if self._stranded:
            raise Missed(f"--career {self._wishes.career}")
        if terms and life.character.terms >= terms.high:
            raise Missed(f"--terms {terms}")
        if age and life.age >= age.high:
            raise Missed(f"--age {age}")

    def _wanted(self, character: Character) -> list[frozenset[str]]:
        """For each wish still unmet, the skills or the characteristic that would serve it."""
        if not self._wishful:
            return []
        skills = [wish.skills for wish in unmet_skills(self._wishes, character)]
        return skills + [frozenset([stat]) for stat in low_scores(self._wishes, character)]

    def _retires(self, life: Life) -> bool:
        """Each career makes the next harder to enter, and the plan less worth holding to."""
        character = life.character
        young = character.terms < min(self._terms, _FIRST_LIFE)
        if self._done(life, shortfall=0 if young else self._careers):
            return True
        if character.career == self._wishes.career != self._tables.always_open:
            self._stranded = young
            return not young
        return False

    def _done(self, life: Life, shortfall: int = 0) -> bool:
        character, wishes = life.character, self._wishes
        terms, age = wishes.terms, wishes.age
        if (terms and character.terms < terms.low) or (age and life.age < age.low):
            return False
        if terms and character.terms >= terms.high:
            return True
        if age and life.age + self._tables.procedure.term_years > age.high:
            return True
        return not (
            character.terms + shortfall < self._terms
            or wishes.career not in (None, character.career)
            or wants_another_term(wishes, character)
            or self._wanted(character)
        )

    def _moves_on(self, character: Character) -> bool:
        """Whether to leave this career for another."""
        key, wished = character.career or "", self._wishes.career
        if key == wished:
            return False
        wanted = self._wanted(character)
        if wished:
            last_chance = character.terms + 1 >= self._most_terms
            wanted = self._lacking(wished, wanted)
            return last_chance or self._lacking(key, wanted) == wanted
        if wanted:
            return self._lacking(key, wanted) == wanted
        if self._wishes.rank:
            return self._tables.careers[key].top_rank < self._wishes.rank
        adrift = key == self._tables.always_open and not character.rank
        return self._chance.random() < (_ADRIFT if adrift else _RESTLESS)

    def _lacking(self, key: str, wanted: list[frozenset[str]]) -> list[frozenset[str]]:
        return [names for names in wanted if not self._tables.careers[key].lessons(names)]

    def _career(self, character: Character, options: Sequence[str]) -> str:
        wished, wanted = self._wishes.career, self._wanted(character)
        if wished and wished in options:
            wanted = self._lacking(wished, wanted)
            detour = self._detour and not character.terms
            room = character.terms + 1 < self._most_terms
            if not (room and (wanted or detour)):
                return wished
            options = [key for key in options if key != wished]
        draws, scores = _draws(self._tables, self._wishes.rank), character.characteristics
        weights = []
        for key in options:
            appeal, suits, power = draws[key]
            for stat in suits:
                appeal *= (scores[stat] / _AVERAGE) ** power
            for names in wanted:
                appeal *= 0.02 + self._tables.careers[key].lessons(names) ** 2
            weights.append(appeal)
        return self._chance.choices(options, weights)[0]

    def _table(self, character: Character, options: Sequence[str]) -> str:
        if not room_to_learn(character):
            return "personal_development"
        if wanted := self._wanted(character):
            taught = self._tables.careers[character.career or ""].taught
            rows = [sum([taught[t][n] for names in wanted for n in names]) for t in options]
            if best := max(rows):
                options = [table for table, n in zip(options, rows, strict=True) if n == best]
        return _table_choice(tuple(options)).at(self._chance.random())

    def _skill(self, character: Character, options: Sequence[str]) -> str:
        """A wished skill, or else the one known best and not yet mastered."""
        levels, random = character.skills, self._chance.random
        wanted = self._wanted(character)
        wished = [skill for names in wanted for skill in options if skill in names]
        options = wished or [s for s in options if levels.get(s, 0) < _MASTERY] or options
        return max([(levels.get(skill, -1) + random(), skill) for skill in options])[1]

    def _weapon(self, character: Character, options: Sequence[str]) -> str:
        """Skill comes first, then damage; a second weapon of the same kind is worth little."""
        skills, arms, random = (
            self._tables.weapon_skills,
            self._tables.rules.weapons,
            self._chance.random,
        )
        levels = character.skills | {skills[n]: -0.5 for n, _ in character.possessions if n in arms}
        likings = [
            (10 * levels.get(skills[name], -2) + arms[name].mean_damage + 3 * random(), name)
            for name in options
        ]
        return max(likings)[1]

    def _spare(self, character: Character, stat: str) -> int:
        """How well a characteristic can bear a loss. Int and Edu hold up the skill limit."""
        score = character.characteristics[stat] - self._wishes.minimums.get(stat, 0)
        return score - 20 if stat in ("int", "edu") and not room_to_learn(character) else score

    def _muster(self, character: Character, options: Sequence[str], left: int) -> str:
        wanted = self._wanted(character)
        if "reputation" in options and any(REP in names for names in wanted):
            return "reputation"
        if wanted:
            benefits = self._tables.careers[character.career or ""].taught["benefits"]
            if any(benefits[name] for names in wanted for name in names):
                return BENEFITS
        if not character.cash:
            return CASH
        if "reputation" in options and left == 1 and self._chance.random() < _VAIN:
            return "reputation"
        return CASH if self._chance.random() < 0.25 else BENEFITS


def party_wishes(tables: Tables) -> Wishes:
    least = dict.fromkeys(("dex", "end", "int", "str"), _LEAST_PLAYABLE_SCORE)
    return Wishes(terms=Range(2, 5), skill_levels=3, minimums=least)
