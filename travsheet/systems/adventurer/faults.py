"""What can be wrong between one adventurer table and another."""

from collections.abc import Iterator
from functools import partial

from travsheet.careers.cells import spellings
from travsheet.careers.faults import key_faults, list_faults, word_faults
from travsheet.files.loader import KeyPath
from travsheet.files.models import Fault
from travsheet.systems.adventurer.cells import FORFEIT, PRISON, Reader
from travsheet.systems.adventurer.model import AdventurerRules, CareerRule


def faults(rules: AdventurerRules) -> Iterator[Fault]:
    reader = Reader(rules)
    for section, effects in reader.sections.items():  # a cell is a bare name, so it has one meaning
        for name in [name for name in effects if reader.words.find(name) != effects[name]]:
            yield (section, name), f"'{name}' already means something else in the tables"
    yield from _names(rules)
    yield from _tables(rules)
    for key, career in rules.careers.items():
        yield from _career(reader, ("careers", key), career)


def _names(rules: AdventurerRules) -> Iterator[Fault]:
    skill, steps = spellings("skill", rules.skills).match, rules.procedure
    for key, read in (
        ("money_dm_skill", skill),
        ("always_open", spellings("career", rules.careers).match),
        ("unarmed", spellings("weapon", rules.weapons).match),
    ):
        yield from word_faults(("procedure", key), getattr(steps, key), read)
    for name, skills in rules.groups.items():
        yield from list_faults(("groups", name), skills, skill)
    for name, homeland in rules.homelands.items():
        yield from list_faults(("homelands", name, "skills"), homeland.skills, skill)
    for name, arm in rules.weapons.items():
        yield from word_faults(("weapons", name, "skill"), arm.skill, skill)
    yield from key_faults(("spells",), rules.spells, skill)


def _tables(rules: AdventurerRules) -> Iterator[Fault]:
    for name, rows, first in (
        ("aging", rules.aging, min(rules.aging)),
        ("reputation", rules.reputation, 1),
    ):
        if gaps := [row for row in range(first, max(rows)) if row not in rows]:
            yield (name,), f"{name}: there is no row {gaps[0]}"
    for at, injury in enumerate(rules.injuries):
        if injury.only and max(len(injury.losses), len(injury.otherwise)) > len({*injury.only}):
            yield ("injuries", at, "only"), "only: name a characteristic for each loss"
    for skill, levels in rules.spells.items():
        for level in levels.keys() - rules.casting.keys():
            yield ("spells", skill, str(level)), f"'casting' has no level {level}"


def _career(reader: Reader, path: KeyPath, career: CareerRule) -> Iterator[Fault]:
    def read(line: str, *, has_words: bool) -> None:
        for effect in reader.row(line).effects if has_words else reader.cell(line):
            if effect.kind in (FORFEIT, PRISON):
                raise ValueError(f"'{effect.kind}' is only for a mishap")

    if career.commission is not None and len(career.ranks) < 2:
        yield (*path, "ranks"), "ranks: a career with a commission needs ranks 0 and 1"
    cell, row = partial(read, has_words=False), partial(read, has_words=True)
    for table, cells in career.skills:
        yield from list_faults((*path, "skills", table), cells, cell)
    for key, reading in (
        ("benefits", cell),
        ("ranks", row),
        ("events", row),
        ("mishaps", reader.row),
    ):
        yield from list_faults((*path, key), getattr(career, key), reading)
