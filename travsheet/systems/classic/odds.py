"""The exact chances of a career, and the limits at which a procedure lets a life go."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from travsheet.engine.dice import odds
from travsheet.game.system import Game
from travsheet.systems.classic.tables import Career, Scores, Tables, tables_of


class TermLimits(NamedTuple):
    """What a term can hold. It is all that the player and the odds need know of a procedure."""

    tables: Tables
    survives: Callable[[int, int], Fraction]  # the chance to last a term, from a target and DM
    most_skill_rolls: Callable[[Career, int], int]  # in so many terms
    most_promotions: int  # in one term
    years_if_injured: tuple[int, ...]  # what the last term may add to the age
    years_if_killed: tuple[int, ...]
    most_bonus_musters: int = 0  # earned in one term
    officer_reenlist_dm: int = 0


@lru_cache(maxsize=64)
def term_limits(game: Game) -> TermLimits:
    tables = tables_of(game)
    return TermLimits(tables, odds, _most_skill_rolls, 1, (tables.terms.injury_years,), ())


def _most_skill_rolls(career: Career, terms: int) -> int:
    rolls = career.term_skill_rolls(1) + (terms - 1) * career.term_skill_rolls(2)
    if not career.top_rank:
        return rolls
    extra = career.book.skill_rolls
    return rolls + extra.commission + extra.promotion * min(terms, career.top_rank - 1)


def entry_chance(career: Career, scores: Scores) -> Fraction:
    if not career.admits(scores):
        return Fraction(0)
    throw = career.enlistment
    return odds(throw.target, throw.dm(scores)) if throw else Fraction(1)


def survival_chance(limits: TermLimits, career: Career, scores: Scores, term: int = 1) -> Fraction:
    return limits.survives(career.survival.target, career.survival_dm(scores, term))


def career_odds(limits: TermLimits, key: str) -> Mapping[str, Fraction]:
    """Over every set of characteristics. Survival is that of those who got in by enlisting."""
    career = limits.tables.careers[key]
    entered = survived = Fraction(0)
    for scores, share in recruits(career):
        chance = share * entry_chance(career, scores)
        entered += chance
        survived += chance * survival_chance(limits, career, _on_entry(limits, career, scores))
    return {"Get in": entered, "Survive term 1": survived / entered if entered else entered}


def _on_entry(limits: TermLimits, career: Career, scores: Scores) -> Scores:
    """A house rule may change a characteristic on entry, before the first survival throw."""
    changed = dict(scores)
    for rank, cell in career.automatic:
        if rank == 0 and cell.stat in changed:
            score = max(changed[cell.stat] + cell.by, 1)
            changed[cell.stat] = min(score, limits.tables.terms.max_characteristic)
    return changed


def recruits(career: Career) -> Iterator[tuple[Scores, Fraction]]:
    """One recruit for each class that the career can tell apart, with that class's share."""
    entry = career.enlistment.conditions if career.enlistment else ()
    conditions = [*entry, *career.survival.conditions, *filter(None, [career.requires])]
    changed = {cell.stat for rank, cell in career.automatic if rank == 0}
    classes: dict[str, list[tuple[int, Fraction]]] = {}
    for stat in dict.fromkeys(condition.stat for condition in conditions):
        alike: dict[object, list[int]] = {}
        for score in range(2, 13):
            met = tuple(c.holds({stat: score}) for c in conditions if c.stat == stat)
            alike.setdefault(score if stat in changed else met, []).append(score)
        classes[stat] = [
            (scores[0], sum((odds(s) - odds(s + 1) for s in scores), Fraction(0)))
            for scores in alike.values()
        ]
    for recruit in product(*classes.values()):
        scores = {stat: score for stat, (score, _) in zip(classes, recruit, strict=True)}
        yield scores, Fraction(prod(share for _, share in recruit))
