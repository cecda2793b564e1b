"""The sheet's sections, and the referee's table of the party in a fight."""

from collections.abc import Iterator, Sequence

from travsheet.blocks import Block, Cell, Column, Group, Prose, Span, Stack, Table, Tips
from travsheet.careers import sheet as common
from travsheet.careers.several.sheet import carried, skills_with_basics
from travsheet.engine.character import Character
from travsheet.engine.wording import count, dotted, signed, unbroken
from travsheet.equipment.sheet import ammunition_boxes
from travsheet.game.profile import Profile, Weapon
from travsheet.game.system import PartyMember, Sections
from travsheet.systems.cepheus.equipment import cascades_opened, unskilled_dm
from travsheet.systems.cepheus.profile import dm_text, stops, weapon
from travsheet.systems.cepheus.story import story
from travsheet.systems.cepheus.tables import Tables

_MOST_BOXES = 50


def sheet(tables: Tables, character: Character, profile: Profile) -> Sections:
    rules, told = tables.rules, story(tables, character, profile, set())
    opened = cascades_opened(rules, character)
    implied = [
        word
        for name, others in opened.items()
        for word in (others if {*rules.groups[name]} & {*rules.groups} else [f"all {name}"])
    ]
    lacking = unskilled_dm(rules, character)
    hint = (
        f"add the level; {signed(lacking)} for a skill that you lack"
        if lacking
        else "add the level"
    )
    sections: Sections = {
        "characteristics": common.score_row(profile),
        "skills": skills_with_basics(profile, hint, implied),
        "biography": common.biography(
            character, told, f"Who you {'are' if character.alive else 'were'}"
        ),
        "goods": common.goods(profile),
        "carried": carried(rules, character, profile.inventory, "physical"),
        "weapons": _weapons(tables, character, profile),
        "how_to_play": _how_to_play(tables, character),
    }
    if traits := tables.traits(character.species):
        lines = [(Span(f"{name}  ", "bold"), Span(t.about, "muted")) for name, t in traits.items()]
        sections["traits"] = Prose(character.species, tuple(lines), size="small")
    return sections


def _range_columns(headings: Sequence[str]) -> list[Column]:
    return [Column(band, 1.1 + 0.45 * len(band), 0.25, "centre", "accent") for band in headings]


def _weapons(tables: Tables, character: Character, profile: Profile) -> Block:
    owned, rows = profile.inventory, []
    for own in profile.weapons:
        rows.append(_row(own, own.held * (not own.carried)))
        if own.carried and (arm := tables.outfitter.catalogue.items[own.name]).rule.thrown:
            rows.append(_row(weapon(tables, character, owned, arm, thrown=True), "thrown"))
    columns = (Column(width=9, grow=1), Column("Damage", 4.2, 0.2, "centre", "bold"))
    columns += tuple(_range_columns(list(tables.rules.range_bands)))  # type: ignore[assignment]
    initiative = f"initiative 2D{dm_text(tables, character.characteristics['dex'])}"
    stopped = stops(tables, character, owned)
    armour = f"your armour stops {stopped}" if stopped else ""
    hint = dotted("throw this or more on two dice", initiative, armour)
    table = Table("In a fight", columns, (Group(tuple(rows)),), hint)
    if not (ammunition := tuple(_ammunition(character, profile))):
        return table
    columns = (Column(width=9, voice="aside"), Column(width=20, grow=1))
    return Stack((table, Table("", columns, (Group(ammunition),), size="small", ruled=False)))


def _row(own: Weapon, remark: str) -> tuple[Cell, ...]:
    note = ", ".join(filter(None, [remark, "unskilled" * (own.level is None)]))
    name = (Span(own.name, "lead"), Span(f"  {note}" * bool(note), "note"))
    return name, own.damage, *common.weapon_figures(own)


def _ammunition(character: Character, profile: Profile) -> Iterator[tuple[Cell, ...]]:
    for own in [own for own in profile.weapons if own.carried and own.shots]:
        shots = own.shots if own.shots > 1 else 1 + own.spares  # arrows are counted together
        if shots <= _MOST_BOXES:
            yield f"{own.name} shots", ammunition_boxes(character, own.name, "shots", shots)
        else:
            yield own.name, count(shots, "shot")
        if own.spares and own.shots > 1:
            yield "Reloads", ammunition_boxes(character, own.name, "spares", min(own.spares, 30))
        if own.note:
            yield "Bursts", own.note.replace("burst of ", "of ")


def _how_to_play(tables: Tables, character: Character) -> Tips:
    species = tables.rules.species.get(character.species.title() or "Human", tables.species)
    tips = {
        "To do something risky": "Throw two dice. Add a skill, a characteristic’s DM and the "
        f"difficulty. Reach {tables.procedure.usual_target}. What you make it by is the Effect.",
        "On your turn": "Attack or do one big thing; and do one small one: move "
        f"{unbroken(f'{species.speed:g} m')}, aim for +1, draw or reload.",
        "To attack": "Skill, DM and load are counted above. Damage is the dice plus the Effect, "
        "less your foe’s armour.",
        "When you are hurt": "Cross off Endurance first, then as you like. Two scores at 0: "
        "out cold. Three: dead.",
    }
    return Tips("How to play", tuple(tips.items()))


def referee(tables: Tables, party: Sequence[PartyMember]) -> Block:
    rows = [
        (
            name,
            dm_text(tables, one.characteristics["dex"]),
            str(stops(tables, one, profile.inventory)),
            *_row(own, ""),
        )
        for name, one, profile in party
        if (own := profile.weapon_in_hand)
    ]
    figures = [Column(label, 3.2, 0.2, "centre", "bold") for label in ("Init.", "Stops")]
    arms = [Column("In hand", 9, 1), Column("Dmg", 3, 0.2, "centre", "bold")]
    ranges = _range_columns(list(tables.rules.range_bands.values()))
    columns = (Column(width=5, grow=0.5, voice="lead"), *figures, *arms, *ranges)
    return Table("In a fight", columns, (Group(tuple(rows)),), "the throw to hit", "small")
