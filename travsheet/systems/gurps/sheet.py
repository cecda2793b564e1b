"""The sections of a GURPS sheet, and the referee's table."""

from collections.abc import Sequence
from functools import lru_cache

from travsheet.blocks import (
    Cell,
    Column,
    Group,
    Pair,
    Pairs,
    Rich,
    Score,
    Scores,
    Span,
    Table,
    Tips,
)
from travsheet.careers.sheet import CANNOT, biography, goods
from travsheet.engine.character import Character
from travsheet.game.profile import Profile, Weapon
from travsheet.game.system import PartyMember, Sections
from travsheet.systems.gurps.figures import (
    Derived,
    HeldTrait,
    Traits,
    derive,
    held_traits,
    in_money,
    in_points,
    means,
    point_totals,
)
from travsheet.systems.gurps.story import story
from travsheet.systems.gurps.tables import Tables

_SKILL_COLUMNS = (
    Column(width=14, grow=1),
    Column("Kind", 3.4, align="centre", voice="aside"),
    Column("Pts", 2.2, align="centre", voice="muted"),
    Column("Level", 3, align="centre", voice="accent"),
)
_NO_SKILLS = (("",) * len(_SKILL_COLUMNS),) * 8  # lines for the pencil
_TRAIT_COLUMNS = (Column(width=12, grow=1), Column(width=2.4, align="right", voice="muted"))
_WEAPON_COLUMNS = (
    Column(width=9, grow=2),
    Column("Skill", 10.5, 2, voice="muted"),
    Column("Level", 3, 0.3, "centre", "accent"),
    Column("Parry", 3, 0.3, "centre", "bold"),
    *(Column(name, 3.8, 1, "centre", "bold") for name in ("Damage", "Range", "Shots")),
)
_LOAD_COLUMNS = (
    Column(width=5.2, grow=1, voice="strong"),
    *(Column(name, 3.8, 0.5, "centre") for name in ("Max lb", "Move", "Dodge")),
)
_REFEREE_COLUMNS = (
    Column(width=6, grow=0.3, voice="strong"),
    *(Column(name, 3.4, 0, "centre", "bold") for name in ("Will", "Fright", "Senses")),
    Column("What can go wrong", 11, 2),
    Column("Who and what can help", 9, 1.4),
)
# Advantages that do nothing unless the referee remembers them.
_REFEREE_RUNS = ("Common Sense", "Danger Sense", "Intuition", "Luck", "Ship")
_HOW_TO_PLAY = Tips(
    "How to play",
    (
        (
            "To do something risky",
            "Roll three dice. You succeed on your skill’s level or less; low is good.",
        ),
        (
            "In a fight",
            "Roll your weapon’s level or less to hit. To avoid a hit, roll Dodge or Parry or less.",
        ),
        (
            "When you are hurt",
            "Cross off hit points. With none left, roll HT each turn to stay on your feet.",
        ),
    ),
)


def sheet(tables: Tables, character: Character, profile: Profile) -> Sections:
    derived = derive(tables, character, tables.prices.bonuses(character))
    traits = held_traits(tables, character)
    who = biography(character, story(tables, character, profile.rank))
    return {
        "characteristics": _attributes(character, profile),
        "derived": _derived(derived),
        "skills": _skills(tables, character, profile),
        "traits": _traits(traits),
        "biography": who._replace(size="small"),
        "goods": _goods(tables, character, profile, traits),
        "encumbrance": _encumbrance(tables, character, derived),
        "points": _points(tables, character, profile, traits),
        "weapons": _weapons(profile),
        "how_to_play": _HOW_TO_PLAY,
    }


def referee(tables: Tables, party: Sequence[PartyMember]) -> Table:
    rows = []
    for name, character, _ in party:
        derived = derive(tables, character, tables.prices.bonuses(character))
        traits = held_traits(tables, character)
        rolls = map(str, (derived.will, derived.fright_check, derived.senses))
        helps = [t for t in traits.advantages if t.particular or t.name in _REFEREE_RUNS]
        rows.append((name, *rolls, _run_on(traits.disadvantages), _run_on(helps)))
    hint = "the three figures are for rolls made behind the screen"
    return Table("Hooks and secret rolls", _REFEREE_COLUMNS, (Group(tuple(rows)),), hint, "small")


def _run_on(traits: list[HeldTrait]) -> Rich:
    spans: list[Span] = []
    for trait in traits:
        spans.append(Span(f"{'; ' if spans else ''}{trait.label}", "strong"))
        if trait.particular:
            spans.append(Span(f" {trait.particular}", "italic"))
    return tuple(spans) or (Span(CANNOT, "muted"),)


def _attributes(character: Character, profile: Profile) -> Scores:
    scores = character.characteristics
    return Scores(
        (
            *[Score(stat.key.upper(), str(stat.value), stat.note) for stat in profile.stats],
            Score("Hit points", str(scores["ht"]), boxes=scores["ht"]),
            Score("Fatigue", str(scores["st"]), boxes=scores["st"]),
        )
    )


def _derived(derived: Derived) -> Scores:
    figures = {
        "Speed": f"{derived.speed:g}",
        "Move": derived.move,
        "Dodge": derived.dodge,
        "Will": derived.will,
        "Fright": derived.fright_check,
        "Senses": derived.senses,
        **{sense.title(): roll for sense, roll in derived.acute.items()},
        "Thrust": derived.thrust,
        "Swing": derived.swing,
    }
    return Scores(tuple([Score(name, str(value)) for name, value in figures.items()]), small=True)


def _skills(tables: Tables, character: Character, profile: Profile) -> Table:
    levels = {skill.name: str(skill.level) for skill in profile.skills}
    kind, points = tables.prices.kind, character.skills
    rows = [
        (
            _skill_name(tables, skill),
            str(kind(character, skill) or ""),
            in_points(points[skill]),
            levels.get(skill, ""),
        )
        for skill in sorted(points, key=str.casefold)
    ]
    hint = "roll the level or less on three dice"
    return Table(
        "Skills", _SKILL_COLUMNS, (Group(tuple(rows) or _NO_SKILLS),), hint, "small", spare_rows=2
    )


@lru_cache(maxsize=4096)
def _skill_name(tables: Tables, typed: str) -> Rich:
    """Such as Guns/TL10 (Pistol), and what it is for."""
    parsed = tables.prices.skill(typed)
    if parsed is None:
        return (Span(typed, "strong"),)
    about = Span(f"  {parsed.entry.about}", "note")
    if "/TL" in typed.upper():  # the user's own tech level
        return Span(typed, "strong"), about
    spans = [Span(parsed.name, "strong")]
    if parsed.entry.tl and tables.rules.tech_level is not None:
        spans.append(Span(f"/TL{tables.rules.tech_level}", "aside"))
    if parsed.speciality:
        spans.append(Span(f" ({parsed.speciality})"))
    return (*spans, about)


def _trait_row(trait: HeldTrait) -> tuple[Cell, ...]:
    gloss = Span(f"  {trait.particular}", "italic")
    if not trait.particular:
        gloss = Span(f"  {trait.about}", "note")
    return (Span(trait.label, "strong"), gloss), in_points(trait.points)


def _traits(traits: Traits) -> Table:
    rows = tuple([_trait_row(trait) for kind in traits for trait in kind])
    title = "Advantages, disadvantages, quirks"
    return Table(title, _TRAIT_COLUMNS, (Group(rows),), "points", "small", spare_rows=1)


def _goods(tables: Tables, character: Character, profile: Profile, traits: Traits) -> Pairs:
    wealth = means(tables, traits)
    money = Span(in_money(tables, wealth.money), "bold")
    pairs = [Pair("Starting wealth", (Span(f"{wealth.level}  ", "note"), money))]
    if character.cash:
        pairs.append(Pair("Cash", (Span(profile.money, "bold"),)))
    if wealth.status:
        pairs.append(Pair("Status", in_points(wealth.status)))
    block = goods(character, profile, lambda item: "", pairs)
    return block._replace(size="small", fixed_labels=1)


def _encumbrance(tables: Tables, character: Character, derived: Derived) -> Table:
    loads, strength = tables.rules.encumbrance, character.characteristics["st"]
    rows = [
        (
            name,
            str(load.st_multiple * strength),
            str(max(derived.move - load.penalty, 0)),
            str(max(derived.dodge - load.penalty, 0)),
        )
        for name, load in loads.items()
    ]
    hint = f"ST × {', '.join([str(load.st_multiple) for load in loads.values()])}"
    groups = (Group(tuple(rows)),)
    return Table("Encumbrance", _LOAD_COLUMNS, groups, hint, "small", fixed_columns=1)


def _points(tables: Tables, character: Character, profile: Profile, traits: Traits) -> Pairs:
    sums = point_totals(tables, character, traits)._asdict()
    pairs = [Pair(part.title(), in_points(points)) for part, points in sums.items()]
    pairs.append(Pair("Total", (Span(profile.code, "bold"),)))
    return Pairs("Points", tuple(pairs), size="small", fixed_labels=len(pairs))


def _weapon_row(weapon: Weapon) -> tuple[Cell, ...]:
    name = (Span(weapon.name, "strong"), Span(f"  {weapon.held}", "note"))
    level, parry = weapon.figures
    figure: Rich = (Span(parry, "muted"),) if parry == CANNOT else parry
    return (name, weapon.skill, level, figure, weapon.damage, "", "")


def _weapons(profile: Profile) -> Table:
    rows = tuple(map(_weapon_row, profile.weapons))
    hint = "pencil in the rest from the weapon tables"
    return Table("Weapons", _WEAPON_COLUMNS, (Group(rows),), hint, "small", spare_rows=1)
