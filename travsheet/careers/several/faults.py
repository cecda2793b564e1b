"""What can be wrong between the tables that these systems share."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from travsheet.careers.cells import spellings
from travsheet.careers.faults import list_faults, word_faults
from travsheet.careers.several.cells import FORFEIT, PRISON, BaseReader
from travsheet.careers.several.model import BaseCareerRule, BaseRules
from travsheet.files.loader import KeyPath
from travsheet.files.models import Fault


def shared_faults(
    rules: BaseRules, reader: BaseReader, careers: Iterable[str], weapons: Iterable[str]
) -> Iterator[Fault]:
    for section, effects in reader.sections.items():  # a cell is a bare name, so it has one meaning
        for name in [name for name in effects if reader.words.find(name) != effects[name]]:
            yield (section, name), f"'{name}' already means something else in the tables"
    for key, read in (
        ("money_dm_skill", spellings("skill", rules.skills).match),
        ("always_open", spellings("career", careers).match),
        ("unarmed", spellings("weapon", weapons).match),
    ):
        yield from word_faults(("procedure", key), getattr(rules.procedure, key), read)
    member = spellings("skill", [*rules.groups, *rules.skills]).match
    for name, members in rules.groups.items():
        yield from list_faults(("groups", name), members, member)
        if not rules.groups.keys().isdisjoint(reader.sections["groups"][name].names):
            yield ("groups", name), f"'{name}' holds a group that holds itself"
    yield from gap_faults("aging", rules.aging, min(rules.aging))
    for at, injury in enumerate(rules.injuries):
        if injury.only and max(len(injury.losses), len(injury.otherwise)) > len({*injury.only}):
            yield ("injuries", at, "only"), "only: name a characteristic for each loss"


def gap_faults(name: str, rows: Mapping[int, object], first: int) -> Iterator[Fault]:
    if gaps := [row for row in range(first, max(rows)) if row not in rows]:
        yield (name,), f"{name}: there is no row {gaps[0]}"


def career_faults(
    reader: BaseReader, path: KeyPath, career: BaseCareerRule, *, commissions: bool
) -> Iterator[Fault]:
    if commissions and len(career.ranks) < 2:
        yield (*path, "ranks"), "ranks: a career with a commission needs ranks 0 and 1"
    cell = partial(read_peaceful, reader, has_words=False)
    for table, cells in career.skills:
        yield from list_faults((*path, "skills", table), cells, cell)
    yield from list_faults((*path, "benefits"), career.benefits, cell)
    yield from list_faults((*path, "ranks"), career.ranks, partial(read_peaceful, reader))


def read_peaceful(reader: BaseReader, line: str, *, has_words: bool = True) -> None:
    """Any row or cell but a mishap's."""
    for effect in reader.row(line).effects if has_words else reader.cell(line):
        if effect.kind in (FORFEIT, PRISON):
            raise ValueError(f"'{effect.kind}' is only for a mishap")
