"""Leaving a career: cash, benefits and the pension."""

from travsheet.engine.character import Character, Event, Modifier
from travsheet.engine.life import Life
from travsheet.engine.wording import count, in_credits
from travsheet.systems.classic.cells import Cell
from travsheet.systems.classic.model import Appraisal, Benefit, Mortgage
from travsheet.systems.classic.steps import BY_CHOICE, INJURED
from travsheet.systems.classic.tables import Career, Tables

CASH, BENEFITS = "cash", "benefits"
ANOTHER = "another weapon"


def muster_out(life: Life, tables: Tables, career: Career, ending: str, more: int = 0) -> None:
    """`more` is any further rolls that the character has earned."""
    character, muster = life.character, tables.rules.muster
    terms = life.term - (ending == INJURED)
    character.pension = pension_due(tables, career, terms, by_choice=ending in BY_CHOICE)
    rolls = terms * muster.per_term + career.extra_muster_rolls(character.rank) + more
    cash_rolls = 0
    received: dict[str, list[str]] = {}  # by cell: what each receipt of it brought
    for left in range(rolls, 0, -1):
        may_cash = cash_rolls < muster.max_cash_rolls
        if may_cash and life.choose("muster", (CASH, BENEFITS), str(left)) == CASH:
            cash_rolls += 1
            _roll_cash(life, tables, career)
        else:
            _roll_benefit(life, tables, career, received)
    if character.pension:
        life.record("pension", result=character.pension)


def pension_due(tables: Tables, career: Career, terms: int, *, by_choice: bool) -> int:
    rule = tables.rules.pension
    if not career.rule.pension or terms < rule.min_terms or (rule.only_by_choice and not by_choice):
        return 0
    return rule.pay + (terms - rule.min_terms) * rule.per_further_term


def cash_dms(tables: Tables, career: Career, character: Character) -> list[Modifier]:
    """Gambling and retirement do not add up."""
    if character.skills.get(tables.cash_dm_skill):
        return [{"why": tables.cash_dm_skill, "by": tables.rules.muster.cash_dm}]
    if character.pension and career.book.retired_cash_dm:
        return [{"why": "retired", "by": tables.rules.muster.cash_dm}]
    return []


def benefit_dms(tables: Tables, character: Character) -> list[Modifier]:
    muster = tables.rules.muster
    if character.rank < muster.benefit_dm_rank:
        return []
    return [{"why": f"rank {muster.benefit_dm_rank}+", "by": muster.benefit_dm}]


def _roll_cash(life: Life, tables: Tables, career: Career) -> None:
    event, roll = life.roll("cash", 1, cash_dms(tables, career, life.character))
    amount = event["result"] = career.rule.cash[min(roll, len(career.rule.cash)) - 1]
    if amount:
        life.gain(event, {"cash": amount})


def _roll_benefit(
    life: Life, tables: Tables, career: Career, received: dict[str, list[str]]
) -> None:
    event, roll = life.roll("benefit", 1, benefit_dms(tables, life.character))
    cell = career.benefits[min(roll, len(career.benefits)) - 1]
    name = event["result"] = cell.text
    if cell.stat:
        life.gain_stat(event, cell.stat, cell.by, high=tables.terms.max_characteristic)
    elif name and cell.options:
        _take_weapon(life, tables, event, cell, received.setdefault(name, []))
    elif name:
        receipts = received.setdefault(name, [])
        _take_item(life, event, name, tables.rules.benefits[name], len(receipts))
        receipts.append(name)


def _take_weapon(life: Life, tables: Tables, event: Event, cell: Cell, had: list[str]) -> None:
    """The first receipt is a weapon. A repeat may be a level in one already received."""
    about = cell.text or ""
    choice = life.choose("repeat", [*dict.fromkeys(had), ANOTHER], about)
    if choice == ANOTHER:
        had.append(life.choose("weapon", cell.options, about))
        life.gain(event, {"item": had[-1]})
    else:
        life.gain(event, {"skill": tables.lexicon.skill_of(choice), "by": 1})


def _take_item(life: Life, event: Event, name: str, benefit: Benefit, repeats: int) -> None:
    if not (repeats and (benefit.once or benefit.mortgage)):
        life.gain(event, {"item": name})
        if benefit.appraisal:
            life.note_possession(name, f"worth {in_credits(_appraise(life, benefit.appraisal))}")
    if benefit.mortgage:
        tenure = event["note"] = _tenure(benefit.mortgage, repeats)
        life.note_possession(name, "; ".join(filter(None, (benefit.about, tenure))))


def _appraise(life: Life, appraisal: Appraisal) -> int:
    event = life.throw("appraisal", appraisal.throw)
    worth = appraisal.plain
    if event["success"]:
        event, pips = life.roll("value", 2)
        worth = pips * appraisal.per_pip
    event["result"] = worth
    return worth


def _tenure(mortgage: Mortgage, repeats: int) -> str:
    """Each repeat pays off some years, and the ship is that much older."""
    age = min(repeats * mortgage.per_repeat, mortgage.years)
    owed = f"{count(mortgage.years - age, 'year')} to pay" if age < mortgage.years else "paid off"
    return f"{count(age, 'year')} old, {owed}" if age else f"new, {owed}"
