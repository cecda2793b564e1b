"""One life, from a childhood to the day the hero takes to the road."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from travsheet.careers import steps
from travsheet.careers.scores import PHYSICAL, SIX, roll_characteristics
from travsheet.careers.steps import BENEFITS, CASH
from travsheet.careers.tables import Throw
from travsheet.engine.character import Character, Event, Modifier
from travsheet.engine.life import Life, wear
from travsheet.engine.wording import count
from travsheet.systems.adventurer import gains
from travsheet.systems.adventurer.cells import FORFEIT, PRISON, REP, Row
from travsheet.systems.adventurer.model import SkillTables, meets
from travsheet.systems.adventurer.tables import Career, Tables

_MENTAL = [stat for stat in SIX if stat not in PHYSICAL]
_ALL_TABLES = tuple(SkillTables.__pydantic_fields__)
_TRY = ("try", "decline")


@dataclass(slots=True)
class _Service:
    """The career in hand."""

    career: Career
    first_rank: int  # above 0 only for one who returns to the road
    full_terms: int = 0
    forfeit: bool = False


def live(life: Life, tables: Tables) -> None:
    character = life.character
    roll_characteristics(life)
    life.open_score(REP)
    character.age = tables.procedure.start_age
    _grow_up(life, tables)
    ranks_held: dict[str, int] = {}  # by career left
    while True:
        service = _enter(life, tables, ranks_held)
        while _serve_term(life, tables, service):
            life.review()
        ranks_held[service.career.key] = character.rank
        _muster_out(life, tables, service)
        if _broken(character) or character.terms >= tables.procedure.max_terms:
            break
        if life.choose("go_on", ("career", "adventure")) == "adventure":
            break
        life.review()
    _set_out(life, tables)


def _grow_up(life: Life, tables: Tables) -> None:
    event, row = _roll_row(life, "homeland", len(tables.childhoods))
    home, skills = tables.childhoods[row]
    life.settle(event, "home", home)
    _pick_up(life, "childhood", [skills] * tables.procedure.childhood_skills)


def _pick_up(life: Life, kind: str, lessons: Sequence[Sequence[str]]) -> None:
    """From each lesson, one skill that is new to the hero, at level 0."""
    known = life.character.skills
    picked: list[str] = []
    for skills in lessons:
        if new := [skill for skill in skills if skill not in known and skill not in picked]:
            picked.append(life.choose(kind, new))
    event = life.record(kind)
    for skill in picked:
        life.gain(event, {"skill": skill, "by": 0})


def _enter(life: Life, tables: Tables, ranks_held: dict[str, int]) -> _Service:
    character = life.character
    if character.terms:
        life.term = character.terms + 1
    options = [key for key in tables.careers if key not in ranks_held or key == tables.always_open]
    key = life.choose("career", options)
    dm = len(ranks_held) * tables.procedure.dm_per_earlier_career
    dms: list[Modifier] = [{"why": count(len(ranks_held), "earlier career"), "by": dm}]
    event = steps.enlist(life, key, tables.careers[key].entry, dms if dm else ())
    if not event["success"]:
        key = tables.always_open
        event = steps.enlist(life, key, None)
    character.career = key
    if character.rank != ranks_held.get(key, 0):
        life.gain(event, {"rank": ranks_held.get(key, 0)})
    career = tables.careers[key]
    if key not in ranks_held:
        lessons = career.basics
        if ranks_held:  # only the first career teaches its whole table
            lessons = [tuple(dict.fromkeys(chain(*lessons)))]
        _pick_up(life, "basic_training", lessons)
        _rank_gifts(life, tables, career)
    return _Service(career, character.rank)


def _rank_gifts(life: Life, tables: Tables, career: Career) -> None:
    if career.rule.ranks and (
        effects := tables.reader.row(career.rule.ranks[life.character.rank]).effects
    ):
        gains.apply(life, tables, life.record("automatic"), effects)


def _serve_term(life: Life, tables: Tables, service: _Service) -> bool:
    """Whether another term in this career follows."""
    character, career, procedure = life.character, service.career, tables.procedure
    steps.begin_term(life)
    survival = life.throw("survival", career.rule.survival, career=career.key, age=life.age)
    if survival["dice"] == [1, 1]:
        survival["success"] = False
    if not survival["success"]:
        _suffer_mishap(life, tables, service)
        _grow_old(life, tables)
        return False
    _read_tale(life, tables, "event", career.rule.events)
    rolls = procedure.skill_rolls if career.top_rank else procedure.skill_rolls_rankless
    if character.rank == 0:
        rolls += _rise(life, tables, career, "commission", career.rule.commission)
    if character.rank > 0:
        rolls += _rise(life, tables, career, "promotion", career.rule.advancement)
    for _ in range(rolls):
        _train(life, tables, career)
    service.full_terms += 1
    character.age = life.age + procedure.term_years
    _grow_old(life, tables)
    return not _broken(character) and steps.reenlist(
        life, career.rule.reenlistment, procedure.max_terms
    )


def _suffer_mishap(life: Life, tables: Tables, service: _Service) -> None:
    event, row = _read_tale(life, tables, "mishap", service.career.rule.mishaps)
    kinds = [effect.kind for effect in row.effects]
    years = tables.procedure.mishap_years
    if PRISON in kinds:
        years += tables.procedure.prison_years
        gains.remark(event, f"{count(tables.procedure.prison_years, 'year')} lost")
    if FORFEIT in kinds:
        service.forfeit = True
        gains.remark(event, "no parting rolls")
    life.character.age = event["age"] = life.age + years


def _roll_row(life: Life, kind: str, rows: int) -> tuple[Event, int]:
    """The dice are read as digits, as in a D66, and their results shared among the rows."""
    dice = 1 if rows <= 6 else 2 if rows <= 36 else 3
    event, _ = life.roll(kind, dice)
    number = 0
    for face in event["dice"]:
        number = number * 6 + face - 1
    return event, number * rows // 6**dice


def _read_tale(life: Life, tables: Tables, kind: str, lines: list[str]) -> tuple[Event, Row]:
    """Nothing befalls a hero twice: a row already lived gives way to the next one down."""
    lived = [event["result"] for event in life.character.history if event["kind"] == kind]
    event, rolled = _roll_row(life, kind, len(lines))
    for step in range(len(lines) + 1):
        row = tables.reader.row(lines[(rolled + step) % len(lines)])
        if row.text not in lived:
            break
    event["result"] = row.text
    gains.apply(life, tables, event, row.effects)
    return event, row


def _rise(life: Life, tables: Tables, career: Career, kind: str, target: int | None) -> bool:
    rank = life.character.rank
    if target is None or rank >= career.top_rank or life.choose(kind, _TRY) == "decline":
        return False
    event = steps.seek_rank(life, kind, Throw(target), rank + 1, career=career.key)
    if event["success"]:
        _rank_gifts(life, tables, career)
    return event["success"]


def _train(life: Life, tables: Tables, career: Career) -> None:
    schooled = life.character.characteristics["edu"] >= tables.procedure.advanced_education
    table = life.choose("table", _ALL_TABLES if schooled else _ALL_TABLES[:-1])
    event, cell = steps.roll_on(life, "skill", career.skills[table], table=table)
    event["result"] = cell
    gains.apply(life, tables, event, tables.reader.cell(cell))


def _grow_old(life: Life, tables: Tables) -> None:
    if life.age < tables.procedure.aging_from:
        return
    terms = life.character.terms
    dm: Modifier = {"why": count(terms, "term"), "by": terms * tables.procedure.aging_dm_per_term}
    event, total = life.roll("aging", 2, [dm])
    row = event["result"] = max(min(total, max(tables.rules.aging)), min(tables.rules.aging))
    gains.lose(life, tables, event, tables.rules.aging[row].physical, PHYSICAL)
    gains.lose(life, tables, event, tables.rules.aging[row].mental, _MENTAL)


def _broken(character: Character) -> bool:
    """Whether a characteristic has fallen to 0, which ends the last career."""
    for event in reversed(character.history):
        if event["kind"] in ("crisis", "reenlistment"):
            return event["kind"] == "crisis"
    return False


def money_rolls_left(tables: Tables, character: Character) -> int:
    return tables.procedure.money_rolls - len(character.events("cash", "reputation"))


def _muster_out(life: Life, tables: Tables, service: _Service) -> None:
    character = life.character
    if service.forfeit:
        return
    extra = _rolls_for_rank(tables, character.rank)
    if service.first_rank:
        extra -= _rolls_for_rank(tables, service.first_rank)

    def options() -> tuple[str, ...]:
        return (
            (BENEFITS, CASH) if character.characteristics[REP] else (BENEFITS, CASH, "reputation")
        )

    rolls, money_rolls = service.full_terms + extra, money_rolls_left(tables, character)
    for choice in steps.muster_choices(life, rolls, money_rolls, options):
        if choice == "reputation":
            life.gain(life.record("reputation"), {"stat": REP, "by": 1})
        elif choice == CASH:
            event, coins = steps.roll_on(
                life, "cash", service.career.rule.coin, money_dms(tables, character)
            )
            event["result"] = coins
            life.gain(event, {"cash": coins})
        else:
            _take_benefit(life, tables, service.career)


def _take_benefit(life: Life, tables: Tables, career: Career) -> None:
    character = life.character
    event, cell = steps.roll_on(
        life, "benefit", career.rule.benefits, benefit_dms(tables, character)
    )
    event["result"] = cell
    for effect in tables.reader.cell(cell):
        if effect.kind == "item" and character.owns(effect.text):
            life.gain(event, {"cash": tables.procedure.coins_for_a_second})
            gains.remark(event, f"not a second {effect.text}")
        else:
            gains.apply(life, tables, event, [effect])


def _rolls_for_rank(tables: Tables, rank: int) -> int:
    extras = tables.procedure.extra_muster_rolls
    return max([0, *[more for least, more in extras.items() if rank >= least]])


def benefit_dms(tables: Tables, character: Character) -> list[Modifier]:
    high = character.rank >= tables.procedure.benefit_dm_rank
    return [{"why": f"rank {character.rank}", "by": 1}] if high else []


def money_dms(tables: Tables, character: Character) -> list[Modifier]:
    procedure = tables.procedure
    if character.skills.get(skill := tables.reader.spell(procedure.money_dm_skill)):
        return [{"why": skill, "by": 1}]
    if character.terms >= procedure.money_dm_terms:
        throws = [e for e in character.events("survival") if e["career"] == character.career]
        if sum([throw["success"] for throw in throws]) >= procedure.money_dm_terms:
            return [{"why": "long service", "by": 1}]
    return []


def _set_out(life: Life, tables: Tables) -> None:
    """Nobody takes to the road unarmed."""
    character = life.character
    carried = [tables.arms[name] for name, _ in character.possessions if name in tables.arms]
    armed = any(meets(character.characteristics, needs) for needs in carried)
    if not armed and (weapon := gains.choose_weapon(life, tables)):
        life.gain(life.record("outfit"), {"item": weapon})
    wear(character, gains.best_armour(tables, character))
