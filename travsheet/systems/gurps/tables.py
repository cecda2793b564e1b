"""The rules of one game, worked out once into the form that the procedure uses."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil
from typing import NamedTuple

from travsheet.engine.character import Modifier
from travsheet.game.system import Game
from travsheet.systems.gurps.cells import RANK, Cell, Trait
from travsheet.systems.gurps.faults import GurpsRules
from travsheet.systems.gurps.model import BackgroundRule, Career
from travsheet.systems.gurps.prices import Prices

Gurps = Game[GurpsRules]


@dataclass(frozen=True, eq=False)
class Background:
    """An upbringing, or a career after the service."""

    key: str
    name: str
    story: str
    attributes: tuple[str, ...]
    weak: str | None
    subjects: tuple[tuple[str, ...], ...]  # each skill, as the specialities that it leaves open
    skills: tuple[str, ...]  # all of those together
    traits: tuple[Trait, ...]


class RelatedTraits(NamedTuple):
    """The traits that cannot be held beside one trait."""

    lesser: frozenset[str]  # it replaces these
    greater: tuple[str, ...]  # these have replaced it
    rivals: frozenset[str]


class Service:
    def __init__(self, book: "Book", key: str, career: Career) -> None:
        self._book = book
        self.key = key
        self.career = career
        self.name = career.name or " ".join(word.capitalize() for word in key.split())
        self.member = career.member or self.name
        self.full_name = career.service or self.name
        self.place = career.place or f"in the {self.name}"

    @cached_property
    def bonus(self) -> dict[int, Cell]:
        read = self._book.catalogue.bonus_cell
        return {row: read(text) for row, text in sorted(self.career.bonus.items())}

    @cached_property
    def tables(self) -> dict[str, tuple[Cell, ...]]:
        read = self._book.catalogue.skill_cell
        return {key: tuple(map(read, cells)) for key, cells in self.career.skills if cells}

    @cached_property
    def automatic(self) -> dict[int, tuple[Cell, ...]]:
        read = self._book.catalogue.automatic_cell
        return {rank: tuple(map(read, cells)) for rank, cells in self.career.automatic.items()}

    @cached_property
    def upbringings(self) -> dict[str, Background]:
        return self._backgrounds("upbringings")

    @cached_property
    def later_careers(self) -> dict[str, Background]:
        return self._backgrounds("later_careers")

    @cached_property
    def prefers(self) -> frozenset[str]:
        return frozenset(self._book.catalogue.skills_of(self.career.prefers))

    @cached_property
    def teaches(self) -> frozenset[str]:
        rows = (*self.tables.values(), *self.automatic.values())
        return frozenset(n for cells in rows for c in cells if c.kind == "skill" for n in c.names)

    @cached_property
    def rank_rows(self) -> frozenset[int]:
        return frozenset(row for row, cell in self.bonus.items() if RANK in cell.names)

    def open_tables(self, rank: int) -> list[str]:
        officer = rank >= self._book.rules.officer_rank
        return [key for key in self.tables if officer or key != "officer"]

    def enlistment_dms(self, scores: dict[str, int]) -> list[Modifier]:
        return [
            {"why": f"{dm.stat.upper()} {dm.min}+", "by": dm.dm}
            for dm in self.career.enlistment.dms
            if scores[dm.stat] >= dm.min
        ]

    def title(self, rank: int, gender: str | None) -> str:
        """That of the highest rank in the table which this one reaches."""
        titles = self.career.ranks
        reached = max((number for number in titles if number <= rank), default=None)
        return "" if reached is None else self._book.rules.for_gender(titles[reached], gender)

    def _backgrounds(self, section: str) -> dict[str, Background]:
        backgrounds = self._book.rules.backgrounds(section, self.career)
        return {key: self._background(key, background) for key, background in backgrounds.items()}

    def _background(self, key: str, background: BackgroundRule) -> Background:
        catalogue = self._book.catalogue
        return Background(
            key,
            background.name or key.capitalize(),
            background.story,
            tuple(background.attributes),
            background.weak,
            tuple(map(catalogue.skills_named, background.skills)),
            catalogue.skills_of(background.skills),
            tuple(map(catalogue.trait_named, background.traits)),
        )


class Book:
    def __init__(self, game: Gurps) -> None:
        self.rules = rules = game.rules
        self.catalogue = rules.catalogue
        self.traits = rules.catalogue.traits
        self.prices = Prices(rules)
        self.services = {key: Service(self, key, career) for key, career in rules.careers.items()}
        self.top_rank = len(self.traits[RANK].costs)
        self._related: dict[str, RelatedTraits] = {}

        options = game.options
        self.base_points = options["base-points"]
        self.base_disadvantages = options["base-disadvantages"]
        self.campaign_points = options["campaign-points"]
        self.skill_rolls = options["skill-rolls"]
        self.bonus_step = options["bonus-step"]
        self.trait_levels = options["trait-levels"]
        self.max_terms = options["max-terms"]
        self.max_attribute = options["max-attribute"]
        self.hobby = bool(options["hobby"])

    @cached_property
    def draft(self) -> list[Service]:
        """By the die's face. Faces that no service claims are shared out among the draft's."""
        claimed = {s.career.draft: s for s in self.services.values() if s.career.draft}
        takers = list(claimed.values() or self.services.values())
        return [claimed.get(face, takers[(face - 1) % len(takers)]) for face in range(1, 7)]

    @cached_property
    def disadvantages(self) -> dict[int, Cell]:
        table = self.rules.disadvantages
        return {row: self.catalogue.trait_cell(text, -1) for row, text in table.items()}

    @cached_property
    def flaws(self) -> list[Trait]:
        return [self.catalogue.trait_named(word, -1) for word in self.rules.recruits.flaws]

    @cached_property
    def hobbies(self) -> tuple[str, ...]:
        return self.catalogue.skills_of(self.rules.hobbies)

    @cached_property
    def particulars(self) -> dict[str, list[str]]:
        named = self.catalogue.trait_named
        return {named(word).name: lines or [] for word, lines in self.rules.particulars.items()}

    @cached_property
    def skills(self) -> tuple[str, ...]:
        """Every skill that can be learnt. With `use_careers`, those that the careers lead to."""
        catalogue = self.catalogue
        names = list(self.rules.skills)
        if self.rules.use_careers:
            met = set(self.hobbies)
            for service in self.services.values():
                backgrounds = (*service.upbringings.values(), *service.later_careers.values())
                met.update(service.teaches, *(background.skills for background in backgrounds))
            names = [name for name in names if not met.isdisjoint(catalogue.specialities(name))]
        return tuple(sorted(full for name in names for full in catalogue.specialities(name)))

    @cached_property
    def weapons(self) -> dict[str, tuple[str, ...]]:
        """The skills that each weapon can be used with."""
        named = self.catalogue.skills_named
        return {name: named(weapon.skill) for name, weapon in self.rules.weapons.items()}

    def related(self, trait: Trait) -> RelatedTraits:
        if trait.name not in self._related:
            catalogue = self.catalogue
            others = [t for t in self.traits.values() if t.entry.upgrades_to or t.entry.excludes]
            rivals = {catalogue.trait_named(word).name for word in trait.entry.excludes}
            for other in others:
                if trait in map(catalogue.trait_named, other.entry.excludes):
                    rivals.add(other.name)
            self._related[trait.name] = RelatedTraits(
                frozenset(other.name for other in others if trait in catalogue.above(other)),
                tuple(upgrade.name for upgrade in catalogue.above(trait)),
                frozenset(rivals),
            )
        return self._related[trait.name]

    def age_after(self, terms: int) -> int:
        return self.rules.first_age + self.rules.term_years * terms

    def later_years(self, points: float) -> int:
        """How long the career after the service lasts, for one who leaves with these points."""
        short = self.campaign_points - points if self.campaign_points else 0
        return max(ceil(short / self.rules.points_a_year), 0)


@lru_cache(maxsize=64)
def book_of(game: Gurps) -> Book:
    return Book(game)
