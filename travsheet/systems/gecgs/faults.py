"""What can be wrong between the year-by-year tables and the classic ones."""

from collections.abc import Iterator

from travsheet.careers.cells import spellings
from travsheet.careers.faults import key_faults
from travsheet.files.models import Fault
from travsheet.systems.classic import faults as classic
from travsheet.systems.gecgs.model import GENERAL, GecgsRules


def faults(rules: GecgsRules) -> Iterator[Fault]:
    yield from classic.faults(rules)
    career = spellings("career", [GENERAL, *rules.careers]).match
    yield from key_faults(("decorations",), rules.decorations, career)
    yield from key_faults(("missions",), rules.missions, career)
    for band, lines in rules.missions[GENERAL]:
        if not lines:
            yield ("missions", GENERAL, band), f"the general missions need {band} lines"
    if not rules.bands.hard <= rules.bands.routine <= rules.bands.quiet:
        yield ("bands",), "bands: hard, routine and quiet must begin in that order"
