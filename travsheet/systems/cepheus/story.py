"""A life in a paragraph."""

from travsheet.careers.several.story import life_story
from travsheet.careers.story import parting_moments
from travsheet.engine.character import Character
from travsheet.engine.wording import in_credits
from travsheet.game.profile import Profile
from travsheet.systems.cepheus.tables import Tables

_FORTUNE = 100_000


def story(tables: Tables, character: Character, profile: Profile, said: set[str]) -> str:
    rules, perils = tables.rules, lambda key: tables.careers[key].rule.perils
    parting = parting_moments(character, _FORTUNE, in_credits, rules.owned_ships)
    return life_story(tables, character, profile, said, perils, rules.lessons, parting)
