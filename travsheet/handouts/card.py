"""What an NPC's card says."""

from collections.abc import Sequence
from functools import cache
from itertools import zip_longest

from travsheet.blocks import (
    Banner,
    Block,
    Boxes,
    Card,
    Column,
    Group,
    Pair,
    Pairs,
    Prose,
    Rich,
    Span,
    Table,
)
from travsheet.engine.character import Character
from travsheet.handouts.sheets import service_facts
from travsheet.systems.common.sheet import skill_line, wanting, weapon_figures
from travsheet.systems.common.wording import dotted, sentence
from travsheet.systems.profile import Profile, Stat

_STAT_COLUMNS = (
    Column(width=2.4, voice="label"),
    Column(width=1.8, align="right", voice="bold"),
    Column(width=0.3),
    Column(width=13.8, grow=1),
    Column(width=2.7, voice="label"),
    Column(width=1.7, align="right", voice="bold"),
)


def card(number: int, character: Character, profile: Profile) -> Card:
    kicker = dotted(profile.standing, *service_facts(character))
    banner = Banner(character.name, kicker, "", profile.code, f"#{number}", size="card")
    lines: list[Rich] = []
    if profile.facts:
        lines.append(_labelled(profile.facts))
    skills = skill_line(profile.skills)
    lines.append((Span(skills, "strong"),) if skills else (Span("No skills", "muted"),))
    for label, entries in profile.lists:
        if entries:
            lines.append((Span(f"{label}  ", "aside"), Span(", ".join(entries))))
    top = (banner, _stat_table(profile.stats), Prose("", tuple(lines), size="small"))
    return Card(top, _card_foot(character, profile), banner._replace(kicker="continued"))


def _labelled(pairs: Sequence[tuple[str, str]]) -> tuple[Span, ...]:
    spans: list[Span] = []
    for label, value in pairs:
        spans += [Span(f"{'  ' * bool(spans)}{label}\xa0", "aside"), Span(value, "bold")]
    return tuple(spans)


def _stat_table(stats: Sequence[Stat]) -> Table:
    boxed = [(s.key, str(s.value), "", Boxes(s.boxes)) for s in stats if s.boxes]
    others = [(s.key, str(s.value)) for s in stats if not s.boxes]
    while len(others) > len(boxed) + 1:
        boxed.append((*others.pop(), "", Boxes(0)))
    rows = [
        (*(left or ("",) * 4), *(right or ("", ""))) for left, right in zip_longest(boxed, others)
    ]
    return Table("", _STAT_COLUMNS, (Group(tuple(rows)),), size="small", ruled=False)


def _card_foot(character: Character, profile: Profile) -> tuple[Block, ...]:
    armour = (Span("Armour  ", "aside"), Span(character.armour or "none"))
    pairs = [Pair(armour, (Span(profile.money),))]
    if colour := f"{sentence(character.manner)} {wanting(character.want)}".strip():
        pairs.append(Pair((Span(colour, "italic"),)))
    rest = Pairs("", tuple(pairs), size="small", ruled=False)
    if not profile.weapons:
        return (rest,)
    weapon = profile.weapons[0]
    row = ((Span(weapon.name, "bold"), Span(f"  {weapon.damage}")), *weapon_figures(weapon))
    columns = _weapon_columns(profile.weapon_headings)
    return Table("", columns, (Group((row,)),), size="small", ruled=False), rest


@cache
def _weapon_columns(headings: tuple[str, ...]) -> tuple[Column, ...]:
    figures = [
        Column((Span(heading, "caption"),), 0.7 + 0.4 * len(heading), 0.1, "centre", "bold")
        for heading in headings
    ]
    return Column((Span("Weapon", "caption"),), 8, 1), *figures
