"""The sections of a hero's sheet."""

from functools import lru_cache
from itertools import groupby

from travsheet.blocks import Block, Column, Group, Pair, Span, Table, Tips
from travsheet.careers import sheet as common
from travsheet.engine.character import Character
from travsheet.engine.wording import dotted, signed
from travsheet.game.profile import Profile, Skill
from travsheet.game.system import Game, Sections
from travsheet.systems.adventurer.cells import REP, split_hook
from travsheet.systems.adventurer.model import AdventurerRules
from travsheet.systems.adventurer.profile import needs_text, on_dice, spells, with_gear_spelt
from travsheet.systems.adventurer.reputation import reputation_box
from travsheet.systems.adventurer.story import story
from travsheet.systems.adventurer.tables import meets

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
_REACH_EMS = 4.7  # room for "150 paces"
_HOOK_COLUMNS = (Column(width=3.6, voice="strong"), Column(width=12, grow=1))


def sheet(game: Game[AdventurerRules], character: Character, profile: Profile) -> Sections:
    rules = game.rules
    character = with_gear_spelt(rules, character)
    six = profile._replace(stats=tuple([stat for stat in profile.stats if stat.key != REP]))
    sections: dict[str, Block | None] = {
        "characteristics": common.score_row(six),
        "skills": _skills(profile),
        "spells": _spells(rules, character),
        "traits": _hooks(character),
        "biography": common.biography(character, story(rules, character)),
        "goods": _goods(rules, character, profile),
        "reputation": reputation_box(game, character),
        "weapons": _weapons(rules, profile),
        "how_to_play": _how_to_play(game),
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


def _weapons(rules: AdventurerRules, profile: Profile) -> Table:
    """The Skill column shows the penalty for a weapon that the hero never learned."""
    unskilled = rules.procedure.unskilled_dm
    weapons = [
        weapon._replace(level=unskilled) if weapon.level is None and weapon.held else weapon
        for weapon in profile.weapons
    ]
    hint = "skill is counted; armour comes off damage"
    table = common.weapon_table(profile._replace(weapons=tuple(weapons)), hint)
    columns = [c._replace(width=_REACH_EMS) if c.heading == "Reach" else c for c in table.columns]
    return table._replace(columns=tuple(columns))


def _spells(rules: AdventurerRules, character: Character) -> Table | None:
    groups = [
        Group(tuple([(s.name, on_dice(s.need), str(s.cost), s.effect) for s in art]))
        for _, art in groupby(spells(rules, character), lambda spell: spell.skill)
    ]
    hint = "skill is counted; each try costs Endurance"
    return Table("Spells", _SPELL_COLUMNS, tuple(groups), hint, "small", False) if groups else None


def _hooks(character: Character) -> Table | None:
    rows = tuple([split_hook(trait) for trait in character.traits])
    if not rows:
        return None
    return Table("What follows you", _HOOK_COLUMNS, (Group(rows),), size="small", ruled=False)


def _goods(rules: AdventurerRules, character: Character, profile: Profile) -> Block:
    def about(name: str) -> str:
        gear = rules.goods.get(name)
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
        elif value == common.ISSUED:
            value = about(str(label)) or value
        if label not in rules.weapons or value not in ("", common.ISSUED):  # under Weapons
            pairs.append(Pair(label, value))
    return block._replace(pairs=tuple(pairs), size="small")


@lru_cache(maxsize=16)
def _how_to_play(game: Game[AdventurerRules]) -> Tips:
    steps = game.rules.procedure
    tips = {
        "To do something risky": f"Roll two dice and add a skill ({signed(steps.unskilled_dm)} "
        f"if you lack it). Reach {steps.usual_target}, as a rule. Characteristics add nothing.",
        "To test a characteristic": "When no skill fits, roll two dice and stay at or under the "
        "score. Gear that needs a score is useless below it.",
        "When you are hurt": "Cross off boxes, Endurance first. One score at zero: you reel. "
        "Two: you fall. All three: you die.",
    }
    return Tips("How to play", tuple(tips.items()))
