"""The rules as the dice loop wants them: read once for each game."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from travsheet.careers.scores import SHORT
from travsheet.engine.character import Modifier
from travsheet.files.words import match
from travsheet.game.system import Game, Vocabulary
from travsheet.systems.classic.cells import Cell
from travsheet.systems.classic.model import AgingThrow, ClassicRules, Requirement, ThrowRule

SKILL_TABLES = ("personal", "service", "advanced", "advanced_edu8")

Scores = Mapping[str, int]


class Condition(NamedTuple):
    stat: str
    low: int
    high: int
    why: str  # "Int 8+"
    dm: int = 0

    def holds(self, scores: Scores) -> bool:
        return self.low <= scores[self.stat] <= self.high


class Throw:
    __slots__ = ("_rows", "conditions", "target")

    def __init__(self, target: int, conditions: tuple[Condition, ...]) -> None:
        self.target, self.conditions = target, conditions
        # Plain tuples unpack faster than named ones.
        self._rows = [(c.stat, c.low, c.high, c.why, c.dm) for c in conditions]

    def dms(self, scores: Scores) -> list[Modifier]:
        dms: list[Modifier] = []
        for stat, low, high, why, dm in self._rows:
            if low <= scores[stat] <= high:
                dms.append({"why": why, "by": dm})
        return dms

    def dm(self, scores: Scores) -> int:
        total = 0
        for stat, low, high, _, dm in self._rows:
            if low <= scores[stat] <= high:
                total += dm
        return total


def _condition(rule: Requirement, dm: int = 0) -> Condition:
    low, high = rule.min or 0, 99 if rule.max is None else rule.max
    span = f"{low}+" if rule.max is None else f"{low}–{high}" if low else f"{high} or less"
    return Condition(rule.stat, low, high, f"{SHORT[rule.stat]} {span}", dm)


def _throw(rule: ThrowRule) -> Throw:
    return Throw(rule.throw, tuple(_condition(dm, dm.dm) for dm in rule.dms))


class Career:
    def __init__(self, key: str, rules: ClassicRules) -> None:
        rule = self.rule = rules.careers[key]
        self.key = key
        self.name = rule.name or (key.replace("-", " ").title() if key.islower() else key)
        self.member = rule.member or self.name.removesuffix("s") or self.name
        self.service = rule.service or self.name
        self.place = rule.place or f"in the {self.name}"
        self.unranked = rule.unranked or self.member
        self._lexicon = rules.lexicon
        self._book = match("book", rule.book, rules.books)
        self.book = rules.books[self._book]
        self.requires = _condition(rule.requires) if rule.requires else None
        self.enlistment = _throw(rule.enlistment) if rule.enlistment else None
        self.survival = _throw(rule.survival)
        self.commission = _throw(rule.commission) if rule.commission else None
        self.promotion = _throw(rule.promotion) if rule.promotion else None
        self.top_rank = len(rule.ranks)

    @cached_property
    def skills(self) -> dict[str, tuple[Cell, ...]]:
        read = self._lexicon.skill_cell
        return {key: tuple(read(text, self._book) for text in row) for key, row in self.rule.skills}

    @cached_property
    def automatic(self) -> tuple[tuple[int, Cell], ...]:
        read = self._lexicon.skill_cell
        return tuple((entry.rank, read(entry.gain, self._book)) for entry in self.rule.automatic)

    @cached_property
    def benefits(self) -> tuple[Cell, ...]:
        return tuple(map(self._lexicon.benefit_cell, self.rule.benefits))

    def admits(self, scores: Scores) -> bool:
        return self.requires is None or self.requires.holds(scores)

    def enlistment_dm(self, scores: Scores) -> int:
        return self.enlistment.dm(scores) if self.enlistment else 0

    def survival_dms(self, scores: Scores, term: int) -> list[Modifier]:
        dms = self.survival.dms(scores)
        if self.rule.survival_dm_per_term:
            dms.append({"why": f"term {term}", "by": self.rule.survival_dm_per_term * term})
        return dms

    def survival_dm(self, scores: Scores, term: int) -> int:
        return self.survival.dm(scores) + self.rule.survival_dm_per_term * term

    def term_skill_rolls(self, term: int) -> int:
        if self.rule.skills_every_term is not None:
            return self.rule.skills_every_term
        rolls = self.book.skill_rolls
        return rolls.first_term if term == 1 else rolls.later_term

    def extra_muster_rolls(self, rank: int) -> int:
        extra = self.book.extra_muster_rolls
        return extra[min(rank, len(extra)) - 1] if rank else 0


class Tables:
    def __init__(self, game: Game) -> None:
        rules: ClassicRules = game.rules
        self.rules = rules
        self.terms = rules.terms
        self.lexicon = rules.lexicon
        self.injury = bool(game.options["injury"])
        self.careers = {key: Career(key, rules) for key in rules.careers}
        self.draft = {c.rule.draft: c for c in self.careers.values() if c.rule.draft}
        opened = [k for k, c in self.careers.items() if c.book.open or game.options["citizens"]]
        self.open_careers = tuple(opened or self.careers)
        self.cash_dm_skill = self.lexicon.skill(rules.muster.cash_dm_skill)
        self.favour = {self.lexicon.skill(word): n for word, n in rules.favour.items()}
        self.lessons = {self.lexicon.skill(word): text for word, text in rules.lessons.items()}
        self.weapon_stats = tuple({weapon.stat: None for weapon in rules.weapons.values()})
        self.restricted = [career for career in self.careers.values() if career.requires]
        self._table_names = {
            "personal": "Personal development",
            "service": "Service skills",
            "advanced": "Advanced education",
            "advanced_edu8": f"Education {rules.terms.advanced_education}+ table",
        }
        self._aging = sorted(rules.aging.bands.items(), reverse=True)
        self._aging_from = min(rules.aging.bands, default=0)

    def aging_throws(self, age: int) -> list[AgingThrow]:
        if age < self._aging_from:
            return []
        for start, throws in self._aging:
            if throws is not None and age >= start:
                return throws
        return []

    def weapon_dm(self, name: str, scores: Scores) -> int:
        """For Strength or Dexterity. What is no weapon has none."""
        weapon = self.rules.weapons.get(name)
        return weapon.stat_dm(scores[weapon.stat]) if weapon else 0

    def open_tables(self, scores: Scores) -> tuple[str, ...]:
        return SKILL_TABLES if scores["edu"] >= self.terms.advanced_education else SKILL_TABLES[:3]

    def table_name(self, key: str) -> str:
        return self._table_names.get(key, key or "Skill")


@lru_cache(maxsize=64)
def tables_of(game: Game) -> Tables:
    return Tables(game)


def vocabulary(game: Game) -> Vocabulary:
    tables = tables_of(game)
    rules, leaves = tables.rules, tables.lexicon.leaves
    groups = {name: frozenset(leaves([name])) for name in rules.cascades}
    groups |= {name: frozenset(leaves(members)) for name, members in rules.groups.items()}
    careers = {key: career.name for key, career in tables.careers.items()}
    return Vocabulary(careers, tables.lexicon.skills, groups, rules.armour[1:], tables.open_careers)
