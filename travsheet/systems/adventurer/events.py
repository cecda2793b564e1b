"""Each event in words."""

from travsheet.careers.events import characteristic, gain_words, heading, rank_gained
from travsheet.careers.several.harm import declines
from travsheet.engine.character import Character, Event
from travsheet.engine.wording import listed
from travsheet.game.system import EventText
from travsheet.systems.adventurer.cells import SHORT_STATS, STATS, split_hook
from travsheet.systems.adventurer.equipment import coins
from travsheet.systems.adventurer.tables import Tables

TALES = ("event", "mishap")

_THROWS = {
    "automatic": "With the rank",
    "commission": "First rank",
    "reenlistment": "Stay on",
    "wound": "How badly",
    "cash": "Coin",
    "reputation": "Coin given up",
    "outfit": "For the road",
}
_NOTHING = {
    "aging": "The years sit lightly",
    "basic_training": "Nothing you did not know",
    "wound": "The die is the loss",
}
_STAYING = {"stay": "Stayed", "leave": "Chose to go", "forced": "A 12: they would not let you go"}


def gained(event: Event, *, hooks_in_full: bool = True) -> str:
    """What an event brought, and what it would have brought but for a limit."""
    words = []
    for gain in event.get("gains", ()):
        if "trait" in gain:
            kind = split_hook(gain["trait"])[0]
            words.append(kind if kind and not hooks_in_full else gain["trait"])
        else:
            words.append(gain_words(gain, SHORT_STATS, lambda n: coins(n) if n else "No coin"))
    return ", ".join(filter(None, [*words, event.get("note")]))


def tell(tables: Tables, character: Character, event: Event) -> EventText:
    kind, result = event["kind"], str(event.get("result") or "")
    throw = _THROWS.get(kind) or heading(event.get("table", kind))
    gains = gained(event)
    if kind in TALES:
        return EventText(throw, f"{result} {gains}".strip(), True)
    if kind == "homeland":
        land = tables.rules.homelands.get(result)
        return EventText(throw, f"{result}, {land.about}" if land and land.about else result, True)
    if kind == "characteristic":
        return characteristic(event, STATS)._replace(notable=True)
    if kind == "injury":
        throw = "Grave injury" if len(event.get("dice", ())) > 1 else throw
        return EventText(throw, ": ".join(filter(None, [result, gains])), True)
    if kind == "aging" and not gains and declines(tables, event):
        return EventText(
            throw, "The years take their toll", True
        )  # the losses are yet to be chosen
    if kind == "crisis":
        stat = STATS.get(event.get("stat", ""), "A characteristic")
        return EventText(throw, f"{stat} fell to 0 and came back to 1. No more careers", True)
    if kind in ("childhood", "basic_training") and all(
        gain.get("skill") and not gain.get("by") for gain in event.get("gains") or [{}]
    ):
        return EventText(throw, f"{listed([gain['skill'] for gain in event['gains']])} at 0", True)
    if told := _career_throw(tables, character, event, throw):
        return told
    return EventText(throw, gains or _NOTHING.get(kind, result or "Nothing"), "gains" in event)


def _career_throw(
    tables: Tables, character: Character, event: Event, throw: str
) -> EventText | None:
    kind, made = event["kind"], event.get("success", False)
    key = event.get("career") or character.career or ""
    if kind == "enlistment":
        name = tables.career_name(key)
        if not made:
            return EventText(f"Entry: {name}", "Turned away")
        return EventText(f"Entry: {name}", "Taken in" if "dice" in event else "Open to all", True)
    if kind == "survival":
        return EventText(throw, "Came through" if made else "A mishap ends the career")
    if kind in ("commission", "promotion"):
        if not (rank := rank_gained(event)):
            return EventText(throw, "Risen" if made else "Passed over")
        return EventText(throw, f"Rose to {tables.rank_title(key, rank, character.gender)}", True)
    if kind == "reenlistment":
        return EventText(
            throw, _STAYING.get(event.get("choice", ""), "Stayed" if made else "Had to go")
        )
    return None
