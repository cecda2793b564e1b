"""Each event in words."""

from travsheet.careers.events import any_event, characteristic, gain_words, heading, rank_gained
from travsheet.careers.scores import SHORT, SIX
from travsheet.careers.several.harm import declines
from travsheet.engine.character import Character, Event
from travsheet.engine.wording import capitalised, in_credits, tallied
from travsheet.game.system import EventText
from travsheet.systems.cepheus.tables import Tables

_THROWS = {
    "childhood": "Background",
    "automatic": "With the rank",
    "promotion": "Advancement",
    "reenlistment": "Re-enlist",
    "wound": "How badly",
    "medical": "Medical bills",
}
_NOTHING = {
    "basic_training": "Nothing new",
    "species": "Nothing new",
    "aging": "No effect",
    "withdrawal": "No more anagathics",
}
_STAYING = {"stay": "Stayed on", "leave": "Left", "forced": "A 12: kept on, like it or not"}


def tell(tables: Tables, character: Character, event: Event) -> EventText:
    kind, result, made = event["kind"], event.get("result"), event.get("success")
    key = event.get("career") or character.career or ""
    throw, name = _THROWS.get(kind) or heading(event.get("table", kind)), tables.career_name(key)
    words = [gain_words(gain, SHORT, in_credits) for gain in event.get("gains", ())]
    gains = tallied(filter(None, [*words, event.get("note")]))
    match kind:
        case "characteristic":
            return characteristic(event, SIX)
        case "enlistment" if not made:
            return EventText("Qualification", f"Turned down: {name}")
        case "enlistment" | "draft":
            how = "Drafted" if kind == "draft" else "Accepted" if "dice" in event else "Open to all"
            return EventText(
                "The draft" if kind == "draft" else "Qualification", f"{how}: {name}", True
            )
        case "survival":
            died = not character.alive and event["term"] >= character.terms
            fate = "Died in service" if died else "A mishap ends the career"
            return EventText(throw, "Survived" if made else fate, not made)
        case "commission" | "promotion" if rank := rank_gained(event):
            return EventText(throw, f"Made {tables.rank_title(key, rank, character.gender)}", True)
        case "commission" | "promotion" if not made:
            return EventText(throw, "Passed over")
        case "reenlistment":
            return EventText(throw, _STAYING.get(event.get("choice", ""), "Refused; had to leave"))
        case "mishap" | "injury":
            return EventText(
                throw, ": ".join(filter(None, [capitalised(str(result or "")), gains])), True
            )
        case "medical":
            return EventText(throw, f"The career pays {result or 0}%")
        case "pension" if isinstance(result, int):
            return EventText(throw, f"{in_credits(result)} a year", True)
        case "aging" if not gains and declines(tables, event):
            return EventText(throw, "The years take their toll", True)
    return any_event(event, gains, throw, _NOTHING.get(kind, ""))
