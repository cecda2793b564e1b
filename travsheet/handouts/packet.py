"""A party packet's ship and back cover, a player's private page, and name tents."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from travsheet.blocks import (
    Banner,
    Drawing,
    Figure,
    Footer,
    Part,
    Prose,
    Space,
    Span,
    Tent,
    Tips,
    stacked,
)
from travsheet.careers.insignia import emblem_or_portrait
from travsheet.casting.party import Member, Party
from travsheet.engine.character import Character
from travsheet.engine.wording import dotted, pronouns
from travsheet.game.setup import game_of, profile_of
from travsheet.game.system import Game, Sections
from travsheet.handouts.sheets import footer, paragraphs
from travsheet.handouts.spare_pages import HOW_TO_PLAY, chances, who_to_ask
from travsheet.version import VERSION

if TYPE_CHECKING:
    from travsheet.ships.ship import Ship

_BACK_PICTURE_HEIGHTS = (0.35, 0.7)  # as shares of the width


def party_footer(party: Party) -> Footer:
    return footer(party.game, party.seed)


def member_anchor(seat: int) -> str:
    return f"member-{seat}"


def ship_pages(party: Party, page: tuple[float, float], type_size: float) -> list[Part]:
    if party.ship.vessel is None:
        return []
    from travsheet.handouts.ship import ship_parts  # only a party with a ship pays for these
    from travsheet.ships.crew import Hand

    hands = [
        Hand(
            one.short_name,
            (*one.fills, one.alone.role),
            profile_of(one.alone).skills,
        )
        for one in party.members
    ]
    return ship_parts(party.ship.vessel, hands, party_footer(party), page, type_size)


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


def scene(game: Game, seed: str, ship: "Ship | None") -> Callable[[float, float], Figure]:
    """What draws a cover's picture."""
    if game.rules.cover_picture == "map":
        from travsheet.art.old_map import map_cover

        return partial(map_cover, seed)
    from travsheet.art.space import space_cover

    return partial(space_cover, seed, ship)


def back_covers(party: Party, tips: Tips | None = None) -> list[Part]:
    """The fuller first, which is not worth a further page. With `tips`, they say how to play."""
    game, title = party.game, party.title
    made = (
        f"Rolled and laid out by travsheet {VERSION}, a free, non-commercial game aid. "
        "No die was altered."
    )
    notices = tuple((Span(text, "muted"),) for text in (made, *game.info.full_notices))
    banner = Banner(title, size="compact")
    head: Sections = {}
    extra: Sections = {}
    bookmarks = [(0, "Notices")]
    if tips:
        words = tuple((Span(f"{lead}. ", "bold"), Span(text)) for lead, text in tips.tips)
        head["head"] = Banner(HOW_TO_PLAY, title, size="compact")
        head |= {"tips": Prose("", words), "chances": chances(game)}
        extra["best"] = who_to_ask(party)
        bookmarks.insert(0, (0, HOW_TO_PLAY))
    elif not party.image:  # our art does not go with the user's own
        compose = scene(game, f"{party.seed} back", None)
        extra["above"] = Space()
        extra["picture"] = Drawing(compose, *_BACK_PICTURE_HEIGHTS, ornament=True)
    foot: Sections = {"banner": banner, "notices": Prose("", notices, size="small")}
    spaced: Sections = {"space": Space()} | foot
    return [
        Part(sections, stacked(*sections), banner, party_footer(party), tuple(bookmarks))
        for sections in (head | extra | (foot if "above" in extra else spaced), head | spaced)
    ]


def tent(character: Character) -> Tent:
    game = game_of(character)
    facts = dotted(game.profile(character).headline, pronouns(character.gender))
    return Tent(character.name, character.role, facts, emblem_or_portrait(game, character))
