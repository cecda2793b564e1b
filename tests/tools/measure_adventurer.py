"""Prints the measured figures of docs/adventurer.md: python tests/measure_adventurer.py"""

import time
from collections import Counter
from statistics import mean

from travsheet.casting.party import cast_party
from travsheet.engine.wishes import Range, Wishes
from travsheet.game.rolling import roll_character
from travsheet.game.setup import open_game

SEED = "measure"
HEROES = 20_000
PARTIES = 300
DESCRIBED = 500


def heroes(game, count, **wishes):
    asked = Wishes(**wishes)
    return [roll_character(game, asked, SEED, index) for index in range(count)]


def shares(values, keys):
    counts = Counter(values)
    return [counts[key] / counts.total() for key in keys]


def reputations(people):
    return shares([hero.characteristics["rep"] for hero in people], range(7))


def repeats_an_event(party):
    events = [event["result"] for one in party.members for event in one.character.events("event")]
    return len(set(events)) < len(events)


def share_of_parties_repeating(count, **flags):
    flags["system"] = "adventurer"
    parties = (cast_party(None, flags, fresh_seed=f"{SEED} {at}") for at in range(count))
    return mean(map(repeats_an_event, parties))


def timed(job):
    start = time.process_time()
    result = job()
    return result, time.process_time() - start


def describe(game, hero):
    profile = game.profile(hero)
    game.sheet(hero, profile)
    game.history(hero, profile)


def row(label, figures):
    print(f"{label:<22}", *(f"{figure:7.2%}" for figure in figures))


def main():
    game, loading = timed(lambda: open_game("adventurer"))
    # Timed before any heroes are kept, as the commands keep none for the collector to scan.
    anyone = Wishes()
    _, rolling = timed(lambda: all(roll_character(game, anyone, SEED, i) for i in range(HEROES)))
    few = heroes(game, DESCRIBED)
    _, describing = timed(lambda: [describe(game, hero) for hero in few])
    plain = heroes(game, HEROES)

    print(f"{'Rep':<22}", *(f"{rep:7}" for rep in range(7)))
    row("no wishes", reputations(plain))
    for terms in (2, 4, 7):
        row(f"{terms} terms", reputations(heroes(game, HEROES, terms=Range(terms, terms))))

    print(f"\n{'With no wishes':<22}", *(f"{number:7}" for number in range(1, 8)))
    row("terms", shares([hero.terms for hero in plain], range(1, 8)))
    careers = [len({event["career"] for event in hero.events("survival")}) for hero in plain]
    row("careers", shares(careers, range(1, 8)))
    row("best skill", shares([max(hero.skills.values()) for hero in plain], range(1, 8)))
    print(f"skill levels, mean      {mean(sum(hero.skills.values()) for hero in plain):.1f}")
    row("had a mishap", [mean(bool(hero.events("mishap")) for hero in plain)])
    row("traded coin for Rep", [mean(bool(hero.events("reputation")) for hero in plain)])
    row("ended as a wanderer", [mean(hero.career == "wanderer" for hero in plain)])

    print(f"\nParties of six in which an event repeats, of {PARTIES}")
    row("no crew", [share_of_parties_repeating(PARTIES)])
    repeating, casting = timed(lambda: share_of_parties_repeating(PARTIES, crew="fellowship"))
    row("fellowship", [repeating])

    print("\nCPU time")
    print(f"loading the rules       {loading * 1000:.0f} ms")
    print(f"rolling {HEROES:,}          {rolling:.1f} s")
    print(f"describing one          {describing / DESCRIBED * 1000:.2f} ms")
    print(f"casting a fellowship    {casting / PARTIES * 1000:.0f} ms")


if __name__ == "__main__":
    main()
