"""A hero's life in a paragraph, from what the dice made of it."""

from collections.abc import Iterator

from travsheet.engine.character import Character, Event
from travsheet.systems.adventurer.cells import REP
from travsheet.systems.adventurer.chapters import Term, read_careers, read_terms
from travsheet.systems.adventurer.model import AdventurerRules
from travsheet.systems.common.wording import in_words, sentence

_OPENINGS = ("You were born in {}", "You grew up in {}", "You come from {}", "Home is {}")
_RISES = ("and rose to {}", "and made {}", "and in time they called you {}", "and came to be {}")
_TALES_TOLD = 2  # the history page has them all


def story(rules: AdventurerRules, character: Character) -> str:
    careers = read_careers(read_terms(rules, character))
    # Taken from the dice, so that the wording does not change with the name.
    turn = sum([sum(event.get("dice", ())) for event in character.history[:6]])
    parts = []
    if character.home:
        land = rules.homelands.get(character.home)
        home = f"{character.home}, {land.about}" if land and land.about else character.home
        parts.append(_OPENINGS[turn % len(_OPENINGS)].format(home))
    told = _best_tales(character, len(careers))
    for at, run in enumerate(careers):
        parts.append(_entry(rules, character, run, turn + at))
        events = [event for term in run for event in term.events]
        parts += [str(e["result"]) for e in events if any(e is tale for tale in told)]
        if at == len(careers) - 1 or len(careers) == 2:
            parts += _ending(rules, run[-1], told)
    return " ".join(map(sentence, parts))


def _best_tales(character: Character, careers: int) -> list[Event]:
    """Those that made the hero's name or changed the hero's course come first."""

    def weight(event: Event) -> int:
        gains = event.get("gains", ())
        famous = any(gain.get("stat") == REP for gain in gains)
        hooked = any("trait" in gain for gain in gains)
        return 4 * (event["kind"] == "mishap") + 3 * famous + hooked

    tales = [event for event in character.events("event", "mishap") if event.get("result")]
    return sorted(tales, key=weight, reverse=True)[: _TALES_TOLD if careers < 4 else 1]


def _entry(rules: AdventurerRules, character: Character, run: list[Term], turn: int) -> str:
    key, age = run[0].career, run[0].start
    career = rules.careers.get(key)
    joining = (career and career.joining) or f"took up the {rules.career_name(key).lower()} trade"
    refused = [
        rules.career_name(event.get("career", "")).lower()
        for event in run[0].events
        if event["kind"] == "enlistment" and not event.get("success")
    ]
    words = f"At {age} you {joining}"
    if refused:
        words = f"No one would make a {refused[0]} of you, so at {age} you {joining}"
    if any(
        e["kind"] in ("commission", "promotion") and "gains" in e for t in run for e in t.events
    ):
        title = rules.rank_title(key, run[-1].rank, character.gender)
        return f"{words}, {_RISES[turn % len(_RISES)].format(title)}"
    if len(run) > 2:
        return f"{words}, and {in_words(run[-1].end - age)} years brought you no rank"
    return words


def _ending(rules: AdventurerRules, term: Term, told: list[Event]) -> Iterator[str]:
    last = {event["kind"]: event for event in term.events}
    career = rules.careers.get(term.career)
    if "crisis" in last:
        yield f"By {term.free} you were too worn for any master to want you"
    elif "mishap" in last:
        if not any(last["mishap"] is tale for tale in told):
            yield f"That too ended badly, when you were {term.end}"
    elif career and not last.get("reenlistment", {"success": True}).get("success"):
        yield career.parting
    if "reputation" in last:
        yield "What you might have saved, you spent on being talked about"
