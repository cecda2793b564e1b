"""The referee's pages: the whole party side by side, with its ties and secrets."""

from collections.abc import Sequence

from travsheet.blocks import (
    Banner,
    Cell,
    Column,
    Group,
    Part,
    Prose,
    Row,
    Span,
    Table,
    Voice,
    stacked,
)
from travsheet.casting.party import Party
from travsheet.handouts.packet import party_footer
from travsheet.handouts.sheets import paragraphs
from travsheet.systems.games import game_of
from travsheet.systems.system import Described, Sections

MOST_ON_A_PAGE = 8
_NOTHING = (Span("·", "muted"),)
_KICKER = "For the referee only"


def referee_parts(party: Party, per_page: int = MOST_ON_A_PAGE) -> list[Part]:
    everyone = [
        Described(one.short_name, one.character, game_of(one.character).profile(one.character))
        for one in party.members
    ]
    pages = -(-len(everyone) // per_page)
    each = -(-len(everyone) // pages)
    banner = Banner("The party at a glance", _KICKER, size="compact")
    continued = banner._replace(kicker=f"{_KICKER}, continued")
    parts = []
    for start in range(0, len(everyone), each):
        sections: Sections = {"banner": banner, "matrix": _matrix(everyone[start : start + each])}
        rows = stacked(*sections)
        if start + each >= len(everyone):
            sections |= _closing_sections(party, everyone)
            rows += (*stacked("system"), Row((("ties",), ("secrets",))), *stacked("notes"))
        bookmarks = () if start else ((0, "The referee’s pages"),)
        parts.append(Part(sections, rows, continued, party_footer(party), bookmarks))
    return parts


def _closing_sections(party: Party, everyone: Sequence[Described]) -> Sections:
    sections: Sections = {"notes": Prose("Notes", (), fill=True)}
    if own := party.game.system.referee(party.game, everyone):
        sections["system"] = own
    if party.ties:
        sections["ties"] = Prose("Ties", party.ties, size="small")
    secrets = [
        (Span("" if at else f"{member.short_name}  ", "bold"), Span(text))
        for member in party.members
        for at, text in enumerate(paragraphs(member.secret))
    ]
    if secrets:
        sections["secrets"] = Prose("Secrets", tuple(secrets), size="small")
    return sections


def _matrix(members: Sequence[Described]) -> Table:
    columns = [Column(width=8.5, grow=0.8)]
    for name, character, _ in members:
        heading = (
            Span(name, "big" if len(members) < 7 else "bold"),
            Span(f"\n{character.role}", "tag"),
        )
        columns.append(Column(heading, 5, 1, "centre"))
    profiles = [member.profile for member in members]
    stats = [
        _compared(stat.label, [profile.stats[at].value for profile in profiles])
        for at, stat in enumerate(profiles[0].stats)
    ]
    facts = [dict(profile.facts) for profile in profiles]
    labels = dict.fromkeys(label for own in facts for label in own)
    stats += [(label, *[own.get(label, _NOTHING) for own in facts]) for label in labels]
    levels = [{skill.name: skill.level for skill in profile.skills} for profile in profiles]
    skills = [
        _compared(skill, [own.get(skill) for own in levels])
        for skill in sorted(
            {skill for own in levels for skill in own}, key=lambda s: (s.casefold(), s)
        )
    ]
    carried = [", ".join(w.name for w in profile.weapons if w.carried) for profile in profiles]
    goods: list[tuple[Cell, ...]] = [
        ("Carries", *[weapons or _NOTHING for weapons in carried]),
        ("Armour", *[member.character.armour or _NOTHING for member in members]),
        ("Money", *[profile.money for profile in profiles]),
    ]
    groups = tuple(Group(tuple(rows)) for rows in (stats, skills, goods) if rows)
    return Table("", tuple(columns), groups, size="small")


def _compared(label: str, values: Sequence[int | None]) -> tuple[Cell, ...]:
    """A row in which the best stand out."""
    best = max(value for value in values if value is not None)
    cells: list[Cell] = [label]
    for value in values:
        voice: Voice = "best" if value == best else "plain"
        cells.append(_NOTHING if value is None else (Span(str(value), voice),))
    return tuple(cells)
