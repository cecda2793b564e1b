"""The covers of a party packet, a player's private page, and name tents."""

from collections.abc import Sequence
from itertools import zip_longest

from travsheet.blocks import (
    Banner,
    Cell,
    Column,
    Footer,
    Group,
    Image,
    Part,
    Prose,
    Space,
    Span,
    Table,
    Tent,
    stacked,
)
from travsheet.careers.sheet import skill_line
from travsheet.casting.party import Member, Party
from travsheet.engine.character import Character
from travsheet.engine.wording import PRONOUNS, dotted
from travsheet.game.setup import game_of
from travsheet.game.system import Game, Sections
from travsheet.handouts.sheets import footer, paragraphs
from travsheet.version import VERSION

_COVER_PICTURE_HEIGHT = 0.26
_BEST_SKILLS = 3
_MOST_IN_LARGE_TYPE = 7


def party_footer(party: Party) -> Footer:
    return footer(party.game, party.seed)


def member_anchor(seat: int) -> str:
    return f"member-{seat}"


def cover(party: Party, first_pages: Sequence[int] = (), player: Member | None = None) -> Part:
    """Its roster gives `first_pages`, if any. A `player`'s own cover sets them above the others."""
    game_title = party.game.info.game_title
    kicker = f"{'An' if game_title[0] in 'AEIOU' else 'A'} {game_title} "
    kicker += "player’s packet" if player else "party packet"
    sections: Sections = {
        "above": Space(1.1),
        "banner": Banner(party.title, kicker, party.subtitle, size="cover"),
    }
    if party.intro:
        intro = tuple((Span(text, "italic"),) for text in paragraphs(party.intro))
        sections |= {"pause": Space(0.15), "intro": Prose("", intro, size="large")}
    if party.image:
        sections |= {"rest": Space(0.2), "image": Image(str(party.image), _COVER_PICTURE_HEIGHT)}
    sections["between"] = Space(0.8)
    if player:
        sections["player"] = _player_banner(player)
    if others := [member for member in party.members if member is not player]:
        title = "The others" if player else "The crew" if party.crew else "Who is who"
        sections["roster"] = _roster(party, title, others, first_pages)
    if party.ship:
        sections["ship"] = Prose("The ship", paragraphs(party.ship))
    sections["below"] = Space(0.3)
    continued = Banner(party.title, kicker, size="compact")
    return Part(sections, stacked(*sections), continued, party_footer(party), ((0, party.title),))


def _player_banner(member: Member) -> Banner:
    character = member.character
    profile = game_of(character).profile(character)
    facts = dotted(profile.headline, PRONOUNS.get(character.gender or "", ""))
    kicker = dotted("You play", character.role)
    return Banner(character.name, kicker, facts, field=("Player", character.player))


def _roster(
    party: Party, title: str, members: Sequence[Member], first_pages: Sequence[int]
) -> Table:
    columns: tuple[Column, ...] = (
        Column(width=5.8, grow=0.4, voice="tag"),
        Column(width=13, grow=3, voice="big"),
        Column(width=5, align="right", voice="code"),
        Column(width=3.4, grow=0.3, align="right", voice="muted"),
    )
    rows = [_roster_row(one, page) for one, page in zip_longest(members, first_pages)]
    start = 0 if any(member.character.role for member in members) else 1
    end = None if first_pages else -1
    roomy = len(rows) <= _MOST_IN_LARGE_TYPE and first_pages and not party.image
    return Table(
        title,
        columns[start:end],
        (Group(tuple(row[start:end] for row in rows)),),
        hint=party.crew.replace("-", " "),
        size="large" if roomy else "body",
        links=tuple(map(member_anchor, range(len(first_pages)))),
    )


def _roster_row(member: Member, page: int | None) -> tuple[Cell, ...]:
    character = member.character
    profile = game_of(character).profile(character)
    age = "" if character.age is None else f"age {character.age}"
    who = ", ".join(filter(None, [profile.post, age]))
    best = sorted(profile.skills, key=lambda skill: skill.name not in member.trade)[:_BEST_SKILLS]
    facts = dotted(who, profile.renown, character.player)
    under = "\n".join(filter(None, [facts, skill_line(best)]))
    name = (Span(character.name, "big"), Span(f"\n{under}", "caption"))
    return character.role, name, profile.code_alone, f"p. {page}"


def private_page(party: Party, member: Member) -> Part:
    """Everyone has one if anyone needs it, so that a packet's thickness gives nothing away."""
    character = member.character
    banner = Banner(character.name, "For your eyes only", size="compact")
    sections: Sections = {"banner": banner}
    if character.briefing:
        hint = "also on your sheet, where others may see it"
        sections["briefing"] = Prose("Your briefing", paragraphs(character.briefing), hint)
    known = paragraphs(member.private) or ("Nothing yet.",)
    sections["private"] = Prose("What only you know", known, "and the referee")
    sections["notes"] = Prose("Notes", (), fill=True)
    bookmarks = ((0, "For your eyes only"),)
    return Part(sections, stacked(*sections), banner, party_footer(party), bookmarks)


def back_cover(game: Game, title: str, foot: Footer) -> Part:
    made = (
        f"Rolled and laid out by travsheet {VERSION}, a free, non-commercial game aid. "
        "No die was altered."
    )
    notices = tuple((Span(text, "muted"),) for text in (made, *game.info.full_notices))
    banner = Banner(title, size="compact")
    sections: Sections = {
        "space": Space(),
        "banner": banner,
        "notices": Prose("", notices, size="small"),
    }
    return Part(sections, stacked(*sections), banner, foot, ((0, "Notices"),))


def tent(character: Character) -> Tent:
    profile = game_of(character).profile(character)
    facts = dotted(profile.headline, PRONOUNS.get(character.gender or "", ""))
    return Tent(character.name, character.role, facts)
