"""Reading a saved or typed character, and checking it against its system."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from travsheet.engine.character import Character
from travsheet.engine.character_file import CharacterFile
from travsheet.files import limits
from travsheet.files.errors import UserError
from travsheet.files.loader import Document
from travsheet.files.models import INLINE_PICTURE, Fault, Findings, check_format, split_commas
from travsheet.files.words import fold
from travsheet.game.registry import DEFAULT, NAMES, system_named
from travsheet.game.setup import game_of, open_game, read_house_rules
from travsheet.game.system import Game
from travsheet.game.typed_wishes import career_named, stat_named

_STAND_INS = {"name": "-", "characteristics": "777777"}
_STAND_IN_SCORE = 7


def read_character(document: Document, system: str | None = None) -> Character:
    """`system` is the one to assume if the file names none. A portrait's path is resolved."""
    findings = Findings([document])
    character = sound_character(document, system, findings)
    findings.refuse()
    return character


def sound_character(document: Document, system: str | None, findings: Findings) -> Character:
    """As much of a character as is sound. What is not goes into `findings`."""
    check_format(document)
    character = findings.model(CharacterFile, _with_rules_read(document), _STAND_INS).character()
    game = None
    with findings.at("system"):
        named = character.system or system or guess_system(character.characteristics)
        game = open_game(named)
    if game is None:
        raise findings.error()
    character.system = game.system.name
    with findings.at("options"):
        game = game_of(Character(system=character.system, options=character.options))
    sound = Character(system=character.system, options=game.stored_options, rules=character.rules)
    with findings.at("rules"):
        game = game_of(sound)
    findings.add(_respell(character, game))
    findings.add(game.system.pages.check(game.tables, character))
    if findings.faults:
        character.options, character.rules = game.stored_options, list(game.house_rules)
    if character.portrait and not character.portrait.startswith(INLINE_PICTURE):
        typed = Path(character.portrait.replace("\\", "/"))
        character.portrait = str(Path(document.file).parent / typed)
    return character


def _with_rules_read(document: Document) -> Any:
    """A typed file may name its house rules by path, where a saved one holds them whole."""
    data = document.data
    if not (isinstance(data, dict) and data.get("rules")):
        return data
    folder = Path(document.file).parent
    rules = [
        read_house_rules(folder / entry.replace("\\", "/")).data
        if isinstance(entry, str)
        else entry
        for entry in split_commas(data["rules"])[: limits.ENTRIES]
    ]
    return data | {"rules": rules}


def guess_system(characteristics: Iterable[str]) -> str:
    """The first system that has every characteristic in the file."""
    typed = set(map(fold, characteristics))
    fitting = (name for name in NAMES if typed <= set(map(fold, system_named(name).info.stats)))
    return next(fitting, DEFAULT)


def _respell(character: Character, game: Game) -> Iterator[Fault]:
    """Put what was typed into the rules' own spelling. A skill that they lack stays as typed."""
    order = list(game.info.stats)
    scores: dict[str, int] = {}
    strangers = False
    for word, score in character.characteristics.items():
        try:
            from_upp = word.isdecimal() and int(word) < len(order)
            stat = order[int(word)] if from_upp else stat_named(game, word)
        except UserError as error:
            strangers = True
            yield ("characteristics", word), str(error)
            continue
        if stat in scores:
            yield ("characteristics", word), f"'{stat}' is given twice"
        scores[stat] = score
    scores = {**game.info.optional_stats, **scores}
    if (missing := [stat for stat in order if stat not in scores]) and not strangers:
        yield ("characteristics",), f"characteristics: no score for {', '.join(missing)}"
    character.characteristics = {stat: scores.get(stat, _STAND_IN_SCORE) for stat in order}

    spelling = _skill_spellings(game)
    skills: dict[str, float] = {}
    for word, level in character.skills.items():
        skill = word if word in game.words.skills else spelling.get(fold(word), word)
        if skill in skills:
            yield ("skills", word), f"'{skill}' is given twice"
        skills[skill] = level
    character.skills = skills

    if character.career:
        try:
            character.career = career_named(game, character.career)
        except UserError as error:
            character.career = None
            yield ("career",), str(error)


@lru_cache(maxsize=64)
def _skill_spellings(game: Game) -> dict[str, str]:
    return {fold(skill): skill for skill in game.words.skills}
