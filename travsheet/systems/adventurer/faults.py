"""What can be wrong between one adventurer table and another."""

from collections.abc import Iterator
from functools import partial

from travsheet.careers.cells import spellings
from travsheet.careers.faults import key_faults, list_faults, word_faults
from travsheet.careers.several.faults import career_faults, gap_faults, read_peaceful, shared_faults
from travsheet.files.models import Fault
from travsheet.systems.adventurer.cells import Reader
from travsheet.systems.adventurer.model import AdventurerRules


def faults(rules: AdventurerRules) -> Iterator[Fault]:
    reader, skill = Reader(rules), spellings("skill", rules.skills).match
    yield from shared_faults(rules, reader, rules.careers, rules.weapons)
    for name, homeland in rules.homelands.items():
        yield from list_faults(("homelands", name, "skills"), homeland.skills, skill)
    for name, arm in rules.weapons.items():
        yield from word_faults(("weapons", name, "skill"), arm.skill, skill)
    yield from key_faults(("spells",), rules.spells, skill)
    yield from gap_faults("reputation", rules.reputation, 1)
    for art, levels in rules.spells.items():
        for level in levels.keys() - rules.casting.keys():
            yield ("spells", art, str(level)), f"'casting' has no level {level}"
    for key, career in rules.careers.items():
        path = ("careers", key)
        yield from career_faults(reader, path, career, commissions=career.commission is not None)
        yield from list_faults((*path, "events"), career.events, partial(read_peaceful, reader))
        yield from list_faults((*path, "mishaps"), career.mishaps, reader.row)
