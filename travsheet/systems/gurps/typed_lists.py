"""The lists of a GURPS stat block, read back into traits with their points."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from travsheet.engine.typed_skills import read_skills
from travsheet.engine.wording import joined
from travsheet.files.words import find
from travsheet.systems.gurps.cells import QUIRK, QUIRK_BREAK, Trait, split_brackets
from travsheet.systems.gurps.tables import Tables

_SEPARATOR = re.compile(r"([;,\t])(?![^()]{0,200}\))")
_COST = re.compile(r" ?(?:\[([-+−–]?\d{1,3})\]|\(([-+−–]?\d{1,3}) ?(?:points?|pts?\.?)\))")
_USUAL_COST = 5
_LEVEL = re.compile(r"(.+?) ?[-+ ](\d{1,2})")


def _traits(sign: int, tables: Tables, text: str) -> dict[str, Any]:
    """Such as `Alertness 2`, `Wealth (Comfortable)` and `Enemy [-10]: the police`."""
    traits: dict[str, float] = {}
    particulars: dict[str, str] = {}
    doubts = []
    for entry in _entries(text):
        cost = _COST.search(entry)
        label, _, particular = _COST.sub("", entry).partition(": ")
        name, points = _priced(sign, tables, label.strip())
        if cost:
            points = int(re.sub("[−–]", "-", cost[1] or cost[2]))
        elif points is None:
            points = sign * _USUAL_COST
            doubts.append(f"the rules have no cost for '{name[:60]}', so it counts as [{points}]")
        traits[name] = traits.get(name, 0) + points  # two Contacts share a line
        if particular:
            particulars[name] = joined(QUIRK_BREAK, particulars.get(name), particular)
    return {"traits": traits, "particulars": particulars, "doubts": doubts}


def _entries(text: str) -> Iterator[str]:
    """A comma in a trait's few words of detail does not end it."""
    entry, *rest = _SEPARATOR.split(text.removesuffix(".") + ";")
    for separator, part in zip(rest[::2], rest[1::2], strict=True):
        if separator == "," and ": " in entry and not part.strip()[:1].isupper():
            entry += separator + part
        else:
            yield from filter(None, [entry.strip().removeprefix("and ")])
            entry = part


def _priced(sign: int, tables: Tables, label: str) -> tuple[str, float | None]:
    """The rules' name for a label and what it costs. One that they lack has no cost."""
    catalogue = tables.catalogue
    word, detail = split_brackets(label)
    if trait := catalogue.trait(label, sign):
        step = find(detail, trait.labels) or find(word, trait.labels)
        name = label if detail and not find(detail, trait.labels) else trait.name
        return name, _cost(trait, trait.labels.index(step) + 1 if step else 1)
    levelled = _LEVEL.fullmatch(word)
    if levelled and (trait := catalogue.trait(levelled[1], sign)):
        return f"{trait.name} ({detail})" if detail else trait.name, _cost(trait, int(levelled[2]))
    return label, None


def _cost(trait: Trait, level: int) -> int:
    return trait.costs[min(max(level, 1), len(trait.costs)) - 1]


def _quirks(tables: Tables, text: str) -> dict[str, Any]:
    bare = _COST.sub("", text).strip(" .")
    quirks = [quirk.strip() for quirk in bare.split(";" if ";" in bare else ",") if quirk.strip()]
    points = len(quirks) * tables.traits[QUIRK].costs[0]
    return {"traits": {QUIRK: points}, "particulars": {QUIRK: QUIRK_BREAK.join(quirks)}}


def _skills_by_points(tables: Tables, text: str) -> dict[str, Any]:
    skills = read_skills(text)
    levels = {skill.name: skill.level for skill in skills if skill.level is not None}
    points = {skill.name: skill.cost or 1 for skill in skills if skill.level is None}
    return {"skills": points, "levels": levels}


LISTS: dict[str, Callable[[Tables, str], dict[str, Any]]] = {
    "Advantages": partial(_traits, 1),
    "Disadvantages": partial(_traits, -1),
    "Quirks": _quirks,
    "Other skills": _skills_by_points,
}
