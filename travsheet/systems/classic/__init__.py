"""Classic Traveller: Book 1's six services, and Supplement 4's twelve careers."""

from travsheet.careers.scores import SIX
from travsheet.game.notices import TRAVELLER_FULL, TRAVELLER_SHORT
from travsheet.game.system import Info, Option, Options, Pages, Play, RuleFiles, System
from travsheet.systems.classic.events import tell
from travsheet.systems.classic.history import history
from travsheet.systems.classic.model import ClassicRules
from travsheet.systems.classic.odds import career_odds, term_limits
from travsheet.systems.classic.player import PARTY_WISHES, Player
from travsheet.systems.classic.procedure import live
from travsheet.systems.classic.profile import check, profile
from travsheet.systems.classic.prompts import prompt_for
from travsheet.systems.classic.refusals import plan_for, refuse_wishes
from travsheet.systems.classic.sheet import referee, sheet
from travsheet.systems.classic.tables import vocabulary

EDITION = Option("edition", "which printing of Book 1", 1977, (1977, 1981), always_shown=True)
CITIZENS = Option("citizens", "choose among Supplement 4's twelve careers too")
INJURY = Option("injury", "a failed survival throw ends the career, not the life")


def rule_files(options: Options) -> tuple[str, ...]:
    first_edition = ("classic-1977",) if options["edition"] == 1977 else ()
    return ("people", "classic", *first_edition)


SYSTEM: System[ClassicRules] = System(
    Info(
        name="classic",
        summary="Classic Traveller: Book 1 (1977 or 1981) and Supplement 4",
        game_title="Classic Traveller",
        stats=SIX,
        options=(EDITION, CITIZENS, INJURY),
        notice=TRAVELLER_SHORT,
        full_notices=(TRAVELLER_FULL,),
    ),
    RuleFiles(
        names=rule_files,
        model=ClassicRules,
        vocabulary=vocabulary,
    ),
    live,
    Play(
        player=lambda game, wishes, chance: Player(plan_for(term_limits(game), wishes), chance),
        refuse=lambda game, wishes: refuse_wishes(term_limits(game), wishes),
        prompt=lambda game, *asked: prompt_for(term_limits(game), *asked),
        exact_odds=lambda game, career: career_odds(term_limits(game), career),
        lives=50_000,
        party_wishes=lambda game: PARTY_WISHES,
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
