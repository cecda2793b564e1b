"""What wishes mean in each career: which cannot be met there, and how to go after the rest."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from travsheet.careers.scores import SIX
from travsheet.engine.wishes import SKILLED, Range, SkillWish, Wishes
from travsheet.engine.wording import count, listed
from travsheet.files.errors import UserError
from travsheet.systems.classic.cells import Cell
from travsheet.systems.classic.odds import TermLimits
from travsheet.systems.classic.tables import Career

_ANY_TERMS = Range(1, 9_999)
_BEST_ROLL = 12


class Obstacle(NamedTuple):
    flag: str
    reason: str  # finishes "in the Navy, ..."


class Source:
    """Where a career keeps something that is wished for."""

    def __init__(self, faces: dict[str, int], automatic: int, benefit: bool) -> None:
        self.faces = faces  # by skill table: how many of its six faces give it
        self.automatic, self.benefit = automatic, benefit
        in_all = sum(faces.values())
        self.in_service = bool(automatic or in_all)
        # A face counts for more, the fewer other faces give the same thing.
        self.shares = {table: number / (in_all or 1) for table, number in faces.items()}


class Route:
    """The wishes, as they stand in one career."""

    def __init__(self, limits: TermLimits, wishes: Wishes, career: Career) -> None:
        self.career = career
        self._limits, self._wishes = limits, wishes
        self.terms = self._terms()
        self.skills = {wish: self._skill_source(wish) for wish in wishes.skills}
        self.stats = {stat: self._stat_source(stat) for stat in wishes.minimums}
        self.unraisable = [wish for wish in wishes.minimums.items() if not self.can_raise(wish[0])]
        self.obstacle = next(self._obstacles(), None)

    @cached_property
    def education(self) -> Source:
        return self._stat_source("edu")

    def _last_years(self) -> set[int]:
        limits = self._limits
        if limits.tables.injury:
            return {limits.tables.terms.years, *limits.years_if_injured}
        return {
            limits.tables.terms.years,
            *(limits.years_if_killed if self._wishes.keep_dead else ()),
        }

    def _terms(self) -> range:
        """The numbers of terms that suit both the wish for terms and the wish for age."""
        rule, age = self._limits.tables.terms, self._wishes.age
        low, high = self._wishes.terms or _ANY_TERMS
        if not rule.forced_reenlist_roll:
            high = min(high, rule.max_voluntary)
        if not age:
            return range(max(low, 1), high + 1)
        spans = []
        for years in self._last_years():
            first = self.career.rule.start_age + years
            fewest, most = -((first - age.low) // rule.years), (age.high - first) // rule.years
            if span := range(max(low, 1, fewest + 1), min(high, most + 1) + 1):
                spans.append(span)
        return range(min(s.start for s in spans), max(s.stop for s in spans)) if spans else range(0)

    def _skill_source(self, wish: SkillWish) -> Source:
        career, skill_of = self.career, self._limits.tables.lexicon.skill_of

        def gives(cell: Cell) -> bool:
            return not wish.skills.isdisjoint(cell.options)

        weapons = (weapon for cell in career.benefits for weapon in cell.options)
        return Source(
            {table: sum(map(gives, row)) for table, row in career.skills.items()},
            sum(map(gives, self._automatic())),
            not wish.skills.isdisjoint(map(skill_of, weapons)),
        )

    def _stat_source(self, stat: str) -> Source:
        career = self.career

        def raises(cell: Cell) -> bool:
            return cell.stat == stat and cell.by > 0

        by_rank = stat == "soc" and career.rule.rank_follows_soc is not None
        return Source(
            {table: sum(map(raises, row)) for table, row in career.skills.items()},
            sum(map(raises, self._automatic())) + by_rank,
            any(map(raises, career.benefits)),
        )

    def _top_rank(self) -> int:
        """The highest rank that there is time for."""
        career = self.career
        if career.rule.rank_follows_soc is not None:
            return career.top_rank
        promotions = self._limits.most_promotions * (self.terms.stop - 1) if career.promotion else 0
        return min(career.top_rank, 1 + promotions)

    def _automatic(self) -> list[Cell]:
        top, limit = self._top_rank(), self._wishes.max_rank
        top = top if limit is None else min(top, limit)
        return [cell for rank, cell in self.career.automatic if rank <= top]

    def _obstacles(self) -> Iterator[Obstacle]:
        wishes, career = self._wishes, self.career
        if not self.terms:
            yield self._no_time()
            return
        terms = self.terms[-1]
        within = f"in {count(terms, 'term')}"
        if wishes.rank > self._top_rank():
            reason = f"nobody passes rank {self._top_rank()} {within}"
            if wishes.rank > career.top_rank:
                top = career.top_rank
                reason = f"the top rank is {top}" if top else "there are no ranks"
            yield Obstacle(f"--rank {wishes.rank}", reason)
        rolls = self._limits.most_skill_rolls(career, terms)
        # A weapon benefit gives skill only when it comes up again.
        musters = terms * (
            self._limits.tables.rules.muster.per_term + self._limits.most_bonus_musters
        )
        repeats = max(musters + career.extra_muster_rolls(self._top_rank()) - 1, 0)
        for wish, source in self.skills.items():
            most = source.automatic + rolls * any(source.faces.values()) + repeats * source.benefit
            if not most:
                yield Obstacle(f"--skill {wish}", f"no table gives {wish.name}")
            elif most < (wish.level or 1):
                span = f" {within}" if most > source.automatic else ""
                yield Obstacle(f"--skill {wish}", f"nobody passes {wish.name}-{most}{span}")
        for stat, least in wishes.minimums.items():
            if least > _BEST_ROLL and not self.can_raise(stat):
                yield Obstacle(f"--min {stat}={least}", f"nothing raises {SIX[stat]} past 12")
        if not wishes.keep_dead and wishes.skill_levels > rolls + repeats + len(career.automatic):
            yield Obstacle(SKILLED, f"nobody gains {wishes.skill_levels} skill levels {within}")

    def can_raise(self, stat: str) -> bool:
        source = self.stats[stat]
        return source.in_service or source.benefit

    def _no_time(self) -> Obstacle:
        wishes, rule = self._wishes, self._limits.tables.terms
        if wishes.age is None:
            return Obstacle(f"--terms {wishes.terms}", f"the limit is {rule.max_voluntary} terms")
        low, high = wishes.terms or _ANY_TERMS
        start, lasts = self.career.rule.start_age, sorted(self._last_years())
        terms = range(low, min(high, low + 4) + 1)
        ages = [str(start + (term - 1) * rule.years + last) for term in terms for last in lasts]
        shown = f"{', '.join(ages[:4])} and so on" if len(ages) > 4 else listed(ages, "or")
        flag = f"--age {wishes.age}" + (f" with --terms {wishes.terms}" if wishes.terms else "")
        return Obstacle(flag, f"service ends at age {shown}")


class Plan:
    """Each career's route, by the career's key."""

    def __init__(self, limits: TermLimits, wishes: Wishes) -> None:
        self.limits, self.wishes = limits, wishes
        self._routes: dict[str, Route] = {}
        self.candidates = (wishes.career,) if wishes.career else limits.tables.open_careers

    def route(self, key: str) -> Route:
        route = self._routes.get(key)
        if route is None:
            route = self._routes[key] = Route(
                self.limits, self.wishes, self.limits.tables.careers[key]
            )
        return route

    def workable(self, keys: Iterable[str]) -> list[Route]:
        return [route for route in map(self.route, keys) if route.obstacle is None]

    @cached_property
    def routes(self) -> list[Route]:
        return self.workable(self.candidates)


plan_for = lru_cache(maxsize=256)(Plan)


def refuse_wishes(limits: TermLimits, wishes: Wishes) -> None:
    if wishes.terms and wishes.terms.high < 1:
        raise UserError(f"--terms {wishes.terms}: everyone serves at least one term")
    cap = limits.tables.terms.max_characteristic
    for stat, least in wishes.minimums.items():
        if least > cap:
            raise UserError(f"--min {stat}={least}: no characteristic passes {cap}")
    plan = plan_for(limits, wishes)
    if not plan.routes:
        raise UserError(_why_not(plan) + _elsewhere(plan))


def _why_not(plan: Plan) -> str:
    blocked: dict[Obstacle, list[Career]] = {}
    for route in map(plan.route, plan.candidates):
        if route.obstacle:
            blocked.setdefault(route.obstacle, []).append(route.career)
    reasons: dict[str, list[str]] = {}
    for (flag, reason), careers in blocked.items():
        where = listed([career.name for career in careers])
        where = careers[0].place if len(careers) == 1 else f"for {where}"
        if len(careers) == len(plan.candidates) > 1:
            where = "in every open career"
        reasons.setdefault(flag, []).append(f"{where}, {reason}")
    return "; ".join(f"{flag}: {'; '.join(causes)}" for flag, causes in reasons.items())


def _elsewhere(plan: Plan) -> str:
    others = [route.career.key for route in plan.workable(plan.limits.tables.careers)]
    return f". Try --career {listed(others[:4], 'or')}" if others else ""
