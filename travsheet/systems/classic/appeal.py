"""What appeals to a recruit: which career, given their scores and the wishes, and which weapon."""

from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from operator import getitem
from typing import Generic, TypeVar

from travsheet.careers.scores import SIX
from travsheet.engine.dice import odds
from travsheet.systems.classic.odds import TermLimits, recruits
from travsheet.systems.classic.refusals import Plan, Route, Source
from travsheet.systems.classic.tables import Career, Scores, Tables, Throw

T = TypeVar("T")

_LONG_SHOT = 0.02
_LONG_HAUL = 14  # terms by which to judge a career, for a life that must outlast the limit
_USUAL_FAVOUR = 3
_PER_PENALTY = 0.03  # what is left of a weapon's appeal after each −1 for a low score


class WeightedChoice(Generic[T]):
    """Options to draw from by weight. If none has any weight, all have the same."""

    __slots__ = ("_bounds", "options")

    def __init__(self, options: Sequence[T], weights: Sequence[float]) -> None:
        self.options = options
        totals = list(accumulate(weights if any(weights) else [1.0] * len(options)))
        self._bounds = [total / totals[-1] for total in totals[:-1]]

    def at(self, chance: float) -> T:
        """The option that a number from 0 up to 1 falls on."""
        return self.options[bisect(self._bounds, chance)]


class CareerAppeal:
    """Recruits who pass the same thresholds weigh careers alike, so each kind is weighed once."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._known: dict[tuple[object, ...], WeightedChoice[str]] = {}
        thresholds = list(plan.wishes.minimums.items())
        thresholds.append(("edu", plan.limits.tables.terms.advanced_education))
        for career in (route.career for route in plan.routes):
            throws = [career.enlistment, career.survival]
            throws += [career.commission, career.promotion] if plan.wishes.rank else []
            for stat, low, high, *_ in (c for throw in throws if throw for c in throw.conditions):
                thresholds += [(stat, low), (stat, high + 1)]
        self._kinds = [
            [sum(score >= least for key, least in thresholds if key == stat) for score in range(13)]
            for stat in SIX
        ]

    def among(self, options: Sequence[str], scores: Scores) -> WeightedChoice[str]:
        """Those of the options in which the wishes can be met. `scores` are as first rolled."""
        kind = (*map(getitem, self._kinds, scores.values()), *options)
        found = self._known.get(kind)
        if found is None:
            routes = [route for route in self._plan.routes if route.career.key in options]
            weights = [_appeal(self._plan, route, scores) for route in routes]
            found = self._known[kind] = WeightedChoice(
                [route.career.key for route in routes], weights
            )
        return found


def _appeal(plan: Plan, route: Route, scores: Scores) -> float:
    career, wishes = route.career, plan.wishes
    weight = _suitability(
        plan.limits, career, career.enlistment_dm(scores), career.survival.dm(scores)
    )
    tables = plan.limits.tables.open_tables(scores)
    for source in route.skills.values():
        weight *= _ease(source, tables)
    for stat, least in wishes.minimums.items():
        if scores[stat] < least:
            weight *= _ease(route.stats[stat], tables) if route.can_raise(stat) else 0
    if route.terms.start > plan.limits.tables.terms.max_voluntary:
        # Only twelves lead so far, so go where most live to throw them.
        lives = plan.limits.survives(career.survival.target, career.survival.dm(scores))
        weight *= float(lives * odds(career.rule.reenlist)) ** _LONG_HAUL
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
def _suitability(limits: TermLimits, career: Career, enlistment_dm: int, survival_dm: int) -> float:
    """People lean to where they stand out, and not merely to where anyone can get in."""
    return _prospects(limits, career, enlistment_dm, survival_dm) ** 2 / _crowding(limits, career)


def _prospects(limits: TermLimits, career: Career, enlistment_dm: int, survival_dm: int) -> float:
    entry = float(odds(career.enlistment.target, enlistment_dm)) if career.enlistment else 1
    dm = survival_dm + career.rule.survival_dm_per_term
    return entry * float(limits.survives(career.survival.target, dm))


@lru_cache(maxsize=256)
def _crowding(limits: TermLimits, career: Career) -> float:
    """How many a career would draw and keep. Dividing by it evens out the careers of the living."""
    return _LONG_SHOT / 10 + sum(
        float(share)
        * _prospects(limits, career, career.enlistment_dm(s), career.survival.dm(s)) ** 3
        for s, share in recruits(career)
        if career.admits(s)
    )


def speciality_appeal(
    tables: Tables, options: Sequence[str], scores: Scores
) -> WeightedChoice[str]:
    return _fit(tables, tuple(options), tuple([scores[stat] for stat in tables.weapon_stats]))


@lru_cache(maxsize=2048)
def _fit(tables: Tables, options: tuple[str, ...], build: tuple[int, ...]) -> WeightedChoice[str]:
    """How much each weapon or vehicle appeals to someone of this build."""
    scores = dict(zip(tables.weapon_stats, build, strict=True))
    weights = []
    for option in options:
        dm = tables.weapon_dm(option, scores)
        fit = _PER_PENALTY**-dm if dm < 0 else 1.0 + dm
        weights.append(tables.favour.get(option, _USUAL_FAVOUR) * fit)
    return WeightedChoice(options, weights)
