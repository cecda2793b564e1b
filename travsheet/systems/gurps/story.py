"""The biography: what the history says, told to the player."""

import zlib
from collections.abc import Iterator

from travsheet.engine.character import Character, Event
from travsheet.engine.life import margin
from travsheet.engine.wording import in_years, listed, ordinal
from travsheet.systems.gurps.model import BackgroundRule
from travsheet.systems.gurps.tables import Career, Tables

_TRIUMPH = 4  # a success throw made by this much is worth a sentence
_MARKS = {
    "Enemy": "made an enemy of {}",
    "Patron": "caught the eye of {}",
    "Bad Reputation": "got a name {}",
    "Reputation": "became known {}",
    "Contact": "got to know {}",
}


def background_stories(tables: Tables, character: Character) -> tuple[str, str]:
    """The stories of the upbringing and the later career; empty where there is none."""
    history = character.history

    def told(kind: str, backgrounds: dict[str, BackgroundRule]) -> str:
        keys = [event.get("choice", "") for event in history if event["kind"] == kind]
        return backgrounds[keys[0]].story if keys and keys[0] in backgrounds else ""

    return told("base", tables.rules.upbringings), told("top_up", tables.rules.later_careers)


def story(tables: Tables, character: Character, rank: str) -> str:
    service = tables.careers.get(character.career or "")
    if service is None:
        return ""
    if not character.events("success"):
        length = f" for {in_years(tables.rules.term_years * character.terms)}" * bool(
            character.terms
        )
        return f"You served {service.place}{length}."
    return " ".join(filter(None, _Story(tables, character, service).sentences(rank)))


class _Story:
    def __init__(self, tables: Tables, character: Character, service: Career) -> None:
        self.tables = tables
        self.character = character
        self.service = service
        # The dice choose the wording, so that a saved character always reads the same.
        faces = [face for event in character.history[:12] for face in event.get("dice", ())]
        self._turn = zlib.crc32(bytes(faces))

    def say(self, *ways: str) -> str:
        self._turn, way = divmod(self._turn, len(ways))
        return ways[way]

    def sentences(self, rank: str) -> Iterator[str]:
        youth, later = background_stories(self.tables, self.character)
        yield youth and f"You {youth}."
        yield self._entry()
        yield self._best_or_worst_term()
        yield self._marks()
        yield self._leaving(rank)
        for event in self.character.events("top_up")[:1]:
            years = event.get("age", 0) - self.tables.age_after(event["term"])
            if years > 0 and later:
                lead = self.say("For {} since, you", "Then for {} you", "For the last {} you")
                yield f"{lead.format(in_years(years))} {later}.".replace("last a year", "last year")

    def _entry(self) -> str:
        place, age = self.service.place, self.tables.rules.first_age
        tried = next((e.get("career", "") for e in self.character.events("enlistment")), "")
        if not self.character.events("draft"):
            return self.say(
                f"At {age} you found a place {place}.",
                f"You started out {place} at {age}.",
                f"At {age} you were taken on {place}.",
            )
        if tried == self.service.key or tried not in self.tables.careers:
            return f"Turned away at {age}, you ended up {place} all the same."
        wanted = self.tables.careers[tried].place
        return self.say(
            f"You wanted a life {wanted}, and the draft gave you one {place}.",
            f"There was no room for you {wanted}, so you ended up {place}.",
        )

    def _best_or_worst_term(self) -> str:
        throws = self.character.events("success")
        best, worst = max(throws, key=margin), min(throws, key=margin)

        def when(event: Event) -> str:
            return f"your {ordinal(event['term'])} term" if len(throws) > 1 else "your one term"

        triumph, disaster = margin(best) >= _TRIUMPH, -margin(worst) > self.tables.rules.safe_miss
        if triumph and disaster:
            return f"You shone in {when(best)}, and do not talk about the {ordinal(worst['term'])}."
        if triumph:
            return self.say("In {} you could do no wrong.", "You shone in {}.").format(when(best))
        if disaster:
            ways = ("Nothing went right in {}.", "You would rather forget {}.")
            return self.say(*ways).format(when(worst))
        if margin(best) < 0:
            return self.say("Nobody took much notice of you.", "The chances went to others.")
        return ""

    def _marks(self) -> str:
        """What the service taught best, and the two things that it left behind."""
        character = self.character
        learnt: dict[str, float] = {}
        marks: dict[str, str] = {}
        for event in character.events("skill", "bonus", "disadvantage"):
            for gain in event.get("gains", ()):
                if skill := gain.get("skill"):
                    learnt[skill] = learnt.get(skill, 0) + gain.get("by", 0)
                elif (trait := gain.get("trait", "")) in _MARKS and trait in character.traits:
                    marks[trait] = character.particulars.get(trait, "")
        deeds = [
            phrase.format(marks[trait])
            for trait, phrase in _MARKS.items()
            # A particular that the user rewrote may not fit the sentence.
            if marks.get(trait) in self.tables.particulars.get(trait, ())
        ][:2]
        if learnt and (best := self.tables.prices.skill(max(learnt, key=learnt.__getitem__))):
            lesson = best.entry.about or f"use {best.name}"
            ways = ("learned to {}", "were taught to {}")
            deeds.insert(0, self.say(*ways).format(lesson[0].lower() + lesson[1:]))
        return f"You {listed(deeds)}." if deeds else ""

    def _leaving(self, rank: str) -> str:
        character = self.character
        throws = character.events("reenlistment")
        if not throws:
            return ""
        after = f"after {in_years(self.tables.rules.term_years * len(throws))}"
        if any(event.get("choice") == "forced" for event in throws):
            after += ", not all by choice,"
        ended = {
            "leave": self.say("you had had enough", "you chose to go", "you walked away"),
            "limit": "your time was up",
        }.get(throws[-1].get("choice", "")) or self.say("they let you go", "you were not kept on")
        if character.rank and rank:
            return f"You rose to {rank}, and {after} {ended}."
        return f"{after.capitalize()} {ended}."
