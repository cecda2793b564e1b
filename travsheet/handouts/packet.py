"""The covers of a party packet, and its name tents."""

from collections.abc import Sequence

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


def cover(party: Party, first_pages: Sequence[int] = ()) -> Part:
    """It has a roster if it is given the members' pages."""
    game_title = party.game.info.game_title
    kicker = f"{'An' if game_title[0] in 'AEIOU' else 'A'} {game_title} party packet"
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
    if first_pages:
        sections["roster"] = _roster(party, first_pages)
    if party.ship:
        sections["ship"] = Prose("The ship", paragraphs(party.ship))
    sections["below"] = Space(0.3)
    continued = Banner(party.title, kicker, size="compact")
    return Part(sections, stacked(*sections), continued, party_footer(party), ((0, party.title),))


def _roster(party: Party, first_pages: Sequence[int]) -> Table:
    columns = (
        Column(width=5.8, grow=0.4, voice="tag"),
        Column(width=13, grow=3, voice="big"),
        Column(width=5, align="right", voice="code"),
        Column(width=3.4, grow=0.3, align="right", voice="muted"),
    )
    rows = [_roster_row(one, page) for one, page in zip(party.members, first_pages, strict=True)]
    skip = 0 if any(member.character.role for member in party.members) else 1
    return Table(
        "The crew" if party.crew else "Who is who",
        columns[skip:],
        (Group(tuple(row[skip:] for row in rows)),),
        hint=party.crew.replace("-", " "),
        size="large" if len(rows) <= _MOST_IN_LARGE_TYPE and not party.image else "body",
        links=tuple(map(member_anchor, range(len(rows)))),
    )


def _roster_row(member: Member, page: int) -> tuple[Cell, ...]:
    character = member.character
    profile = game_of(character).profile(character)
    age = "" if character.age is None else f"age {character.age}"
    who = ", ".join(filter(None, [profile.post, age]))
    best = sorted(profile.skills, key=lambda skill: skill.name not in member.trade)[:_BEST_SKILLS]
    facts = dotted(who, profile.renown, character.player)
    under = "\n".join(filter(None, [facts, skill_line(best)]))
    name = (Span(character.name, "big"), Span(f"\n{under}", "caption"))
    return character.role, name, profile.code_alone, f"p. {page}"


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
