"""Living a life with a person making the choices."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Protocol, Unpack

from travsheet.engine.character import Character
from travsheet.engine.dice import SeededDice, stream
from travsheet.engine.life import Chooser, Life
from travsheet.engine.wishes import ALIVE, PLAYED, SKILLED
from travsheet.files.writing import Outputs
from travsheet.jobs.arguments import Result, SheetArguments
from travsheet.jobs.lineup import already_made
from travsheet.jobs.orders import Order, order_from
from travsheet.jobs.press import Press
from travsheet.jobs.printing import print_lineup
from travsheet.jobs.saving import Shelf
from travsheet.systems.requests import refuse_impossible
from travsheet.systems.rolling import christen, stamp
from travsheet.systems.system import Game, Prompt


class Person(Protocol):
    def choose(
        self, game: Game[Any], life: Life, prompt: Prompt, options: Sequence[str], advice: str
    ) -> str | None:
        """One of the options, or None to leave the rest of this life to the automatic player."""

    def keeps(self, game: Game[Any], character: Character) -> bool:
        """Is shown the end of a life, and says whether to print it or to start again."""


class _Advised:
    """A person's choices, with the automatic player's as advice. No life is given up."""

    def __init__(self, game: Game[Any], person: Person, player: Chooser) -> None:
        self._game, self._player = game, player
        self._person: Person | None = person

    def choose(self, life: Life, question: str, options: Sequence[str], about: str) -> str:
        advice = self._player.choose(life, question, options, about)
        if self._person is None:
            return advice
        prompt = self._game.system.prompt(self._game, life, question, options, about)
        answer = self._person.choose(self._game, life, prompt, options, advice)
        if answer is None:
            self._person = None
        return answer or advice

    def review(self, life: Life) -> None:
        pass


def play(person: Person, **arguments: Unpack[SheetArguments]) -> Result:
    """Ends with the PDF and the saved file. Wishes steer only the advice."""
    press = Press(arguments)
    order = order_from(arguments)
    refuse_impossible(order.game, order.wishes)
    # A bad path or a missing glyph is better found before the game than after.
    press.style(order.game).voice("bold", 10).width(order.wishes.name or "")
    with Outputs(order.inputs + press.inputs) as trial:
        Shelf(trial, arguments)
    character = _lived(order, person)
    missed = [m for m in order.game.missed(character, order.wishes) if m not in (ALIVE, SKILLED)]
    if arguments.get("save") is None:
        arguments["save"] = "."
    lineup = already_made([character])
    result = print_lineup(lineup, "sheets", None, press, arguments, order.inputs, keep_saved=True)
    remarks = (f"This life did not meet {', '.join(missed)}.",) if missed else ()
    return replace(result, characters=(character,), remarks=result.remarks + remarks)


def _lived(order: Order, person: Person) -> Character:
    game, wishes, seed, _ = order
    dice, choices = SeededDice(stream(seed, "dice", 0)), stream(seed, "choices", 0)
    while True:
        chooser = _Advised(game, person, game.system.player(game, wishes, choices))
        life = Life(dice, chooser, choices, wishes.base, wishes.career)
        game.system.live(life, game)
        character = christen(stamp(life.character, game, wishes, seed, 0), game, wishes)
        character.wishes[PLAYED] = True
        if person.keeps(game, character):
            return character
