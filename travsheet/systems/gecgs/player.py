"""The year-by-year limits, and its one new choice: how much to risk."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from random import Random

from travsheet.careers.scores import first_scores
from travsheet.engine.dice import odds
from travsheet.engine.life import Life
from travsheet.engine.wishes import Wishes
from travsheet.engine.wording import percent
from travsheet.game.system import Game, Prompt
from travsheet.systems.classic.odds import TermLimits
from travsheet.systems.classic.player import Player
from travsheet.systems.classic.prompts import prompt_for
from travsheet.systems.classic.refusals import plan_for
from travsheet.systems.classic.tables import SKILL_TABLES, tables_of
from travsheet.systems.gecgs.model import GecgsRules


@lru_cache(maxsize=64)
def year_limits(game: Game[GecgsRules]) -> TermLimits:
    tables, rule, options = tables_of(game), game.rules.year, game.options
    years = tables.terms.years

    @cache
    def survives(target: int, dm: int) -> Fraction:
        a_year = odds(rule.special_mission)
        for difficulty in range(2, min(rule.special_mission, 13)):
            lives = odds(rule.survival_target(target, difficulty), dm - options["risk"])
            a_year += (odds(difficulty) - odds(difficulty + 1)) * lives
        return a_year**years

    any_year = tuple(range(1, years + 1))
    return TermLimits(
        tables,
        survives,
        most_skill_rolls=lambda career, terms: terms * years * len(SKILL_TABLES),
        most_promotions=years,
        years_if_injured=any_year,
        years_if_killed=any_year,
        most_bonus_musters=years * options["decoration-benefits"],
        officer_reenlist_dm=rule.officer_reenlist_dm * options["officer-reenlist"],
    )


class YearPlayer(Player):
    def __init__(self, game: Game[GecgsRules], wishes: Wishes, chance: Random) -> None:
        super().__init__(plan_for(year_limits(game), wishes), chance)
        self._risk = str(game.options["risk"])

    def choose(self, life: Life, question: str, options: Sequence[str], about: str) -> str:
        return self._risk if question == "risk" else super().choose(life, question, options, about)


def prompt(
    game: Game[GecgsRules], life: Life, question: str, options: Sequence[str], about: str
) -> Prompt:
    limits, character = year_limits(game), life.character
    if question != "risk":
        return prompt_for(limits, life, question, options, about)
    career = limits.tables.careers[character.career or ""]
    rule, difficulty = game.rules.year, int(about)
    survival = rule.survival_target(career.survival.target, difficulty)
    dm = career.survival_dm(character.characteristics, life.term)
    decoration = rule.decoration_target(difficulty, career.enlistment_dm(first_scores(character)))
    notes = {
        risk: f"survive {percent(odds(survival, dm - int(risk)))}, "
        f"then a decoration {percent(odds(decoration, int(risk)))}"
        for risk in options
    }
    labels = {risk: f"Risk {risk}" if int(risk) else "No risk" for risk in options}
    question = f"Survival needs {survival}+ and a decoration {decoration}+. Take a risk to win one?"
    return Prompt(question, notes, labels)
