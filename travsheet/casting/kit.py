"""Issuing kit, so that a character is ready to play and the sheet is still its history's sum."""

from collections.abc import Collection, Iterable, Sequence

from travsheet.careers.sheet import ISSUED
from travsheet.casting.roles import Role
from travsheet.engine.character import Character, Event
from travsheet.engine.life import record_gain, wear
from travsheet.files.errors import UserError
from travsheet.files.words import find, fold, match
from travsheet.game.system import Game

_ISSUE = "issue"


def armour_named(game: Game, word: str) -> str:
    if not game.words.armour:
        raise UserError(f"--armour: {game.system.name} lists no armour")
    return match("armour", word, game.words.armour)


def issue(game: Game, character: Character, items: Iterable[str]) -> None:
    """Give each item that the character lacks. Armour is put on."""
    for typed in items:
        armour = find(typed, game.words.armour)
        if _give(character, armour or typed) and armour:
            wear(character, armour)


def issue_armour(character: Character, armour: str) -> None:
    """Put on this armour, which `armour_named` has spelt, even if they own it already."""
    _give(character, armour)
    wear(character, armour)


def issue_role_kit(game: Game, character: Character, roles: Sequence[Role]) -> None:
    """The roles' kit and a weapon. Armour that the character already wears stays on."""
    worn = character.armour
    issue(game, character, [item for role in roles for item in role.kit])
    wear(character, worn or character.armour)
    needed = {skill for role in roles for wish in role.skills for skill in wish.skills}
    issue_weapon(game, character, needed)


def issue_weapon(game: Game, character: Character, needed: Collection[str] = ()) -> None:
    """Their best weapon, unless they carry one that they are skilled in.

    Weapons that use a `needed` skill come first: a sharpshooter with a dagger still gets a rifle.
    """
    skilled = [w for w in game.profile(character).weapons if w.level is not None and w.held]
    skilled = [weapon for weapon in skilled if weapon.skill in needed] or skilled
    if skilled and not any(weapon.carried for weapon in skilled):
        _give(character, skilled[0].name)


def _give(character: Character, item: str) -> bool:
    """What was issued before is not issued again, even if it was since struck off the sheet."""
    issues = character.events(_ISSUE)
    had = [gain.get("item", "") for event in issues for gain in event.get("gains", ())]
    if fold(item) in map(fold, [*had, *(name for name, _ in character.possessions)]):
        return False
    event: Event = issues[-1] if issues else {"term": _last_term(character), "kind": _ISSUE}
    if character.history and not issues:  # a typed character gets no history page for this alone
        character.history.append(event)
    record_gain(character, event, {"item": item}, ISSUED)
    return True


def _last_term(character: Character) -> int:
    return max([event["term"] for event in character.history], default=0)
