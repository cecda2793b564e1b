"""The rules as the dice loop wants them: read once for each game."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from travsheet.careers.cells import Effect
from travsheet.careers.tables import BaseCareer, Throw
from travsheet.equipment.outfitter import Outfitter
from travsheet.files.words import match
from travsheet.game.system import ANY_WEAPON, Options, Vocabulary
from travsheet.systems.adventurer.cells import Reader
from travsheet.systems.adventurer.equipment import outfitter
from travsheet.systems.adventurer.model import AdventurerRules, CareerRule


def _titled(key: str) -> str:
    return key.replace("_", " ").replace("-", " ").title()


def _raised(cells: Iterable[Iterable[Effect]]) -> Counter[str]:
    """For each skill and characteristic, how many of the cells can raise it."""
    return Counter(n for cell in cells for e in cell if e.raises(e.names) for n in e.names)


class Career(BaseCareer):
    def __init__(self, key: str, rule: CareerRule, reader: Reader, always_open: bool) -> None:
        self.key, self.rule, self._reader = key, rule, reader
        self.name = rule.name or _titled(key)
        self.place = rule.place or f"in the {self.name.lower()} trade"
        self.skills: dict[str, list[str]] = dict(rule.skills)
        self.entry = None if always_open or rule.entry is None else Throw(rule.entry)
        top = max(len(rule.ranks) - 1, 0)
        self.top_rank = 0 if rule.commission is None else top if rule.advancement else min(top, 1)

    @cached_property
    def basics(self) -> list[tuple[str, ...]]:
        """The skills that each cell of its service table can teach."""
        effects = [effect for text in self.skills["service"] for effect in self._reader.cell(text)]
        return [effect.names for effect in effects if effect.kind == "skill"]

    @cached_property
    def taught(self) -> dict[str, Counter[str]]:
        """By skill table, and for the benefits and the ranks."""
        rows = {**self.skills, "benefits": self.rule.benefits}
        ranks = [self._reader.row(line).effects for line in self.rule.ranks[: self.top_rank + 1]]
        taught = {name: _raised(map(self._reader.cell, cells)) for name, cells in rows.items()}
        return taught | {"ranks": _raised(ranks)}

    @cached_property
    def _taught_in_all(self) -> Counter[str]:
        return sum(self.taught.values(), Counter())

    def lessons(self, wanted: Iterable[str]) -> int:
        """How readily it gives any of these to someone who sets out to get them."""
        taught = self._taught_in_all
        return sum([taught.get(name, 0) for name in wanted])

    def can_give(self, wanted: frozenset[str]) -> bool:
        tales = (self._reader.row(line).effects for line in (*self.rule.events, *self.rule.mishaps))
        return bool(self.lessons(wanted)) or not wanted.isdisjoint(_raised(tales))


class Tables:
    def __init__(self, rules: AdventurerRules, options: Options) -> None:
        self.rules, self.procedure = rules, rules.procedure
        self.reader = reader = Reader(rules)
        self.max_rep = max(rules.reputation)
        self.always_open = match("career", rules.procedure.always_open, rules.careers)
        self.careers = {
            key: Career(key, rule, reader, key == self.always_open)
            for key, rule in rules.careers.items()
        }
        self.weapon_skills = {name: reader.spell(arm.skill) for name, arm in rules.weapons.items()}
        self.bare_hands = reader.spell(rules.procedure.unarmed)
        # What each weapon that can be carried needs.
        self.arms = {name: a.needs for name, a in rules.weapons.items() if name != self.bare_hands}
        self.childhoods = [
            (name, list(dict.fromkeys(map(reader.spell, land.skills))))
            for name, land in rules.homelands.items()
        ]

    @cached_property
    def outfitter(self) -> Outfitter:
        return outfitter(self.rules, self.weapon_skills, self.bare_hands)

    def career_name(self, key: str) -> str:
        return self.careers[key].name if key in self.careers else _titled(key)

    def rank_title(self, key: str, rank: int, gender: str | None) -> str:
        ranks = self.careers[key].rule.ranks if key in self.careers else []
        if 0 <= rank < len(ranks):
            return self.rules.for_gender(self.reader.row(ranks[rank]).text, gender)
        return f"Rank {rank}" if rank else ""


def vocabulary(tables: Tables) -> Vocabulary:
    groups = {name: frozenset(e.names) for name, e in tables.reader.sections["groups"].items()}
    return Vocabulary(
        careers={key: career.name for key, career in tables.careers.items()},
        skills=tables.rules.skills,
        groups=groups | {ANY_WEAPON: frozenset(map(tables.weapon_skills.__getitem__, tables.arms))},
        armour=[name for name, gear in tables.rules.goods.items() if gear.stops],
    )
