"""What the text under a label says, and what text with no label seems to say."""

import re
from collections.abc import Iterator

from travsheet.engine.character_file import read_gender
from travsheet.engine.typed_skills import TypedSkill, read_skills
from travsheet.files import limits
from travsheet.files.errors import UserError
from travsheet.files.words import fold
from travsheet.imports.draft import UNREAD, Draft
from travsheet.imports.facts import Fact, facts_and_gaps
from travsheet.imports.labels import PROSE
from travsheet.imports.lines import BREAK, Cell, cells
from travsheet.imports.scores import find_scores, read_score, score_pattern
from travsheet.imports.titles import Standing

_NOTHING = ("", "none", "nil", "na")  # folded
_MOST_WORDS = 6  # in the name of a skill or thing that the rules do not know
_SMALL_WORDS = ("a", "an", "and", "for", "in", "of", "the", "to", "with")
_JOINED_LEVEL = re.compile(r"[^\W\d]\)?[-‐‑‒–—−]\d\d?\b(?!-)")
_A_LABEL = re.compile(r"[^\W\d][\w ]{1,24}: ?\D")
_BONUS = re.compile(r"[-+−]\d|.*[ (][+]\d\)?$")
_SEVERAL = re.compile(r"(.+?) \(?[x×] ?([1-9][0-9]{0,2})\)?")
_RANK_IN_BRACKETS = re.compile(r"(.{1,80}?) ?\((.{1,80})\)")


def read_section(
    draft: Draft, label: str, text: str, *, listing: bool = False, prose: bool = True
) -> None:
    """`listing`: possessions are due here, whatever their names. `prose`: it may be a sentence."""
    own_lists = draft.game.system.pages.lists
    if fold(text) in _NOTHING:
        return
    if label in own_lists:
        for key, entries in own_lists[label](draft.game.tables, text).items():
            draft.add(Fact(key, entries, f"{label}: {text}"))
    elif label in PROSE:
        draft.add(Fact(label, text.replace(BREAK, " "), text))
    elif label == "skills":
        _read_skills(draft, text)
    elif label in ("possessions", "decorations"):
        for cell in cells(text.removesuffix(".")):
            _read_thing(draft, label, cell.text)
    elif label:
        value, _, rest = text.partition(BREAK)
        _read_value(draft, label, value.strip(" ,;"))
        _read_unlabelled(draft, rest)
    else:
        _read_unlabelled(draft, text, listing, prose)


def _read_value(draft: Draft, key: str, text: str) -> None:
    """One value, after which facts such as an age may follow."""
    parts = [part for cell in cells(text) for part in facts_and_gaps(cell.text)]
    facts = [part for part in parts[1:] if isinstance(part, Fact)]
    ends = facts and key not in ("career", "manner", "want")
    value, fact, rest = text.partition(facts[0].typed) if ends else (text, "", "")
    if key in ("career", "rank", "title", "gender"):
        for said in [f for cell in cells(value) for f in _labelled_facts(draft, key, cell.text)]:
            draft.add(said)
    elif key != "system":  # which has chosen the game already
        draft.add(Fact(key, value.strip(" ,;"), f"{key.capitalize()}: {value}"))
    _read_unlabelled(draft, fact + rest)


def _labelled_facts(draft: Draft, key: str, text: str) -> list[Fact]:
    typed = f"{key.capitalize()}: {text}"
    if key == "gender":
        try:
            return [Fact(key, read_gender(text), typed)]
        except UserError:
            pass
    if key == "rank" and (both := _RANK_IN_BRACKETS.fullmatch(text)):  # `3 (Major)`, `Major (O3)`
        return [fact for part in both.groups() for fact in _labelled_facts(draft, key, part)]
    if key == "rank" and (number := re.fullmatch(r"O?-?([0-9]{1,2})", text)):
        return [Fact(key, int(number[1]), typed)]
    if facts := understood(draft, text, any_career=key == "career"):
        return facts
    return [Fact("rank title" if key == "rank" else "title", text, typed)]


def _read_skills(draft: Draft, text: str) -> None:
    for cell in cells(re.sub(r"(?<=[^\W\d])\t(?=\d\d?(?:[,;]? |\t|$)(?!term))", " ", text)):
        if cell.after_break and not re.search(r"\d", cell.text) and draft.knows_item(cell.text):
            draft.add(Fact("possessions", cell.text, cell.text))
            continue
        for part in facts_and_gaps(cell.text):
            facts = [part] if isinstance(part, Fact) else _skills(draft, read_skills(part), part)
            for fact in facts:
                draft.add(fact)


def _skills(draft: Draft, skills: list[TypedSkill], typed: str) -> list[Fact]:
    """Where skills cost points, a block gives their levels, with any points in brackets."""
    if not draft.game.counts_points:
        levels = {skill.name: 1 if skill.figure is None else skill.figure for skill in skills}
        return [Fact("skills", levels, typed)]
    if any(skill.figure is None for skill in skills):
        return [Fact(UNREAD, typed, typed)]
    levels = {skill.name: skill.level for skill in skills if skill.level is not None}
    points = {skill.name: skill.cost for skill in skills if skill.cost is not None}
    return [Fact("levels", levels, typed), Fact("skills", points, typed)]


def _read_thing(draft: Draft, key: str, text: str) -> None:
    """Among benefits, money is money, and `+1 Int` is already in the UPP."""
    parts = list(facts_and_gaps(text))
    if all(isinstance(part, Fact) for part in parts):
        for part in parts:
            assert isinstance(part, Fact)
            draft.add(part)
    elif _BONUS.match(text) and score_pattern().search(re.sub(r"[-+−]\d ?", "", text) + " 1"):
        draft.add(Fact(UNREAD, text, text))
    elif len(text) > limits.LINE:
        draft.keep(text)
    elif several := _SEVERAL.fullmatch(text):
        name, number = several[1], int(several[2])
        things = [{"name": name, "count": number}] if key == "possessions" else [name] * number
        for thing in things:
            draft.add(Fact(key, thing, text))
    else:
        draft.add(Fact(key, text.removeprefix("and "), text))


def _read_unlabelled(draft: Draft, text: str, listing: bool = False, prose: bool = False) -> None:
    """A line that starts with what is not understood is prose, and is kept whole."""
    found = list(cells(text) if prose else _finer_cells(draft, text))
    labelled = next(
        (c for c in found if _A_LABEL.match(c.text) and not understood(draft, c.text)), None
    )
    rest = text[labelled.start :] if labelled else ""
    found = [cell for cell in found if not labelled or cell.start < labelled.start]
    read = [understood(draft, cell.text) for cell in found]
    strangers = [cell for cell, facts in zip(found, read, strict=True) if facts is None]
    has_skills = any(fact.key in ("skills", "levels") for facts in read for fact in facts or ())
    things = _are_things(draft, strangers, listing, has_skills)
    if prose and found and read[0] is None and not things and not has_skills:
        draft.keep(text)
        return
    unread = []
    for cell, facts in zip(found, read, strict=True):
        if facts is None and has_skills and (skills := _more_skills(draft, cell)):
            facts = skills
        elif facts is None and things:
            _read_thing(draft, "possessions", cell.text.removesuffix("."))
        elif facts is None:
            unread.append(cell.text)
        for fact in facts or ():
            draft.add(fact)
    draft.keep(", ".join(unread))
    draft.keep(rest)


def _finer_cells(draft: Draft, text: str) -> Iterator[Cell]:
    """On the line of the scores, a fact counts even with strange words beside it."""
    for cell in cells(text):
        if understood(draft, cell.text) is not None or _A_LABEL.match(cell.text):
            yield cell
            continue
        for at, part in enumerate(facts_and_gaps(cell.text)):
            words = part.typed if isinstance(part, Fact) else part
            yield Cell(words, cell.start, cell.after_break and not at)


def _more_skills(draft: Draft, cell: Cell) -> list[Fact]:
    """Among skills, a bare figure is a level, and a known skill needs none."""
    skills = read_skills(cell.text)
    if draft.knows_item(cell.text) or cell.after_break:
        return []
    sound = [
        draft.knows_skill(skill.name) if skill.figure is None else _is_a_name(skill.name)
        for skill in skills
    ]
    return _skills(draft, skills, cell.text) if all(sound) else []


def _are_things(draft: Draft, found: list[Cell], listing: bool, after_skills: bool) -> bool:
    names = [re.sub(r" ?\(.*", "", cell.text) for cell in found]
    known = [draft.knows_item(cell.text.removesuffix(".")) for cell in found]
    if all(known):
        return True
    if found[-1].text.endswith((".", "!", "?", ":")) and not known[-1]:
        return False
    if listing:
        return True
    if any(len(name.split()) > _MOST_WORDS for name in names):
        return False
    titled = all(map(_is_a_name, names))
    return known[0] or (titled and (any(known) or (after_skills and found[0].after_break)))


def _is_a_name(text: str) -> bool:
    words = text.partition("(")[0].split()
    capitals = all(not word[0].islower() or word in _SMALL_WORDS for word in words)
    return capitals and 0 < len(words) <= _MOST_WORDS


def understood(draft: Draft, text: str, *, any_career: bool = False) -> list[Fact] | None:
    """All that a cell says, or None if some of it is not understood."""
    facts: list[Fact] = []
    parts = list(facts_and_gaps(text))
    for at, part in enumerate(parts):
        following = parts[at + 1] if parts[at + 1 :] else None
        terms = following if isinstance(following, Fact) and following.key == "terms" else None
        if isinstance(part, Fact):
            facts.append(part)
        elif said := _words(draft, part):
            facts += said
        elif (any_career or (terms and terms.typed[0] == "(")) and len(part) <= limits.LINE:
            facts.append(Fact("career", (part, None), part))
        elif not _says_nothing(part):
            return None
    return list(_with_terms_given_to_careers(facts))


def _says_nothing(text: str) -> bool:
    return fold(text) in ("", "and", "retired", "ret", "served")


def _with_terms_given_to_careers(facts: list[Fact]) -> Iterator[Fact]:
    """`Navy (2 terms)`, `Navy Captain 2 terms` and `2 terms in the Navy` are one fact each."""
    careers = [fact for fact in facts if fact.key == "career"]
    terms = [fact for fact in facts if fact.key == "terms"]
    if len(careers) != len(terms):
        yield from facts
        return
    for career, served in zip(careers, terms, strict=True):
        yield career._replace(value=(career.value[0], served.value))
    yield from (fact for fact in facts if fact.key not in ("career", "terms"))


def _words(draft: Draft, text: str) -> list[Fact]:
    """Scores, skills, or a service with its rank."""
    scores = draft.record["characteristics"]
    if (again := find_scores(text)) and again.values == {s: scores.get(s) for s in again.values}:
        rest = (text[: again.start] + text[again.end :]).strip()
        return [Fact("characteristics", {}, text)] if not rest else []
    if score := score_pattern().fullmatch(text):
        stat, value = read_score(score)
        if stat in draft.game.info.stats:
            return [Fact("characteristics", {stat: value}, text)]
    skills = read_skills(text)
    if skills and all(_is_levelled(draft, skill, text) for skill in skills):
        return _skills(draft, skills, text)
    if draft.knows_item(text):
        return []
    standing = draft.titles.standing(text.strip("()."), None, scores)
    return [] if standing.rest else list(standing_facts(standing))


def _is_levelled(draft: Draft, skill: TypedSkill, text: str) -> bool:
    if skill.figure is None:
        return False
    if draft.knows_skill(skill.name):
        return skill.level is not None or not draft.knows_item(skill.name) or "x" not in text[-5:]
    short = len(skill.name.partition("(")[0].split()) <= _MOST_WORDS - 2
    return short and not skill.name[0].islower() and bool(_JOINED_LEVEL.search(text))


def standing_facts(standing: Standing) -> Iterator[Fact]:
    if standing.career:
        yield Fact("career", (standing.career, None), standing.career)
    if standing.rank:
        yield Fact("rank title", standing.rank, standing.rank)
    if standing.title:
        yield Fact("title", standing.title, standing.title)
