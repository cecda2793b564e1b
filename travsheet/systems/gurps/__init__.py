"""Random careers for GURPS Traveller (R. M. Brown), priced by GURPS third edition."""

from travsheet.game import notices
from travsheet.game.system import Info, Option, Pages, Play, RuleFiles, System
from travsheet.systems.gurps import (
    encounter,
    equipment,
    events,
    faults,
    history,
    player,
    procedure,
    profile,
    prompts,
    recruit,
    refusals,
    sheet,
    story,
    tables,
    typed_costs,
    typed_lists,
)
from travsheet.systems.gurps.model import STATS, GurpsRules

_OPTIONS = (
    Option("base-points", "what the recruit is built on", 50, range(301)),
    Option(
        "campaign-points", "the total that a later career makes up; 0 for none", 100, range(501)
    ),
    Option("skill-rolls", "skill rolls a term", 4, range(13)),
    Option("bonus-step", "the margin for each further bonus roll", 2, range(1, 16)),
    Option("trait-levels", "the levels that a variable trait starts at", 1, range(1, 11)),
    Option("max-terms", "the most terms that can be served by choice", 7, range(1, 21)),
    Option("max-attribute", "the most that an attribute is raised to", 15, range(10, 26)),
    Option("base-disadvantages", "the recruit’s limit on disadvantages", 10, range(101)),
    Option("hobby", "one point a term in any one skill"),
)
_FILES = ("people", "gurps-costs", "gurps-gear", "gurps")

SYSTEM = System(
    Info(
        "gurps",
        "GURPS Traveller (third edition): a 50-point recruit and a random career",
        "GURPS Traveller",
        STATS,
        options=_OPTIONS,
        wounds=("hits", "fatigue"),
        card="index",
        rolls_under=True,
        notice=notices.GURPS_SHORT,
        full_notices=(notices.TRAVELLER_FULL, notices.GURPS_FULL),
    ),
    RuleFiles(
        lambda options: _FILES,
        GurpsRules,
        faults.faults,
        tables.Tables,
        tables.vocabulary,
        encounters=("encounters", "patrons", "gurps-encounters"),
    ),
    procedure.live,
    Play(
        player.Player,
        refusals.refusals,
        prompts.prompt,
        prompts.exact_odds,
        player.party_wishes,
        lives=7_000,
        has_skill=refusals.meets,
        points=lambda tables, character: tables.prices.total(character),
        check_base=recruit.check_base,
    ),
    Pages(
        profile.check,
        profile.profile,
        events.tell,
        sheet.sheet,
        history.history,
        story.story,
        sheet.referee,
        typed_costs.price,
        typed_lists.LISTS,
        typed_lists.untold_costs,
        in_a_fight=encounter.in_a_fight,
    ),
    equipment.outfitter,
)
