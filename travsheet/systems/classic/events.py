"""Each event in words, for the history page and the terminal."""

from travsheet.careers.history import level_gain
from travsheet.careers.scores import SHORT, SIX
from travsheet.engine.character import Character, Event
from travsheet.engine.life import margin
from travsheet.engine.wording import count, in_credits
from travsheet.game.system import EventText, Game
from travsheet.systems.classic import steps
from travsheet.systems.classic.tables import Career, Tables, tables_of
from travsheet.systems.classic.terms import career_served, new_title, rank_gained

_ENDINGS = {
    steps.STAYED: "Stayed on",
    steps.HELD: "Asked to go; not released",
    steps.LEFT: "Chose to leave",
    steps.RETIRED: "Retired",
    steps.REFUSED: "Refused; had to leave",
}


def tell(game: Game, character: Character, event: Event) -> EventText:
    tables = tables_of(game)
    return EventWording(tables, character, career_served(tables, character)).tell(event)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def cell_words(cell: object) -> str:
    """`+1 str` as `Str +1`."""
    if cell is None:
        return "nothing"
    by, _, stat = str(cell).partition(" ")
    return f"{SHORT[stat]} {by.replace('-', '−')}" if stat in SHORT else str(cell)


def gains_in_words(event: Event) -> str:
    """All but a rank, which has words of its own."""
    words = ""
    for gain in event.get("gains", ()):
        if said := in_credits(gain["cash"]) if "cash" in gain else level_gain(gain, SHORT):
            words = f"{words}, {said}" if words else said
    return words


def _money(event: Event) -> str:
    amount = event.get("result")
    return in_credits(amount) if isinstance(amount, int) else amount or ""


class EventWording:
    def __init__(self, tables: Tables, character: Character, career: Career | None) -> None:
        self._tables, self._character, self._career = tables, character, career

    def tell(self, event: Event) -> EventText:
        return _TELLERS.get(event["kind"], EventWording._other)(self, event)

    def _other(self, event: Event) -> EventText:
        gains, result = gains_in_words(event), event.get("result")
        outcome = gains or event.get("note") or ("" if result is None else str(result))
        if not outcome and "success" in event:
            outcome = "Made" if event["success"] else "Missed"
        return EventText(event["kind"].replace("_", " ").capitalize(), outcome, bool(gains))

    def _characteristic(self, event: Event) -> EventText:
        stat = next((gain.get("stat", "") for gain in event.get("gains", ())), "")
        return EventText(SIX.get(stat, "Characteristic"), str(sum(event.get("dice", ()))))

    def _career_name(self, event: Event) -> str:
        key = event.get("career", "")
        career = self._tables.careers.get(key)
        return career.name if career else key

    def _enlistment(self, event: Event) -> EventText:
        name = self._career_name(event)
        outcome = "Accepted" if event.get("success") else "Turned down"
        if event.get("success") and "dice" not in event:
            outcome = "Admitted without a throw"
        return EventText(f"Enlist: {name}" if name else "Enlist", outcome)

    def _draft(self, event: Event) -> EventText:
        return EventText("The draft", f"Drafted: {self._career_name(event)}".rstrip(": "), True)

    def _automatic(self, event: Event) -> EventText:
        return self._table_result("With the rank" if event["term"] else "On entry", event)

    def _aging(self, event: Event) -> EventText:
        loss, stat = gains_in_words(event), SHORT.get(event.get("stat", ""))
        return EventText(f"Aging: {stat}" if stat else "Aging", loss or "No effect", bool(loss))

    def _crisis(self, event: Event) -> EventText:
        stat = SHORT.get(event.get("stat", ""), "a score")
        outcome = (
            f"Pulled through; {stat} back to 1" if event.get("success") else "Did not pull through"
        )
        return EventText(f"Crisis: {stat} at 0", outcome, True)

    def _recovery(self, event: Event) -> EventText:
        return EventText("Recovery", f"{count(sum(event.get('dice', ())), 'month')} in a sickbed")

    def _survival(self, event: Event) -> EventText:
        if event.get("success"):
            return EventText("Survival", "Survived, barely" if margin(event) == 0 else "Survived")
        injured = event.get("note") == steps.INJURED
        return EventText(
            "Survival", "Injured; had to leave" if injured else "Died in service", True
        )

    def _rank(self, event: Event) -> EventText:
        career, promotion = self._career, event["kind"] == "promotion"
        first = career.book.commission_name if career else "Commission"
        throw = "Promotion" if promotion else first
        if not (rank := rank_gained(event)):
            return EventText(throw, "Made" if event.get("success") else "Passed over")
        title = new_title(self._tables, career, rank, self._character.gender)
        if promotion or not title:
            outcome = f"Promoted to {title or f'rank {rank}'}"
        else:
            outcome = f"Commissioned {title}" if first == "Commission" else f"Made {title}"
        return EventText(throw, ", ".join(filter(None, (outcome, gains_in_words(event)))), True)

    def _skill(self, event: Event) -> EventText:
        return self._table_result(self._tables.table_name(event.get("table", "")), event)

    def _benefit(self, event: Event) -> EventText:
        if note := event.get("note"):
            return EventText("Benefits table", f"{event.get('result') or 'Ship'}: {note}", True)
        return self._table_result("Benefits table", event)

    def _table_result(self, throw: str, event: Event) -> EventText:
        if gains := gains_in_words(event):
            return EventText(throw, gains, True)
        result = event.get("result")
        if result is None:
            return EventText(throw, "Nothing")
        words = cell_words(result)
        if words != result:
            return EventText(throw, f"{words}: at the limit")
        # At the terminal, a roll is told before its weapon or vehicle has been chosen.
        benefit = self._tables.rules.benefits.get(words) if event["kind"] == "benefit" else None
        return EventText(throw, f"{words} again: no gain" if benefit and benefit.once else words)

    def _reenlistment(self, event: Event) -> EventText:
        ending = event.get("note", "")
        if ending == steps.FORCED:
            wish = "stayed on" if event.get("choice") == steps.STAY else "kept on, like it or not"
            return EventText("Re-enlist", f"Rolled {sum(event.get('dice', ()))}: {wish}")
        if ending == steps.LEFT and not event.get("success"):
            return EventText("Re-enlist", "Was leaving anyway")
        unstated = "Allowed to stay" if event.get("success") else _ENDINGS[steps.REFUSED]
        return EventText("Re-enlist", _ENDINGS.get(ending, unstated))

    def _cash(self, event: Event) -> EventText:
        gains = gains_in_words(event)
        return EventText("Cash table", gains or "Nothing", bool(gains))

    def _appraisal(self, event: Event) -> EventText:
        worth = _money(event)
        return EventText("Appraisal", f"Ordinary: worth {worth}" if worth else "A fine piece")

    def _value(self, event: Event) -> EventText:
        return EventText("Value", f"Worth {_money(event)}", True)

    def _pension(self, event: Event) -> EventText:
        return EventText("Pension", f"{_money(event)} a year", True)

    def _issue(self, event: Event) -> EventText:
        return EventText("Issued", gains_in_words(event), True)


_TELLERS = {
    "characteristic": EventWording._characteristic,
    "enlistment": EventWording._enlistment,
    "draft": EventWording._draft,
    "automatic": EventWording._automatic,
    "aging": EventWording._aging,
    "crisis": EventWording._crisis,
    "recovery": EventWording._recovery,
    "survival": EventWording._survival,
    "commission": EventWording._rank,
    "promotion": EventWording._rank,
    "skill": EventWording._skill,
    "reenlistment": EventWording._reenlistment,
    "benefit": EventWording._benefit,
    "cash": EventWording._cash,
    "appraisal": EventWording._appraisal,
    "value": EventWording._value,
    "pension": EventWording._pension,
    "issue": EventWording._issue,
}
