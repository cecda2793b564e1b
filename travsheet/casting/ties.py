"""Ties: why these people are together. They come from the histories wherever those meet."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from travsheet.engine.dice import stream
from travsheet.engine.wording import in_words, sentence
from travsheet.game.profile import Profile, Stint

MOST_TIES = 3

_SERVED, _BOND, _CHANCE = 2, 1, 0  # how much two histories have in common
_THEY = re.compile(r"\b(they|them|their|theirs|themselves)\b")
_YOU = {"their": "your", "theirs": "yours", "themselves": "yourselves"}


class Tie(NamedTuple):
    """A sentence about two members, which can be told to the referee or to either of them."""

    first: int
    second: int
    wording: str  # with {pair}, {first}, {second}, {was} (said of the first) and the facts
    facts: dict[str, str]

    def told(self, names: Sequence[str], to: int | None = None) -> str:
        first, second = ("you" if at == to else names[at] for at in (self.first, self.second))
        facts = self.facts
        if to is not None and "clause" in facts:
            facts = {"clause": _THEY.sub(lambda word: _YOU.get(word[0], "you"), facts["clause"])}
        text = self.wording.format(
            pair=f"you and {first}" if to == self.second else f"{first} and {second}",
            first=first,
            second=second,
            was="were" if to == self.first else "was",
            **facts,
        )
        return sentence("Y" + text[1:] if text.startswith("you ") else text)


def draw_ties(profiles: Sequence[Profile], stock: Sequence[str], seed: str) -> list[Tie]:
    """Ties that connect everyone. They depend on no name, so a renamed member keeps theirs."""
    pairs = list(combinations(range(len(profiles)), 2))
    chance = stream(seed, "ties")
    chance.shuffle(pairs)
    stock = chance.sample(stock, len(stock))
    said: Counter[str] = Counter()  # how often each wording or bond has been used
    ties = []
    for first, second in _connect(pairs, profiles):
        tie = min(_choices(first, second, profiles, stock), key=lambda tie: said[_gist(tie)])
        said[_gist(tie)] += 1
        ties.append(tie)
    return sorted(ties, key=lambda tie: sorted((tie.first, tie.second)))


def _connect(pairs: list[tuple[int, int]], profiles: Sequence[Profile]) -> list[tuple[int, int]]:
    """A tree of the closest pairs, and then ties between its loose ends."""
    pairs.sort(key=lambda pair: -_closeness(profiles[pair[0]], profiles[pair[1]]))
    group = list(range(len(profiles)))
    held = [0] * len(profiles)
    chosen: list[tuple[int, int]] = []
    for joining in (True, False):
        for first, second in pairs:
            most = max(held[first], held[second])
            apart = group[first] != group[second]
            if (apart and most < MOST_TIES) if joining else (most < 2 and len(profiles) > 2):
                chosen.append((first, second))
                held[first] += 1
                held[second] += 1
                group = [group[first] if at == group[second] else at for at in group]
    return chosen


def _closeness(one: Profile, other: Profile) -> int:
    if _shared_stints(one, other):
        return _SERVED
    return _BOND if set(one.bonds) & set(other.bonds) else _CHANCE


def _shared_stints(one: Profile, other: Profile) -> tuple[Stint, Stint] | None:
    """The longest time that two people spent in one career together."""
    shared = [(a, b) for a in one.stints for b in other.stints if a.career == b.career]
    return max((s for s in shared if _overlap(*s) > 0), key=lambda s: _overlap(*s), default=None)


def _overlap(one: Stint, other: Stint) -> int:
    return min(one.began, other.began) - max(one.ended, other.ended)


def _gist(tie: Tie) -> str:
    return tie.facts.get("clause", tie.wording)


def _choices(
    first: int, second: int, profiles: Sequence[Profile], stock: Sequence[str]
) -> Iterator[Tie]:
    """What can truthfully be said of two members, the most telling first."""
    one, other = profiles[first], profiles[second]
    if shared := _shared_stints(one, other):
        senior, junior = shared
        if junior.began > senior.began:
            first, second, senior, junior = second, first, junior, senior
        facts = {
            "place": senior.place,
            "years": _years(_overlap(senior, junior)),
            "lead": _years(senior.began - junior.began),
        }
        yield from (Tie(first, second, wording, facts) for wording in _of_service(senior, junior))
        return
    for bond in one.bonds:
        if bond in other.bonds:
            yield Tie(first, second, "{pair} both {clause}", {"clause": bond})
    for clause in stock:
        yield Tie(first, second, "{pair} {clause}", {"clause": clause})


def _of_service(senior: Stint, junior: Stint) -> Iterator[str]:
    commissioned = senior.officer_since
    if senior.began == junior.began:
        yield "{pair} started out {place} in the same year, and had {years} there together"
    elif commissioned is not None and commissioned > junior.began:
        yield "{first} {was} already an officer {place} when {second} signed on"
    yield "{pair} served {years} together {place}"
    if senior.began > junior.began:
        yield "{first} had been {place} for {lead} when {second} arrived, with much to learn"
    if commissioned is not None and junior.ended < commissioned < junior.began:
        yield "{second} stood the drinks when {first} won a commission {place}"
    if senior.ended == junior.ended:
        yield "{pair} left in the same year, after {years} together {place}"
    yield "{pair} have {years} {place} in common, and the stories to prove it"


def _years(number: int) -> str:
    return "a year" if number == 1 else f"{in_words(number)} years"
