"""James Jensen's Generic Expanded Character Generation System: classic careers, year by year."""

from typing import Any

from travsheet.game.system import Option, System
from travsheet.systems import classic
from travsheet.systems.gecgs import (
    events,
    faults,
    history,
    player,
    procedure,
    prompts,
    sheet,
    story,
    tables,
)
from travsheet.systems.gecgs.model import GecgsRules

_OPTIONS = (
    *classic.OPTIONS,
    Option("risk", "taken off each survival throw, and added for a decoration", 0, range(11)),
    Option("higher-decorations", "decorations may pass level three"),
    Option("int-training", "add Intelligence / 5 to the training throw"),
    Option("officer-reenlist", "officers add 1 to the re-enlistment throw"),
    Option("decoration-benefits", "a muster roll for each decoration of level three or more"),
    Option("slow-promotion", "at most one promotion a term"),
)
_SUMMARY = "Classic Traveller's careers year by year, with missions and decorations"
_CLASSIC: System[Any] = classic.SYSTEM

SYSTEM = System(
    _CLASSIC.info._replace(name="gecgs", summary=_SUMMARY, options=_OPTIONS),
    _CLASSIC.rules._replace(
        names=lambda options: (*classic.rule_files(options), "gecgs"),
        model=GecgsRules,
        faults=faults.faults,
        tables=tables.Tables,
    ),
    procedure.live,
    _CLASSIC.play._replace(
        player=player.Player,
        prompt=prompts.prompt,
        party_wishes=player.party_wishes,
        lives=60_000,
    ),
    _CLASSIC.pages._replace(
        tell=events.tell,
        sheet=sheet.sheet,
        history=history.history,
        story=story.story,
    ),
    _CLASSIC.outfitter,
)
