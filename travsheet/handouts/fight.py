"""The referee's page on running a fight. Its text is in `rules/`, beside each system's tables."""

from collections.abc import Iterator, Sequence
from math import ceil

from travsheet.blocks import (
    Banner,
    Block,
    Column,
    Footer,
    Group,
    Part,
    Prose,
    Row,
    Span,
    Stack,
    Table,
    Tips,
    stacked,
)
from travsheet.engine.wording import signed
from travsheet.files.loader import read_trusted, shipped
from travsheet.files.models import Model, Number
from travsheet.game.system import Game, PartyMember, Sections

TITLE = "Running a fight"
_MOST_HEALERS = 3
_LONG_CELL = 24  # letters; a column with longer text wraps


class _Dm(Model):
    """It counts once, if the party has so many members or if any one of them fits."""

    dm: Number
    why: str = ""
    members: Number = 0
    skill: str = ""
    and_skill: str = ""
    trait: str = ""
    armour: str = ""
    careers: list[str] = []


class _Topic(Model):
    title: str
    hint: str = ""
    rules: dict[str, str] = {}  # the first words of each paragraph, which are bold, and the rest
    table: list[list[str]] = []  # its headings, and then its rows


class _FightPage(Model):
    order: str
    figures: dict[str, list[_Dm]] = {}  # each is added up for the party
    morale_percent: Number = 0  # the casualties at which a side starts to throw
    healer: str  # the skill
    left: list[_Topic]
    right: list[_Topic]


def fight_parts(game: Game, party: Sequence[PartyMember], kicker: str, foot: Footer) -> list[Part]:
    """A system that reads another's tables has its page too."""
    files = [shipped("rules") / f"{n}-fight.yaml" for n in game.system.rules.names(game.options)]
    file = next((file for file in reversed(files) if file.is_file()), None)
    if file is None:
        return []
    page = _FightPage.model_validate(read_trusted(file))
    banner = Banner(TITLE, kicker, size="compact")
    sections: Sections = {
        "banner": banner,
        "order": Prose("", ((Span(page.order, "strong"),),)),
        "party": Tips("This party", tuple(_party_figures(page, party))),
    }
    columns = tuple(tuple(topic.title for topic in side) for side in (page.left, page.right))
    rows = (*stacked(*sections), Row(columns), *stacked("notes"))
    sections |= {topic.title: _block(topic) for topic in (*page.left, *page.right)}
    sections["notes"] = Prose("Notes", (), fill=True)
    continued = banner._replace(kicker=f"{kicker}, continued")
    return [Part(sections, rows, continued, foot, ((1, TITLE),))]


def _block(topic: _Topic) -> Block:
    rules = tuple((Span(f"{lead} ", "bold"), Span(rest)) for lead, rest in topic.rules.items())
    if not topic.table:
        return Prose(topic.title, rules, topic.hint, "small")
    headings, *rows = topic.table
    longest = [max(map(len, cells)) for cells in zip(*topic.table, strict=True)]
    if headings[0] in (row[0] for row in rows):  # a long table, folded, has no line of headings
        headings, rows = [""] * len(headings), topic.table
    columns = tuple(
        Column(heading, min(size, _LONG_CELL) * 0.5 + 0.6, 1, voice="plain" if at else "strong")
        for at, (heading, size) in enumerate(zip(headings, longest, strict=True))
    )
    table = Table("", columns, (Group(tuple(map(tuple, rows))),), size="small")
    if not rules:
        return table._replace(title=topic.title, hint=topic.hint)
    return Stack((Prose(topic.title, rules, topic.hint, "small"), table))


def _party_figures(page: _FightPage, party: Sequence[PartyMember]) -> Iterator[tuple[str, str]]:
    for label, dms in page.figures.items():
        reasons = [(dm.dm, reason) for dm in dms if (reason := _reason(dm, party))]
        total = signed(sum(by for by, _ in reasons))
        yield f"{label} {total}", ", ".join(why for _, why in reasons) or "Nothing adds to it."
    if page.morale_percent:
        down = ceil(len(party) * page.morale_percent / 100)
        yield "Morale throws", f"Start with {down} of {len(party)} down."
    levels = [(_level(member, page.healer), member.short_name) for member in party]
    best = sorted((pair for pair in levels if pair[0]), key=lambda pair: -pair[0])[:_MOST_HEALERS]
    yield page.healer, ", ".join(f"{name} ({level})" for level, name in best) or "Nobody has it."


def _reason(dm: _Dm, party: Sequence[PartyMember]) -> str:
    """Why the party has this DM; empty if it does not."""
    why = dm.why or dm.skill or dm.trait or dm.armour
    if dm.members:
        return why if len(party) >= dm.members else ""
    return next((f"{why} ({member.short_name})" for member in party if _fits(dm, member)), "")


def _fits(dm: _Dm, member: PartyMember) -> bool:
    character = member.character
    return (
        all(_level(member, skill) for skill in (dm.skill, dm.and_skill) if skill)
        and dm.trait in ("", *character.traits)
        and dm.armour in ("", character.armour)
        and (not dm.careers or character.career in dm.careers)
    )


def _level(member: PartyMember, skill: str) -> int:
    """GURPS writes a tech level after some skills' names."""
    levels = (own.level for own in member.profile.skills if own.name.partition("/")[0] == skill)
    return max(levels, default=0)
