"""Random careers for GURPS Traveller (R. M. Brown), priced by GURPS third edition."""

from travsheet.game import notices
from travsheet.game.system import Info, Option, Pages, Play, RuleFiles, System
from travsheet.systems.gurps.faults import GurpsRules
from travsheet.systems.gurps.history import history, tell
from travsheet.systems.gurps.model import STATS
from travsheet.systems.gurps.player import new_player
from travsheet.systems.gurps.procedure import live
from travsheet.systems.gurps.profile import profile
from travsheet.systems.gurps.prompts import exact_odds, prompt
from travsheet.systems.gurps.recruit import check, check_base
from travsheet.systems.gurps.refusals import has_skill, party_wishes, points, refuse, vocabulary
from travsheet.systems.gurps.sheet import referee, sheet

SYSTEM = System(
    Info(
        name="gurps",
        summary="GURPS Traveller (third edition): a 50-point recruit and a random career",
        game_title="GURPS Traveller",
        stats=STATS,
        options=(
            Option("base-points", "what the recruit is built on", 50, range(301)),
            Option(
                "campaign-points",
                "the total that a later career makes up; 0 for none",
                100,
                range(501),
            ),
            Option("skill-rolls", "skill rolls a term", 4, range(13)),
            Option("bonus-step", "the margin for each further bonus roll", 2, range(1, 16)),
            Option("trait-levels", "the levels that a variable trait starts at", 1, range(1, 11)),
            Option("max-terms", "the most terms that can be served by choice", 7, range(1, 21)),
            Option("max-attribute", "the most that an attribute is raised to", 15, range(10, 26)),
            Option("base-disadvantages", "the recruit’s limit on disadvantages", 10, range(101)),
            Option("hobby", "one point a term in any one skill"),
        ),
        notice=notices.GURPS_SHORT,
        full_notices=(notices.TRAVELLER_FULL, notices.GURPS_FULL),
    ),
    RuleFiles(
        names=lambda options: ("people", "gurps-costs", "gurps"),
        model=GurpsRules,
        vocabulary=vocabulary,
    ),
    live,
    Play(
        player=new_player,
        refuse=refuse,
        prompt=prompt,
        exact_odds=exact_odds,
        lives=7_000,
        has_skill=has_skill,
        party_wishes=party_wishes,
        points=points,
        check_base=check_base,
    ),
    Pages(
        check=check,
        profile=profile,
        tell=tell,
        sheet=sheet,
        history=history,
        referee=referee,
    ),
)
