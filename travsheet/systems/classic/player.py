"""The automatic player: sensible when left alone, and single-minded about any wish."""

from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import TypeVar

from travsheet.engine.character import Character
from travsheet.engine.life import Life, Missed
from travsheet.engine.wishes import SkillWish, has_level
from travsheet.systems.classic.appeal import appeal
from travsheet.systems.classic.mustering import ANOTHER, BENEFITS, CASH
from travsheet.systems.classic.plans import Plan, Route, Source
from travsheet.systems.classic.steps import LEAVE, STAY
from travsheet.systems.classic.tables import Tables
from travsheet.systems.common.scores import PHYSICAL

T = TypeVar("T")

# How often a life is meant to last one term, two terms, and so on. Many are cut shorter.
_AMBITION = (2, 11, 18, 22, 24, 12, 11)
_TABLE_TASTE = {"personal": 4, "service": 6, "advanced": 6, "advanced_edu8": 12}
_DEEP_ENOUGH = 3  # the level at which a second weapon starts to tempt
_USUAL_FAVOUR = 3
_FRAIL = 2
_CASH_AGAIN = 0.35


class Player:
    def __init__(self, plan: Plan, chance: Random) -> None:
        self._plan = plan
        self._wishes = plan.wishes
        self._tables = plan.pace.tables
        self._random = chance.random
        self._ambition = 0

    def choose(self, life: Life, question: str, options: Sequence[str], about: str) -> str:
        character = life.character
        if question == "table":
            return self._table(character, options)
        if question == "reenlist":
            return STAY if self._stays(character) else LEAVE
        if question == "muster":
            return self._muster(character)
        if question == "career":
            return self._career(character, options)
        if question == "repeat":
            return self._repeat(character, options)
        if question == "weapon":
            unowned = [weapon for weapon in options if not character.owns(weapon)]
            return self._speciality(character, unowned or options, deepen=True)
        return self._speciality(character, options)

    def review(self, life: Life) -> None:
        character, wishes = life.character, self._wishes
        if character.career is None:
            if wishes.career and not self._may_still_enter(character, wishes.career):
                raise Missed(f"--career {wishes.career}")
            return
        if wishes.career and character.career != wishes.career:
            raise Missed(f"--career {wishes.career}")
        route = self._plan.route(character.career)
        if route.obstacle:
            raise Missed(route.obstacle.flag)
        if life.term >= route.terms.stop:
            too_many = wishes.terms and life.term > wishes.terms.high
            raise Missed(f"--terms {wishes.terms}" if too_many else f"--age {wishes.age}")
        if wishes.max_rank is not None and character.rank > wishes.max_rank:
            raise Missed(f"--max-rank {wishes.max_rank}")
        for stat, least in wishes.minimums.items():
            if character.characteristics[stat] < least and not route.can_raise(stat):
                raise Missed(f"--min {stat}={least}")

    def _may_still_enter(self, character: Character, key: str) -> bool:
        career = self._tables.careers[key]
        refused = character.history[-1].get("career") == key
        return bool(career.rule.draft) or (not refused and career.admits(character.characteristics))

    def _pick(self, options: Sequence[T], weights: Sequence[float]) -> T:
        totals = list(accumulate(weights))
        if not totals[-1]:
            return options[int(self._random() * len(options))]
        return options[bisect(totals, self._random() * totals[-1], hi=len(totals) - 1)]

    def _route(self, character: Character) -> Route:
        return self._plan.route(character.career or "")

    def _unmet(self, character: Character) -> list[SkillWish]:
        return [wish for wish in self._wishes.skills if not has_level(character, wish)]

    def _needs(self, character: Character) -> list[Source]:
        """Where to find each skill and characteristic that still falls short."""
        wishes = self._wishes
        if not (wishes.skills or wishes.minimums):
            return []
        route, scores = self._route(character), character.characteristics
        short = [stat for stat, least in wishes.minimums.items() if scores[stat] < least]
        return [
            *map(route.skills.__getitem__, self._unmet(character)),
            *map(route.stats.__getitem__, short),
        ]

    def _career(self, character: Character, options: Sequence[str]) -> str:
        plan = self._plan
        routes = [route for route in plan.routes if route.career.key in options]
        if not routes:
            return next((key for key in self._tables.open_careers if key in options), options[0])
        if len(routes) == 1:
            return routes[0].career.key
        scores = character.characteristics
        return self._pick(routes, [appeal(plan, route, scores) for route in routes]).career.key

    def _table(self, character: Character, options: Sequence[str]) -> str:
        if needs := self._needs(character):
            # A face counts for more, the fewer other faces give the same thing.
            worth = [
                sum(need.faces[table] / (sum(need.faces.values()) or 1) for need in needs)
                for table in options
            ]
            if not any(worth) and any(need.faces["advanced_edu8"] for need in needs):
                worth = [self._route(character).education.faces[table] for table in options]
            if best := max(worth):
                return self._pick(options, [value == best for value in worth])
        taste = [_TABLE_TASTE[table] for table in options]
        if sum(character.skills.values()) < max(self._wishes.skill_levels, 2):
            taste[0] = 0  # skills first, and self-improvement after
        return self._pick(options, taste)

    def _speciality(
        self, character: Character, options: Sequence[str], *, deepen: bool = False
    ) -> str:
        """One weapon or vehicle: that which is wished for, or already known, or else suits."""
        skills = character.skills
        for wish in self._unmet(character):
            if wanted := [option for option in options if option in wish.skills]:
                options, deepen = wanted, True
                break
        if known := [option for option in options if option in skills]:
            best = max(known, key=skills.__getitem__)
            if deepen or skills[best] < _DEEP_ENOUGH or self._random() < 0.5:
                return best
        scores = character.characteristics
        return self._pick(options, _fit(self._tables, tuple(options), scores["str"], scores["dex"]))

    def _stays(self, character: Character) -> bool:
        wishes, terms = self._wishes, self._route(character).terms
        if character.terms + 1 >= terms.stop:
            return False
        if character.terms < terms.start or character.rank < wishes.rank:
            return True
        if sum(character.skills.values()) < wishes.skill_levels:
            return True
        if any(need.automatic or any(need.faces.values()) for need in self._needs(character)):
            return True
        if not self._ambition:
            meant = terms[: len(_AMBITION)]
            weights = [_AMBITION[term - 1] if term <= len(_AMBITION) else 0 for term in meant]
            self._ambition = self._pick(meant, weights)
        return character.terms < self._ambition and not self._fears_age(character)

    def _fears_age(self, character: Character) -> bool:
        """Whether another term's aging could be fatal, or undo a wish."""
        if not self._tables.aging_throws((character.age or 0) + self._tables.terms.years):
            return False
        scores, least = character.characteristics, self._wishes.minimums
        return any(scores[stat] <= max(_FRAIL, least.get(stat, 0)) for stat in PHYSICAL)

    def _muster(self, character: Character) -> str:
        if any(need.benefit for need in self._needs(character)):
            return BENEFITS
        return CASH if not character.cash or self._random() < _CASH_AGAIN else BENEFITS

    def _repeat(self, character: Character, options: Sequence[str]) -> str:
        had = [option for option in options if option != ANOTHER]
        wanted = [w for w in had if any(w in wish.skills for wish in self._unmet(character))]
        return max(wanted or had, key=lambda weapon: character.skills.get(weapon, 0))


@lru_cache(maxsize=2048)
def _fit(tables: Tables, options: tuple[str, ...], strength: int, dexterity: int) -> list[float]:
    """How much each weapon or vehicle appeals to someone of this build."""
    weights = []
    for option in options:
        weapon = tables.rules.weapons.get(option)
        dm = weapon.stat_dm(strength if weapon.stat == "str" else dexterity) if weapon else 0
        weights.append(tables.favour.get(option, _USUAL_FAVOUR) * (0.02 if dm < 0 else 1.0 + dm))
    return weights
