"""What can be wrong between one table and another."""

from collections.abc import Iterator

from travsheet.careers.cells import spellings
from travsheet.careers.faults import key_faults, list_faults, word_faults
from travsheet.careers.several.faults import career_faults, shared_faults
from travsheet.files.models import Fault
from travsheet.systems.cepheus.model import SPECIES, CepheusRules
from travsheet.systems.cepheus.tables import Reader


def faults(rules: CepheusRules) -> Iterator[Fault]:
    reader, skill = Reader(rules), spellings("skill", rules.skills).match
    yield from shared_faults(rules, reader, rules.careers, rules.weapons)
    for key in ("unskilled_eased_by", "thrown_skill"):
        yield from word_faults(("procedure", key), getattr(rules.procedure, key), skill)
    cascade = spellings("skill", [*rules.groups, *rules.skills]).match
    for key in ("law_levels", "trade_codes", "education"):
        yield from list_faults((key,), getattr(rules, key), cascade)
    yield from list_faults(("draft",), rules.draft, spellings("career", rules.careers).match)
    yield from list_faults(("mishaps",), rules.mishaps, reader.row)
    yield from key_faults(("species",), rules.species, spellings("species", SPECIES).match)
    trait, care = spellings("trait", rules.traits), spellings("kind of care", rules.medical_bills)
    for name, species in rules.species.items():
        yield from list_faults(("species", name, "traits"), species.traits, trait.match)
    inborn = {name: own.skill for name, own in rules.traits.items() if own.skill}
    yield from list_faults(("traits",), inborn, skill)
    difficulty = spellings("difficulty", [*rules.difficulties, "-"]).match
    for name, row in rules.range_classes.items():
        yield from list_faults(("range_classes", name), row, difficulty)
    reach = spellings("range class", rules.range_classes).match
    for name, arm in rules.weapons.items():
        yield from list_faults(("weapons", name, "skills"), arm.skills, skill)
        yield from word_faults(("weapons", name, "range"), arm.range, reach)
    for key, career in rules.careers.items():
        path = ("careers", key)
        yield from career_faults(reader, path, career, commissions=bool(career.commission))
        yield from word_faults((*path, "medical"), career.medical, care.match)
