"""One life, from a childhood to the day the hero takes to the road."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from travsheet.careers.scores import PHYSICAL, SIX, roll_characteristics
from travsheet.engine.character import Character, Event, Modifier
from travsheet.engine.life import Life
from travsheet.engine.wording import count
from travsheet.game.system import Game
from travsheet.systems.adventurer import gains
from travsheet.systems.adventurer.cells import REP, Kind, Row
from travsheet.systems.adventurer.model import AdventurerRules
from travsheet.systems.adventurer.tables import Career, SkillTables, meets

_MENTAL = [stat for stat in SIX if stat not in PHYSICAL]
_ALL_TABLES = tuple(SkillTables.__pydantic_fields__)
_TRY = ("try", "decline")


@dataclass(slots=True)
class _Service:
    """The career in hand."""

    key: str
    career: Career
    first_rank: int  # above 0 only for one who returns to the road
    full_terms: int = 0
    forfeit: bool = False


def live(life: Life, game: Game[AdventurerRules]) -> None:
    rules, character = game.rules, life.character
    roll_characteristics(life)
    character.characteristics[REP] = 0
    character.age = rules.procedure.start_age
    _grow_up(life, rules)
    ranks_held: dict[str, int] = {}  # by career left
    while True:
        service = _enter(life, rules, ranks_held)
        while _serve_term(life, rules, service):
            life.review()
        ranks_held[service.key] = character.rank
        _muster_out(life, rules, service)
        if _broken(character) or character.terms >= rules.procedure.max_terms:
            break
        if life.choose("go_on", ("career", "adventure")) == "adventure":
            break
        life.review()
    _set_out(life, rules)


def _grow_up(life: Life, rules: AdventurerRules) -> None:
    event, row = _roll_row(life, "homeland", len(rules.childhoods))
    home, skills = rules.childhoods[row]
    life.character.home = event["result"] = home
    _pick_up(life, "childhood", [skills] * rules.procedure.childhood_skills)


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


def entry_dms(rules: AdventurerRules, earlier: int) -> list[Modifier]:
    dm = earlier * rules.procedure.dm_per_earlier_career
    return [{"why": count(earlier, "earlier career"), "by": dm}] if dm else []


def entry_target(rules: AdventurerRules, key: str) -> int | None:
    return None if key == rules.always_open else rules.careers[key].entry


def _enter(life: Life, rules: AdventurerRules, ranks_held: dict[str, int]) -> _Service:
    character = life.character
    if character.terms:
        life.term = character.terms + 1
    options = [key for key in rules.careers if key not in ranks_held or key == rules.always_open]
    key = life.choose("career", options)
    if target := entry_target(rules, key):
        event = life.throw("enlistment", target, entry_dms(rules, len(ranks_held)), career=key)
        if not event["success"]:
            key, target = rules.always_open, None
    if not target:
        event = life.record("enlistment", career=key, success=True)
    character.career = key
    if character.rank != ranks_held.get(key, 0):
        life.gain(event, {"rank": ranks_held.get(key, 0)})
    career = rules.careers[key]
    if key not in ranks_held:
        lessons = rules.basics[key]
        if ranks_held:  # only the first career teaches its whole table
            lessons = [list(dict.fromkeys(chain(*lessons)))]
        _pick_up(life, "basic_training", lessons)
        _rank_gifts(life, rules, career)
    return _Service(key, career, character.rank)


def _rank_gifts(life: Life, rules: AdventurerRules, career: Career) -> None:
    if career.ranks and (effects := rules.reader.row(career.ranks[life.character.rank]).effects):
        gains.apply(life, rules, life.record("automatic"), effects)


def _serve_term(life: Life, rules: AdventurerRules, service: _Service) -> bool:
    """Whether another term in this career follows."""
    character, career, steps = life.character, service.career, rules.procedure
    life.term = character.terms = character.terms + 1
    survival = life.throw("survival", career.survival, career=service.key, age=life.age)
    if survival["dice"] == [1, 1]:
        survival["success"] = False
    if not survival["success"]:
        _suffer_mishap(life, rules, service)
        _grow_old(life, rules)
        return False
    _read_tale(life, rules, "event", career.events)
    rolls = steps.skill_rolls if career.top_rank else steps.skill_rolls_rankless
    if character.rank == 0:
        rolls += _rise(life, rules, career, "commission", career.commission)
    if character.rank > 0:
        rolls += _rise(life, rules, career, "promotion", career.advancement)
    for _ in range(rolls):
        _train(life, rules, career)
    service.full_terms += 1
    character.age = life.age + steps.term_years
    _grow_old(life, rules)
    return not _broken(character) and _reenlist(life, rules, career)


def _suffer_mishap(life: Life, rules: AdventurerRules, service: _Service) -> None:
    event, row = _read_tale(life, rules, "mishap", service.career.mishaps)
    kinds = [effect.kind for effect in row.effects]
    years = rules.procedure.mishap_years
    if Kind.PRISON in kinds:
        years += rules.procedure.prison_years
        gains.remark(event, f"{count(rules.procedure.prison_years, 'year')} lost")
    if Kind.FORFEIT in kinds:
        service.forfeit = True
        gains.remark(event, "no parting rolls")
    life.character.age = event["age"] = life.age + years


def dice_for(rows: int) -> int:
    return 1 if rows <= 6 else 2 if rows <= 36 else 3


def _roll_row(life: Life, kind: str, rows: int) -> tuple[Event, int]:
    """The dice are read as digits, as in a D66, and their results shared among the rows."""
    dice = dice_for(rows)
    event, _ = life.roll(kind, dice)
    number = 0
    for face in event["dice"]:
        number = number * 6 + face - 1
    return event, number * rows // 6**dice


def _read_tale(
    life: Life, rules: AdventurerRules, kind: str, lines: list[str]
) -> tuple[Event, Row]:
    """Nothing befalls a hero twice: a row already lived gives way to the next one down."""
    lived = [event["result"] for event in life.character.history if event["kind"] == kind]
    event, rolled = _roll_row(life, kind, len(lines))
    for step in range(len(lines) + 1):
        row = rules.reader.row(lines[(rolled + step) % len(lines)])
        if row.text not in lived:
            break
    event["result"] = row.text
    gains.apply(life, rules, event, row.effects)
    return event, row


def _rise(
    life: Life, rules: AdventurerRules, career: Career, kind: str, target: int | None
) -> bool:
    rank = life.character.rank
    if target is None or rank >= career.top_rank or life.choose(kind, _TRY) == "decline":
        return False
    event = life.throw(kind, target, career=life.character.career or "")
    if event["success"]:
        life.gain(event, {"rank": rank + 1})
        _rank_gifts(life, rules, career)
    return event["success"]


def _train(life: Life, rules: AdventurerRules, career: Career) -> None:
    schooled = life.character.characteristics["edu"] >= rules.procedure.advanced_education
    table = life.choose("table", _ALL_TABLES if schooled else _ALL_TABLES[:-1])
    event, face = life.roll("skill", table=table)
    cell = event["result"] = career.tables[table][face - 1]
    gains.apply(life, rules, event, rules.reader.cell(cell))


def _grow_old(life: Life, rules: AdventurerRules) -> None:
    if life.age < rules.procedure.aging_from:
        return
    terms = life.character.terms
    dm: Modifier = {"why": count(terms, "term"), "by": terms * rules.procedure.aging_dm_per_term}
    event, total = life.roll("aging", 2, [dm])
    row = event["result"] = max(min(total, max(rules.aging)), min(rules.aging))
    gains.lose(life, rules, event, rules.aging[row].physical, PHYSICAL)
    gains.lose(life, rules, event, rules.aging[row].mental, _MENTAL)


def _broken(character: Character) -> bool:
    """Whether a characteristic has fallen to 0, which ends the last career."""
    for event in reversed(character.history):
        if event["kind"] in ("crisis", "reenlistment"):
            return event["kind"] == "crisis"
    return False


def _reenlist(life: Life, rules: AdventurerRules, career: Career) -> bool:
    character = life.character
    event = life.throw("reenlistment", career.reenlistment)
    if event["dice"] == [6, 6]:
        event["choice"] = "forced"
    elif event["success"]:
        may_stay = character.terms < rules.procedure.max_terms
        event["choice"] = life.choose("reenlist", ("stay", "leave")) if may_stay else "leave"
    return event.get("choice") in ("stay", "forced")


def money_rolls_left(rules: AdventurerRules, character: Character) -> int:
    return rules.procedure.money_rolls - len(character.events("cash", "reputation"))


def _muster_out(life: Life, rules: AdventurerRules, service: _Service) -> None:
    character = life.character
    if service.forfeit:
        return
    extra = _rolls_for_rank(rules, character.rank)
    if service.first_rank:
        extra -= _rolls_for_rank(rules, service.first_rank)
    money_rolls = money_rolls_left(rules, character)
    for left in range(service.full_terms + extra, 0, -1):
        options = ["benefit"]
        if money_rolls > 0:
            options += ["cash"] if character.characteristics[REP] else ["cash", "reputation"]
        choice = life.choose("muster", options, str(left))
        money_rolls -= choice != "benefit"
        if choice == "reputation":
            life.gain(life.record("reputation"), {"stat": REP, "by": 1})
        elif choice == "cash":
            event, row = life.roll("cash", 1, money_dms(rules, character))
            coins = event["result"] = service.career.coin[row - 1]
            life.gain(event, {"cash": coins})
        else:
            _take_benefit(life, rules, service.career)


def _take_benefit(life: Life, rules: AdventurerRules, career: Career) -> None:
    character, steps = life.character, rules.procedure
    event, row = life.roll("benefit", 1, benefit_dms(rules, character))
    cell = event["result"] = career.benefits[row - 1]
    for effect in rules.reader.cell(cell):
        if effect.kind is Kind.ITEM and character.owns(effect.name):
            life.gain(event, {"cash": steps.coins_for_a_second})
            gains.remark(event, f"not a second {effect.name}")
        else:
            gains.apply(life, rules, event, [effect])


def _rolls_for_rank(rules: AdventurerRules, rank: int) -> int:
    extras = rules.procedure.extra_muster_rolls
    return max([0, *[more for least, more in extras.items() if rank >= least]])


def benefit_dms(rules: AdventurerRules, character: Character) -> list[Modifier]:
    high = character.rank >= rules.procedure.benefit_dm_rank
    return [{"why": f"rank {character.rank}", "by": 1}] if high else []


def money_dms(rules: AdventurerRules, character: Character) -> list[Modifier]:
    steps = rules.procedure
    if character.skills.get(skill := rules.reader.spell(steps.money_dm_skill)):
        return [{"why": skill, "by": 1}]
    if character.terms >= steps.money_dm_terms:
        throws = [e for e in character.events("survival") if e["career"] == character.career]
        if sum([throw["success"] for throw in throws]) >= steps.money_dm_terms:
            return [{"why": "long service", "by": 1}]
    return []


def _set_out(life: Life, rules: AdventurerRules) -> None:
    """Nobody takes to the road unarmed."""
    character = life.character
    carried = [rules.arms[name] for name, _ in character.possessions if name in rules.arms]
    armed = any(meets(character.characteristics, needs) for needs in carried)
    if not armed and (weapon := gains.choose_weapon(life, rules)):
        life.gain(life.record("outfit"), {"item": weapon})
    character.armour = gains.best_armour(rules, character)
