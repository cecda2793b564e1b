"""The rules of one game, worked out once into the form that the procedure uses."""

from functools import cached_property
from math import ceil
from typing import NamedTuple

from travsheet.careers.cells import Effect
from travsheet.careers.tables import BaseCareer, Throw, condition
from travsheet.equipment.catalogue import Catalogue as ItemCatalogue
from travsheet.game.system import ANY_WEAPON, Options, Vocabulary
from travsheet.systems.gurps import gear
from travsheet.systems.gurps.cells import RANK, Catalogue, Trait
from travsheet.systems.gurps.model import UNARMED, BackgroundRule, CareerRule, GurpsRules
from travsheet.systems.gurps.prices import Prices


class Background:
    """An upbringing, or a career after the service."""

    def __init__(self, key: str, rule: BackgroundRule, catalogue: Catalogue) -> None:
        self.key, self.name = key, rule.name or key.capitalize()
        self.attributes, self.weak = rule.attributes, rule.weak
        # Each skill as the specialities that it leaves open, and then all of those together.
        self.subjects = tuple(map(catalogue.skills_named, rule.skills))
        self.skills = catalogue.skills_of(rule.skills)
        self.traits = tuple(map(catalogue.trait_named, rule.traits))


class RelatedTraits(NamedTuple):
    """The traits that cannot be held beside one trait."""

    lesser: frozenset[str]  # it replaces these
    greater: tuple[str, ...]  # these have replaced it
    rivals: frozenset[str]


class Career(BaseCareer):
    def __init__(self, tables: "Tables", key: str, rule: CareerRule) -> None:
        self._tables = tables
        self.key = key
        self.rule = rule
        dms = [condition(d.stat, d.stat.upper(), d.min, None, d.dm) for d in rule.enlistment.dms]
        self.enlistment = Throw(rule.enlistment.throw, tuple(dms), 3)
        self.name = rule.name or " ".join(word.capitalize() for word in key.split())
        self.member = rule.member or self.name
        self.full_name = rule.service or self.name
        self.place = rule.place or f"in the {self.name}"
        self.top_rank = tables.top_rank if self.rank_rows else 0

    @cached_property
    def bonus(self) -> dict[int, Effect]:
        read = self._tables.catalogue.bonus_cell
        return {row: read(text) for row, text in sorted(self.rule.bonus.items())}

    @cached_property
    def skills(self) -> dict[str, tuple[Effect, ...]]:
        read = self._tables.catalogue.skill_cell
        return {key: tuple(map(read, cells)) for key, cells in self.rule.skills if cells}

    @cached_property
    def automatic(self) -> dict[int, tuple[Effect, ...]]:
        read = self._tables.catalogue.automatic_cell
        return {rank: tuple(map(read, cells)) for rank, cells in self.rule.automatic.items()}

    @cached_property
    def upbringings(self) -> dict[str, Background]:
        return self._backgrounds("upbringings")

    @cached_property
    def later_careers(self) -> dict[str, Background]:
        return self._backgrounds("later_careers")

    @cached_property
    def prefers(self) -> frozenset[str]:
        return frozenset(self._tables.catalogue.skills_of(self.rule.prefers))

    @cached_property
    def teaches(self) -> frozenset[str]:
        rows = (*self.skills.values(), *self.automatic.values())
        return frozenset(n for cells in rows for c in cells if c.kind == "skill" for n in c.names)

    @cached_property
    def rank_rows(self) -> frozenset[int]:
        return frozenset(row for row, cell in self.bonus.items() if RANK in cell.names)

    def open_tables(self, rank: int) -> list[str]:
        officer = rank >= self._tables.rules.officer_rank
        return [key for key in self.skills if officer or key != "officer"]

    def title(self, rank: int, gender: str | None) -> str:
        """That of the highest rank in the table which this one reaches."""
        titles = self.rule.ranks
        reached = max((number for number in titles if number <= rank), default=None)
        return "" if reached is None else self._tables.rules.for_gender(titles[reached], gender)

    def _backgrounds(self, section: str) -> dict[str, Background]:
        rules = self._tables.rules.backgrounds(section, self.rule)
        return {key: Background(key, rule, self._tables.catalogue) for key, rule in rules.items()}


class Tables:
    def __init__(self, rules: GurpsRules, options: Options) -> None:
        self.rules = rules
        self.catalogue = Catalogue(rules)
        self.traits = self.catalogue.traits
        self.prices = Prices(rules, self.catalogue)
        self.top_rank = len(self.traits[RANK].costs)
        self.careers = {key: Career(self, key, rule) for key, rule in rules.careers.items()}
        self._related: dict[str, RelatedTraits] = {}

        self.base_points: int = options["base-points"]
        self.base_disadvantages = options["base-disadvantages"]
        self.campaign_points = options["campaign-points"]
        self.skill_rolls: int = options["skill-rolls"]
        self.bonus_step = options["bonus-step"]
        self.trait_levels = options["trait-levels"]
        self.max_terms = options["max-terms"]
        self.max_attribute = options["max-attribute"]
        self.hobby = bool(options["hobby"])

    @cached_property
    def items(self) -> ItemCatalogue:
        return ItemCatalogue(gear.items(self.rules, self.catalogue), self.rules.aliases)

    @cached_property
    def draft(self) -> list[Career]:
        """By the die's face. Faces that no service claims are shared out among the draft's."""
        claimed = {s.rule.draft: s for s in self.careers.values() if s.rule.draft}
        takers = list(claimed.values() or self.careers.values())
        return [claimed.get(face, takers[(face - 1) % len(takers)]) for face in range(1, 7)]

    @cached_property
    def disadvantages(self) -> dict[int, Effect]:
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
            for service in self.careers.values():
                backgrounds = (*service.upbringings.values(), *service.later_careers.values())
                met.update(service.teaches, *(background.skills for background in backgrounds))
            names = [name for name in names if not met.isdisjoint(catalogue.specialities(name))]
        return tuple(sorted(full for name in names for full in catalogue.specialities(name)))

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


def vocabulary(tables: Tables) -> Vocabulary:
    rules, catalogue = tables.rules, tables.catalogue
    skills: dict[str, str] = {}
    groups: dict[str, frozenset[str]] = {}
    for full_name in tables.skills:
        name, speciality = catalogue.skill(full_name) or (full_name, "")
        entry = rules.skills[name]
        skills[full_name] = entry.about
        # The bare name is among them, for a speciality of the user's own.
        every = frozenset([name, *catalogue.specialities(name)])
        groups |= dict.fromkeys([name, *entry.aliases] if speciality else entry.aliases, every)
    uses = [weapon.skill for weapon in rules.weapons.values() if weapon.skill != UNARMED]
    armed = {ANY_WEAPON: uses}
    for word, members in (rules.skill_groups | rules.wish_words | armed).items():
        names = {catalogue.spelling(member) for member in members}
        meant = frozenset(n for name in names for n in groups.get(name, [name]))
        if not meant.isdisjoint(skills):
            groups[word] = meant
    careers = {key: service.name for key, service in tables.careers.items()}
    return Vocabulary(careers, skills, groups, gear.armour_names(rules))
