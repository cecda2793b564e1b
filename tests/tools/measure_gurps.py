"""Prints the measured figures of docs/gurps.md:  python tests/measure_gurps.py"""

from collections import Counter
from statistics import mean, stdev
from time import process_time

from travsheet.engine.wishes import Range, Wishes
from travsheet.game.rolling import roll_character
from travsheet.game.setup import open_game

SAMPLE = 2_000
SEED = "measure"


def totals_by_terms():
    game = open_game("gurps", {"campaign-points": 0})
    print(f"Points before the top-up, {SAMPLE:,} characters a row")
    for terms in range(1, 8):
        wishes = Wishes(terms=Range(terms, terms))
        totals = [game.points(roll_character(game, wishes, SEED, index)) for index in range(SAMPLE)]
        print(f"  {terms} terms: mean {mean(totals):.1f}, standard deviation {stdev(totals):.0f}")


def left_alone():
    game, wishes = open_game("gurps"), Wishes()
    start = process_time()
    characters = [roll_character(game, wishes, SEED, index) for index in range(SAMPLE)]
    rolling = process_time() - start
    for character in characters:
        profile = game.profile(character)
        game.sheet(character, profile)
        game.history(character, profile)
    describing = process_time() - start - rolling
    terms = Counter(character.terms for character in characters)
    totals = [game.points(character) for character in characters]
    print(f"With no wishes, {SAMPLE:,} characters")
    print("  terms:", ", ".join(f"{n}: {terms[n] / SAMPLE:.1%}" for n in sorted(terms)))
    for most in (100, 115, 130):
        print(f"  at most {most} points: {mean(total <= most for total in totals):.0%}")
    print(f"  mean {mean(totals):.1f} points")
    each = 1000 / SAMPLE
    print(f"  CPU time each: {rolling * each:.2f} ms to roll, {describing * each:.2f} to describe")


if __name__ == "__main__":
    left_alone()
    totals_by_terms()
