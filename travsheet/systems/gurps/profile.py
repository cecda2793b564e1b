"""A GURPS character in the terms that cards, rosters and exports use."""

from collections.abc import Iterator

from travsheet.careers.sheet import CANNOT
from travsheet.engine.character import Character
from travsheet.engine.wording import count
from travsheet.equipment.inventory import Inventory, inventory
from travsheet.files.models import Fault
from travsheet.game.profile import Profile, Skill, Stat, Stint, Weapon
from travsheet.systems.gurps.figures import derive, held_traits, in_money, in_points, means
from travsheet.systems.gurps.model import PARRIES, STATS, read_kind
from travsheet.systems.gurps.story import background_stories
from travsheet.systems.gurps.tables import Career, Tables

UNARMED = "Brawling"
_BARE_PARRY = "1/2"


def profile(tables: Tables, character: Character) -> Profile:
    service = tables.careers.get(character.career or "")
    rank = service.title(character.rank, character.gender) if service else ""
    bonuses = tables.prices.bonuses(character)
    levels = {name: tables.prices.level(character, name, bonuses) for name in character.skills}
    derived, traits = derive(tables, character, bonuses), held_traits(tables, character)
    lists = {
        "Other skills": [
            f"{name} ({count(character.skills[name], 'point')})"
            for name, level in levels.items()
            if level is None
        ],
        "Advantages": [trait.text for trait in traits.advantages],
        "Disadvantages": [trait.text for trait in traits.disadvantages],
        "Quirks": [quirk.particular or in_points(quirk.points) for quirk in traits.quirks],
    }
    facts = {
        "Speed": f"{derived.speed:g}",
        "Move": str(derived.move),
        "Dodge": str(derived.dodge),
        "Will": str(derived.will),
        "Thrust": derived.thrust,
        "Swing": derived.swing,
    }
    belongings = inventory(tables.outfitter, character)
    return Profile(
        career=service.member if service else "",
        rank=rank,
        headline=", ".join(filter(None, [rank, service.full_name if service else ""])),
        code=in_points(tables.prices.total(character)),
        code_label="Points",
        code_unit="pts",
        stats=_stats(tables, character),
        skills=_skills(tables, levels),
        weapon_headings=("Level", "Parry"),
        weapons=_weapons(tables, character, belongings, levels, bonuses.get("parry", 0)),
        money=in_money(tables, character.cash or means(tables, traits).money),
        pension=f"{in_money(tables, character.pension)} a year" if character.pension else "",
        facts=tuple([fact for fact in facts.items() if fact[1]]),
        lists=tuple([(title, tuple(entries)) for title, entries in lists.items() if entries]),
        stints=_stints(tables, character, service) if service and character.terms else (),
        inventory=belongings,
        bonds=tuple(filter(None, background_stories(tables, character))),
    )


def _stats(tables: Tables, character: Character) -> tuple[Stat, ...]:
    stats = []
    for stat, label in STATS.items():
        score = character.characteristics[stat]
        cost = f"{in_points(tables.prices.attribute(score))} points"
        stats.append(Stat(stat, label, score, score if stat in ("st", "ht") else 0, cost))
    return tuple(stats)


def _skills(tables: Tables, levels: dict[str, int | None]) -> tuple[Skill, ...]:
    skills = [
        Skill(name, level, parsed.entry.about if (parsed := tables.prices.skill(name)) else "")
        for name, level in levels.items()
        if level is not None
    ]
    return tuple(sorted(skills, key=lambda skill: (-skill.level, skill.name)))


def _weapons(
    tables: Tables,
    character: Character,
    belongings: Inventory,
    typed_levels: dict[str, int | None],
    parry_bonus: int,
) -> tuple[Weapon, ...]:
    """Those owned, one for each weapon skill that has none, and bare hands."""
    levels = {
        parsed.full_name: level
        for name, level in typed_levels.items()
        if level is not None and (parsed := tables.prices.skill(name))
    }
    owned = [thing.name for thing in belongings.belongings if thing.kind == "weapon"]

    def figures(level: int | None, share: str | None) -> tuple[str, str]:
        if level is None:
            return "", CANNOT if share is None else ""
        if share is None:
            return str(level), CANNOT
        above, below = PARRIES[share]
        return str(level), str(level * above // below + parry_bonus)

    weapons = []
    armed: set[str] = set()
    usable = [
        name for name, skills in tables.weapons.items() if not levels.keys().isdisjoint(skills)
    ]
    for name in dict.fromkeys((*owned, *usable)):
        skills = tables.weapons[name]
        known = [skill for skill in skills if skill in levels]
        if name in owned or not armed.issuperset(known):
            skill = max(known, key=levels.__getitem__, default=skills[0])
            parsed, level = tables.prices.skill(skill), levels.get(skill)
            rolls = figures(level, parsed.entry.parry if parsed else None)
            damage = tables.rules.weapons[name].damage
            weapons.append(Weapon(name, skill, level, damage, rolls, belongings.held(name)))
            armed.add(skill)
    weapons.sort(key=lambda weapon: (not weapon.carried, -(weapon.level or 0)))

    level = levels.get(UNARMED, character.characteristics["dx"])
    share = tables.rules.skills[UNARMED].parry if UNARMED in levels else _BARE_PARRY
    skill = UNARMED if UNARMED in levels else "DX"
    return (*weapons, Weapon("Hands", skill, level, "", figures(level, share), ""))


def _stints(tables: Tables, character: Character, service: Career) -> tuple[Stint, ...]:
    years = tables.rules.term_years
    since = max((character.age or 0) - tables.age_after(character.terms), 0)
    promotions = (
        event["term"]
        for event in character.history
        if event["kind"] == "bonus"
        for gain in event.get("gains", ())
        if gain.get("rank", 0) >= tables.rules.officer_rank
    )
    term = next(promotions, None)
    officer = None if term is None else since + years * max(character.terms - term + 1, 0)
    return (Stint(service.key, service.place, since + years * character.terms, since, officer),)


def check(tables: Tables, character: Character) -> Iterator[Fault]:
    """What would make any sheet untrue."""
    for stat, score in character.characteristics.items():
        if score < 1:
            yield ("characteristics", stat), f"{stat.upper()} must be at least 1"
    for skill, points in character.skills.items():
        if points < 0 or points * 2 % 1 or not (points or skill in character.levels):
            message = f"{skill}: give the points spent, in halves from 0.5 up, not {points:g}"
            yield ("skills", skill), message
    for skill, kind in character.skill_kinds.items():
        try:
            read_kind(kind)
        except ValueError as error:
            yield ("skill_kinds", skill), f"{skill}: {error}"
