"""The chronicle: every throw of a life, from childhood on."""

from collections.abc import Iterator
from itertools import groupby

from travsheet.blocks import Cell, Column, Group, Span, Stage, Table, Timeline
from travsheet.engine.character import Character, Event
from travsheet.systems.adventurer.chapters import Term, read_terms
from travsheet.systems.adventurer.model import AdventurerRules
from travsheet.systems.adventurer.telling import TALES, gained, tell
from travsheet.systems.common.history import throw_columns, throw_row
from travsheet.systems.common.scores import SIX, first_scores, origins
from travsheet.systems.common.wording import listed, signed, upp
from travsheet.systems.profile import Profile
from travsheet.systems.system import Chronicle, Game, Sections

_PARTING = ("benefit", "cash", "reputation", "outfit", "issue")
_UNSUMMED = (*TALES, "homeland", "injury")  # their dice are read as digits, or the lower taken


def history(game: Game[AdventurerRules], character: Character, profile: Profile) -> Chronicle:
    rules = game.rules
    terms = read_terms(rules, character)
    sections: Sections = {}
    if stages := tuple(_stages(rules, character, terms)):
        sections["timeline"] = Timeline(stages, "age")
    if rolled := origins(character):
        sections["origins"] = rolled
    dice = max([2, *[len(event.get("dice", ())) for event in character.history]])
    _, faces, _, *figures, _ = throw_columns(dice)
    columns = (Column("Throw", 8.5, 0.25), faces, *figures, Column("What came of it", 14, 2))
    groups = tuple(_chapters(game, character, terms))
    sections["throws"] = Table("", columns, groups, size="small", ruled=False)
    first = first_scores(character)
    if not (terms and first.keys() >= SIX.keys()):
        return Chronicle(sections, profile.code, profile.code_label, "Chronicle")
    code = f"{upp(first[stat] for stat in SIX)} → {profile.code}"
    label = f"UPP at {terms[0].start} and at {character.age or terms[-1].free}"
    return Chronicle(sections, code, label, "Chronicle")


def _stages(rules: AdventurerRules, character: Character, terms: list[Term]) -> Iterator[Stage]:
    for term in terms:
        career = rules.careers.get(term.career)
        title = rules.rank_title(term.career, term.rank, character.gender)
        height = min(term.rank / max(career.top_rank if career else 0, 1), 1)
        if term.end > term.start:
            yield Stage(title or rules.career_name(term.career), term.start, term.end, height)
        if term.free > term.end:
            yield Stage("Captive", term.end, term.free)


def _chapters(
    game: Game[AdventurerRules], character: Character, terms: list[Term]
) -> Iterator[Group]:
    rules = game.rules
    childhood = character.events("homeland", "childhood")
    if childhood:
        rows = tuple([_row(game, character, event) for event in childhood])
        yield Group(rows, "Childhood", f"to {rules.procedure.start_age}")
    for term in terms:
        for parting, events in groupby(term.events, lambda event: event["kind"] in _PARTING):
            rows = tuple([_row(game, character, event) for event in events])
            if parting:
                yield Group(rows, "Parting")
            else:
                name = rules.career_name(term.career) or f"Term {term.number}"
                yield Group(rows, name, f"age {term.start}–{term.free}")


def _row(game: Game[AdventurerRules], character: Character, event: Event) -> tuple[Cell, ...]:
    """Modifiers are rare in this game, so they give up their column to the tales."""
    told = tell(game, character, event)
    throw, dice, _, total, need, mark, outcome = throw_row(event, told)
    if event["kind"] in _UNSUMMED:
        total = ""
    if event["kind"] in TALES:
        tale = Span(f"{event.get('result') or ''} ", "italic")
        outcome = (tale, Span(gained(event, hooks_in_full=False), "bold"))
    elif dm := event.get("dm"):
        why = listed([reason["why"] for reason in event.get("dms", ())])
        reasons = Span(f"  ({signed(dm)} for {why})" if why else f"  ({signed(dm)})", "aside")
        outcome = (Span(told.outcome, "bold" if told.notable else "muted"), reasons)
    return throw, dice, total, need, mark, outcome
