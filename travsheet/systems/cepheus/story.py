"""What a life of several careers turned on, and how the last of them ended."""

from travsheet.careers import story as stories
from travsheet.careers.phrases import Phrases
from travsheet.careers.scores import SIX
from travsheet.careers.several.terms import read_careers
from travsheet.engine.character import Character, Event, sum_history
from travsheet.engine.wording import in_credits, in_years, ordinal, with_article
from travsheet.game.profile import Profile
from travsheet.systems.cepheus.tables import Tables

_FORTUNE = 100_000


def story(tables: Tables, character: Character, profile: Profile, said: set[str]) -> str:
    runs = [run for run in read_careers(tables, character) if run[0].career in tables.careers]
    if not runs:
        known, years = tables.careers.get(character.career or ""), tables.procedure.term_years
        single = known and not character.careers[1:]
        return (
            stories.without_history(character, known, years, profile.rank)
            if known and single
            else ""
        )
    *before, run = runs
    career, end = tables.careers[run[0].career], run[-1]
    events = [event for term in run for event in term.events]

    def title(rank: int, key: str = career.key) -> str:
        return tables.rank_title(key, rank, character.gender)

    def peril(event: Event) -> str:
        perils = tables.careers.get(event.get("career", ""), career).rule.perils
        return stories.unused_peril(perils, character, event, said)

    earlier = [
        f"{in_years(last.end - first.start)} {tables.place(last.career)}"
        + f" (ending as {with_article(title(last.rank, last.career) or '-')})" * bool(last.rank)
        for first, last in [(one[0], one[-1]) for one in before]
    ]
    last = {event["kind"]: event for event in end.events}
    facts = {"peril": peril(end.events[0]), "when": f"in your {ordinal(end.number)} term"}
    facts["why"] = str(last["mishap"].get("result")) if "mishap" in last else ""
    ending = _ending(character, last)
    rank = title(end.rank) if end.rank else ""
    service = stories.Service(career, run[0].start, end.end, rank, ending, facts, earlier)
    moments = [
        *stories.parting_moments(character, _FORTUNE, in_credits, tables.rules.owned_ships),
        *stories.rank_moments(events, career.top_rank, title),
        *stories.danger_moments(character, peril, SIX),
        *stories.mastery_moments(profile.skills, lambda skill: tables.rules.lessons.get(skill, "")),
        *(() if before else stories.entry_moments(character, service, tables.careers)),
    ]
    learned = sum_history(events).skills
    best = sorted(learned, key=lambda skill: -learned[skill])
    lessons = [tables.rules.lessons.get(skill, "") for skill in best]
    told = stories.tell(Phrases(character, said), service, moments * character.alive, lessons)
    said.update(
        p for one in runs for p in tables.careers[one[0].career].rule.perils if p in told.lower()
    )
    return told


def _ending(character: Character, last: dict[str, Event]) -> str:
    if "mishap" in last:
        return "injured" if "injury" in last else "cut_short"
    if "reenlistment" not in last:
        return "" if character.alive else "killed"
    return (
        "pensioned"
        if "pension" in last
        else "left"
        if last["reenlistment"].get("success")
        else "refused"
    )
