"""What can be wrong between one GURPS table and another."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, partial
from typing import Any

from travsheet.engine.character_file import split_level
from travsheet.files.loader import KeyPath
from travsheet.files.models import Fault
from travsheet.files.words import find, fold, unknown
from travsheet.systems.gurps.cells import ANY_TABLE, RANK, Catalogue, Trait, UnknownWord
from travsheet.systems.gurps.model import STATS, BackgroundRule, Career, Tables

FIGURES = ("dodge", "parry", "will", "fright_check", "senses", "vision", "hearing", "smell")
OTHER_SKILL, THE_REST = "another skill", "the rest"  # on the menu whenever points are spent


class GurpsRules(Tables):
    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self)

    def backgrounds(self, section: str, career: Career) -> dict[str, BackgroundRule]:
        """The `upbringings` or `later_careers` that go with a career."""
        known: dict[str, BackgroundRule] = getattr(self, section)
        keys = [find(word, known) for word in getattr(career, section)]
        return {key: known[key] for key in keys or known if key}

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        yield from _strangers("career", ("use_careers",), self.use_careers, self.careers)
        yield from _strangers("crew", ("use_crews",), self.use_crews, self.crews)
        # The tables that others lean on come first, so that one mistake is reported once.
        first = [*self._trait_faults(), *self._group_faults()]
        yield from first or self._table_faults()

    def _trait_faults(self) -> Iterator[Fault]:
        catalogue = self.catalogue
        taken = {fold(word) for word in (*STATS, OTHER_SKILL, THE_REST)}
        for section in ("skills", "traits"):
            for name in getattr(self, section):
                if fold(name) in taken:
                    yield (section, name), f"'{name}' is the name of something else"
                taken.add(fold(name))
        strangers: list[Fault] = []
        for name, trait in catalogue.traits.items():
            path = ("traits", name)
            yield from ((path, f"{name} {fault}") for fault in _cost_faults(trait))
            for key in ("upgrades_to", "excludes"):
                words = getattr(trait.entry, key)
                strangers += _each((*path, key), words, catalogue.trait_named)
            for word in trait.entry.bonuses:
                if not (catalogue.skill(word) or find(word, FIGURES)):
                    yield (*path, "bonuses", word), unknown("skill", word, [*self.skills, *FIGURES])
        yield from strangers
        for name, trait in catalogue.traits.items():
            if not strangers and trait in catalogue.above(trait):
                yield ("traits", name, "upgrades_to"), f"the upgrades of {name} lead back to it"
        if (rank := catalogue.traits[RANK]).costs[0] < 0 or rank.entry.upgrades_to:
            yield ("traits", RANK), f"{RANK} must be an advantage, with no upgrade"

    def _group_faults(self) -> Iterator[Fault]:
        catalogue = self.catalogue
        skill = partial(catalogue.skills_named, groups=False)
        for section in ("skill_groups", "wish_words"):
            for name, words in getattr(self, section).items():
                yield from _each((section, name), words, skill)
        for name, words in self.trait_groups.items():
            yield from _each(("trait_groups", name), words, catalogue.trait_named)

    def _table_faults(self) -> Iterator[Fault]:
        catalogue = self.catalogue
        flaw = partial(catalogue.trait_cell, points=-1)
        yield from _each(("disadvantages",), self.disadvantages, flaw)
        yield from _each(("recruits", "flaws"), self.recruits.flaws, self._recruits_flaw)
        yield from _each(("hobbies",), self.hobbies, catalogue.skills_named)
        yield from _each(("particulars",), {n: n for n in self.particulars}, catalogue.trait_named)
        for name, weapon in self.weapons.items():
            yield from _each(("weapons", name), {"skill": weapon.skill}, catalogue.skills_named)
        for key, career in self.careers.items():
            yield from self._career_faults(("careers", key), career)
        for section in ("upbringings", "later_careers"):
            used = {
                k: w for c in self.careers.values() for k, w in self.backgrounds(section, c).items()
            }
            for key, background in (used if self.use_careers else getattr(self, section)).items():
                yield from _each(
                    (section, key, "skills"), background.skills, catalogue.skills_named
                )
                yield from _each((section, key, "traits"), background.traits, self._for_sale)
        for key, crew in self.crews.items():
            for title, role in crew.roles.items():
                path = ("crews", key, "roles", title)
                yield from _each((*path, "skills"), role.skills, self._wish)
                yield from _strangers("career", (*path, "careers"), role.careers, self.careers)

    def _career_faults(self, path: KeyPath, career: Career) -> Iterator[Fault]:
        catalogue = self.catalogue

        def bonus(text: str) -> None:
            cell = catalogue.bonus_cell(text)
            table = cell.names[0] if cell.kind == "roll" else ANY_TABLE
            if table != ANY_TABLE and getattr(career.skills, table) is None:
                raise UnknownWord(f"this career has no {table} table to roll on")

        yield from _each((*path, "bonus"), career.bonus, bonus)
        for table, cells in career.skills:
            yield from _each((*path, "skills", table), cells or (), catalogue.skill_cell)
        for rank, cells in career.automatic.items():
            yield from _each((*path, "automatic", str(rank)), cells, self._automatic)
        yield from _each((*path, "prefers"), career.prefers, catalogue.skills_named)
        for section, what in (("upbringings", "upbringing"), ("later_careers", "later career")):
            words = getattr(career, section)
            yield from _strangers(what, (*path, section), words, getattr(self, section))

    def _automatic(self, text: str) -> None:
        if RANK in self.catalogue.automatic_cell(text).names:
            raise UnknownWord(f"{RANK} cannot be automatic; it comes from the bonus table")

    def _for_sale(self, word: str) -> None:
        trait = self.catalogue.trait_named(word)
        if trait.costs[0] < 0 or trait.name == RANK:
            raise UnknownWord(f"{trait.name} is not an advantage that can be bought")

    def _recruits_flaw(self, word: str) -> None:
        trait = self.catalogue.trait_named(word, -1)
        if trait.costs[0] > 0 or find(trait.name, self.recruits.barred):
            raise UnknownWord(f"{trait.name} is not a disadvantage that a recruit may have")

    def _wish(self, text: str) -> None:
        word = split_level(text)[0]
        if not find(word, self.wish_words):
            self.catalogue.skills_named(word)


def _cost_faults(trait: Trait) -> Iterator[str]:
    entry, costs = trait.entry, trait.costs
    if entry.steps and (entry.cost or entry.grows):
        yield "has steps, which give its cost; leave out cost and grows"
    elif not (all(cost > 0 for cost in costs) or all(cost < 0 for cost in costs)):
        yield "needs a cost above or below 0, the same way at every step"
    elif len(set(costs)) < len(costs):
        yield "has two steps of the same cost"


def _each(
    path: KeyPath, words: Iterable[str] | Mapping[Any, str], read: Callable[[str], object]
) -> Iterator[Fault]:
    """A fault for each word that `read` refuses."""
    places: Iterable[tuple[str | int, str]] = (
        [(str(key), word) for key, word in words.items()]
        if isinstance(words, Mapping)
        else enumerate(words)
    )
    for place, word in places:
        try:
            read(word)
        except UnknownWord as error:
            yield (*path, place), str(error)


def _strangers(
    what: str, path: KeyPath, words: list[str], valid: Mapping[str, object]
) -> Iterator[Fault]:
    for position, word in enumerate(words):
        if not find(word, valid):
            yield (*path, position), unknown(what, word, valid)
