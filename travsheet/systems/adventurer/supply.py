"""Which careers and tables give which skills and scores."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from travsheet.game.system import Game
from travsheet.systems.adventurer.cells import Effect, Kind
from travsheet.systems.adventurer.model import AdventurerRules


class Supply(NamedTuple):
    """Each counter says how many rows can raise a skill or a characteristic."""

    tables: dict[str, Counter[str]]
    benefits: Counter[str]
    ranks: Counter[str]
    tales: Counter[str]

    def lessons(self, wanted: Iterable[str]) -> int:
        """How readily the career gives any of these to someone who sets out to get them."""
        sources = (*self.tables.values(), self.benefits, self.ranks)
        return sum([source[name] for name in wanted for source in sources])

    def can_give(self, wanted: Iterable[str]) -> bool:
        return bool(self.lessons(wanted)) or any(self.tales[name] for name in wanted)


@lru_cache(maxsize=256)
def supply(game: Game[AdventurerRules], key: str) -> Supply:
    rules = game.rules
    career, reader = rules.careers[key], rules.reader

    def raised(rows: Iterable[tuple[Effect, ...]]) -> Counter[str]:
        names: Counter[str] = Counter()
        for effect in (effect for effects in rows for effect in effects if effect.by > 0):
            names.update([effect.name] if effect.kind is Kind.STAT else rules.skills_of(effect))
        return names

    return Supply(
        {name: raised(map(reader.cell, cells)) for name, cells in career.tables.items()},
        raised(map(reader.cell, career.benefits)),
        raised(reader.row(line).effects for line in career.ranks[: career.top_rank + 1]),
        raised(reader.row(line).effects for line in (*career.events, *career.mishaps)),
    )
