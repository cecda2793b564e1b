"""The table of throws that a history page is made of."""

from collections.abc import Iterable, Mapping

from travsheet.blocks import Cell, Column, Dice, Group, Rich, Span, Table
from travsheet.engine.character import Event, Gain
from travsheet.engine.life import total
from travsheet.engine.wording import signed, unbroken
from travsheet.game.system import EventText

MISSED = "×"


def throw_columns(dice: int = 2) -> tuple[Column, ...]:
    return (
        Column("Throw", 9.2, 0.7),
        Column("Dice", 0.7 + 1.35 * dice),
        Column("Modifier", 5.5, 0.6),
        Column("Total", 3, align="centre", voice="bold"),
        Column("Need", 2.8, align="centre", voice="muted"),
        Column(width=0.9, align="centre", voice="accent"),
        Column("Outcome", 9, 1.6),
    )


def throw_row(event: Event, told: EventText) -> tuple[Cell, ...]:
    """One cell for each of `throw_columns`."""
    faces = event.get("dice")
    target = event.get("target")
    summed = faces and (len(faces) > 1 or event.get("dm") or target is not None)
    return (
        told.throw,
        Dice(tuple(faces)) if faces else "",
        modifiers(event),
        str(total(event)).replace("-", "−") if summed else "",
        "" if target is None else f"{target}+".replace("-", "−"),
        MISSED if target is not None and not event.get("success") else "",
        (Span(told.outcome, "bold" if told.notable else "muted"),),
    )


def modifiers(event: Event) -> Rich:
    """The total DM, and the reasons for it."""
    reasons = event.get("dms")
    if not (reasons or event.get("dm")):
        return ""
    why = ", ".join([unbroken(reason["why"]) for reason in reasons or ()])
    return (Span(signed(event.get("dm", 0)), "strong"), Span(f"  {why}", "aside"))


def throw_table(groups: Iterable[Group], dice: int = 2) -> Table:
    """Each group is a term, labelled such as "Term 1" and "age 18–22"."""
    return Table("", throw_columns(dice), tuple(groups), size="small", ruled=False)


def level_gain(gain: Gain, stats: Mapping[str, str]) -> str:
    """`Dex +1`, `Pilot +1` or an item's name. `stats` gives each characteristic's short name."""
    if "stat" in gain:
        return f"{stats.get(gain['stat'], gain['stat'])} {signed(gain.get('by', 0))}"
    if name := gain.get("skill") or gain.get("trait"):
        by = gain.get("by", 0)
        return f"{name} {signed(by)}" if by else f"{name}-0"
    return gain.get("item") or gain.get("decoration") or ""
