"""A dense table of many characters, and its index of skills."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from travsheet.blocks import Banner, Column, Footer, Group, Part, Prose, Rich, Span, Table, stacked
from travsheet.careers.sheet import skill_line, unrated_skills
from travsheet.engine.character import Character
from travsheet.engine.wording import count, dotted, unbroken
from travsheet.game.profile import Profile
from travsheet.game.system import Sections

_LEAST_EMS_FOR_COLUMNS = 52
_MANY_LETTERS = 150  # of skills, for each character


class RosterEntry(NamedTuple):
    name: str
    standing: str
    code: str
    age: str
    skills: str
    money: str
    code_label: str
    levels: tuple[tuple[str, int], ...]


def roster_entry(character: Character, profile: Profile) -> RosterEntry:
    standing = dotted(profile.standing, "" if character.alive else "dead")
    skills = filter(None, [skill_line(profile.skills), *unrated_skills(character, profile)])
    worn = character.armour and f"wears {character.armour}"
    if profile.code_unit:  # the code does not give the scores
        scores = [unbroken(f"{stat.key.upper()} {stat.value}") for stat in profile.stats]
        standing = "\n".join(filter(None, [standing, "  ".join(scores)]))
    return RosterEntry(
        character.name,
        standing,
        profile.code,
        "" if character.age is None else str(character.age),
        "; ".join(filter(None, [", ".join(skills), worn])),
        profile.money,
        profile.code_label,
        tuple([(skill.name, skill.level) for skill in profile.skills]),
    )


def roster(entries: Sequence[RosterEntry], foot: Footer, ems: float) -> Part:
    """`ems` is the width of the page, in its small type."""
    number = Column("#", 0.9 + 0.55 * len(str(len(entries))), voice="muted")
    code = "/".join(dict.fromkeys(entry.code_label for entry in entries))
    wordy = sum(len(entry.skills) for entry in entries) > _MANY_LETTERS * len(entries)
    table = (_narrow if wordy or ems < _LEAST_EMS_FOR_COLUMNS else _wide)(entries, number, code)
    banner = Banner("Roster", count(len(entries), "character"), size="compact")
    sections: Sections = {"banner": banner, "roster": table}
    if index := _skill_index(entries):
        sections["index"] = Prose("Index by skill", index, "the best first", "small")
    return Part(sections, stacked(*sections), banner, foot, ((0, "Roster"),))


def _wide(entries: Sequence[RosterEntry], number: Column, code: str) -> Table:
    columns = (
        number,
        Column("Name", 8, 1, voice="strong"),
        Column("Career", 7, 1, voice="aside"),
        Column(code, 4.3, voice="code"),
        Column("Age", 2.8, align="centre"),
        Column("Skills", 11, 6, voice="fine"),
        Column("Money", 4.9, align="right", voice="aside"),
    )
    rows = [
        (str(at), one.name, one.standing, one.code, one.age, one.skills, one.money)
        for at, one in enumerate(entries, 1)
    ]
    return Table("", columns, (Group(tuple(rows)),), size="small")


def _narrow(entries: Sequence[RosterEntry], number: Column, code: str) -> Table:
    columns = (number, Column("Name", 10.5, 0.2), Column(f"{code}, age, money and skills", 13, 3))
    rows = []
    for at, one in enumerate(entries, 1):
        facts = dotted(one.age and unbroken(f"age {one.age}"), one.money)
        who = Span(one.name, "strong"), Span(f"\n{one.standing}", "aside")
        what = Span(one.code, "code"), Span(f"  {facts}", "aside"), Span(f"\n{one.skills}", "fine")
        rows.append((str(at), who, what))
    return Table("", columns, (Group(tuple(rows)),), size="small")


def _skill_index(entries: Sequence[RosterEntry]) -> tuple[Rich, ...]:
    holders: defaultdict[str, defaultdict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    for number, entry in enumerate(entries, 1):
        for skill, level in entry.levels:
            holders[skill][level].append(f"#{number}")
    index: list[Rich] = []
    for skill in sorted(holders, key=str.casefold):
        spans = [Span(skill, "bold")]
        for level, numbers in sorted(holders[skill].items(), reverse=True):
            spans += [Span(f"   level\xa0{level}\xa0", "tag"), Span(" ".join(numbers), "aside")]
        index.append(tuple(spans))
    return tuple(index)
