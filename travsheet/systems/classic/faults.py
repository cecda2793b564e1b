"""What can be wrong between one classic table and another."""

from collections.abc import Iterator

from travsheet.careers.cells import spellings
from travsheet.careers.faults import key_faults, list_faults, word_faults
from travsheet.files.loader import KeyPath
from travsheet.files.models import Fault
from travsheet.files.words import fold
from travsheet.systems.classic.cells import Lexicon
from travsheet.systems.classic.model import CareerRule, ClassicRules

# House rules that change the columns need not know of the bows and of Book 4, which lose their DMs.
_USUAL_COLUMNS = {"range_dms": 5, "armour_dms": 7}
_USUAL_ARMOUR = ("Jack", "Mesh", "Cloth", "Reflec", "Ablat", "Combat")


def faults(rules: ClassicRules) -> Iterator[Fault]:
    lexicon = Lexicon(rules)
    for key, career in rules.careers.items():
        yield from _career(rules, lexicon, ("careers", key), career)
    yield from _draft(rules)
    yield from _cascades(rules, lexicon)
    yield from _weapons(rules, lexicon)
    column = spellings("armour", [*rules.armour, *_USUAL_ARMOUR]).match
    for name, thing in rules.goods.items():
        if thing.counts_as:
            yield from word_faults(("goods", name, "counts_as"), thing.counts_as, column)
        yield from list_faults(("goods", name, "fits"), thing.fits, lexicon.weapons.match)
    for skill, weapons in rules.covers.items():
        yield from list_faults(("covers", skill), weapons, lexicon.weapons.match)
    yield from word_faults(
        ("muster", "cash_dm_skill"), rules.muster.cash_dm_skill, lexicon.skills.match
    )
    for table, skills in (("lessons", rules.lessons), ("favour", rules.favour)):
        yield from key_faults((table,), skills, lexicon.skills.match)
    for name, benefit in rules.benefits.items():
        path = ("benefits", name, "choose_from")
        yield from list_faults(path, benefit.choose_from, lexicon.skills_and_cascades.match)
    if rules.terms.injury_years > rules.terms.years:
        yield ("terms", "years"), "a term's years must be at least its injury_years"


def _career(
    rules: ClassicRules, lexicon: Lexicon, path: KeyPath, career: CareerRule
) -> Iterator[Fault]:
    yield from word_faults((*path, "book"), career.book, spellings("book", rules.books).match)
    for table, row in career.skills:
        yield from list_faults((*path, "skills", table), row, lexicon.skill_cell)
    yield from list_faults((*path, "benefits"), career.benefits, lexicon.benefit_cell)
    for position, automatic in enumerate(career.automatic):
        where = (*path, "automatic", position)
        yield from word_faults(where, automatic.gain, lexicon.skill_cell)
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


def _draft(rules: ClassicRules) -> Iterator[Fault]:
    drafted: dict[int, str] = {}
    for key, career in rules.careers.items():
        if career.draft and drafted.setdefault(career.draft, key) != key:
            message = f"{drafted[career.draft]} has draft number {career.draft} too"
            yield ("careers", key, "draft"), f"{message}; give one of them 'draft: null'"
    if missing := [str(face) for face in range(1, 7) if face not in drafted]:
        yield ("careers",), f"no career has draft number {', '.join(missing)}"


def _cascades(rules: ClassicRules, lexicon: Lexicon) -> Iterator[Fault]:
    skills = {fold(skill) for skill in lexicon.about}
    lists: list[tuple[KeyPath, list[str], str]] = [
        (("cascades", name), members, "") for name, members in rules.cascades.items()
    ]
    lists += [(("groups", name), members, "") for name, members in rules.groups.items()]
    for key, book in rules.books.items():
        for name, members in book.cascades.items():
            yield from word_faults(("books", key, "cascades", name), name, lexicon.cascades.match)
            lists.append((("books", key, "cascades", name), members, key))
    for path, members, key in lists:
        strangers = list(list_faults(path, members, lexicon.skills_and_cascades.match))
        yield from strangers
        if fold(str(path[-1])) in skills:
            yield path, f"'{path[-1]}' is the name of both a skill and a list of skills"
        elif not strangers and not lexicon.leaves(members, key):
            yield path, f"'{path[-1]}' runs in a circle and never reaches a skill"


def _weapons(rules: ClassicRules, lexicon: Lexicon) -> Iterator[Fault]:
    for name, weapon in rules.weapons.items():
        path = ("weapons", name)
        if weapon.skill:
            yield from word_faults((*path, "skill"), weapon.skill, lexicon.skills.match)
        if weapon.single_shots_as:
            where = (*path, "single_shots_as")
            yield from word_faults(where, weapon.single_shots_as, lexicon.weapons.match)
        if weapon.joins:
            yield from word_faults((*path, "joins"), weapon.joins, lexicon.cascades.match)
        for key, dms, columns in (
            ("range_dms", weapon.range_dms, rules.range_bands),
            ("armour_dms", weapon.armour_dms, rules.armour),
        ):
            ours = weapon.book and len(dms) == _USUAL_COLUMNS[key]
            if dms and len(dms) != len(columns) and not ours:
                yield (*path, key), f"{name}: {key} needs a figure for each of {', '.join(columns)}"
