"""Many characters in little room: cards, and a roster with its index of skills."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from travsheet.blocks import (
    Banner,
    Block,
    Boxes,
    Card,
    Cell,
    Column,
    Footer,
    Group,
    Pair,
    Pairs,
    Part,
    Prose,
    Rich,
    Span,
    Table,
    stacked,
)
from travsheet.engine.character import Character
from travsheet.handouts.sheets import service_facts
from travsheet.systems.common.sheet import skill_line, wanting, weapon_figures
from travsheet.systems.common.wording import count, dotted, sentence
from travsheet.systems.profile import Profile, Stat
from travsheet.systems.system import Sections

_STAT_COLUMNS = (
    Column(width=2.4, voice="label"),
    Column(width=1.8, align="right", voice="bold"),
    Column(width=0.3),
    Column(width=13.8, grow=1),
    Column(width=2.7, voice="label"),
    Column(width=1.7, align="right", voice="bold"),
)


def _standing(profile: Profile) -> str:
    rank = profile.rank if profile.rank != profile.career else ""
    title = profile.title if profile.title != rank else ""
    return dotted(title, f"{profile.career} {rank}".strip())


def card(number: int, character: Character, profile: Profile) -> Card:
    kicker = dotted(_standing(profile), *service_facts(character))
    banner = Banner(character.name, kicker, "", profile.code, f"#{number}", size="card")
    lines: list[Rich] = []
    if profile.facts:
        lines.append(_labelled(profile.facts))
    skills = skill_line(profile.skills)
    lines.append((Span(skills, "strong"),) if skills else (Span("No skills", "muted"),))
    for label, entries in profile.lists:
        if entries:
            lines.append((Span(f"{label}  ", "aside"), Span(", ".join(entries))))
    top = (banner, _stat_table(profile.stats), Prose("", tuple(lines), size="small"))
    return Card(top, _card_foot(character, profile), banner._replace(kicker="continued"))


def _labelled(pairs: Sequence[tuple[str, str]]) -> tuple[Span, ...]:
    spans: list[Span] = []
    for label, value in pairs:
        spans += [Span(f"{'  ' * bool(spans)}{label}\xa0", "aside"), Span(value, "bold")]
    return tuple(spans)


def _stat_table(stats: Sequence[Stat]) -> Table:
    boxed = [(s.key, str(s.value), "", Boxes(s.boxes)) for s in stats if s.boxes]
    others = [(s.key, str(s.value)) for s in stats if not s.boxes]
    while len(others) > len(boxed) + 1:
        boxed.append((*others.pop(), "", Boxes(0)))
    rows = [
        (*(left or ("",) * 4), *(right or ("", ""))) for left, right in zip_longest(boxed, others)
    ]
    return Table("", _STAT_COLUMNS, (Group(tuple(rows)),), size="small", ruled=False)


def _card_foot(character: Character, profile: Profile) -> tuple[Block, ...]:
    armour = (Span("Armour  ", "aside"), Span(character.armour or "none"))
    pairs = [Pair(armour, (Span(profile.money),))]
    if colour := f"{sentence(character.manner)} {wanting(character.want)}".strip():
        pairs.append(Pair((Span(colour, "italic"),)))
    rest = Pairs("", tuple(pairs), size="small", ruled=False)
    if not profile.weapons:
        return (rest,)
    weapon = profile.weapons[0]
    row = ((Span(weapon.name, "bold"), Span(f"  {weapon.damage}")), *weapon_figures(weapon))
    columns = _weapon_columns(profile.weapon_headings)
    return Table("", columns, (Group((row,)),), size="small", ruled=False), rest


@cache
def _weapon_columns(headings: tuple[str, ...]) -> tuple[Column, ...]:
    figures = [
        Column((Span(heading, "caption"),), 0.7 + 0.4 * len(heading), 0.1, "centre", "bold")
        for heading in headings
    ]
    return Column((Span("Weapon", "caption"),), 8, 1), *figures


class RosterEntry(NamedTuple):
    row: tuple[Cell, ...]
    levels: tuple[tuple[str, int], ...]
    code_label: str


def roster_entry(number: int, character: Character, profile: Profile) -> RosterEntry:
    standing = _standing(profile) if character.alive else dotted(_standing(profile), "dead")
    skills = skill_line(profile.skills)
    worn = f"; wears {character.armour}" if character.armour else ""
    age = "" if character.age is None else str(character.age)
    row = (str(number), character.name, standing, profile.code, age, skills + worn, profile.money)
    return RosterEntry(row, tuple([(s.name, s.level) for s in profile.skills]), profile.code_label)


def roster(entries: Sequence[RosterEntry], foot: Footer) -> Part:
    columns = (
        Column("#", 0.9 + 0.55 * len(str(len(entries))), voice="muted"),
        Column("Name", 8, 1, voice="strong"),
        Column("Career", 7, 1, voice="aside"),
        Column("/".join(dict.fromkeys(e.code_label for e in entries)), 4.3, voice="code"),
        Column("Age", 2.8, align="centre"),
        Column("Skills", 11, 6, voice="fine"),
        Column("Money", 4.9, align="right", voice="aside"),
    )
    banner = Banner("Roster", count(len(entries), "character"), size="compact")
    sections: Sections = {
        "banner": banner,
        "roster": Table("", columns, (Group(tuple([e.row for e in entries])),), size="small"),
    }
    if index := _skill_index(entries):
        sections["index"] = Prose("Index by skill", index, "by level, the best first", "small")
    return Part(sections, stacked(*sections), banner, foot, ((0, "Roster"),))


def _skill_index(entries: Sequence[RosterEntry]) -> tuple[Rich, ...]:
    holders: defaultdict[str, defaultdict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    for number, entry in enumerate(entries, 1):
        for skill, level in entry.levels:
            holders[skill][level].append(str(number))
    index: list[Rich] = []
    for skill in sorted(holders, key=str.casefold):
        spans = [Span(skill, "bold")]
        for level, numbers in sorted(holders[skill].items(), reverse=True):
            spans += [Span(f"   level\xa0{level}\xa0", "tag"), Span(", ".join(numbers), "aside")]
        index.append(tuple(spans))
    return tuple(index)
