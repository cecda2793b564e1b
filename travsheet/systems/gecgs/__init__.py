"""James Jensen's Generic Expanded Character Generation System: classic careers, year by year."""

from dataclasses import replace

from travsheet.game.system import Info, Option, Pages, Play, RuleFiles, System
from travsheet.systems import classic
from travsheet.systems.classic.odds import career_odds
from travsheet.systems.classic.player import PARTY_WISHES
from travsheet.systems.classic.profile import check, profile
from travsheet.systems.classic.refusals import refuse_wishes
from travsheet.systems.classic.sheet import referee
from travsheet.systems.classic.tables import vocabulary
from travsheet.systems.gecgs.events import sheet, tell
from travsheet.systems.gecgs.history import history
from travsheet.systems.gecgs.model import GecgsRules
from travsheet.systems.gecgs.player import YearPlayer, prompt, year_limits
from travsheet.systems.gecgs.procedure import live

SYSTEM: System[GecgsRules] = System(
    Info(
        name="gecgs",
        summary="Classic Traveller's careers year by year, with missions and decorations",
        game_title=classic.SYSTEM.info.game_title,
        stats=classic.SYSTEM.info.stats,
        options=(
            classic.EDITION,
            classic.CITIZENS,
            classic.INJURY,
            Option(
                "risk", "taken off each survival throw, and added for a decoration", 0, range(11)
            ),
            Option("higher-decorations", "decorations may pass level three"),
            Option("int-training", "add Intelligence / 5 to the training throw"),
            Option("officer-reenlist", "officers add 1 to the re-enlistment throw"),
            Option(
                "decoration-benefits", "a muster roll for each decoration of level three or more"
            ),
        ),
        notice=classic.SYSTEM.info.notice,
        full_notices=classic.SYSTEM.info.full_notices,
    ),
    RuleFiles(
        names=lambda options: (*classic.rule_files(options), "gecgs"),
        model=GecgsRules,
        vocabulary=vocabulary,
    ),
    live,
    Play(
        player=YearPlayer,
        refuse=lambda game, wishes: refuse_wishes(year_limits(game), wishes),
        prompt=prompt,
        exact_odds=lambda game, career: career_odds(year_limits(game), career),
        lives=60_000,
        party_wishes=lambda game: replace(PARTY_WISHES, max_rank=4),  # or half are Generals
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
