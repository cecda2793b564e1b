"""Classic Traveller: Book 1's six services, and Supplement 4's twelve careers."""

from travsheet.careers.scores import SIX
from travsheet.game.system import Info, Option, Options, Pages, Play, RuleFiles, System
from travsheet.systems.classic import (
    encounter,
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
from travsheet.systems.classic.house_rules import without_outdated
from travsheet.systems.classic.model import ClassicRules

OPTIONS = (
    Option("edition", "which printing of Book 1", 1977, (1977, 1981), always_shown=True),
    Option("citizens", "choose among Supplement 4's twelve careers too"),
    Option("injury", "a failed survival throw ends the career, not the life", spares_lives=True),
)


def rule_files(options: Options) -> tuple[str, ...]:
    first_edition = ("classic-1977",) if options["edition"] == 1977 else ()
    return ("people", "classic", "classic-gear", *first_edition)


SYSTEM = System(
    Info(
        "classic",
        "Classic Traveller: Book 1 (1977 or 1981) and Supplement 4",
        "Classic Traveller",
        SIX,
        options=OPTIONS,
    ),
    RuleFiles(
        rule_files,
        ClassicRules,
        faults.faults,
        tables.Tables,
        tables.vocabulary,
        encounters=("encounters", "patrons", "classic-encounters"),
        without_outdated=without_outdated,
    ),
    procedure.live,
    Play(
        player.Player,
        refusals.refusals,
        prompts.prompt,
        prompts.exact_odds,
        player.party_wishes,
        lives=50_000,
        best_chance=refusals.best_chance,
    ),
    Pages(
        profile.check,
        profile.profile,
        events.tell,
        sheet.sheet,
        history.history,
        story.story,
        sheet.referee,
        in_a_fight=encounter.in_a_fight,
    ),
    lambda tables: tables.outfitter,
)
