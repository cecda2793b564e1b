"""Reputation on paper: the hero's own box, and the referee's table of who is known where."""

from collections.abc import Sequence

from travsheet.blocks import Block, Cell, Column, Group, Rich, Span, Stack, Table, Track
from travsheet.engine.character import Character
from travsheet.systems.adventurer.cells import split_hook
from travsheet.systems.adventurer.model import AdventurerRules
from travsheet.systems.adventurer.profile import hexes, reputation
from travsheet.systems.common.sheet import CANNOT
from travsheet.systems.common.wording import dotted
from travsheet.systems.system import Described, Game

_USE_COLUMNS = (Column(width=14, grow=1), Column(width=0.6), Column(width=14, grow=1))
_KNOWN_COLUMNS = (
    Column(width=6, grow=0.5, voice="lead"),
    Column("Home", 6.5, 0.6),
    Column("Rep", 2.5, align="centre", voice="accent"),
    Column("Known within", 8, 0.8),
    Column("Soc there", 4.5, align="centre", voice="bold"),
    Column("Friends and foes", 11, 2, voice="aside"),
)


def reputation_box(rules: AdventurerRules, character: Character) -> Stack:
    rep, renown = reputation(rules, character)
    steps = [("0", "unknown")] + [
        (str(level), f"{step.about}\n{hexes(step.hexes)}")
        for level, step in sorted(rules.reputation.items())
    ]
    home = character.home or "home"
    if renown:
        hint = f"known within {hexes(renown.hexes)} of {home}; a hex is a week’s travel"
    else:
        hint = f"unknown even in {home}; these work from Rep 1" if character.home else "unknown"
    standing, stand_in, social, hiding = _uses(rules, character, rep)
    rows = ((standing, "", social), (stand_in, "", hiding))
    uses = Table("", _USE_COLUMNS, (Group(rows),), size="small", ruled=False)
    return Stack((Track("Reputation", tuple(steps), min(rep, rules.max_rep), hint), uses))


def _uses(rules: AdventurerRules, character: Character, rep: int) -> list[Rich]:
    soc = character.characteristics["soc"]
    if rep:
        figure, standing = str(rep), f"Social Standing {soc + rep}"
        levels = [
            f"{throw} +{max(rep, int(character.skills.get(rules.reader.spell(skill), 0)))}"
            for throw, skill in rules.rep_stands_in.items()
        ]
    else:
        figure, standing = "Rep", "Social Standing + Rep"
        levels = list(rules.rep_stands_in)
    uses = {
        f"{standing} in range": ", though not to strangers or to anyone who stands as high.",
        ", ".join(levels): f". Rep serves as the skill; −{figure} where notoriety hurts.",
        f"+{figure} to the effect": " of a success at charm, bribes, favours or haggling.",
        f"−{figure} on a failed throw": " to hide, disguise or misdirect; perhaps to rule by fear.",
    }
    return [(Span(head, "bold"), Span(rest, "muted")) for head, rest in uses.items()]


def referee(game: Game[AdventurerRules], party: Sequence[Described]) -> Block:
    rows: list[tuple[Cell, ...]] = []
    for name, character, _ in party:
        rep, renown = reputation(game.rules, character)
        reach = dotted(hexes(renown.hexes), renown.about) if renown else "unknown"
        soc = str(character.characteristics["soc"] + rep)
        hooks = [split_hook(trait) for trait in character.traits]
        people = "\n".join([f"{kind}: {who}" for kind, who in hooks if kind in ("Friend", "Foe")])
        rows.append((name, character.home or CANNOT, str(rep), reach, soc, people))
    hint = "a hex is a week’s travel from home; beyond the range, Rep does nothing"
    return Table("Who is known where", _KNOWN_COLUMNS, (Group(tuple(rows)),), hint, "small")
