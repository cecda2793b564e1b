"""The history page: a timeline, the first dice, and every throw of every term."""

from collections.abc import Callable, Sequence

from travsheet.blocks import Block, Group, Stage, Timeline
from travsheet.careers.history import throw_row, throw_table
from travsheet.careers.scores import SIX, first_scores, origins
from travsheet.engine.character import Character, Event
from travsheet.engine.wording import count, upp
from travsheet.game.profile import Profile
from travsheet.game.system import EventText, Game, HistoryPage, Sections
from travsheet.systems.classic import steps
from travsheet.systems.classic.events import EventWording
from travsheet.systems.classic.tables import Career, Tables, tables_of
from travsheet.systems.classic.terms import (
    CLOSING,
    Term,
    career_served,
    new_title,
    rank_gained,
    rank_title,
    terms_served,
)

Tell = Callable[[Event], EventText]


def history(game: Game, character: Character, profile: Profile) -> HistoryPage:
    tables = tables_of(game)
    career = career_served(tables, character)
    terms = terms_served(tables, character, career)
    tell = EventWording(tables, character, career).tell
    groups = [
        _group(term.events, tell, f"Term {term.number}", f"age {term.start}–{term.end}")
        for term in terms
    ]
    if closing := closing_events(character):
        groups.append(_group(closing, tell, "Muster out", rolls_mustered(closing)))
    return chronicle(tables, character, profile, terms, throw_table(groups) if groups else None)


def _group(events: Sequence[Event], tell: Tell, label: str, sublabel: str) -> Group:
    return Group(tuple([throw_row(event, tell(event)) for event in events]), label, sublabel)


def closing_events(character: Character) -> list[Event]:
    """Mustering out, and any kit issued after it."""
    return [event for event in character.history if event["kind"] in CLOSING]


def rolls_mustered(closing: Sequence[Event]) -> str:
    rolls = sum([event["kind"] in ("benefit", "cash") for event in closing])
    return count(rolls, "roll") if rolls else ""


def chronicle(
    tables: Tables,
    character: Character,
    profile: Profile,
    terms: Sequence[Term],
    throws: Block | None,
) -> HistoryPage:
    career = career_served(tables, character)
    stages = _stages(tables, character, career, terms)
    found = {
        "timeline": Timeline(stages, "age") if stages else None,
        "origins": origins(character),
        "throws": throws,
    }
    sections: Sections = {name: block for name, block in found.items() if block is not None}
    first = first_scores(character)
    if first.keys() != SIX.keys() or not terms or character.age is None:
        return HistoryPage(sections, profile.code, profile.code_label)
    code = f"{upp([first[stat] for stat in SIX])} → {profile.code}"
    return HistoryPage(sections, code, f"UPP at {terms[0].start} and at {character.age}")


def _stages(
    tables: Tables, character: Character, career: Career | None, terms: Sequence[Term]
) -> tuple[Stage, ...]:
    """A bar for each term, as high as the rank that it ended with."""
    stages, rank, gender = [], 0, character.gender
    top = career.top_rank if career else 0
    for term in terms:
        gained = [new for event in term.events if (new := rank_gained(event))]
        rank = gained[-1] if gained else rank
        titles = [title for new in gained if (title := new_title(tables, career, new, gender))]
        label = rank_title(tables, career, rank, gender) or (career.unranked if career else "")
        if len(titles) > 1:
            label = f"{titles[0]}{', then' if len(titles) == 2 else ' to'} {titles[-1]}"
        if (fate := term.events[-1].get("note")) in (steps.DIED, steps.INJURED):
            label = f"{label}, {fate}" if label else fate.title()
        height = 0.25 + 0.75 * min(rank / (top or 6), 1) if rank > 0 else 0
        stages.append(Stage(label, term.start, term.end, height))
    return tuple(stages)
