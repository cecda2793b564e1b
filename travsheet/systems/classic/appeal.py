"""How much a career appeals to a recruit, given their characteristics and the wishes."""

from functools import lru_cache

from travsheet.engine.dice import odds
from travsheet.systems.classic.odds import Pace, recruits
from travsheet.systems.classic.plans import Plan, Route, Source
from travsheet.systems.classic.tables import Career, Scores, Throw

_LONG_SHOT = 0.02


def appeal(plan: Plan, route: Route, scores: Scores) -> float:
    career, wishes = route.career, plan.wishes
    weight = _suitability(
        plan.pace, career, career.enlistment_dm(scores), career.survival.dm(scores)
    )
    if wishes.skills or wishes.minimums:
        tables = plan.pace.tables.open_tables(scores)
        for source in route.skills.values():
            weight *= _ease(source, tables)
        for stat, least in wishes.minimums.items():
            if scores[stat] < least:
                weight *= _ease(route.stats[stat], tables) if route.can_raise(stat) else 0
    if wishes.rank:
        promotions = _chance(career.promotion, scores) ** ((wishes.rank - 1) / 2)
        weight *= _chance(career.commission, scores) * promotions
    return weight


def _chance(throw: Throw | None, scores: Scores) -> float:
    return float(odds(throw.target, throw.dm(scores))) if throw else 0


def _ease(source: Source, tables: tuple[str, ...]) -> float:
    faces = max(source.faces[table] for table in tables)
    return faces + source.automatic + source.benefit / 4 or _LONG_SHOT


@lru_cache(maxsize=2048)
def _suitability(pace: Pace, career: Career, enlistment_dm: int, survival_dm: int) -> float:
    """People lean to where they stand out, and not merely to where anyone can get in."""
    return _prospects(pace, career, enlistment_dm, survival_dm) ** 2 / _crowding(pace, career)


def _prospects(pace: Pace, career: Career, enlistment_dm: int, survival_dm: int) -> float:
    entry = float(odds(career.enlistment.target, enlistment_dm)) if career.enlistment else 1
    dm = survival_dm + career.rule.survival_dm_per_term
    return entry * float(pace.survives(career.survival.target, dm))


@lru_cache(maxsize=256)
def _crowding(pace: Pace, career: Career) -> float:
    """How many a career would draw and keep. Dividing by it evens out the careers of the living."""
    return _LONG_SHOT / 10 + sum(
        float(share) * _prospects(pace, career, career.enlistment_dm(s), career.survival.dm(s)) ** 3
        for s, share in recruits(career)
        if career.admits(s)
    )
