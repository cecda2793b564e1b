"""Adventurer: swords-and-sorcery heroes, with several careers in one life and a Reputation."""

from travsheet.game.notices import TRAVELLER_FULL, TRAVELLER_SHORT
from travsheet.game.system import ANY_WEAPON, Game, Info, Pages, Play, RuleFiles, System, Vocabulary
from travsheet.systems.adventurer import events, history, profile, prompts, reputation, sheet
from travsheet.systems.adventurer.cells import REP, STATS
from travsheet.systems.adventurer.model import AdventurerRules
from travsheet.systems.adventurer.player import Player
from travsheet.systems.adventurer.procedure import live
from travsheet.systems.adventurer.refusals import refuse

_FILES = ("", "-careers", "-events", "-magic", "-people")
_OPEN_CONTENT = (
    "The figures of the career procedure are Open Game Content from the Cepheus Engine System "
    "Reference Document, used under the Open Game License 1.0a, which comes with travsheet. "
    "Cepheus Engine and Samardan Press are the trademarks of Jason “Flynn” Kemp, and travsheet is "
    "not affiliated with either. The careers, events, spells and homelands are travsheet’s own."
)


def _vocabulary(game: Game[AdventurerRules]) -> Vocabulary:
    rules = game.rules
    groups = {**rules.members, ANY_WEAPON: [rules.weapon_skills[name] for name in rules.arms]}
    return Vocabulary(
        careers={key: rules.career_name(key) for key in rules.careers},
        skills=rules.skills,
        groups={name: frozenset(skills) for name, skills in groups.items()},
        armour=[name for name, gear in rules.goods.items() if gear.stops],
    )


SYSTEM = System(
    Info(
        name="adventurer",
        summary="Swords and sorcery: several careers in one life, spells, and a Reputation",
        game_title="swords-and-sorcery",
        stats=STATS,
        optional_stats={REP: 0},
        notice=TRAVELLER_SHORT,
        full_notices=(TRAVELLER_FULL, _OPEN_CONTENT),
        layout="chronicle",
    ),
    RuleFiles(
        names=lambda options: [f"adventurer{topic}" for topic in _FILES],
        model=AdventurerRules,
        vocabulary=_vocabulary,
        not_inherited=("name", "place", "joining", "spurning", "parting"),
    ),
    live,
    Play(
        player=Player,
        refuse=refuse,
        prompt=prompts.prompt,
        exact_odds=prompts.exact_odds,
        lives=10_000,
    ),
    Pages(
        check=profile.check,
        profile=profile.profile,
        tell=events.tell,
        sheet=sheet.sheet,
        history=history.history,
        referee=reputation.referee,
    ),
)
