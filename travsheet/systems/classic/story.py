"""The biography: a few sentences in the second person, each resting on what was rolled."""

from collections.abc import Callable, Sequence

from travsheet.careers.events import rank_gained
from travsheet.careers.scores import SIX
from travsheet.careers.steps import LEAVE
from travsheet.engine.character import Character, Event
from travsheet.engine.life import margin
from travsheet.engine.wording import capitalised, in_words, listed, ordinal, times
from travsheet.game.profile import Profile
from travsheet.systems.classic import steps
from travsheet.systems.classic.tables import Tables
from travsheet.systems.classic.terms import career_served, rank_title, terms_served

_MOST_ASIDES = 2
_HEAVY_LOSS = 3


def _a(noun: str) -> str:
    return f"an {noun}" if noun[:1].lower() in "aeiou" else f"a {noun}"


def _so_many(number: int, noun: str) -> str:
    return f"{in_words(number)} {noun}{'' if number == 1 else 's'}"


class Story:
    def __init__(
        self, tables: Tables, character: Character, peril: Callable[[Event], str] | None = None
    ) -> None:
        """`peril` names the danger behind a survival throw, where the history has one to name."""
        self._tables, self._character = tables, character
        self._career = career_served(tables, character)
        self._terms = terms_served(tables, character, self._career)
        self._peril = peril or self._usual_peril
        self._events: dict[str, list[Event]] = {}
        # The wording varies with the dice, so that a new name leaves it as it was.
        self._luck = 0
        for event in character.history:
            self._events.setdefault(event["kind"], []).append(event)
            for face in event.get("dice", ()):
                self._luck = (self._luck * 31 + face) % 1_000_003

    def told(self, profile: Profile, deeds: Sequence[str] = ()) -> str:
        """`deeds` are further sentences for the middle of the story."""
        if self._career is None:
            return ""
        place = self._career.place
        if not self._terms:
            return self._without_history(profile, place)
        asides = [*deeds, self._close_call(), self._kept_on(), self._aging()]
        sentences = [
            self._entry(place),
            self._ranks(),
            self._lesson(profile),
            *[aside for aside in asides if aside][:_MOST_ASIDES],
            self._ending(),
            self._ship(),
        ]
        return " ".join([capitalised(text) for text in sentences if text])

    def _one_of(self, *wordings: str) -> str:
        self._luck = self._luck * 48_271 % 2_147_483_647
        return wordings[self._luck // 64 % len(wordings)]

    def _of_kind(self, kind: str) -> list[Event]:
        return self._events.get(kind, [])

    def _usual_peril(self, event: Event) -> str:
        perils = self._career.rule.perils if self._career else ["an accident"]
        first = self._character.history[0].get("dice", ())
        return perils[(sum(first) + event["term"]) % len(perils)]

    def _without_history(self, profile: Profile, place: str) -> str:
        terms = self._character.terms
        served = f"You spent {_so_many(terms, 'term')} {place}" if terms else f"You were {place}"
        return f"{served}, and rose to {profile.rank}." if profile.rank else f"{served}."

    def _entry(self, place: str) -> str:
        age, careers = self._terms[0].start, self._tables.careers
        attempts = self._of_kind("enlistment")
        missed = [careers.get(e.get("career", "")) for e in attempts if not e.get("success")]
        refused = listed([career.place for career in missed if career], "or")
        if self._of_kind("draft"):
            if not refused:
                return f"At {age} the draft found you a place {place}."
            if refused == place:
                return f"They would not have you {place} at {age}, and then drafted you anyway."
            return self._one_of(
                f"At {age} there was no place for you {refused}; the draft found you one {place}.",
                f"You wanted a life {refused}, but at {age} the draft gave you one {place}.",
                f"Nobody wanted you {refused}, so at {age} you ended up {place}.",
            )
        if refused:
            return f"There was no place for you {refused}, so at {age} you began {place}."
        if attempts and "dice" not in attempts[-1]:
            return f"A place {place} was waiting for you at {age}."
        if attempts and margin(attempts[-1]) == 0:
            return f"At {age} you got a place {place}, with nothing to spare."
        return self._one_of(
            f"You started out {place} at {age}.",
            f"At {age} you left home for a life {place}.",
            f"You were {age} when you chose a life {place}.",
        )

    def _title(self, event: Event) -> str:
        return rank_title(self._tables, self._career, rank_gained(event), self._character.gender)

    def _ranks(self) -> str:
        tries = self._of_kind("commission")
        rises = [e for e in (*tries, *self._of_kind("promotion")) if self._title(e)]
        waits = sum([not event.get("success") for event in tries])
        if not rises:
            if waits < 2 or waits < len(tries):
                return ""
            return self._one_of(
                f"You were passed over {times(waits)}, and never held rank.",
                f"{times(waits)} your name went up for a rank, and {times(waits)} it came back.",
            )
        first, last = self._title(rises[0]), self._title(rises[-1])
        when = f"in your {ordinal(rises[0]['term'])} term"
        lead = f"Passed over {times(waits)}, you" if waits > 1 else "You"
        if first == last:
            later = [e for e in self._of_kind("promotion") if e["term"] > rises[-1]["term"]]
            stuck = len(later) > 1 and len(rises) == 1
            return f"{lead} were made {first} {when}{', and there you stuck' if stuck else ''}."
        if self._career and rank_gained(rises[-1]) == self._career.top_rank:
            return f"{lead} climbed from {first} all the way to {last}."
        if rises[0]["term"] == rises[-1]["term"]:
            return (
                f"{lead} went from {first} to {last} within your {ordinal(rises[0]['term'])} term."
            )
        return self._one_of(
            f"{lead} were made {first} {when}, and rose to {last}.",
            f"{lead} made {first} {when} and {last} in your {ordinal(rises[-1]['term'])}.",
        )

    def _lesson(self, profile: Profile) -> str:
        """The two best skills, of which at most one is a weapon."""
        tables = self._tables
        known = [skill for skill in profile.skills if skill.level]
        weapon = next((skill for skill in known if skill.name in tables.rules.weapons), None)
        best = [skill for skill in known if skill is weapon or skill.name in tables.lessons][:2]
        lessons = [tables.lessons.get(s.name) or f"to trust your {s.name.lower()}" for s in best]
        if not lessons:
            return ""
        if len(best) > 1 and best[0].level > best[1].level + 1:
            return f"You learned {lessons[1]}, and above all {lessons[0]}."
        learned = ", and ".join(lessons)
        return self._one_of(
            f"You learned {learned}.",
            f"Along the way you learned {learned}.",
            f"The work taught you {learned}.",
        )

    def _close_call(self) -> str:
        calls = [e for e in self._of_kind("survival") if e.get("success") and margin(e) == 0]
        if not calls:
            return ""
        peril, when = self._peril(calls[-1]), f"in your {ordinal(calls[-1]['term'])} term"
        if len(calls) > 1:
            return f"You nearly died {times(len(calls))}; the last time, it was {peril}."
        return self._one_of(
            f"{peril} nearly killed you {when}.",
            f"You barely lived through {peril} {when}.",
            f"{when}, {peril} came close to finishing you.",
        )

    def _kept_on(self) -> str:
        held = [
            event
            for event in self._of_kind("reenlistment")
            if event.get("note") in steps.SERVES_ON and event.get("choice") == LEAVE
        ]
        if len(held) > 1:
            return f"{times(len(held))} you were ready to go, and were kept on."
        if held:
            return f"After {_so_many(held[0]['term'], 'term')} they would not let you go."
        return ""

    def _aging(self) -> str:
        if any(event.get("success") for event in self._of_kind("crisis")):
            return "Your health broke down, and you were lucky to get up again."
        losses = [gain for event in self._of_kind("aging") for gain in event.get("gains", ())]
        if -sum([gain.get("by", 0) for gain in losses]) < _HEAVY_LOSS:
            return ""
        stats = [gain.get("stat", "") for gain in losses]
        worst = SIX.get(max(stats, key=stats.count), "health").lower()
        return self._one_of(
            f"The years have told on your {worst}.", f"Your {worst} is not what it was."
        )

    def _ending(self) -> str:
        term = self._terms[-1]
        last, age = term.events[-1], term.end
        years = _so_many(age - self._terms[0].start, "year")
        ending = last.get("note")
        if ending == steps.DIED:
            if last["kind"] == "crisis":
                return f"Your health gave out, and you died at {age}."
            if "year" in last:
                return f"{self._peril(last)} killed you at {age}."
            return f"{self._peril(last)} killed you in your {ordinal(term.number)} term."
        if ending == steps.INJURED:
            return f"At {age}, {self._peril(last)} left you too badly hurt to go on."
        if ending == steps.REFUSED:
            return self._one_of(
                f"After {years} you wanted more, but they would not let you stay.",
                f"At {age} you were told that you were no longer needed.",
                f"You would have stayed, but after {years} you were shown the door.",
            )
        if ending not in steps.BY_CHOICE:
            return ""
        if self._of_kind("pension"):
            return self._one_of(
                f"You retired at {age} with a pension, and no wish to sit still.",
                f"After {years} you took your pension and went.",
            )
        return self._one_of(
            f"After {years} you had had enough.",
            f"At {age} you walked away, on your own terms.",
            f"You left at {age}, and did not look back.",
        )

    def _ship(self) -> str:
        benefits = self._tables.rules.benefits
        for name, _ in self._character.possessions:
            if name in benefits and benefits[name].ship:
                return f"Now you have {_a(name.lower())}, and somewhere to be."
        return ""
