"""Adventurer's equipment, for the shared shopping."""

from collections.abc import Mapping

from travsheet.equipment import catalogue
from travsheet.equipment.outfitter import UNUSABLE, Outfitter
from travsheet.systems.adventurer.model import AdventurerRules, meets


def outfitter(rules: AdventurerRules, weapon_skills: Mapping[str, str], hands: str) -> Outfitter:
    items = [catalogue.goods(name, g, armour=bool(g.stops)) for name, g in rules.goods.items()]
    items += [
        catalogue.weapon(
            name, arm, [weapon_skills[name]], ranged="pace" in arm.reach, needs=arm.needs
        )
        for name, arm in rules.weapons.items()
        if name != hands
    ]
    return Outfitter(
        catalogue.Catalogue(items, rules.aliases),
        rules.shopping,
        handling=lambda hero, item: 0 if meets(hero.characteristics, item.rule.needs) else UNUSABLE,
    )
