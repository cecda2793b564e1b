"""Classic's sheet, with the years' deeds in the story and the decorations' levels."""

from travsheet.engine.character import Character
from travsheet.engine.wording import times
from travsheet.game.profile import Profile
from travsheet.game.system import Sections
from travsheet.systems.classic.events import gains_in_words
from travsheet.systems.classic.sheet import sheet_sections
from travsheet.systems.classic.story import Story
from travsheet.systems.gecgs.events import YearWording
from travsheet.systems.gecgs.model import GENERAL
from travsheet.systems.gecgs.tables import Tables


def sheet(tables: Tables, character: Character, profile: Profile) -> Sections:
    teller = YearWording(tables, character)
    deeds = [_best_decoration(teller, character), _special_mission(teller, character)]
    story = Story(tables, character, teller.peril).told(profile, deeds)
    ladders = [
        *tables.rules.decorations.values(),
        tables.rules.decorations_of(character.career or GENERAL),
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
