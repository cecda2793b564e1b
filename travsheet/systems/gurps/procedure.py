"""A life in the service, step by step. Throws are on three dice, and high is good."""

from collections.abc import Sequence

from travsheet.engine.character import Event, Modifier
from travsheet.engine.life import Life, margin, total
from travsheet.engine.wording import count
from travsheet.systems.gurps.cells import ANY_TABLE, Cell
from travsheet.systems.gurps.model import BEST_ROLL
from travsheet.systems.gurps.recruit import adopt
from travsheet.systems.gurps.spending import build_recruit, top_up
from travsheet.systems.gurps.tables import Book, Gurps, Service, book_of
from travsheet.systems.gurps.traits import gain_rolled

STAYING = ("stay", "forced")
# House rules can leave a table with nothing more to give. The built-in ones never come near this.
_MOST_REROLLS = 20


def live(life: Life, game: Gurps) -> None:
    book = book_of(game)
    life.character.age = book.age_after(0)
    service = _enlist(life, book, _start(life, book))
    life.review()
    while _serve_term(life, book, service):
        life.review()
    top_up(life, book, service)


def bonus_dms(book: Book, term: int, rank: int) -> list[Modifier]:
    """What may be declared before a bonus roll. `rank` is the one held when the term began."""
    dms: list[Modifier] = [{"why": count(term - 1, "term"), "by": term - 1}] if term > 1 else []
    if rank >= book.rules.officer_rank:
        dms.append({"why": f"rank {book.rules.officer_rank}+", "by": 1})
    return dms


def _start(life: Life, book: Book) -> Service:
    """Make the recruit, and return the service that they try for."""
    if life.base:
        adopt(life, book, life.base)
    life.character.career = life.choose("career", list(book.services))
    service = book.services[life.character.career]
    if not life.base:
        build_recruit(life, book, service)
    return service


def _enlist(life: Life, book: Book, service: Service) -> Service:
    dms = service.enlistment_dms(life.character.characteristics)
    target = service.career.enlistment.throw
    if not life.throw("enlistment", target, dms, 3, career=service.key)["success"]:
        event, face = life.roll("draft")
        service = book.draft[face - 1]
        life.character.career = event["career"] = event["result"] = service.key
    _automatic(life, book, service)
    return service


def _serve_term(life: Life, book: Book, service: Service) -> bool:
    """True if another term follows."""
    character = life.character
    character.terms = life.term = life.term + 1
    character.age = book.age_after(life.term)
    first_rank = character.rank

    made_by = margin(life.throw("success", service.career.success, count=3))
    if made_by >= 0:
        dms = bonus_dms(book, life.term, first_rank)
        for _ in range(1 + made_by // book.bonus_step):
            _bonus_roll(life, book, service, dms)
    elif -made_by > book.rules.safe_miss:
        _disadvantage_roll(life, book)

    staying = _reenlist(life, book, service)
    life.review()

    tables = [service.tables[key] for key in service.open_tables(character.rank)]
    for _ in range(book.skill_rolls + (life.term == 1) + character.rank - first_rank):
        event, face = life.roll("skill", table="all")
        _apply(life, book, event, [table[face - 1] for table in tables])
    if book.hobby:
        skill = life.choose("hobby", list(dict.fromkeys((*book.skills, *character.skills))))
        life.gain(life.record("hobby", result=skill), {"skill": skill, "by": 1})
    return staying


def _bonus_roll(life: Life, book: Book, service: Service, dms: list[Modifier]) -> None:
    dm = sum([modifier["by"] for modifier in dms])
    for _ in range(_MOST_REROLLS):
        declared = dm > 0 and life.choose("bonus_dm", ("take", "decline"), str(dm)) == "take"
        event, rolled = life.roll("bonus", 3, dms if declared else ())
        row = min(rolled, BEST_ROLL)
        cell = service.bonus[row]
        event["result"] = cell.text
        rank = life.character.rank
        if cell.kind == "roll":
            _single_skill_roll(life, book, service, cell.names[0])
        elif not gain_rolled(life, book, event, cell):
            event["rerolled"] = True
            continue
        if life.character.rank > rank:
            _automatic(life, book, service)
        if row in book.rules.costly_rows:
            _disadvantage_roll(life, book)
        return


def _disadvantage_roll(life: Life, book: Book) -> None:
    for _ in range(_MOST_REROLLS):
        event, row = life.roll("disadvantage", 3)
        cell = book.disadvantages[row]
        event["result"] = cell.text
        if gain_rolled(life, book, event, cell):
            return
        event["rerolled"] = True


def _single_skill_roll(life: Life, book: Book, service: Service, table: str) -> None:
    if table == ANY_TABLE:
        table = life.choose("table", service.open_tables(life.character.rank))
    event, face = life.roll("skill", table=table)
    _apply(life, book, event, [service.tables[table][face - 1]])


def _reenlist(life: Life, book: Book, service: Service) -> bool:
    event = life.throw("reenlistment", service.career.reenlist, count=3)
    if total(event) == BEST_ROLL:
        event["choice"] = "forced"
    elif event["success"] and life.term >= book.max_terms:
        event["choice"] = "limit"
    elif event["success"]:
        event["choice"] = life.choose("reenlist", ("stay", "leave"))
    return event.get("choice") in STAYING


def _automatic(life: Life, book: Book, service: Service) -> None:
    """What comes with the rank just reached. Entry is rank 0."""
    if cells := service.automatic.get(life.character.rank):
        _apply(life, book, life.record("automatic"), cells)


def _apply(life: Life, book: Book, event: Event, cells: Sequence[Cell]) -> None:
    event["result"] = ", ".join([cell.text for cell in cells])
    for cell in cells:
        if cell.kind == "skill":
            life.gain(event, {"skill": life.choose("skill", cell.names, cell.text), "by": 1})
        elif cell.kind == "trait":
            gain_rolled(life, book, event, cell)
        else:
            scores = life.character.characteristics
            if stats := [stat for stat, score in scores.items() if score < book.max_attribute]:
                life.gain(event, {"stat": life.choose("attribute", stats), "by": 1})
