"""GURPS's equipment, for the shared shopping."""

from collections.abc import Iterable, Mapping

from travsheet.equipment import catalogue
from travsheet.equipment.outfitter import Outfitter
from travsheet.equipment.rules import ItemRule
from travsheet.systems.gurps.model import GurpsRules


def outfitter(rules: GurpsRules, weapon_skills: Mapping[str, Iterable[str]]) -> Outfitter:
    items = [
        catalogue.goods(name, ItemRule.model_construct(), armour=True) for name in rules.armour
    ]
    for name, rule in rules.weapons.items():
        ranged = rule.skill.startswith(("Guns", "Beam Weapons"))
        items.append(catalogue.weapon(name, rule, sorted(weapon_skills[name]), ranged=ranged))
    return Outfitter(catalogue.Catalogue(items, rules.aliases), rules.shopping, unit="lb")
