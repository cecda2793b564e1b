"""A history read back as terms and careers. It trusts no key to be there."""

from itertools import groupby
from typing import NamedTuple

from travsheet.engine.character import Character, Event
from travsheet.systems.adventurer.model import AdventurerRules

_CHILDHOOD = ("characteristic", "homeland", "childhood")


class Term(NamedTuple):
    number: int
    career: str
    start: int
    end: int  # of the time served
    free: int  # the age on coming out of any prison
    rank: int  # at its end
    events: list[Event]  # from the entry throw to any parting rolls


def read_terms(rules: AdventurerRules, character: Character) -> list[Term]:
    steps = rules.procedure
    terms: list[Term] = []
    career, age, rank = character.career or "", steps.start_age, 0
    lived = [event for event in character.history if event["kind"] not in _CHILDHOOD]
    for number, grouped in groupby(lived, lambda event: max(event["term"], 1)):
        events = list(grouped)
        years, free = 0, None
        for event in events:
            if event["kind"] == "survival":
                career, age = event.get("career", career), event.get("age", age)
                years = steps.term_years
            elif event["kind"] == "mishap":
                years, free = steps.mishap_years, event.get("age")
            for gain in event.get("gains", ()):
                rank = gain.get("rank", rank)
        free = max(free or 0, age + years)
        terms.append(Term(number, career, age, age + years, free, rank, events))
        age = free
    return terms


def read_careers(terms: list[Term]) -> list[list[Term]]:
    """Terms that follow one another in one career."""
    served = [term for term in terms if term.career and term.end > term.start]
    return [list(run) for _, run in groupby(served, lambda term: term.career)]
