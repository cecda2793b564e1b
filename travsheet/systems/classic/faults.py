"""What can be wrong between one classic table and another."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from travsheet.engine.character_file import split_level
from travsheet.files.loader import KeyPath
from travsheet.files.models import Fault
from travsheet.files.words import find, fold, match, unknown

if TYPE_CHECKING:
    from travsheet.systems.classic.model import CareerRule, ClassicRules


def cross_faults(rules: "ClassicRules") -> Iterator[Fault]:
    for key, career in rules.careers.items():
        yield from _career(rules, ("careers", key), career)
    yield from _draft(rules)
    yield from _cascades(rules)
    yield from _weapons(rules)
    yield from _crews(rules)
    lexicon = rules.lexicon
    yield from _word(("muster", "cash_dm_skill"), rules.muster.cash_dm_skill, lexicon.skill)
    for table, skills in (("lessons", rules.lessons), ("favour", rules.favour)):
        for skill in skills:
            yield from _word((table, skill), skill, lexicon.skill)
    for name, benefit in rules.benefits.items():
        path = ("benefits", name, "choose_from")
        yield from _words(path, benefit.choose_from, lexicon.skill_or_cascade)
    if rules.terms.injury_years > rules.terms.years:
        yield ("terms", "years"), "a term's years must be at least its injury_years"


def _word(path: KeyPath, word: str | None, read: Callable[[Any], object]) -> Iterator[Fault]:
    try:
        read(word)
    except ValueError as error:
        yield path, str(error)


def _words(
    path: KeyPath, words: Sequence[str | None], read: Callable[[Any], object]
) -> Iterator[Fault]:
    for position, word in enumerate(words):
        try:
            read(word)
        except ValueError as error:
            yield (*path, position), str(error)


def _career(rules: "ClassicRules", path: KeyPath, career: "CareerRule") -> Iterator[Fault]:
    lexicon = rules.lexicon
    if find(career.book, rules.books) is None:
        yield (*path, "book"), unknown("book", career.book, rules.books)
    for table, row in career.skills:
        yield from _words((*path, "skills", table), row, lexicon.skill_cell)
    yield from _words((*path, "benefits"), career.benefits, lexicon.benefit_cell)
    for position, automatic in enumerate(career.automatic):
        where = (*path, "automatic", position)
        yield from _word(where, automatic.gain, lexicon.skill_cell)
        if automatic.rank > len(career.ranks):
            yield where, f"this career has no rank {automatic.rank}; change its automatic skills"
    if career.ranks and not career.commission:
        yield (*path, "ranks"), "a career with ranks needs a commission throw"
    if (career.commission or career.promotion) and not career.ranks:
        throw = "commission" if career.commission else "promotion"
        yield (*path, throw), f"a career with a {throw} throw needs ranks"
    if career.requires and career.requires.min is None and career.requires.max is None:
        yield (*path, "requires"), "requires: give a min or a max"
    for name in ("enlistment", "survival", "commission", "promotion"):
        throw_rule = getattr(career, name)
        for position, dm in enumerate(throw_rule.dms if throw_rule else ()):
            if dm.min is None and dm.max is None:
                yield (*path, name, "dms", position), "a DM needs a min or a max"


def _draft(rules: "ClassicRules") -> Iterator[Fault]:
    drafted: dict[int, str] = {}
    for key, career in rules.careers.items():
        if career.draft and drafted.setdefault(career.draft, key) != key:
            message = f"{drafted[career.draft]} has draft number {career.draft} too"
            yield ("careers", key, "draft"), f"{message}; give one of them 'draft: null'"
    if missing := [str(face) for face in range(1, 7) if face not in drafted]:
        yield ("careers",), f"no career has draft number {', '.join(missing)}"


def _cascades(rules: "ClassicRules") -> Iterator[Fault]:
    lexicon = rules.lexicon
    skills = {fold(skill) for skill in lexicon.skills}
    lists: list[tuple[KeyPath, list[str], str]] = [
        (("cascades", name), members, "") for name, members in rules.cascades.items()
    ]
    lists += [(("groups", name), members, "") for name, members in rules.groups.items()]
    for key, book in rules.books.items():
        for name, members in book.cascades.items():
            yield from _word(("books", key, "cascades", name), name, lexicon.cascade)
            lists.append((("books", key, "cascades", name), members, key))
    for path, members, key in lists:
        strangers = list(_words(path, members, lexicon.skill_or_cascade))
        yield from strangers
        if fold(str(path[-1])) in skills:
            yield path, f"'{path[-1]}' is the name of both a skill and a list of skills"
        elif not strangers and not lexicon.leaves(members, key):
            yield path, f"'{path[-1]}' runs in a circle and never reaches a skill"


def _weapons(rules: "ClassicRules") -> Iterator[Fault]:
    for name, weapon in rules.weapons.items():
        path = ("weapons", name)
        if weapon.skill:
            yield from _word((*path, "skill"), weapon.skill, rules.lexicon.skill)
        if weapon.joins:
            yield from _word((*path, "joins"), weapon.joins, rules.lexicon.cascade)
        for key, dms, columns in (
            ("range_dms", weapon.range_dms, rules.range_bands),
            ("armour_dms", weapon.armour_dms, rules.armour),
        ):
            if dms and len(dms) != len(columns):
                yield (*path, key), f"{name}: {key} needs a figure for each of {', '.join(columns)}"


def _crews(rules: "ClassicRules") -> Iterator[Fault]:
    known = [*rules.lexicon.skills, *rules.cascades, *rules.groups]
    careers = [*rules.careers, *(career.name for career in rules.careers.values() if career.name)]

    def read(text: str) -> None:
        name, level = split_level(text)
        match("skill", name, known)
        if level and level != int(level):
            raise ValueError(f"'{text}': a skill level is a whole number")

    for key, crew in rules.crews.items():
        for name, role in crew.roles.items():
            yield from _words(("crews", key, "roles", name, "skills"), role.skills, read)
            for position, career in enumerate(role.careers):
                if find(career, careers) is None:
                    path = ("crews", key, "roles", name, "careers", position)
                    yield path, unknown("career", career, rules.careers)
