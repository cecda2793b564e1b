"""Foundry actors, against figures worked by hand from the rules."""

import json
import re

import pytest

import travsheet
from travsheet.game.registry import NAMES

ILSA = """
name: Ilsa Varrow
career: marines
characteristics: 68A9B7
skills: Cutlass-2, Revolver-1
"""


@pytest.fixture
def actor(run, put):
    def actor(text):
        put("one.yaml", text)
        data = json.loads(run("print one.yaml --format foundry").data)
        return data["system"], {item["name"]: item for item in data["items"]}

    return actor


def some(item, *keys):
    return [item["system"].get(key) for key in keys]


def test_a_gun_has_its_dms_weight_price_and_ammunition(actor):
    _, items = actor(ILSA + "possessions: [Revolver, 3 Revolver Reloads]")
    skill, loads = items["Gun Combat (Revolver)"], items["Revolver Reload"]
    assert items["Revolver"]["system"] == {
        "quantity": 1,
        "equipped": "equipped",
        "weight": 900,
        "price": 150,
        "techLevel": 4,
        "damage": "3d6",
        "skill": skill["_id"],
        "associatedSkillName": "Gun Combat (Revolver)",
        "handlingModifiers": "DEX 6/-2 9/+1",
        "rateOfFire": "1",
        "rangeBand": "revolver",
        "magazineSize": 6,
        "ammo": 6,
        "magazineCost": 5,
        "consumables": [loads["_id"]],
        "useConsumableForAttack": loads["_id"],
    }
    assert loads["type"] == "consumable"
    assert some(loads, "quantity", "weight", "price", "currentCount", "max") == [4, 100, 5, 6, 6]


def test_wounds_and_spent_ammunition_carry_over(actor):
    gear = "possessions: [Submachine Gun, 2 Magazines]\nwounds: {end: 3}\npsi: 9\nspecies: Vargr\n"
    system, items = actor(
        ILSA + gear + "spent: {Submachine Gun shots: 2, Submachine Gun spares: 1}"
    )
    assert some(items["Submachine Gun Magazine"], "quantity", "currentCount") == [2, 30 - 2 * 4]
    assert system["characteristics"]["endurance"] == {"value": 10, "damage": 3}
    assert (system["characteristics"]["psionicStrength"], system["species"]) == (
        {"value": 9},
        "Vargr",
    )


@pytest.mark.parametrize(
    ("keys", "weapon", "untrained", "with_the_weapon"),
    [
        ("", "Rifle", -3, 0),
        ("", "Hands", -3, 0),
        ("", "Long Bow", -3, -5),
        (", Jack-of-all-Trades-1", "Rifle", 0, 0),
    ],
)
def test_a_weapon_that_they_never_learned_throws_as_the_sheet_does(
    actor, keys, weapon, untrained, with_the_weapon
):
    system, items = actor(f"{ILSA.strip()}{keys}\npossessions: [Rifle, Long Bow]")
    skill = items["Untrained"]
    assert skill["flags"] == {"twodsix": {"untrainedSkill": True}}
    assert system["untrainedSkill"] == items[weapon]["system"]["skill"] == skill["_id"]
    assert skill["system"]["value"] == untrained and "Jack-of-all-Trades" not in items
    assert untrained + items[weapon]["system"]["skillModifier"] == with_the_weapon


def test_only_what_is_worn_is_equipped_and_armour_has_its_column(actor):
    _, items = actor(ILSA + "armour: Cloth\npossessions: [Jack, {name: Vacc Suit, stowed: yes}]")
    assert {items[name]["type"] for name in ("Cloth", "Jack", "Vacc Suit")} == {"armor"}
    assert [
        some(items[name], "armorType", "equipped") for name in ("Cloth", "Jack", "Vacc Suit")
    ] == [
        ["cloth", "equipped"],
        ["jack", "backpack"],
        ["cloth", "base"],
    ]


def test_a_weapon_that_twodsix_lacks_brings_its_own_tables(actor):
    _, items = actor(ILSA + "possessions: [Assault Rifle, Sling, Automatic Rifle, Submachine Gun]")
    rates = [
        some(items[name], "rangeBand", "rateOfFire")
        for name in ("Automatic Rifle", "Submachine Gun")
    ]
    assert rates == [["autoRifle", "1/4"], ["submachinegun", "0/4"]]
    assert some(items["Assault Rifle"], "rangeBand", "rateOfFire") == ["custom", "1/4"]
    rifle, sling = (items[name]["system"]["customCT"] for name in ("Assault Rifle", "Sling"))
    assert (rifle["range"]["medium"], rifle["armor"]["cloth"]) == ("-1/2", "-3/-1")
    assert list(sling["range"].values()) == ["-1", "3", "0", "-99", "-99"]
    assert items["Sling"]["system"]["handlingModifiers"] == "STR 3/-2 11/+1"  # her lower score


def test_house_rules_for_a_weapon_reach_foundry(actor):
    rules = "rules: [{weapons: {Cutlass: {range_dms: [1, 1, null, null, null]}}}]"
    _, items = actor(f"{ILSA}possessions: [Cutlass]\n{rules}")
    assert items["Cutlass"]["system"]["customCT"]["range"]["close"] == "1"


def test_a_thing_that_the_rules_lack_keeps_its_count_weight_and_note(actor):
    _, items = actor(ILSA + "possessions: [{name: Idol, count: 2, weight: 1.5 kg, note: <hot>}]")
    assert some(items["Idol"], "quantity", "weight", "description") == [
        2,
        1500,
        "<p>&lt;hot&gt;</p>",
    ]


def test_an_adventurers_armour_has_points_and_weights_are_in_kilograms(actor):
    gear = "armour: Mail Shirt\npossessions: [Broadsword, {name: Idol, weight: 10 lb}]"
    _, items = actor(f"system: adventurer\nname: Bram\ncharacteristics: 999999\n{gear}")
    assert (items["Mail Shirt"]["type"], some(items["Mail Shirt"], "armor")) == ("armor", [4])
    assert some(items["Idol"], "weight") == [4.536]
    assert some(items["Broadsword"], "rangeBand", "skill") == ["none", items["Untrained"]["_id"]]


@pytest.mark.parametrize(
    ("system", "ruleset"), [("classic", "Classic Traveller"), ("adventurer", "Cepheus Engine")]
)
def test_the_ruleset_to_choose_is_named(run, system, ruleset):
    said = run(f"roll -n 2 --system {system} --format foundry --split actors").err
    assert said.count(f"ruleset to {ruleset}") == 1


@pytest.mark.parametrize("system", [name for name in NAMES if name != "gurps"])
def test_every_weapon_of_a_rolled_actor_can_attack(system):
    characters = travsheet.roll(25, system=system, seed="a", equip=True)
    files = travsheet.export_characters(characters, format="foundry", split="actors").files
    for character, file in zip(characters, files, strict=True):
        items = json.loads(file.read_bytes())["items"]
        kinds = {item["_id"]: item["type"] for item in items}
        assert len(kinds) == len(items) and all(re.fullmatch(r"[a-z\d]{16}", key) for key in kinds)
        for weapon in [item["system"] for item in items if item["type"] == "weapon"]:
            assert re.fullmatch(r"\d+d6([+-]\d+)?", weapon["damage"])
            assert kinds[weapon["skill"]] == "skills"
            assert {kinds[key] for key in weapon.get("consumables", ())} <= {"consumable"}
        worn = [i for i in items if i["type"] == "armor" and i["system"]["equipped"] == "equipped"]
        assert len(worn) == bool(character.armour)
        owned = sum(item["system"].get("quantity", 0) for item in items)
        assert owned >= sum(possession.count for possession in character.possessions)
