"""Careers and ranks as people type them, and as our own sheets name them."""

import re
from functools import lru_cache

from travsheet.engine.character import GENDERS, CareerServed, Character
from travsheet.engine.character_file import CareerEntry, CharacterFile
from travsheet.engine.typed_forms import is_nothing
from travsheet.files.loader import KeyPath
from travsheet.files.models import Findings
from travsheet.files.words import fold, nearest
from travsheet.game.profile import Profile
from travsheet.game.system import Game

_RANKS_TRIED = 13
_ORDINARY_SCORE = 7
_SHORT_FOR = {
    "lt": "lieutenant", "lieut": "lieutenant", "cmdr": "commander", "cdr": "commander",
    "capt": "captain", "cpt": "captain", "col": "colonel", "maj": "major", "gen": "general",
    "adm": "admiral", "ens": "ensign", "brig": "brigadier", "sgt": "sergeant", "cpl": "corporal",
    "1st": "first", "2nd": "second", "3rd": "third", "4th": "fourth",
}  # fmt: skip
_BESIDE_THE_POINT = ("the", "ex", "former", "retired", "ret", "retd")


def _plain(text: str) -> str:
    words = re.findall(r"[^\W_]+", text.lower())
    return fold(" ".join(_SHORT_FOR.get(w, w) for w in words if w not in _BESIDE_THE_POINT))


@lru_cache(maxsize=256)
def _as_printed(game: Game, career: str) -> list[tuple[int, Profile]]:
    """A sheet's words for each rank of the career. Asking for them serves every system."""
    scores = dict.fromkeys(game.info.stats, _ORDINARY_SCORE) | dict(game.info.optional_stats)
    return [
        (rank, game.profile(Character(gender=g, career=career, rank=rank, characteristics=scores)))
        for rank in range(_RANKS_TRIED)
        for g in GENDERS
    ]


def career_meant(game: Game, word: str) -> tuple[str, int] | None:
    """The key of `Marines` or `Imperial Marines`, with the rank that `Marine Captain` adds."""
    careers, typed = game.words.careers, _plain(word)
    if word in careers:
        return word, 0
    for key, name in careers.items():
        if typed in (_plain(key), _plain(name)):
            return key, 0
    return _posts(game).get(typed)


@lru_cache(maxsize=16)
def _posts(game: Game) -> dict[str, tuple[str, int]]:
    posts: dict[str, tuple[str, int]] = {}
    printed = [(n, key, one) for key in game.words.careers for n, one in _as_printed(game, key)]
    for rank, key, profile in sorted(printed, key=lambda entry: entry[0]):
        for words in (profile.career, profile.headline, profile.post):
            posts.setdefault(_plain(words), (key, rank))
    posts.pop("", None)
    return posts


def rank_meant(game: Game, career: str | None, title: str) -> int | None:
    """The lowest rank of the career that has this title."""
    typed = _plain(title)
    if numbered := re.fullmatch(r"(?:rank )?(\d{1,2})(?: \(.*\))?|.* \((\d{1,2})\)", title, re.I):
        return int(numbered[1] or numbered[2])
    printed = _as_printed(game, career) if career in game.words.careers else []
    return next((n for n, p in printed if p.rank and typed in map(_plain, (p.rank, p.post))), None)


def read_careers(
    game: Game, typed: CharacterFile, character: Character, findings: Findings
) -> None:
    """Set the career, terms and rank. What the rules lack is kept, to be printed as typed."""
    entries, key, title = typed.careers, "careers", ""
    parts = (typed.career or "").split(",")
    if not entries and parts[1:] and all(career_meant(game, part) for part in parts):
        entries, key = [CareerEntry(career=part) for part in parts], "career"
    for at, entry in enumerate(entries):
        career, rank, title = _post(game, entry.career, entry.rank, (key, at), (key, at), findings)
        character.career, character.rank = career, rank
        if title and at + 1 < len(entries):  # only the last has a key for its title
            career = f"{game.words.careers.get(career or '', career)} {title}"
        character.careers.append(CareerServed(career=career or "-", terms=entry.terms, rank=rank))
    given = typed.model_fields_set
    if "terms" not in given:
        character.terms = sum(entry.terms for entry in entries)
    word = typed.career if typed.career and key == "careers" else character.career
    if not entries or "rank" in given or word != character.career:
        post = _post(game, word, typed.rank, ("career",), ("rank",), findings)
        character.career, character.rank, title = post
        if character.careers and character.careers[-1]["career"] == character.career:
            character.careers[-1]["rank"] = character.rank
    character.rank_name = character.rank_name or title


def _post(
    game: Game, word: str | None, rank: int | str, at: KeyPath, rank_at: KeyPath, findings: Findings
) -> tuple[str | None, int, str]:
    """The career, the rank, and the rank's title if the rules do not have it."""
    careers = game.words.careers
    career, implied = (career_meant(game, word) or (word, 0)) if word else (None, 0)
    if is_nothing(career):
        career = None
    if career and career not in careers and (guess := nearest(career, careers, 0.75)):
        findings.warn(at, f"the career '{career}' is printed as typed; did you mean '{guess}'?")
    if isinstance(rank, int) or not rank or is_nothing(rank):
        return career, rank if rank and isinstance(rank, int) else implied, ""
    if (number := rank_meant(game, career, rank)) is not None:
        return career, number, ""
    titles = [p.rank for _, p in _as_printed(game, career)] if career in careers else []
    if guess := nearest(rank, filter(None, titles), 0.75):
        findings.warn(rank_at, f"the rank '{rank}' is printed as typed; did you mean '{guess}'?")
    return career, implied, rank
