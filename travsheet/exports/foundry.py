"""An actor for the twodsix system of Foundry VTT."""

import html
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from travsheet.careers.sheet import wanting
from travsheet.engine.character import Character
from travsheet.engine.wording import count, sentence
from travsheet.exports import phrases
from travsheet.exports.frames import Frame, refuse_without_upp
from travsheet.files.errors import UserError
from travsheet.game.profile import Profile, Weapon
from travsheet.game.setup import game_of
from travsheet.game.system import Game

Item = dict[str, Any]

# Without these, Foundry takes the data for that of a far older version.
_VERSIONS = {"coreVersion": "14.361", "systemId": "twodsix", "systemVersion": "7.5.2"}
_ID_LENGTH = 16
_CHARACTERISTICS = {
    "str": "strength",
    "dex": "dexterity",
    "end": "endurance",
    "int": "intelligence",
    "edu": "education",
    "soc": "socialStanding",
    "psi": "psionicStrength",
}
_CASCADES = ("Blade Combat", "Gun Combat")
_NAMED_ALIKE = (
    "Club", "Dagger", "Blade", "Foil", "Cutlass", "Sword", "Broadsword", "Bayonet", "Spear",
    "Halberd", "Pike", "Cudgel", "Revolver", "Carbine", "Rifle", "Shotgun",
)  # fmt: skip
_RANGE_BANDS = {name: name.lower() for name in _NAMED_ALIKE} | {
    "Body Pistol": "bodyPistol",
    "Automatic Pistol": "autoPistol",
    "Automatic Rifle": "autoRifle",
    "Submachine Gun": "submachinegun",
    "Laser Carbine": "laserCarbine",
    "Laser Rifle": "laserRifle",
}


def frame(game: Game, count: int) -> Frame:
    refuse_without_upp(game, "foundry")
    if count > 1:
        raise UserError("--format foundry holds one actor a file; add --split DIR for several")
    return Frame()


def actor(character: Character) -> bytes:
    game = game_of(character)
    profile = game.profile(character)
    record = {
        "name": character.name,
        "type": "traveller",
        "system": _particulars(character, profile),
        "items": _items(game, character, profile),
        "effects": [],
        "prototypeToken": {"name": character.name},
        "_stats": _VERSIONS,
    }
    return (json.dumps(record, ensure_ascii=False, indent=2) + "\n").encode()


def _particulars(character: Character, profile: Profile) -> dict[str, Any]:
    # twodsix reads a leading sign as a change, so money owed goes under debt.
    money = {"cash": max(character.cash, 0), "pension": max(character.pension, 0)}
    if character.cash < 0:
        money["debt"] = -character.cash
    remarks = [f"{name}: {note}" for name, note in dict.fromkeys(character.possessions) if note]
    particulars = {
        "characteristics": {
            name: {"value": max(character.characteristics.get(stat, 0), 0)}
            for stat, name in _CHARACTERISTICS.items()
        },
        "age": None if character.age is None else {"value": character.age},
        "gender": (character.gender or "").capitalize(),
        "homeWorld": character.home,
        "bio": _as_html(_biography(character, profile)),
        "notes": _as_html([character.notes, character.briefing, *character.ties, *remarks]),
        "finances": {key: str(amount) for key, amount in money.items()},
        "financeValues": money,
    }
    return {key: value for key, value in particulars.items() if value}


def _biography(character: Character, profile: Profile) -> Iterator[str]:
    """What the actor has no keys for."""
    terms = count(character.terms, "term") if character.terms else ""
    title = "" if profile.title == profile.rank else profile.title
    dead = "" if character.alive else phrases.DEAD
    standing = phrases.joined(" ", *phrases.standing(profile))
    yield sentence(phrases.joined(", ", standing, title, terms, dead))
    yield from map(sentence, [*phrases.other_scores(profile), *phrases.other_lists(profile)])
    yield sentence(phrases.counted(character.decorations))
    yield phrases.joined(" ", sentence(character.manner), wanting(character.want))


def _as_html(paragraphs: Iterable[str]) -> str:
    escaped = [html.escape(text, quote=False) for text in paragraphs if text]
    return "".join(f"<p>{text}</p>" for text in escaped).replace("\n", "<br>")


def _items(game: Game, character: Character, profile: Profile) -> list[Item]:
    items: list[Item] = []

    def add(prefix: str, name: str, kind: str, **system: object) -> Item:
        key = prefix + str(len(items) + 1).zfill(_ID_LENGTH - len(prefix))
        items.append({"_id": key, "name": name, "type": kind, "system": system})
        return items[-1]

    skills = {
        name: add("skill", _skill_name(game, name), "skills", value=level, characteristic="NONE")
        for name, level, _ in profile.skills
    }
    weapons = {weapon.name: weapon for weapon in profile.weapons if weapon.carried}
    for name, number in phrases.belongings(character).items():
        if weapon := weapons.get(name):
            figures = _weapon_figures(weapon, skills.get(weapon.skill))
            add("weapon", name, "weapon", quantity=number, equipped="equipped", **figures)
        else:
            place = "equipped" if name == character.armour else "backpack"
            add("gear", name, "equipment", quantity=number, equipped=place)
    return items


def _skill_name(game: Game, skill: str) -> str:
    groups = game.words.groups
    return next((f"{g} ({skill})" for g in _CASCADES if skill in groups.get(g, ())), skill)


def _weapon_figures(weapon: Weapon, skill: Item | None) -> dict[str, str]:
    figures = {
        "damage": re.sub(r"(\d)D6?", r"\1d6", weapon.damage.replace("−", "-")),
        "rangeBand": _RANGE_BANDS.get(weapon.name, "none"),
    }
    if skill:
        figures |= {"skill": skill["_id"], "associatedSkillName": skill["name"]}
    return {key: value for key, value in figures.items() if value}
