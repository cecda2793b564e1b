"""Adventurer: swords-and-sorcery heroes, with several careers in one life and a Reputation."""

from typing import Any

from travsheet.files.models import split_commas
from travsheet.game.notices import TRAVELLER_FULL
from travsheet.game.system import Info, Pages, Play, RuleFiles, System
from travsheet.systems.adventurer import (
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
from travsheet.systems.adventurer.cells import REP, STATS
from travsheet.systems.adventurer.model import AdventurerRules

_FILES = [
    f"adventurer{topic}" for topic in ("", "-careers", "-events", "-gear", "-magic", "-people")
]
_OPEN_CONTENT = (
    "The figures of the career procedure are Open Game Content from the Cepheus Engine System "
    "Reference Document, used under the Open Game License 1.0a, which comes with travsheet. "
    "Cepheus Engine and Samardan Press are the trademarks of Jason “Flynn” Kemp, and travsheet is "
    "not affiliated with either. The careers, events, spells and homelands are travsheet’s own."
)


def _hooks(rules: tables.Tables, text: str) -> dict[str, Any]:
    return {"traits": dict.fromkeys(split_commas(text), 1)}


SYSTEM = System(
    Info(
        "adventurer",
        "Swords and sorcery: several careers in one life, spells, and a Reputation",
        "swords-and-sorcery",
        STATS,
        optional_stats={REP: 0},
        full_notices=(TRAVELLER_FULL, _OPEN_CONTENT),
        layout="chronicle",
    ),
    RuleFiles(
        lambda options: _FILES,
        AdventurerRules,
        faults.faults,
        tables.Tables,
        tables.vocabulary,
        not_inherited=("name", "place", "joining", "spurning", "parting"),
        encounters=("adventurer-patrons", "adventurer-encounters"),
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
        lists={"Hooks": _hooks},
        in_a_fight=encounter.in_a_fight,
    ),
    lambda tables: tables.outfitter,
)
