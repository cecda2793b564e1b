"""The six characteristics that are rolled on two dice."""

from collections.abc import Iterator, Mapping, Sequence

from travsheet.blocks import Column, Dice, Group, Span, Table
from travsheet.engine.character import Character
from travsheet.engine.life import Life
from travsheet.engine.wording import UPP_DIGITS
from travsheet.files.models import Fault
from travsheet.game.profile import Stat

SIX = {
    "str": "Strength",
    "dex": "Dexterity",
    "end": "Endurance",
    "int": "Intelligence",
    "edu": "Education",
    "soc": "Social Standing",
}
SHORT = {stat: stat.title() for stat in SIX}
PHYSICAL = ("str", "dex", "end")


def roll_characteristics(life: Life) -> None:
    for stat in SIX:
        event, score = life.roll("characteristic", 2)
        life.gain(event, {"stat": stat, "by": score})


def six_stats(character: Character, notes: Mapping[str, Sequence[str]]) -> tuple[Stat, ...]:
    """`notes` words each mental and social score, from 1 up; its last serves for all above."""
    stats = []
    for stat, label in SIX.items():
        score = character.characteristics[stat]
        words = notes.get(stat)
        note = words[max(min(score, len(words)), 1) - 1] if words else ""
        stats.append(Stat(stat, label, score, score if stat in PHYSICAL else 0, note))
    return tuple(stats)


def scores_past_the_upp(character: Character) -> Iterator[Fault]:
    most = len(UPP_DIGITS) - 1
    for stat in SIX:
        if character.characteristics[stat] > most:
            yield ("characteristics", stat), f"{stat}: a UPP holds no score above {most}"


def first_scores(character: Character) -> dict[str, int]:
    """The characteristics as they were rolled."""
    return {
        gain["stat"]: int(gain.get("by", 0))
        for event in character.events("characteristic")
        for gain in event.get("gains", ())
        if "stat" in gain
    }


def origins(character: Character) -> Table | None:
    """The characteristics' dice, side by side."""
    rolls = character.events("characteristic")
    if not rolls:
        return None
    cells: list[Dice | tuple[Span, ...]] = []
    for event in rolls:
        stat = next((gain.get("stat", "") for gain in event.get("gains", ())), "")
        faces = tuple(event.get("dice", ()))
        cells += [(Span(stat, "label"), Span(f" {sum(faces)}", "bold")), Dice(faces)]
    rows = [tuple(cells[at : at + 12]) for at in range(0, len(cells), 12)]
    columns = (Column(width=3.9, align="right"), Column(width=2.9, grow=1)) * 6
    padded = tuple((*row, *[""] * (12 - len(row))) for row in rows)
    return Table("", columns, (Group(padded),), size="small", ruled=False)
