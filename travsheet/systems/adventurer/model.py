"""The adventurer rules as a whole, and the checks between one table and another."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated

from pydantic import Field

from travsheet.engine.rules import Rules
from travsheet.files.loader import KeyPath
from travsheet.files.models import Fault, Line, Listed, Number
from travsheet.files.words import find, unknown
from travsheet.systems.adventurer import tables
from travsheet.systems.adventurer.cells import Effect, Kind, Reader
from travsheet.systems.adventurer.tables import MOST_ROWS, Career, Positive, Score, Small

_MISHAPS_ONLY = (Kind.FORFEIT, Kind.PRISON)
_Aging = dict[Annotated[Number, Field(ge=-30, le=30)], tables.Decline]


class AdventurerRules(Rules):
    procedure: tables.Procedure
    aging: Annotated[_Aging, Field(min_length=1)]
    injuries: Annotated[list[tables.Injury], Field(min_length=6, max_length=6)]
    reputation: Annotated[dict[Positive, tables.Renown], Field(min_length=1)]
    rep_stands_in: Annotated[Listed[Line], Field(min_length=1)]  # the kinds of throw
    score_notes: dict[Score, Listed[Line]] = {}
    hooks: Listed[Line]
    skills: dict[Line, Line]
    groups: dict[Line, Annotated[Listed[Line], Field(min_length=1)]]
    weapons: dict[Line, tables.Arm]
    goods: dict[Line, tables.Gear]
    casting: dict[Small, tables.Circle]
    spells: dict[Line, dict[Small, dict[Line, Line]]]
    homelands: Annotated[dict[Line, tables.Homeland], Field(min_length=1, max_length=MOST_ROWS)]
    careers: dict[Line, Career]

    @cached_property
    def reader(self) -> Reader:
        words = {
            Kind.ITEM: [*self.goods, *self.weapons],
            Kind.GROUP: list(self.groups),
            Kind.SKILL: list(self.skills),
        }
        return Reader(words, self.hooks)

    @cached_property
    def max_rep(self) -> int:
        return max(self.reputation)

    @cached_property
    def always_open(self) -> str:
        return find(self.procedure.always_open, self.careers) or ""

    @cached_property
    def members(self) -> dict[str, list[str]]:
        """The skills of each group."""
        return {name: self.spelt(skills) for name, skills in self.groups.items()}

    @cached_property
    def weapon_skills(self) -> dict[str, str]:
        return {name: self.reader.spell(arm.skill) for name, arm in self.weapons.items()}

    @cached_property
    def bare_hands(self) -> str:
        return self.reader.spell(self.procedure.unarmed)

    @cached_property
    def arms(self) -> dict[str, tables.Needs]:
        """What each weapon that can be carried needs."""
        return {name: arm.needs for name, arm in self.weapons.items() if name != self.bare_hands}

    @cached_property
    def childhoods(self) -> list[tuple[str, list[str]]]:
        """Each homeland, with its skills."""
        return [(name, self.spelt(land.skills)) for name, land in self.homelands.items()]

    @cached_property
    def basics(self) -> dict[str, list[list[str]]]:
        """For each career, the skills that each cell of its service table can teach."""
        cell = self.reader.cell
        return {
            key: [self.skills_of(effect) for text in career.skills.service for effect in cell(text)]
            for key, career in self.careers.items()
        }

    def spelt(self, words: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(map(self.reader.spell, words)))

    def skills_of(self, effect: Effect) -> list[str]:
        """The skills that an effect can raise."""
        if effect.kind is Kind.GROUP:
            return self.members[effect.name]
        return [effect.name] if effect.kind is Kind.SKILL else []

    def career_name(self, key: str) -> str:
        career = self.careers.get(key)
        return (career and career.name) or key.replace("_", " ").replace("-", " ").title()

    def rank_title(self, key: str, rank: int, gender: str | None) -> str:
        career = self.careers.get(key)
        if career and 0 <= rank < len(career.ranks):
            return self.for_gender(self.reader.row(career.ranks[rank]).text, gender)
        return f"Rank {rank}" if rank else ""

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        yield from self._clashes()
        for path, word in self._skills_named():
            if word not in self.skills and find(word, self.skills) is None:
                yield path, unknown("skill", word, self.skills)
        yield from self._table_faults()
        for key, career in self.careers.items():
            yield from self._career_faults(("careers", key), career)

    def _clashes(self) -> Iterator[Fault]:
        """A cell is a bare name, so no name may mean two things."""
        sections = {"skills": Kind.SKILL, "groups": Kind.GROUP}
        for section, kind in (sections | dict.fromkeys(("weapons", "goods"), Kind.ITEM)).items():
            for name in getattr(self, section):
                if self.reader.meaning(name) != Effect(kind, name):
                    yield (section, name), f"'{name}' already means something else in the tables"

    def _skills_named(self) -> Iterator[tuple[KeyPath, str]]:
        yield ("procedure", "money_dm_skill"), self.procedure.money_dm_skill
        for name, skills in self.groups.items():
            yield from ((("groups", name), skill) for skill in skills)
        for name, homeland in self.homelands.items():
            yield from ((("homelands", name, "skills"), skill) for skill in homeland.skills)
        for name, arm in self.weapons.items():
            yield ("weapons", name, "skill"), arm.skill
        for skill in self.spells:
            yield ("spells", skill), skill

    def _table_faults(self) -> Iterator[Fault]:
        steps = self.procedure
        if not self.always_open:
            yield ("procedure", "always_open"), unknown("career", steps.always_open, self.careers)
        if find(steps.unarmed, self.weapons) is None:
            yield ("procedure", "unarmed"), unknown("weapon", steps.unarmed, self.weapons)
        for name, rows, first in (
            ("aging", self.aging, min(self.aging)),
            ("reputation", self.reputation, 1),
        ):
            if gaps := [row for row in range(first, max(rows)) if row not in rows]:
                yield (name,), f"{name}: there is no row {gaps[0]}"
        for at, injury in enumerate(self.injuries):
            if injury.only and max(len(injury.losses), len(injury.otherwise)) > len({*injury.only}):
                yield ("injuries", at, "only"), "only: name a characteristic for each loss"
        for skill, levels in self.spells.items():
            for level in levels.keys() - self.casting.keys():
                yield ("spells", skill, str(level)), f"'casting' has no level {level}"

    def _career_faults(self, path: KeyPath, career: Career) -> Iterator[Fault]:
        if career.commission is not None and len(career.ranks) < 2:
            yield (*path, "ranks"), "ranks: a career with a commission needs ranks 0 and 1"
        cells: dict[KeyPath, list[str]] = {("skills", k): v for k, v in career.tables.items()}
        cells[("benefits",)] = career.benefits
        rows: dict[KeyPath, list[str]] = {
            (key,): getattr(career, key) for key in ("ranks", "mishaps", "events")
        }
        for place, lines in (cells | rows).items():
            for at, line in enumerate(lines):
                try:
                    effects = self.reader.row(line)[1] if place in rows else self.reader.cell(line)
                except ValueError as error:
                    yield (*path, *place, at), str(error)
                    continue
                for effect in effects:
                    if effect.kind in _MISHAPS_ONLY and place != ("mishaps",):
                        yield (*path, *place, at), f"'{effect.kind.value}' is only for a mishap"
