"""Cepheus Engine: several careers in one life, characteristic DMs, and skills at level 0."""

from travsheet.careers.scores import SIX
from travsheet.game.notices import CEPHEUS_FULL, CEPHEUS_SHORT
from travsheet.game.system import Info, Option, Pages, Play, RuleFiles, System
from travsheet.systems.cepheus import (
    events,
    faults,
    history,
    player,
    procedure,
    profile,
    prompts,
    refusals,
    sheet,
    story,
    tables,
)
from travsheet.systems.cepheus.model import SPECIES, CepheusRules

SYSTEM = System(
    Info(
        "cepheus",
        "Cepheus Engine: 24 careers, several in one life, and characteristic DMs",
        "Cepheus Engine",
        SIX,
        options=(
            Option("mishap", "a failed survival throw ends the career only", spares_lives=True),
            Option("anagathics", "drugs may hold off aging, at a price and a risk"),
            Option("max-terms", "the most terms in all careers together", 7, range(1, 21)),
            Option("species", ", ".join(SPECIES), SPECIES[0], SPECIES),
        ),
        notice=CEPHEUS_SHORT,
        full_notices=(CEPHEUS_FULL,),
    ),
    RuleFiles(
        lambda options: ("people", "cepheus", "cepheus-careers", "cepheus-gear"),
        CepheusRules,
        faults.faults,
        tables.Tables,
        tables.vocabulary,
        encounters=("encounters", "patrons", "cepheus-encounters"),
    ),
    procedure.live,
    Play(player.Player, refusals.refusals, prompts.prompt, prompts.exact_odds, player.party_wishes),
    Pages(
        profile.check,
        profile.profile,
        events.tell,
        sheet.sheet,
        history.history,
        story.story,
        sheet.referee,
        in_a_fight=profile.in_a_fight,
    ),
    lambda tables: tables.outfitter,
)
