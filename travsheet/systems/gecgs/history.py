"""The service record: a row for each year, with its dice over their figures."""

from collections.abc import Sequence
from typing import NamedTuple

from travsheet.blocks import Block, Cell, Column, Dice, Group, Prose, Rich, Span, Stack, Table
from travsheet.engine.character import Character, Event
from travsheet.systems.classic.history import chronicle, closing_groups, term_group
from travsheet.systems.classic.service import Term, career_served, terms_served
from travsheet.systems.classic.tables import SKILL_TABLES, tables_of
from travsheet.systems.classic.telling import capitalised
from travsheet.systems.common.history import throw_table
from travsheet.systems.common.wording import DOT, signed
from travsheet.systems.gecgs.model import GecgsRules
from travsheet.systems.gecgs.telling import YearTeller
from travsheet.systems.profile import Profile
from travsheet.systems.system import Chronicle, Game

_THROWS = ("survival", "commission", "promotion", "decoration", "training")
_HEADINGS = {
    "survival": "Survive",
    "commission": "Comm.",
    "promotion": "Promote",
    "decoration": "Medal",
    "training": "Train",
}
_TABLE_TAGS = dict(zip(SKILL_TABLES, ("pers.", "serv.", "adv.", "edu."), strict=True))
_HINT = "under the dice: their sum and DM, against what was needed"


class Year(NamedTuple):
    mission: Event
    throws: dict[str, Event]  # by kind
    skills: list[Event]
    events: list[Event]  # all but the mission, in order


def history(game: Game[GecgsRules], character: Character, profile: Profile) -> Chronicle:
    tables, teller = tables_of(game), YearTeller(game, character)
    terms = terms_served(tables, character, career_served(tables, character))
    years: list[tuple[Term, Year]] = []
    others: list[Group] = []
    for term in terms:
        found, rest = _split(term)
        years += [(term, year) for year in found]
        if rest:
            others.append(term_group(term, rest, teller.tell))
    others += closing_groups(character, teller.tell)

    blocks: list[Block] = []
    if years:
        blocks.append(_year_table(years, teller, game.rules))
    if reasons := _dm_reasons([year for _, year in years], teller):
        blocks.append(Prose("", ((Span(reasons, "aside"),),), size="small"))
    if others:
        blocks.append(throw_table(others)._replace(title="Between the years" if years else ""))
    page = chronicle(tables, character, profile, terms, Stack(tuple(blocks)) if blocks else None)
    return page._replace(heading="Service record")


def _split(term: Term) -> tuple[list[Year], list[Event]]:
    """A term's years, and the events that have no place in a year's row."""
    years: list[Year] = []
    rest = []
    for event in term.events:
        kind = event["kind"]
        year = years[-1] if years and years[-1].mission["year"] == event.get("year") else None
        if kind == "mission" and "year" in event:
            years.append(Year(event, {}, [], []))
        elif year and kind in _THROWS and kind not in year.throws:
            year.throws[kind] = event
            year.events.append(event)
        elif year and kind == "skill":
            year.skills.append(event)
            year.events.append(event)
        elif year and kind == "automatic" and "dice" not in event:
            year.events.append(event)
        else:
            rest.append(event)
    return years, rest


def _year_table(years: Sequence[tuple[Term, Year]], teller: YearTeller, rules: GecgsRules) -> Table:
    kinds = [kind for kind in _THROWS if any(kind in year.throws for _, year in years)]
    columns = (
        Column("The year", 10, 1),
        Column("Mission", 4.2, 0.05, "centre"),
        *(Column(_HEADINGS[kind], 4.1, 0.05, "centre") for kind in kinds),
        Column("Skill", 2.6, 0.05, "centre"),
    )
    groups = []
    for term, year in years:
        number = year.mission["year"]
        rows = _year_rows(year, kinds, teller, rules)
        sublabel = f"term {term.number}" if number == 1 else ""
        groups.append(Group(rows, f"Age {term.start + number}", sublabel))
    return Table("Year by year", columns, tuple(groups), _HINT, size="small", ruled=False)


def _year_rows(
    year: Year, kinds: Sequence[str], teller: YearTeller, rules: GecgsRules
) -> tuple[tuple[Cell, ...], ...]:
    throws = [year.throws.get(kind) for kind in kinds]
    difficulty = sum(year.mission.get("dice", ()))
    # One skill roll shares the year's two rows. A special mission's four have a row each.
    skill = year.skills[0] if len(year.skills) == 1 else None
    apart = [] if skill else year.skills
    told = [teller.tell(e) for e in year.events if not (apart and e["kind"] == "skill")]
    outcome = DOT.join([words.outcome for words in told if words.notable])
    rows: list[tuple[Cell, ...]] = [
        (
            capitalised(teller.line(year.mission)),
            _dice(year.mission),
            *map(_dice, throws),
            _dice(skill),
        ),
        (
            (Span(outcome or "Special mission" * bool(apart), "bold"),),
            (Span(str(difficulty), "bold"), Span(f" {rules.band(difficulty)}", "aside")),
            *map(_figures, throws),
            (Span(_TABLE_TAGS.get(skill.get("table", ""), ""), "aside"),) if skill else "",
        ),
    ]
    for event in apart:
        words = teller.tell(event)
        lesson = (Span(words.outcome, "bold"), Span(f"  {words.throw}", "aside"))
        rows.append((lesson, *[""] * (len(kinds) + 1), _dice(event)))
    return tuple(rows)


def _dice(event: Event | None) -> Cell:
    return Dice(tuple(event["dice"])) if event and event.get("dice") else ""


def _figures(event: Event | None) -> Rich:
    """`7+2 ≥ 6` for a throw that was made, and `4 < 6` for one that was not."""
    if event is None or "target" not in event:
        return ""
    dm = signed(event["dm"]) if event.get("dm") else ""
    thrown, target = f"{sum(event.get('dice', ()))}{dm}", str(event["target"]).replace("-", "−")
    if event.get("success"):
        return (Span(thrown, "bold"), Span(f" ≥ {target}"))
    return (Span(f"{thrown} < {target}", "accent" if event["kind"] == "survival" else "muted"),)


def _dm_reasons(years: Sequence[Year], teller: YearTeller) -> str:
    """Each DM's reason, said once under the table."""
    reasons: dict[str, dict[str, None]] = {}
    for year in years:
        for event in year.throws.values():
            for dm in event.get("dms", ()):
                throw = teller.tell(event).throw
                reasons.setdefault(throw, {})[f"{signed(dm['by'])} for {dm['why']}"] = None
    return " ".join([f"{throw}: {', '.join(whys)}." for throw, whys in reasons.items()])
