"""A hero's life in a paragraph, from what the dice made of it."""

from collections.abc import Iterator

from travsheet.careers.history import Term
from travsheet.engine.character import Character, Event
from travsheet.engine.wording import in_words, sentence
from travsheet.systems.adventurer.cells import REP
from travsheet.systems.adventurer.tables import Tables
from travsheet.systems.adventurer.terms import read_careers, read_terms

_OPENINGS = ("You were born in {}", "You grew up in {}", "You come from {}", "Home is {}")
_RISES = ("and rose to {}", "and in time they called you {}", "and worked your way up to {}")
_DOWNFALLS = ("It ended at {}", "At {} your luck turned", "That lasted until you were {}")
_TALES_TOLD = 3  # mishaps and events together; the chronicle has them all


def story(tables: Tables, character: Character) -> str:
    careers = read_careers(read_terms(tables, character))
    # Taken from the dice, so that the wording does not change with the name.
    turn = sum([sum(event.get("dice", ())) for event in character.history[:6]])
    parts = []
    if character.home:
        land = tables.rules.homelands.get(character.home)
        home = f"{character.home}, {land.about}" if land and land.about else character.home
        parts.append(_OPENINGS[turn % len(_OPENINGS)].format(home))
    told = _best_events(careers)
    for at, run in enumerate(careers):
        parts.append(
            _entry(tables, run[0], careers[:at]) + _rise(tables, character, run, turn + at)
        )
        parts += [tale for term in run if (tale := told.get(term.number))]
        parts += _ending(tables, run[-1], turn + at)
    return " ".join(map(sentence, parts))


def _best_events(careers: list[list[Term]]) -> dict[int, str]:
    """By term. Those that made the hero's name, or left a friend or foe behind, come first."""

    def weight(event: Event) -> int:
        return sum(
            [3 * (gain.get("stat") == REP) + ("trait" in gain) for gain in event.get("gains", ())]
        )

    events = [
        (weight(event), term.number, str(event["result"]))
        for run in careers
        for term in run
        for event in term.events
        if event["kind"] == "event" and event.get("result")
    ]
    mishaps = sum([event["kind"] == "mishap" for run in careers for event in run[-1].events])
    room = max(_TALES_TOLD - mishaps - (len(careers) > 1), 1)
    return {term: tale for _, term, tale in sorted(events, reverse=True)[:room]}


def _entry(tables: Tables, term: Term, earlier: list[list[Term]]) -> str:
    career = tables.careers.get(term.career)
    trade = f"took up the {tables.career_name(term.career).lower()} trade"
    again = any(run[0].career == term.career for run in earlier)
    deed = f"you {(career and career.rule.joining) or trade}{' again' * again}"
    before = earlier[-1][-1] if earlier else None
    age_was_said = before and before.end == term.start and "mishap" in _by_kind(before)
    when = "" if age_was_said else f"at {term.start} "
    for event in term.events:
        if event["kind"] == "enlistment" and not event.get("success"):
            tried = tables.careers.get(event.get("career", ""))
            name = tables.career_name(event.get("career", "")).lower()
            spurning = (tried and tried.rule.spurning) or f"The {name} trade would not have you"
            return f"{spurning}, so {when}{deed}"
    return f"{when.capitalize() or 'Next '}{deed}"


def _rise(tables: Tables, character: Character, run: list[Term], turn: int) -> str:
    events = [event for term in run for event in term.events]
    if any(e["kind"] in ("commission", "promotion") and "gains" in e for e in events):
        title = tables.rank_title(run[0].career, run[-1].rank, character.gender)
        return f", {_RISES[turn % len(_RISES)].format(title)}"
    if len(run) > 2 and not run[-1].rank:
        return f", and {in_words(run[-1].end - run[0].start)} years brought you no rank"
    return ""


def _by_kind(term: Term) -> dict[str, Event]:
    return {event["kind"]: event for event in term.events}


def _ending(tables: Tables, term: Term, turn: int) -> Iterator[str]:
    """Why a career ended, unless the hero simply chose to go."""
    last = _by_kind(term)
    career = tables.careers.get(term.career)
    if "mishap" in last:
        yield _DOWNFALLS[turn % len(_DOWNFALLS)].format(term.end)
        yield str(last["mishap"].get("result") or "")
    elif career and "reenlistment" in last and not last["reenlistment"].get("success"):
        yield career.rule.parting
    if "crisis" in last:
        ruined = last["crisis"].get("stat") == "soc"
        yield f"By {term.free} you were too {'disgraced' if ruined else 'worn'} for any master"
    if "reputation" in last:
        yield "What you might have saved, you spent on being talked about"
