"""What can be wrong between one GURPS table and another."""

from collections.abc import Iterator
from functools import partial

from travsheet.careers.cells import spellings
from travsheet.careers.faults import key_faults, list_faults
from travsheet.files.loader import KeyPath
from travsheet.files.models import Fault
from travsheet.files.words import find, fold, unknown
from travsheet.systems.gurps.cells import ANY_TABLE, RANK, Catalogue, Trait
from travsheet.systems.gurps.model import (
    FIGURES,
    OTHER_SKILL,
    STATS,
    THE_REST,
    CareerRule,
    GurpsRules,
)


def faults(rules: GurpsRules) -> Iterator[Fault]:
    checks, careers, crews = _Checks(rules), rules.careers, rules.crews
    yield from list_faults(("use_careers",), rules.use_careers, spellings("career", careers).match)
    yield from list_faults(("use_crews",), rules.use_crews, spellings("crew", crews).match)
    # The tables that others lean on come first, so that one mistake is reported once.
    yield from [*checks.trait_faults(), *checks.group_faults()] or checks.table_faults()


class _Checks:
    def __init__(self, rules: GurpsRules) -> None:
        self.rules, self.catalogue = rules, Catalogue(rules)

    def trait_faults(self) -> Iterator[Fault]:
        catalogue = self.catalogue
        taken = {fold(word) for word in (*STATS, OTHER_SKILL, THE_REST)}
        for section in ("skills", "traits"):
            for name in getattr(self.rules, section):
                if fold(name) in taken:
                    yield (section, name), f"'{name}' is the name of something else"
                taken.add(fold(name))
        strangers: list[Fault] = []
        for name, trait in catalogue.traits.items():
            path = ("traits", name)
            yield from ((path, f"{name} {fault}") for fault in _cost_faults(trait))
            for key in ("upgrades_to", "excludes"):
                words = getattr(trait.entry, key)
                strangers += list_faults((*path, key), words, catalogue.trait_named)
            for word in trait.entry.bonuses:
                if not (catalogue.skill(word) or find(word, FIGURES)):
                    yield (
                        (*path, "bonuses", word),
                        unknown("skill", word, [*self.rules.skills, *FIGURES]),
                    )
        yield from strangers
        for name, trait in catalogue.traits.items():
            if not strangers and trait in catalogue.above(trait):
                yield ("traits", name, "upgrades_to"), f"the upgrades of {name} lead back to it"
        if (rank := catalogue.traits[RANK]).costs[0] < 0 or rank.entry.upgrades_to:
            yield ("traits", RANK), f"{RANK} must be an advantage, with no upgrade"

    def group_faults(self) -> Iterator[Fault]:
        catalogue = self.catalogue
        skill = partial(catalogue.skills_named, groups=False)
        for section in ("skill_groups", "wish_words"):
            for name, words in getattr(self.rules, section).items():
                yield from list_faults((section, name), words, skill)
        for name, words in self.rules.trait_groups.items():
            yield from list_faults(("trait_groups", name), words, catalogue.trait_named)

    def table_faults(self) -> Iterator[Fault]:
        catalogue = self.catalogue
        flaw = partial(catalogue.trait_cell, points=-1)
        yield from list_faults(("disadvantages",), self.rules.disadvantages, flaw)
        yield from list_faults(
            ("recruits", "flaws"), self.rules.recruits.flaws, self._recruits_flaw
        )
        yield from list_faults(("hobbies",), self.rules.hobbies, catalogue.skills_named)
        yield from key_faults(("particulars",), self.rules.particulars, catalogue.trait_named)
        yield from self._weapon_faults()
        for key, career in self.rules.careers.items():
            yield from self._career_faults(("careers", key), career)
        for section in ("upbringings", "later_careers"):
            used = {
                k: w
                for c in self.rules.careers.values()
                for k, w in self.rules.backgrounds(section, c).items()
            }
            for key, background in (
                used if self.rules.use_careers else getattr(self.rules, section)
            ).items():
                yield from list_faults(
                    (section, key, "skills"), background.skills, catalogue.skills_named
                )
                yield from list_faults((section, key, "traits"), background.traits, self._for_sale)

    def _weapon_faults(self) -> Iterator[Fault]:
        catalogue, weapons = self.catalogue, self.rules.weapons
        for name, weapon in weapons.items():
            # Some of the weapons on sale go by specialities that no career teaches.
            read = catalogue.skills_named if weapon.price is None else catalogue.weapon_skills
            yield from list_faults(("weapons", name), {"skill": weapon.skill}, read)
            if weapon.thrown_as:
                thrown = {"thrown_as": weapon.thrown_as}
                yield from list_faults(
                    ("weapons", name), thrown, spellings("weapon", weapons).match
                )

    def _career_faults(self, path: KeyPath, career: CareerRule) -> Iterator[Fault]:
        catalogue = self.catalogue

        def bonus(text: str) -> None:
            cell = catalogue.bonus_cell(text)
            table = cell.names[0] if cell.kind == "roll" else ANY_TABLE
            if table != ANY_TABLE and getattr(career.skills, table) is None:
                raise ValueError(f"this career has no {table} table to roll on")

        yield from list_faults((*path, "bonus"), career.bonus, bonus)
        for table, cells in career.skills:
            yield from list_faults((*path, "skills", table), cells or (), catalogue.skill_cell)
        for rank, cells in career.automatic.items():
            yield from list_faults((*path, "automatic", str(rank)), cells, self._automatic)
        yield from list_faults((*path, "prefers"), career.prefers, catalogue.skills_named)
        for section, what in (("upbringings", "upbringing"), ("later_careers", "later career")):
            words = getattr(career, section)
            yield from list_faults(
                (*path, section), words, spellings(what, getattr(self.rules, section)).match
            )

    def _automatic(self, text: str) -> None:
        if RANK in self.catalogue.automatic_cell(text).names:
            raise ValueError(f"{RANK} cannot be automatic; it comes from the bonus table")

    def _for_sale(self, word: str) -> None:
        trait = self.catalogue.trait_named(word)
        if trait.costs[0] < 0 or trait.name == RANK:
            raise ValueError(f"{trait.name} is not an advantage that can be bought")

    def _recruits_flaw(self, word: str) -> None:
        trait = self.catalogue.trait_named(word, -1)
        if trait.costs[0] > 0 or find(trait.name, self.rules.recruits.barred):
            raise ValueError(f"{trait.name} is not a disadvantage that a recruit may have")


def _cost_faults(trait: Trait) -> Iterator[str]:
    entry, costs = trait.entry, trait.costs
    if entry.steps and (entry.cost or entry.grows):
        yield "has steps, which give its cost; leave out cost and grows"
    elif not (all(cost > 0 for cost in costs) or all(cost < 0 for cost in costs)):
        yield "needs a cost above or below 0, the same way at every step"
    elif len(set(costs)) < len(costs):
        yield "has two steps of the same cost"
