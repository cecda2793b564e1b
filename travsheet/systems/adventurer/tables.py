"""The rules as the dice loop wants them: read once for each game."""

from functools import cached_property

from travsheet.careers.several.tables import BaseTables, TermCareer, raised, words_of
from travsheet.careers.tables import Throw
from travsheet.equipment.outfitter import Outfitter
from travsheet.files.words import match
from travsheet.game.system import Options, Vocabulary
from travsheet.systems.adventurer.cells import Reader
from travsheet.systems.adventurer.equipment import outfitter
from travsheet.systems.adventurer.model import AdventurerRules, CareerRule, Procedure


class Career(TermCareer):
    rule: CareerRule

    def __init__(self, key: str, rule: CareerRule, reader: Reader, always_open: bool) -> None:
        targets = (None if always_open else rule.entry, rule.commission, rule.advancement)
        throws = [Throw(target) if target else None for target in targets]
        super().__init__(key, rule, reader, Throw(rule.survival), throws)

    def can_give(self, wanted: frozenset[str]) -> bool:
        tales = (self.reader.row(line).effects for line in (*self.rule.events, *self.rule.mishaps))
        return bool(self.lessons(wanted)) or not wanted.isdisjoint(raised(tales))


class Tables(BaseTables):
    rules: AdventurerRules
    procedure: Procedure
    careers: dict[str, Career]

    def __init__(self, rules: AdventurerRules, options: Options) -> None:
        self.rules, self.procedure = rules, rules.procedure
        self.reader = reader = Reader(rules)
        self.max_terms, self.max_rep = rules.procedure.max_terms, max(rules.reputation)
        self.always_open = match("career", rules.procedure.always_open, rules.careers)
        self.careers = {
            key: Career(key, rule, reader, key == self.always_open)
            for key, rule in rules.careers.items()
        }
        self.weapon_skills = {name: reader.spell(arm.skill) for name, arm in rules.weapons.items()}
        self.bare_hands = reader.spell(rules.procedure.unarmed)
        # What each weapon that can be carried needs.
        self.arms = {name: a.needs for name, a in rules.weapons.items() if name != self.bare_hands}
        self.childhoods = [
            (name, list(dict.fromkeys(map(reader.spell, land.skills))))
            for name, land in rules.homelands.items()
        ]

    @cached_property
    def outfitter(self) -> Outfitter:
        return outfitter(self.rules, self.weapon_skills, self.bare_hands)


def vocabulary(tables: Tables) -> Vocabulary:
    armour = [name for name, gear in tables.rules.goods.items() if gear.stops]
    return words_of(tables, map(tables.weapon_skills.__getitem__, tables.arms), armour)
