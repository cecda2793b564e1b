"""The chronicle: every throw of a life, from childhood on."""

from collections.abc import Iterator

from travsheet.blocks import Cell, Column, Dice, Group, Span, Table
from travsheet.careers.history import Term, history_page, throw_columns, throw_row
from travsheet.careers.several.terms import read_terms, stages
from travsheet.engine.character import Character, Event
from travsheet.engine.wording import listed, signed
from travsheet.game.profile import Profile
from travsheet.game.system import HistoryPage
from travsheet.systems.adventurer.events import TALES, gained, tell
from travsheet.systems.adventurer.tables import Tables

_UNSUMMED = (*TALES, "homeland", "injury")  # their dice are read as digits, or the lower taken
_FOLLOWERS = ("childhood", "basic_training", "automatic")  # told in the row above
_RUNS = {"skill": "Training", **dict.fromkeys(("benefit", "cash", "reputation"), "Parting")}
_DICE_IN_A_ROW = 3
_COLUMNS = (
    Column("Throw", 6.9, 0.1),
    *throw_columns(_DICE_IN_A_ROW)[1:2],
    *throw_columns()[3:6],
    Column("What came of it", 21, 2),
)


def history(tables: Tables, character: Character, profile: Profile) -> HistoryPage:
    terms = read_terms(tables, character)
    throws = Table(
        "", _COLUMNS, tuple(_chapters(tables, character, terms)), size="small", ruled=False
    )
    page = history_page(
        character, profile, terms, stages(tables, character, terms, "Captive"), throws
    )
    return page._replace(heading="Chronicle")


def _chapters(tables: Tables, character: Character, terms: list[Term]) -> Iterator[Group]:
    if childhood := character.events("homeland", "childhood"):
        yield Group(
            _rows(tables, character, childhood), "Childhood", f"to {tables.procedure.start_age}"
        )
    for term in terms:
        name = tables.career_name(term.career) or f"Term {term.number}"
        yield Group(_rows(tables, character, term.events), name, f"age {term.start}–{term.free}")


def _rows(
    tables: Tables, character: Character, events: list[Event]
) -> tuple[tuple[Cell, ...], ...]:
    """Small events share a row, so that a life fits on a page and its tales stand out."""
    rows: list[list[Event]] = []
    for event in events:
        if rows and _joins(rows[-1], event):
            rows[-1].append(event)
        else:
            rows.append([event])
    return tuple(
        [(_run if row[0]["kind"] in _RUNS else _throw)(tables, character, row) for row in rows]
    )


def _joins(row: list[Event], event: Event) -> bool:
    run = _RUNS.get(row[0]["kind"])
    if run is None:
        return event["kind"] in _FOLLOWERS and "dice" not in event
    return run == _RUNS.get(event["kind"]) and len(row) < _DICE_IN_A_ROW


def _run(tables: Tables, character: Character, row: list[Event]) -> tuple[Cell, ...]:
    """Rolls of one die each, with what they gave in the same order."""
    faces: list[int] = []
    spans: list[Span] = []
    for event in row:
        faces += event.get("dice", ())
        _, outcome, notable = tell(tables, character, event)
        aside = event.get("table", "").partition("_")[0] or _modifier(event)
        if event["kind"] == "reputation":
            aside = "for a money roll"
        spans.append(Span(f"{',  ' * bool(spans)}{outcome}", "bold" if notable else "muted"))
        if aside:
            spans.append(Span(f" {aside}", "note"))
    return _RUNS[row[0]["kind"]], Dice(tuple(faces)) if faces else "", "", "", "", tuple(spans)


def _throw(tables: Tables, character: Character, row: list[Event]) -> tuple[Cell, ...]:
    """Modifiers are rare in this rules, so they give up their column to the tales."""
    event = row[0]
    told = tell(tables, character, event)
    throw, dice, _, total, need, mark, _ = throw_row(event, told)
    if event["kind"] in TALES:
        tale = Span(f"{event.get('result') or ''} ", "italic")
        spans = [tale, Span(gained(event, hooks_in_full=False), "bold")]
    else:
        spans = [Span(told.outcome, "bold" if told.notable else "muted")]
    if modifier := _modifier(event):
        spans.append(Span(f" {modifier}", "note"))
    for follower in row[1:]:
        spans.append(Span(f". {tell(tables, character, follower).outcome}"))
    return throw, dice, "" if event["kind"] in _UNSUMMED else total, need, mark, tuple(spans)


def _modifier(event: Event) -> str:
    if not (dm := event.get("dm")):
        return ""
    why = listed([reason["why"] for reason in event.get("dms", ())])
    return f"{signed(dm)} for {why}" if why else signed(dm)
