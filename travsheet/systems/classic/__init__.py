"""Classic Traveller: Book 1's six services, and Supplement 4's twelve careers."""

from travsheet.systems.classic.history import history
from travsheet.systems.classic.model import ClassicRules
from travsheet.systems.classic.odds import career_odds, term_pace
from travsheet.systems.classic.plans import plan_for, refuse_wishes
from travsheet.systems.classic.player import PARTY_WISHES, Player
from travsheet.systems.classic.procedure import live
from travsheet.systems.classic.profile import check, profile
from travsheet.systems.classic.prompts import prompt_for
from travsheet.systems.classic.sheet import referee, sheet
from travsheet.systems.classic.tables import vocabulary
from travsheet.systems.classic.telling import tell
from travsheet.systems.common.notices import TRAVELLER_FULL, TRAVELLER_SHORT
from travsheet.systems.common.scores import SIX
from travsheet.systems.system import Option, Options, System

EDITION = Option("edition", "which printing of Book 1", 1977, (1977, 1981), always_shown=True)
CITIZENS = Option("citizens", "choose among Supplement 4's twelve careers too")
INJURY = Option("injury", "a failed survival throw ends the career, not the life")


def rule_files(options: Options) -> tuple[str, ...]:
    first_edition = ("classic-1977",) if options["edition"] == 1977 else ()
    return ("people", "classic", *first_edition)


SYSTEM: System[ClassicRules] = System(
    name="classic",
    summary="Classic Traveller: Book 1 (1977 or 1981) and Supplement 4",
    game_title="Classic Traveller",
    notice=TRAVELLER_SHORT,
    full_notices=(TRAVELLER_FULL,),
    stats=SIX,
    options=(EDITION, CITIZENS, INJURY),
    lives=50_000,
    rule_files=rule_files,
    model=ClassicRules,
    vocabulary=vocabulary,
    live=live,
    player=lambda game, wishes, chance: Player(plan_for(term_pace(game), wishes), chance),
    refuse=lambda game, wishes: refuse_wishes(term_pace(game), wishes),
    prompt=lambda game, *asked: prompt_for(term_pace(game), *asked),
    exact_odds=lambda game, career: career_odds(term_pace(game), career),
    party_wishes=lambda game: PARTY_WISHES,
    check=check,
    profile=profile,
    tell=tell,
    sheet=sheet,
    history=history,
    referee=referee,
)
