"""Reading the cells of the tables: `Sword`, `Str +1`, `Lieutenant | Tactics`."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from travsheet.careers.cells import Effect, Spellings, spellings, split_amount
from travsheet.careers.several.model import BaseRules
from travsheet.files.models import split_commas

INJURY, GRAVE_INJURY, FORFEIT, PRISON = "Injury", "Grave Injury", "Forfeit", "Prison"


class Row(NamedTuple):
    """An event, a mishap or a rank: its words, and what it brings."""

    text: str
    effects: tuple[Effect, ...]


class BaseReader:
    """Reads each cell once, in any letter case. A cell that makes no sense is a ValueError."""

    def __init__(
        self,
        rules: BaseRules,
        items: Mapping[str, Iterable[str]],
        stats: Iterable[tuple[str, str]],
        own_words: Iterable[str],
    ) -> None:
        """`items` are by their section of the rules, and `stats` pairs each key with a name."""
        skills, groups = spellings("skill", rules.skills), spellings("group", rules.groups)

        def leaves(group: str, opened: tuple[str, ...]) -> Iterable[str]:
            for word in rules.groups[group]:
                inner = None if skills.find(word) else groups.find(word)
                if inner and inner not in opened:
                    yield from leaves(inner, (*opened, inner))
                else:
                    yield skills.find(word) or word

        self.sections = {
            **{k: {n: Effect("item", n, (n,)) for n in names} for k, names in items.items()},
            "groups": {
                name: Effect("skill", name, tuple(dict.fromkeys(leaves(name, (name,)))))
                for name in rules.groups
            },
            "skills": {name: Effect("skill", name, (name,)) for name in rules.skills},
        }
        known = {name: e for section in self.sections.values() for name, e in section.items()}
        for word in (*own_words, INJURY, GRAVE_INJURY, FORFEIT, PRISON):
            known[word] = Effect(word)
        known |= {name: Effect("stat", name, (stat,)) for stat, name in stats}
        self.words = Spellings("skill, characteristic or item", known)
        self._cells: dict[str, tuple[Effect, ...]] = {}
        self._rows: dict[str, Row] = {}

    def row(self, line: str) -> Row:
        """`Words | cell`, or words alone."""
        if (row := self._rows.get(line)) is None:
            text, _, cell = line.partition("|")
            if not text.strip():
                raise ValueError("expected some words before the '|'")
            row = self._rows[line] = Row(text.strip(), self.cell(cell))
        return row

    def cell(self, text: str) -> tuple[Effect, ...]:
        if (effects := self._cells.get(text)) is None:
            effects = self._cells[text] = tuple(map(self.effect, split_commas(text)))
        return effects

    def spell(self, word: str) -> str:
        """A known skill or item, as the rules spell it."""
        return self.words.match(word).text

    def effect(self, text: str) -> Effect:
        """One of a cell's parts. A system reads its own forms first."""
        known = self.words.find(text)
        if not (amount := split_amount(text)) or (known and known.text == text):
            return self.words.match(text)
        word, by = amount
        effect = self.words.match(word)
        if effect.kind not in ("stat", "skill") or not by:
            raise ValueError(f"'{word}' takes no number" if by else f"'{word}' needs more than 0")
        return effect._replace(by=by if effect.kind == "stat" else abs(by))  # `Sword-2` is a level
