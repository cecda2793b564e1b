"""A history read back as terms and careers. It trusts no key to be there."""

from itertools import groupby

from travsheet.careers.history import Term
from travsheet.engine.character import Character
from travsheet.systems.adventurer.tables import Tables

_CHILDHOOD = ("characteristic", "homeland", "childhood")


def read_terms(tables: Tables, character: Character) -> list[Term]:
    steps = tables.procedure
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
        terms.append(Term(number, age, age + years, rank, events, career, free - age - years))
        age = free
    return terms


def read_careers(terms: list[Term]) -> list[list[Term]]:
    """Terms that follow one another in one career."""
    served = [term for term in terms if term.career and term.end > term.start]
    return [list(run) for _, run in groupby(served, lambda term: term.career)]
