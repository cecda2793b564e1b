"""The sheet's sections, and the referee's table of weapons against armour."""

import zlib
from collections import Counter
from collections.abc import Mapping, Sequence

from travsheet.blocks import Block, Column, Group, Ribbon, Ribbons, Table, Tips
from travsheet.careers.sheet import biography, goods, score_row, skill_table, weapon_table
from travsheet.engine.character import Character
from travsheet.engine.wording import signed
from travsheet.game.profile import Profile
from travsheet.game.system import PartyMember, Sections
from travsheet.systems.classic.profile import HANDS
from travsheet.systems.classic.story import Story
from travsheet.systems.classic.tables import Tables

_WEAPON_HINT = (
    "skill, Strength or Dexterity, and range are already added up; armour is the referee’s"
)
_HOW_TO_PLAY = Tips(
    "How to play",
    (
        (
            "To do something risky",
            "Roll two dice and add a skill that fits. The referee names the number to reach; "
            "8 is usual.",
        ),
        (
            "To attack",
            "Roll two dice and add your weapon’s figure for the range. An 8 or more hits; "
            "then roll its damage (2D is two dice).",
        ),
        (
            "When you are hurt",
            "Cross off boxes above. One score at zero: unconscious. Two: badly wounded. "
            "All three: dead.",
        ),
    ),
)
_PATTERNS = 12


def sheet(tables: Tables, character: Character, profile: Profile) -> Sections:
    return sheet_sections(tables, character, profile, Story(tables, character).told(profile), {})


def sheet_sections(
    tables: Tables, character: Character, profile: Profile, story: str, levels: Mapping[str, int]
) -> Sections:
    """`levels` gives the level of each decoration that the rules know."""

    def about(item: str) -> str:
        name = tables.lexicon.benefits.find(item)
        return tables.rules.benefits[name].about if name else ""

    title = "Who you are" if character.alive else "Who you were"
    sections: Sections = {
        "characteristics": score_row(profile),
        "skills": skill_table(profile),
        "biography": biography(character, story, title),
        "goods": goods(character, profile, about),
        "weapons": weapon_table(profile, _WEAPON_HINT),
        "how_to_play": _HOW_TO_PLAY,
    }
    if character.decorations:
        sections["decorations"] = _ribbons(character.decorations, levels)
    return sections


def _ribbons(decorations: Sequence[str], levels: Mapping[str, int]) -> Ribbons:
    """The highest first. A decoration that the rules do not know takes a pattern from its name."""
    ribbons = []
    for name, won in sorted(Counter(decorations).items(), key=lambda d: -levels.get(d[0], 0)):
        level = levels.get(name)
        pattern = level or _PATTERNS + zlib.crc32(name.encode()) % _PATTERNS
        label = f"{name} ×{won}" if won > 1 else name
        ribbons.append(Ribbon(label, pattern, f"level {level}" if level else ""))
    return Ribbons("Decorations", tuple(ribbons))


def referee(tables: Tables, party: Sequence[PartyMember]) -> Block | None:
    rules = tables.rules
    bearers: dict[str, list[str]] = {}
    for member in party:
        for weapon in member.profile.weapons:
            name = member.short_name if weapon.carried else f"({member.short_name})"
            bearers.setdefault(weapon.name, []).append(name)
    rows = tuple(
        (
            name,
            "everyone" if name == HANDS else ", ".join(bearers[name]),
            rule.damage,
            *map(signed, rule.armour_dms),
        )
        for name, rule in reversed(rules.weapons.items())
        if name in bearers and rule.armour_dms
    )
    if not rows:
        return None
    columns = (
        Column(width=8.5, grow=0.5, voice="strong"),
        Column("Carried (or known) by", 7, 2, voice="aside"),
        Column("Damage", 4.4, 0.4, "centre", "bold"),
        *(Column(name, 3.4, 0.4, "centre") for name in rules.armour),
    )
    hint = "add to the player’s throw, for what the target wears"
    return Table("Weapons against armour", columns, (Group(rows),), hint, size="small")
