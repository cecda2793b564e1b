"""The history page: every throw of every career."""

from travsheet.blocks import Group
from travsheet.careers.history import history_page, throw_row, throw_table
from travsheet.careers.several.terms import CHILDHOOD, read_terms, stages
from travsheet.engine.character import Character
from travsheet.game.profile import Profile
from travsheet.game.system import HistoryPage
from travsheet.systems.cepheus.events import tell
from travsheet.systems.cepheus.tables import Tables


def history(tables: Tables, character: Character, profile: Profile) -> HistoryPage:
    terms = read_terms(tables, character)
    parts = [(character.events(*CHILDHOOD), "Youth", f"to {tables.procedure.start_age}")]
    parts += [(t.events, tables.member(t.career), f"age {t.start}–{t.free}") for t in terms]
    groups = []
    for events, label, ages in parts:
        rows = [throw_row(event, tell(tables, character, event)) for event in events]
        for at, event in enumerate(events):
            if event["kind"] == "injury":  # the lower die counts, and not their sum
                rows[at] = (*rows[at][:3], "", *rows[at][4:])
        groups += [Group(tuple(rows), label, ages)] if rows else []
    bars = stages(tables, character, terms, "Prison")
    return history_page(character, profile, terms, bars, throw_table(groups) if groups else None)
