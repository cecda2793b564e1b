"""A hero worked out: weapons, spells, Reputation and the years in each career."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from travsheet.careers.scores import SIX, scores_past_the_upp, six_stats
from travsheet.careers.sheet import CANNOT, held
from travsheet.engine.character import Character, Possession
from travsheet.engine.wording import count, dotted, signed, upp
from travsheet.files.models import Fault
from travsheet.game.profile import Profile, Skill, Stat, Stint, Weapon
from travsheet.game.system import Game
from travsheet.systems.adventurer.cells import REP, SHORT_STATS, Kind, split_hook
from travsheet.systems.adventurer.model import AdventurerRules
from travsheet.systems.adventurer.tables import Arm, Renown, meets
from travsheet.systems.adventurer.terms import Term, read_careers, read_terms

WEAPON_HEADINGS = ("Hits on", "Reach", "Needs")
_WORTH_RECALLING = 2  # the least rank in an earlier career that a headline names


class Spell(NamedTuple):
    name: str
    skill: str
    need: int  # on the dice, with the caster's level counted
    cost: int
    effect: str


def check(game: Game[AdventurerRules], character: Character) -> Iterator[Fault]:
    for skill, level in character.skills.items():
        if level < 0 or level != int(level):
            yield ("skills", skill), f"{skill}: a skill level is a whole number, 0 or more"
    yield from scores_past_the_upp(character)
    if character.characteristics.get(REP, 0) > game.rules.max_rep:
        yield ("characteristics", REP), f"rep: Reputation runs from 0 to {game.rules.max_rep}"


def profile(game: Game[AdventurerRules], character: Character) -> Profile:
    rules, key = game.rules, character.career or ""
    character = with_gear_spelt(rules, character)
    careers = read_careers(read_terms(rules, character))
    rank = rules.rank_title(key, character.rank, character.gender)
    career = rules.career_name(key)
    rep, renown = reputation(rules, character)
    stats = six_stats(character, rules.score_notes)
    skills = [
        Skill(n, int(level), rules.skills.get(n, "")) for n, level in character.skills.items()
    ]
    facts = [("Home", character.home), ("Known within", hexes(renown.hexes) if renown else "")]
    lists = [
        ("Spells", tuple([spell.name for spell in spells(rules, character)])),
        ("Hooks", tuple(character.traits)),
    ]
    home = character.home or "home"
    return Profile(
        career=career,
        rank=rank,
        headline=dotted("" if career in rank else career, rank, _former(rules, character, careers)),
        code=upp(character.characteristics[stat] for stat in SIX),
        code_label="UPP",
        stats=(*stats, Stat(REP, "Reputation", rep, note=renown.about if renown else "unknown")),
        skills=tuple(sorted(skills, key=lambda skill: (-skill.level, skill.name))),
        weapon_headings=WEAPON_HEADINGS,
        weapons=_weapons(rules, character),
        money=coins(character.cash),
        pension=f"{coins(character.pension)} a year" if character.pension else "",
        facts=tuple([fact for fact in facts if fact[1]]),
        lists=tuple([entry for entry in lists if entry[1]]),
        ranked_apart=True,
        renown=f"known within {hexes(renown.hexes)} of {home}" if renown else "",
        stints=_stints(rules, careers),
        bonds=_bonds(character),
    )


def with_gear_spelt(rules: AdventurerRules, character: Character) -> Character:
    """A typed `broadsword` is the rules' Broadsword. What they do not know stays as typed."""

    def spelt(name: str) -> str:
        known = rules.reader.meaning(name)
        return known.name if known and known.kind is Kind.ITEM else name

    possessions = [Possession(spelt(name), note) for name, note in character.possessions]
    armour = spelt(character.armour)
    if possessions == character.possessions and armour == character.armour:
        return character
    return replace(character, possessions=possessions, armour=armour)


def coins(amount: int) -> str:
    return count(amount, "coin").replace("-", "−")


def reputation(rules: AdventurerRules, character: Character) -> tuple[int, Renown | None]:
    rep = character.characteristics.get(REP, 0)
    return rep, rules.reputation.get(min(rep, rules.max_rep))


def hexes(number: int) -> str:
    return "1 hex" if number == 1 else f"{number} hexes"


def _former(rules: AdventurerRules, character: Character, careers: list[list[Term]]) -> str:
    """The height of an earlier career, if the last one has not matched it."""
    ends = [run[-1] for run in careers if run[-1].career != character.career]
    best = max(ends, key=lambda term: term.rank, default=None)
    if best is None or best.rank < max(_WORTH_RECALLING, character.rank):
        return ""
    return f"once {rules.rank_title(best.career, best.rank, character.gender)}"


def _stints(rules: AdventurerRules, careers: list[list[Term]]) -> tuple[Stint, ...]:
    stints = []
    for run in careers:
        key, today = run[0].career, careers[-1][-1].free
        career = rules.careers.get(key)
        place = (career and career.place) or f"in the {rules.career_name(key).lower()} trade"
        stints.append(Stint(key, place, today - run[0].start, today - run[-1].end))
    return tuple(stints)


def _bonds(character: Character) -> tuple[str, ...]:
    bonds = [f"come from {character.home}"] if character.home else []
    for kind, who in map(split_hook, character.traits):
        if verb := {"Foe": "have made an enemy of", "Friend": "can call on"}.get(kind):
            bonds.append(f"{verb} {who}")
    return tuple(bonds)


def spells(rules: AdventurerRules, character: Character) -> list[Spell]:
    """Spells follow from the casting skills, so an edited level brings its spells with it."""
    known = []
    for typed, circles in rules.spells.items():
        skill = rules.reader.spell(typed)
        level = int(character.skills.get(skill, -1))
        for circle in sorted(circles) if level >= 0 else ():
            if circle <= level:
                need, cost = rules.casting[circle].target - level, rules.casting[circle].cost
                known += [Spell(n, skill, need, cost, line) for n, line in circles[circle].items()]
    return known


def damage(arm: Arm) -> str:
    return f"{arm.damage}D{signed(arm.bonus) if arm.bonus else ''}"


def needs_text(needs: Mapping[str, int]) -> str:
    return ", ".join([f"{SHORT_STATS[stat]} {least}" for stat, least in needs.items()])


def on_dice(need: int) -> str:
    return "2+" if need < 2 else f"{need}+"


def _weapons(rules: AdventurerRules, character: Character) -> tuple[Weapon, ...]:
    """Those owned, any that the hero would do better with, and bare hands."""
    skills, scores = rules.weapon_skills, character.characteristics

    def merit(name: str) -> tuple[bool, float, float]:
        arm = rules.weapons[name]
        level = character.skills.get(skills[name], -1)
        return meets(scores, arm.needs), level, arm.mean_damage

    hands = rules.bare_hands
    carried = dict.fromkeys([name for name, _ in character.possessions if name in rules.arms])
    names = sorted(carried, key=merit, reverse=True)
    armed = {skills[name] for name in names if merit(name)[0]} | {skills[hands]}
    best = max([0, *[merit(name)[1] for name in names if merit(name)[0]]])
    practised = [name for name, skill in skills.items() if character.skills.get(skill, 0) > best]
    for name in sorted(practised, key=merit, reverse=True):
        if skills[name] not in armed and merit(name)[0]:
            armed.add(skills[name])
            names.append(name)
    return tuple([_weapon(rules, character, name) for name in (*names, hands)])


def _weapon(rules: AdventurerRules, character: Character, name: str) -> Weapon:
    arm, skill, steps = rules.weapons[name], rules.weapon_skills[name], rules.procedure
    level = int(character.skills[skill]) if skill in character.skills else None
    bare = name == rules.bare_hands
    dm = level if level is not None else 0 if bare else steps.unskilled_dm
    hits = on_dice(steps.usual_target - dm) if meets(character.characteristics, arm.needs) else ""
    figures = (hits or CANNOT, arm.reach, needs_text(arm.needs) or CANNOT)
    return Weapon(name, skill, level, damage(arm), figures, "" if bare else held(character, name))
