"""Reputation on paper: the hero's own box, and the referee's table of who is known where."""

import re
from collections.abc import Sequence
from functools import lru_cache

from travsheet.blocks import Block, Cell, Column, Group, Stack, Table, Track
from travsheet.careers.sheet import CANNOT
from travsheet.engine.character import Character
from travsheet.engine.wording import dotted, listed, signed
from travsheet.game.system import Game, PartyMember
from travsheet.systems.adventurer.cells import split_hook
from travsheet.systems.adventurer.model import AdventurerRules
from travsheet.systems.adventurer.profile import hexes, reputation

_ARTICLE = re.compile("^an? ")
_USE_COLUMNS = (
    Column(width=5.4, voice="strong"),
    Column(width=20, grow=1, voice="muted"),
    Column(width=4.4, grow=0.12, align="right", voice="bold"),
)
_KNOWN_COLUMNS = (
    Column(width=6, grow=0.5, voice="lead"),
    Column("Home", 6.5, 0.6),
    Column("Rep", 3.2, align="centre", voice="accent"),
    Column("Known within", 8, 0.8),
    Column("Standing", 6.6, align="centre", voice="bold"),
    Column("What follows them", 11, 2, voice="aside"),
)


def reputation_box(game: Game[AdventurerRules], character: Character) -> Stack:
    rules = game.rules
    rep, renown = reputation(rules, character)
    track, uses = _the_same_for_all(game)
    reach = f"known within {hexes(renown.hexes)} of" if renown else "unknown even in"
    track = track._replace(
        current=min(rep, rules.max_rep), hint=f"{reach} {character.home or 'your home'}"
    )
    figures = [character.characteristics["soc"] + rep, signed(rep), signed(rep), signed(-rep)]
    mine = [character.home, *[str(figure) if rep else CANNOT for figure in figures]]
    rows = tuple([(*use, figure) for use, figure in zip(uses, mine, strict=True)])
    table = Table("", _USE_COLUMNS, (Group(rows),), size="small", ruled=False, fixed_columns=2)
    return Stack((track, table))


@lru_cache(maxsize=16)
def _the_same_for_all(game: Game[AdventurerRules]) -> tuple[Track, list[tuple[str, str]]]:
    rules = game.rules
    steps = [("0", "unknown")] + [
        (str(level), f"{_ARTICLE.sub('', step.about)}\n{hexes(step.hexes)}")
        for level, step in sorted(rules.reputation.items())
    ]
    stands_in = listed(rules.rep_stands_in, "or")
    uses = [
        ("Home", "Rep works only within range of it. A hex is a week’s travel."),
        ("Standing", "Social + Rep. Strangers and equals may not be impressed."),
        ("As a skill", f"For {stands_in}. Subtract it where notoriety would hurt."),
        ("On success", "To the margin won at charm, bribes, favours or haggling."),
        ("On failure", "At hiding, disguise or misdirection; maybe at ruling by fear."),
    ]
    return Track("Reputation", tuple(steps), None), uses


def referee(game: Game[AdventurerRules], party: Sequence[PartyMember]) -> Block:
    rows: list[tuple[Cell, ...]] = []
    for name, character, _ in party:
        rep, renown = reputation(game.rules, character)
        reach = dotted(hexes(renown.hexes), renown.about) if renown else "unknown"
        soc = str(character.characteristics["soc"] + rep)
        hooks = "\n".join([": ".join(filter(None, split_hook(hook))) for hook in character.traits])
        rows.append((name, character.home or CANNOT, str(rep), reach, soc, hooks))
    hint = "a hex is a week’s travel from home; beyond the range, Rep does nothing"
    return Table("Who is known where", _KNOWN_COLUMNS, (Group(tuple(rows)),), hint, "small")
