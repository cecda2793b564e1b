"""The history page, with its running total, and each event in words."""

from collections.abc import Iterator
from functools import lru_cache

from travsheet.blocks import Cell, Column, Group, Span, Stage, Table, Timeline
from travsheet.careers.history import throw_columns, throw_row
from travsheet.engine.character import Character, Event, apply_gain
from travsheet.engine.life import margin, total
from travsheet.engine.wording import count, dotted, signed
from travsheet.game.profile import Profile
from travsheet.game.system import EventText, HistoryPage, Sections
from travsheet.systems.gurps.cells import RANK, TABLE_NAMES
from travsheet.systems.gurps.figures import in_money, in_points, trait_label
from travsheet.systems.gurps.model import BEST_ROLL
from travsheet.systems.gurps.tables import Book, Gurps, book_of

_THROWS = {
    "base": "Recruit",
    "enlistment": "Enlist",
    "draft": "Draft",
    "automatic": "Automatic",
    "success": "Success",
    "bonus": "Bonus",
    "disadvantage": "Disadvantage",
    "reenlistment": "Re-enlist",
    "skill": "Skills",
    "hobby": "Hobby",
    "top_up": "Later career",
    "issue": "Issued",
}
_ROUTINE = ("skill", "hobby", "top_up", "issue")  # too many to be set in bold
_PARTINGS = {
    "stay": "Stayed on",
    "leave": "Chose to leave",
    "forced": f"An {BEST_ROLL}: kept on, like it or not",
    "limit": "Left, with no more terms allowed",
}
_THROW, _DICE, _MODIFIER, _TOTAL, _NEED, _MISSED, _OUTCOME = throw_columns(3)
# A term's skill roll names three or four skills, so the outcome gets all the room there is.
_COLUMNS = (
    _THROW._replace(width=6.5, grow=0),
    _DICE,
    _MODIFIER._replace(width=4.6, grow=0.2),
    _TOTAL,
    _NEED,
    _MISSED,
    _OUTCOME._replace(grow=4),
    Column("Points", 3.4, align="right", voice="bold"),
)
_ORIGIN_COLUMNS = (Column(width=6.6, voice="label"), Column(width=20, grow=1))


def tell(game: Gurps, character: Character, event: Event) -> EventText:
    if event["kind"] in ("skill", "automatic") and event is character.history[-1]:
        # At the terminal, the choices that these cells call for may be still to come.
        return EventText(_throw_name(event), str(event.get("result") or ""), True)
    before = Character()
    for earlier in character.history:
        if earlier is event:
            break
        for gain in earlier.get("gains", ()):
            apply_gain(before, gain)
    return _tell(book_of(game), character, event, before.traits)


def history(game: Gurps, character: Character, profile: Profile) -> HistoryPage:
    book = book_of(game)
    so_far = Character()
    groups: dict[tuple[str, str], list[tuple[Cell, ...]]] = {}
    totals = []
    for event in character.history:
        kind, gains = event["kind"], event.get("gains", ())
        if kind == "base":  # set out in full above the table
            told = EventText(_THROWS[kind], str(event.get("result") or "Your own recruit"))
        else:
            told = _tell(book, character, event, so_far.traits)
        for gain in gains:
            apply_gain(so_far, gain)
        points = ""
        if gains and kind != "issue":
            totals.append(points := in_points(book.prices.total(so_far)))
        *throw, outcome = throw_row(event, told)
        if kind in _ROUTINE:
            outcome = told.outcome
        heading = _heading(book, kind, event["term"], event.get("age"))
        groups.setdefault(heading, []).append((*throw, outcome, points))
    table = tuple([Group(tuple(rows), *heading) for heading, rows in groups.items()])
    sections: Sections = {"throws": Table("", _COLUMNS, table, size="small", ruled=False)}
    if stages := tuple(_stages(book, character)):
        sections["timeline"] = Timeline(stages, "age")
    for event in character.events("base")[:1]:
        sections["origins"] = _origins(book, event)
    if not totals:
        return HistoryPage(sections, profile.code, profile.code_label)
    first_age = book.rules.first_age
    label = f"Points at {first_age} and at {character.age}" if character.age else "Points"
    return HistoryPage(sections, f"{totals[0]} → {totals[-1]}", label)


@lru_cache(maxsize=1024)
def _heading(book: Book, kind: str, term: int, age: int | None) -> tuple[str, str]:
    left = book.age_after(term)
    if kind == "issue":
        return "In play", ""
    if kind == "top_up":
        return "Afterwards", "" if age is None else f"age {left}–{age}"
    if not term:
        return "Entry", f"age {left}"
    return f"Term {term}", f"age {book.age_after(term - 1)}–{left}"


def _throw_name(event: Event) -> str:
    kind = event["kind"]
    if kind == "skill" and (table := TABLE_NAMES.get(event.get("table", ""))):
        return table.split()[0]
    return _THROWS.get(kind) or kind.replace("_", " ").capitalize()


def _tell(book: Book, character: Character, event: Event, traits: dict[str, float]) -> EventText:
    """`traits` are those held before the event."""
    kind, result = event["kind"], str(event.get("result") or "")
    throw = _throw_name(event)
    gained = ", ".join(_gains(book, character, event, traits)) if "gains" in event else ""
    if kind == "skill":
        return EventText(throw, gained or f"{result}: nothing left to raise", bool(gained))
    service = book.services.get(event.get("career", ""))
    name = service.name if service else event.get("career", "")
    if kind == "enlistment":
        return EventText(throw, dotted(name, "accepted" if event.get("success") else "turned away"))
    if kind == "draft":
        return EventText(throw, f"Drafted: {name or result}", True)
    if kind == "success":
        return EventText(throw, _success(book, event))
    if kind == "reenlistment":
        usual = "May stay" if event.get("success") else "Refused; left the service"
        return EventText(throw, _PARTINGS.get(event.get("choice", ""), usual))
    if event.get("rerolled"):
        return EventText(throw, f"{result}: nothing to add, so rolled again")
    if kind in ("base", "top_up") and result:
        gained = f"{result}: {gained}" if gained else result
    if kind == "bonus" and min(total(event), BEST_ROLL) in book.rules.costly_rows:
        return EventText(throw, f"{gained or result}, at a price", bool(event.get("gains")))
    return EventText(throw, gained or result or event.get("note", ""), bool(event.get("gains")))


def _success(book: Book, event: Event) -> str:
    made_by = margin(event)
    if event.get("success"):
        made = f"Made by {made_by}" if made_by else "Just made"
        return f"{made}: {count(1 + max(made_by, 0) // book.bonus_step, 'bonus roll')}"
    price = "a disadvantage" if -made_by > book.rules.safe_miss else "no bonus"
    return f"Missed by {abs(made_by)}: {price}"


def _gains(
    book: Book, character: Character, event: Event, traits: dict[str, float]
) -> Iterator[str]:
    """A skill's name alone is one point in it."""
    service = book.services.get(character.career or "")
    skills: dict[str, float] = {}
    starting, lost = event["kind"] == "base", ""
    for gain in event.get("gains", ()):
        by = gain.get("by", 0)
        if "skill" in gain:
            skills[gain["skill"]] = skills.get(gain["skill"], 0) + by
        elif "stat" in gain:
            yield f"{gain['stat'].upper()} {f'{by:g}' if starting else signed(by)}"
        elif "trait" in gain and gain["trait"] != RANK:
            name = gain["trait"]
            if not (points := traits.get(name, 0) + by):
                lost = f"{name} → "
                continue
            label = trait_label(book, name, points)
            yield f"{lost}{label}{' grows' if name in traits and label == name else ''}"
            lost = ""
        elif "rank" in gain:
            title = service.title(gain["rank"], character.gender) if service else ""
            yield f"{RANK} {gain['rank']}" + (f": {title}" if title else "")
        elif "cash" in gain:
            yield in_money(book, gain["cash"])
        elif thing := gain.get("item") or gain.get("decoration"):
            yield thing
    if lost:
        yield f"{lost}lost"
    for name, by in skills.items():
        yield name if by == 1 else f"{name} +{in_points(by)}"


def _origins(book: Book, event: Event) -> Table:
    """The recruit, with the points paid for each thing in brackets."""
    lines: dict[str, list[str]] = {}
    for gain in event.get("gains", ()):
        by = gain.get("by", 0)
        if "stat" in gain:
            line, text = "Attributes", f"{gain['stat'].upper()} {by:g}"
            by = book.prices.attribute(int(by))
        elif "trait" in gain:
            line, text = "Traits", trait_label(book, gain["trait"], by)
        elif "skill" in gain:
            line, text = "Skills", gain["skill"]
        else:
            thing = gain.get("item") or in_money(book, gain.get("cash", 0))
            lines.setdefault("Goods", []).append(thing)
            continue
        lines.setdefault(line, []).append(f"{text}\xa0[{in_points(by)}]")
    rows = tuple([(line, (Span(", ".join(texts)),)) for line, texts in lines.items()])
    title = dotted("The recruit", str(event.get("result") or ""))
    hint = "below, a skill’s name alone is one point in it"
    return Table(title, _ORIGIN_COLUMNS, (Group(rows),), hint, size="small", ruled=False)


def _stages(book: Book, character: Character) -> Iterator[Stage]:
    service = book.services.get(character.career or "")
    ranks: dict[int, int] = {}
    rank = 0
    for event in character.history:
        for gain in event.get("gains", ()):
            rank = gain.get("rank", rank)
        if event["term"]:
            ranks[event["term"]] = rank
    for term, rank in sorted(ranks.items()):
        label = (service.title(rank, character.gender) or service.member) if service else ""
        height = min(max(rank, 0) / book.top_rank, 1)
        yield Stage(label, book.age_after(term - 1), book.age_after(term), height)
    for event in character.events("top_up")[:1]:
        left = book.age_after(max(ranks, default=0))
        if event.get("age", 0) > left:
            yield Stage(str(event.get("result") or ""), left, event["age"])
