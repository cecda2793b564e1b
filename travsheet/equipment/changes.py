"""Buying, issuing and stowing. What changes hands is an event, so the history still adds up."""

from travsheet.engine.character import Character, Event
from travsheet.engine.life import record_gain, wear
from travsheet.engine.possession import ISSUED, Possession
from travsheet.equipment.catalogue import Item

PURCHASE, ISSUE = "purchase", "issue"


def buy(character: Character, item: Item, number: int = 1, *, stowed: bool = False) -> None:
    event = _new_event(character, PURCHASE)
    for _ in range(number):
        record_gain(character, event, {"item": item.name})
    record_gain(character, event, {"cash": -(item.price or 0) * number})
    _gather(character, Possession(item.name, "", number, stowed or None))


def issue(character: Character, name: str, number: int = 1, *, stowed: bool = False) -> None:
    """Things issued one after another are one event."""
    history = character.history
    event = history[-1] if history and history[-1]["kind"] == ISSUE else None
    event = event or _new_event(character, ISSUE)
    for _ in range(number):
        record_gain(character, event, {"item": name})
    _gather(character, Possession(name, ISSUED, number, stowed or None))


def take_back(character: Character, purchase: Event) -> None:
    """As if it had never been bought."""
    names = items_of(purchase)
    possessions = character.possessions
    bought = [
        at for at, own in enumerate(possessions) if (own.name, own.count) == (names[0], len(names))
    ]
    del possessions[bought[-1]]
    character.history[:] = [event for event in character.history if event is not purchase]
    character.cash += price_of(purchase)
    if character.armour == names[0] and not character.owns(names[0]):
        wear(character, "")


def stow(character: Character, at: int, stowed: bool = True) -> None:
    """Where a thing is kept changes no sum, so it needs no event."""
    character.possessions[at] = character.possessions[at]._replace(stowed=stowed or None)


def items_of(event: Event) -> list[str]:
    return [gain["item"] for gain in event.get("gains", ()) if "item" in gain]


def price_of(purchase: Event) -> int:
    return -sum([gain.get("cash", 0) for gain in purchase.get("gains", ())])


def _new_event(character: Character, kind: str) -> Event:
    """A character who has no history is not given one."""
    history = character.history
    event: Event = {"term": history[-1]["term"] if history else 0, "kind": kind}
    if history:
        history.append(event)
    return event


def _gather(character: Character, possession: Possession) -> None:
    """Put one entry in place of the several that were just gained."""
    character.possessions[len(character.possessions) - possession.count :] = [possession]
