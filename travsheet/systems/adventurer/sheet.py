"""The sections of a hero's sheet, and the referee's table of who is known where."""

import re
from collections.abc import Sequence
from itertools import groupby

from travsheet.blocks import Block, Cell, Column, Group, Pair, Span, Stack, Table, Tips, Track
from travsheet.careers import sheet as common
from travsheet.careers.sheet import CANNOT
from travsheet.engine.character import Character
from travsheet.engine.possession import ISSUED
from travsheet.engine.wording import dotted, listed, signed
from travsheet.game.profile import Profile, Skill
from travsheet.game.system import PartyMember, Sections
from travsheet.systems.adventurer.cells import REP, split_hook
from travsheet.systems.adventurer.model import meets
from travsheet.systems.adventurer.profile import (
    hexes,
    needs_text,
    on_dice,
    reputation,
    spells,
    with_gear_spelt,
)
from travsheet.systems.adventurer.story import story
from travsheet.systems.adventurer.tables import Tables

_SPELL_COLUMNS = (
    Column(width=7.5, grow=0.1, voice="strong"),
    Column("Cast", 2.9, align="centre", voice="accent"),
    Column("Cost", 2.9, align="centre"),
    Column(width=12, grow=1, voice="muted"),
)
_SKILL_COLUMNS = (
    Column(width=6.9, grow=0.2, voice="lead"),
    Column(width=1.4, align="centre", voice="accent"),
    Column(width=12, grow=1, voice="aside"),
)
_ARTICLE = re.compile("^an? ")
_USE_COLUMNS = (
    Column(width=5.4, voice="strong"),
    Column(width=20, grow=1, voice="muted"),
    Column(width=4.4, grow=0.12, align="right", voice="bold"),
)
_KNOWN_COLUMNS = (
    Column(width=6, grow=0.5, voice="lead"),
    Column("Home", 6.5, 0.6),
    Column("Rep", 3.2, align="centre", voice="accent"),
    Column("Known within", 8, 0.8),
    Column("Standing", 6.6, align="centre", voice="bold"),
    Column("What follows them", 11, 2, voice="aside"),
)
_REACH_EMS = 4.7  # room for "150 paces"
_HOOK_COLUMNS = (Column(width=3.6, voice="strong"), Column(width=12, grow=1))


def sheet(tables: Tables, character: Character, profile: Profile) -> Sections:
    character = with_gear_spelt(tables, character)
    six = profile._replace(stats=tuple([stat for stat in profile.stats if stat.key != REP]))
    sections: dict[str, Block | None] = {
        "characteristics": common.score_row(six),
        "skills": _skills(profile),
        "spells": _spells(tables, character),
        "traits": _hooks(character),
        "biography": common.biography(character, story(tables, character)),
        "goods": _goods(tables, character, profile),
        "reputation": reputation_box(tables, character),
        "weapons": _weapons(tables, profile),
        "how_to_play": _how_to_play(tables),
    }
    return {name: block for name, block in sections.items() if block}


def _skills(profile: Profile) -> Table:
    """Skills at level 0 are many and add nothing, so they share a row."""
    skills = [skill for skill in profile.skills if skill.level]
    if basics := ", ".join([skill.name for skill in profile.skills if not skill.level]):
        skills.append(Skill("No penalty at", 0, basics))
    hint = "add the level; all together stop at Int + Edu"
    table = common.skill_table(profile._replace(skills=tuple(skills)), hint)
    return table._replace(columns=_SKILL_COLUMNS)


def _weapons(tables: Tables, profile: Profile) -> Table:
    """The Skill column shows the penalty for a weapon that the hero never learned."""
    unskilled = tables.procedure.unskilled_dm
    weapons = [
        weapon._replace(level=unskilled) if weapon.level is None and weapon.held else weapon
        for weapon in profile.weapons
    ]
    hint = "skill is counted; armour comes off damage"
    table = common.weapon_table(profile._replace(weapons=tuple(weapons)), hint)
    columns = [c._replace(width=_REACH_EMS) if c.heading == "Reach" else c for c in table.columns]
    return table._replace(columns=tuple(columns))


def _spells(tables: Tables, character: Character) -> Table | None:
    groups = [
        Group(tuple([(s.name, on_dice(s.need), str(s.cost), s.effect) for s in art]))
        for _, art in groupby(spells(tables, character), lambda spell: spell.skill)
    ]
    hint = "skill is counted; each try costs Endurance"
    return Table("Spells", _SPELL_COLUMNS, tuple(groups), hint, "small", False) if groups else None


def _hooks(character: Character) -> Table | None:
    rows = tuple([split_hook(trait) for trait in character.traits])
    if not rows:
        return None
    return Table("What follows you", _HOOK_COLUMNS, (Group(rows),), size="small", ruled=False)


def _goods(tables: Tables, character: Character, profile: Profile) -> Block:
    def about(name: str) -> str:
        gear = tables.rules.goods.get(name)
        if gear is None:
            return ""
        if not meets(character.characteristics, gear.needs):
            return f"beyond you; needs {needs_text(gear.needs)}"
        return dotted(f"stops {gear.stops}" if gear.stops else "", gear.about)

    purse = [Pair("Purse", (Span(profile.money, "bold"),))]
    block = common.goods(character, profile, about, purse, "Coin and goods")
    worn = about(character.armour)
    pairs = []
    for label, value in block.pairs:
        if label == "Armour" and worn:
            value = f"{value}; {worn}"
        elif value == ISSUED:
            value = about(str(label)) or value
        if label not in tables.rules.weapons or value not in ("", ISSUED):  # under Weapons
            pairs.append(Pair(label, value))
    return block._replace(pairs=tuple(pairs), size="small")


def _how_to_play(tables: Tables) -> Tips:
    steps = tables.procedure
    tips = {
        "To do something risky": f"Roll two dice and add a skill ({signed(steps.unskilled_dm)} "
        f"if you lack it). Reach {steps.usual_target}, as a rule. Characteristics add nothing.",
        "To test a characteristic": "When no skill fits, roll two dice and stay at or under the "
        "score. Gear that needs a score is useless below it.",
        "When you are hurt": "Cross off boxes, Endurance first. One score at zero: you reel. "
        "Two: you fall. All three: you die.",
    }
    return Tips("How to play", tuple(tips.items()))


def reputation_box(tables: Tables, character: Character) -> Stack:
    rep, renown = reputation(tables, character)
    steps = [("0", "unknown")] + [
        (str(level), f"{_ARTICLE.sub('', step.about)}\n{hexes(step.hexes)}")
        for level, step in sorted(tables.rules.reputation.items())
    ]
    reach = f"known within {hexes(renown.hexes)} of" if renown else "unknown even in"
    hint = f"{reach} {character.home or 'your home'}"
    track = Track("Reputation", tuple(steps), min(rep, tables.max_rep), hint)
    stands_in = listed(tables.rules.rep_stands_in, "or")
    uses = [
        ("Home", "Rep works only within range of it. A hex is a week’s travel."),
        ("Standing", "Social + Rep. Strangers and equals may not be impressed."),
        ("As a skill", f"For {stands_in}. Subtract it where notoriety would hurt."),
        ("On success", "To the margin won at charm, bribes, favours or haggling."),
        ("On failure", "At hiding, disguise or misdirection; maybe at ruling by fear."),
    ]
    figures = [character.characteristics["soc"] + rep, signed(rep), signed(rep), signed(-rep)]
    mine = [character.home, *[str(figure) if rep else CANNOT for figure in figures]]
    rows = tuple([(*use, figure) for use, figure in zip(uses, mine, strict=True)])
    table = Table("", _USE_COLUMNS, (Group(rows),), size="small", ruled=False, fixed_columns=2)
    return Stack((track, table))


def referee(tables: Tables, party: Sequence[PartyMember]) -> Block:
    rows: list[tuple[Cell, ...]] = []
    for name, character, _ in party:
        rep, renown = reputation(tables, character)
        reach = dotted(hexes(renown.hexes), renown.about) if renown else "unknown"
        soc = str(character.characteristics["soc"] + rep)
        hooks = "\n".join([": ".join(filter(None, split_hook(hook))) for hook in character.traits])
        rows.append((name, character.home or CANNOT, str(rep), reach, soc, hooks))
    hint = "a hex is a week’s travel from home; beyond the range, Rep does nothing"
    return Table("Who is known where", _KNOWN_COLUMNS, (Group(tuple(rows)),), hint, "small")
