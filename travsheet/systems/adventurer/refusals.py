"""Wishes that no life can meet."""

from collections.abc import Iterator

from travsheet.careers.refusals import Obstacle, age_flag, causes, rank_obstacles
from travsheet.engine.wishes import SkillWish, Wishes
from travsheet.engine.wording import count
from travsheet.systems.adventurer.cells import REP, STATS
from travsheet.systems.adventurer.model import Procedure
from travsheet.systems.adventurer.tables import Career, Tables

_MOST_FORCED_TERMS = 10  # each needs a 12, so more would never be seen


def refusals(tables: Tables, wishes: Wishes) -> list[str]:
    procedure = tables.procedure
    span = range(1, procedure.max_terms + _MOST_FORCED_TERMS + 1)
    asked = [n for n in span if not wishes.terms or wishes.terms.holds(n)]
    terms = _of_the_age(procedure, wishes, asked)
    most = max(terms or span)

    def within(career: Career) -> Iterator[Obstacle]:
        yield from rank_obstacles(wishes, career.top_rank, most + 1, most)
        for wish in wishes.skills if terms == [1] and wishes.career else ():
            if not (_from_childhood(tables, wish) or career.can_give(wish.skills)):
                reason = "nothing teaches it, and one term leaves room for no other career"
                yield Obstacle(f"--skill {wish}", reason)

    highest = {
        s: (n, tables.max_rep if s == REP else procedure.max_score) for s, n in STATS.items()
    }
    everywhere = list(_skill_obstacles(tables, wishes))
    if not asked:
        reason = f"careers end after {procedure.max_terms} terms, and only a 12 forces more"
        everywhere.append(Obstacle(f"--terms {wishes.terms}", reason))
    elif not terms:
        reason = (
            f"no hero ends at that age; life starts at {procedure.start_age}, and a term is "
            f"{count(procedure.term_years, 'year')}, "
            f"or {procedure.mishap_years} if a mishap cuts it short"
        )
        everywhere.append(Obstacle(age_flag(wishes), reason))
    return causes(wishes, tables.careers, within, highest, everywhere)


def _of_the_age(procedure: Procedure, wishes: Wishes, terms: list[int]) -> list[int]:
    """Those numbers of terms that can end at the wished-for age."""
    if wishes.age is None:
        return terms
    short = procedure.mishap_years
    lengths = (procedure.term_years, short, short + procedure.prison_years)
    ages, fitting = {procedure.start_age}, []
    for n in range(1, max(terms, default=0) + 1):
        ages = {age + years for age in ages for years in lengths}
        if n in terms and any(map(wishes.age.holds, ages)):
            fitting.append(n)
    return fitting


def _from_childhood(tables: Tables, wish: SkillWish) -> bool:
    return wish.level == 0 and any(wish.skills & {*skills} for _, skills in tables.childhoods)


def _skill_obstacles(tables: Tables, wishes: Wishes) -> Iterator[Obstacle]:
    limit = 2 * tables.procedure.max_score
    too_many = f"all skills together never pass Int + Edu, at most {limit}"
    for wish in wishes.skills:
        taught = (career.can_give(wish.skills) for career in tables.careers.values())
        if (wish.level or 0) > limit:
            yield Obstacle(f"--skill {wish}", too_many)
        elif not (_from_childhood(tables, wish) or any(taught)):
            yield Obstacle(f"--skill {wish}", "no career teaches it")
    if wishes.skill_levels > limit:
        yield Obstacle("skill_levels", too_many)
