"""The years in words: each mission's line, and what the sheet says of them."""

from collections import Counter
from typing import NamedTuple

from travsheet.engine.character import Character, Event
from travsheet.engine.wording import times
from travsheet.game.profile import Profile
from travsheet.game.system import EventText, Game, Sections
from travsheet.systems.classic.events import EventWording, capitalised, gains_in_words
from travsheet.systems.classic.sheet import sheet_sections
from travsheet.systems.classic.story import Story
from travsheet.systems.classic.tables import tables_of
from travsheet.systems.classic.terms import career_served
from travsheet.systems.gecgs.model import GENERAL, GecgsRules

When = tuple[int, int]


class _Mission(NamedTuple):
    line: str
    band: str


_DANGEROUS = ("deadly", "hard")
_UNKNOWN = _Mission("a year of service", "routine")


def when(event: Event) -> When:
    return event["term"], event.get("year", 0)


class YearWording(EventWording):
    def __init__(self, game: Game[GecgsRules], character: Character) -> None:
        tables = tables_of(game)
        career = career_served(tables, character)
        super().__init__(tables, character, career)
        self._rules = game.rules
        self._lines = _mission_lines(game.rules, character, career.key if career else GENERAL)

    def line(self, event: Event) -> str:
        """What the year of this event was spent on."""
        return self._lines.get(when(event), _UNKNOWN).line

    def peril(self, event: Event) -> str:
        """What threatened them that year. A quiet posting kills nobody by itself."""
        line, band = self._lines.get(when(event), _UNKNOWN)
        return line if band in _DANGEROUS else f"an accident during {line}"

    def is_special(self, mission: Event) -> bool:
        return sum(mission.get("dice", ())) >= self._rules.year.special_mission

    def tell(self, event: Event) -> EventText:
        kind = event["kind"]
        if kind == "mission":
            special = self.is_special(event)
            throw = "Special mission" if special else "Mission"
            return EventText(throw, capitalised(self.line(event)), special)
        if kind == "decoration":
            won = gains_in_words(event)
            return EventText("Decoration", won or "None", bool(won))
        if kind == "training":
            return EventText("Training", "Trained" if event.get("success") else "Nothing learned")
        return super().tell(event)


def _mission_lines(rules: GecgsRules, character: Character, career: str) -> dict[When, _Mission]:
    """The lines of each kind are taken in turn, from a start that the first dice decide."""
    start = sum([sum(event.get("dice", ())) for event in character.history[:6]])
    used: Counter[str] = Counter()
    lines = {}
    for mission in character.events("mission"):
        band = rules.band(sum(mission.get("dice", ())))
        fitting = rules.missions_of(career, band)
        line = mission.get("note") or fitting[(start + used[band]) % len(fitting)]
        lines[when(mission)] = _Mission(line, band)
        used[band] += 1
    return lines


def tell(game: Game[GecgsRules], character: Character, event: Event) -> EventText:
    return YearWording(game, character).tell(event)


def sheet(game: Game[GecgsRules], character: Character, profile: Profile) -> Sections:
    tables, teller = tables_of(game), YearWording(game, character)
    deeds = [_best_decoration(teller, character), _special_mission(teller, character)]
    story = Story(tables, character, teller.peril).told(profile, deeds)
    ladders = [
        *game.rules.decorations.values(),
        game.rules.decorations_of(character.career or GENERAL),
    ]
    levels = {name: level for names in ladders for level, name in enumerate(names, 1)}
    return sheet_sections(tables, character, profile, story, levels)


def _best_decoration(teller: YearWording, character: Character) -> str:
    won = [event for event in character.events("decoration") if event.get("gains")]
    if not won:
        return ""
    best = max(won, key=lambda event: event.get("level", 0))
    deed = f"{teller.line(best)} brought you the {gains_in_words(best)}."
    return f"You were decorated {times(len(won))}; {deed}" if len(won) > 1 else deed


def _special_mission(teller: YearWording, character: Character) -> str:
    special = [event for event in character.events("mission") if teller.is_special(event)]
    return f"You were picked out for {teller.line(special[-1])}." if special else ""
