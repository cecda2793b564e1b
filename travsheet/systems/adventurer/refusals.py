"""Wishes that no life can meet."""

from collections.abc import Iterator

from travsheet.engine.wishes import Range, Wishes
from travsheet.engine.wording import count
from travsheet.files.errors import UserError
from travsheet.game.system import Game
from travsheet.systems.adventurer.cells import REP, STATS
from travsheet.systems.adventurer.model import AdventurerRules
from travsheet.systems.adventurer.supply import supply
from travsheet.systems.adventurer.tables import Procedure

_MOST_FORCED_TERMS = 10  # each needs a 12, so more would never be seen


def refuse(game: Game[AdventurerRules], wishes: Wishes) -> None:
    steps = game.rules.procedure
    terms = _possible_terms(steps, wishes)
    causes = [*_rank_causes(game.rules, wishes, max(terms)), *_skill_causes(game, wishes, terms)]
    for stat, least in wishes.minimums.items():
        most = game.rules.max_rep if stat == REP else steps.max_score
        if least > most:
            causes.append(f"--min {stat}={least}: {STATS[stat]} never passes {most}")
    if causes:
        raise UserError(*causes)


def _possible_terms(steps: Procedure, wishes: Wishes) -> list[int]:
    span = wishes.terms or Range(1, steps.max_terms + _MOST_FORCED_TERMS)
    if span.high < 1:
        raise UserError(f"--terms {span}: every hero serves at least one term")
    terms = [n for n in range(1, steps.max_terms + _MOST_FORCED_TERMS + 1) if span.holds(n)]
    if not terms:
        raise UserError(
            f"--terms {span}: careers end after {steps.max_terms} terms, and only a 12 forces more"
        )
    if wishes.age is None:
        return terms
    lengths = (steps.term_years, steps.mishap_years, steps.mishap_years + steps.prison_years)
    ages, fitting = {steps.start_age}, []
    for n in range(1, terms[-1] + 1):
        ages = {age + years for age in ages for years in lengths}
        if n in terms and any(map(wishes.age.holds, ages)):
            fitting.append(n)
    if not fitting:
        pair = f" with --terms {span}" if wishes.terms else ""
        raise UserError(
            f"--age {wishes.age}{pair}: no hero ends at that age; life starts at "
            f"{steps.start_age}, and a term is {count(steps.term_years, 'year')}, "
            f"or {steps.mishap_years} if a mishap cuts it short"
        )
    return fitting


def _rank_causes(rules: AdventurerRules, wishes: Wishes, most_terms: int) -> Iterator[str]:
    keys = [wishes.career] if wishes.career else list(rules.careers)
    top = max(rules.careers[key].top_rank for key in keys)
    if wishes.rank > top:
        where = f"the {wishes.career} career" if wishes.career else "any career"
        yield f"--rank {wishes.rank}: the highest rank in {where} is {top}"
    elif wishes.rank > most_terms + 1:
        yield f"--rank {wishes.rank}: {count(most_terms, 'term')} can reach rank {most_terms + 1}"


def _skill_causes(game: Game[AdventurerRules], wishes: Wishes, terms: list[int]) -> Iterator[str]:
    rules = game.rules
    only = wishes.career if terms == [1] else None
    keys = [only] if only else list(rules.careers)
    limit = 2 * rules.procedure.max_score
    for wish in wishes.skills:
        from_childhood = wish.level == 0 and any(
            wish.skills.intersection(skills) for _, skills in rules.childhoods
        )
        if (wish.level or 0) > limit:
            yield f"--skill {wish}: all skills together never pass Int + Edu, at most {limit}"
        elif not (from_childhood or any(supply(game, key).can_give(wish.skills) for key in keys)):
            cause = f"the {only} career does not teach it" if only else "no career teaches it"
            yield f"--skill {wish}: {cause}" + ", and one term leaves room for no other" * bool(
                only
            )
    if wishes.skill_levels > limit:
        yield f"skill_levels: all skills together never pass Int + Edu, at most {limit}"
