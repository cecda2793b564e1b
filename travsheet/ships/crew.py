"""Who stands at which station, for what pay, and who sleeps where."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from travsheet.files.words import find
from travsheet.game.profile import Skill
from travsheet.ships.model import Rates, Station
from travsheet.ships.ship import Ship


class Hand(NamedTuple):
    """One of the party, as the ship knows them."""

    name: str
    roles: tuple[str, ...]
    skills: tuple[Skill, ...]


class Post(NamedTuple):
    station: str
    hand: Hand | None  # None for someone who must be hired
    skill: Skill | None
    salary: int


class Crew(NamedTuple):
    posts: list[Post]
    hands: Sequence[Hand]
    hired: int

    @property
    def aboard(self) -> int:
        return len(self.hands) + self.hired


def crew_of(ship: Ship, hands: Sequence[Hand]) -> Crew:
    """Roles come first, then the best of those with no post, then second posts, then hiring."""
    stations = ship.tables.stations
    jobs = [
        [find(word, stations) or word for word in post.split("/")]
        for post, number in ship.figures.crew.items()
        for _ in range(number)
    ]
    needed = Counter([station for job in jobs for station in job])
    armed = sum(turret.number for turret in ship.figures.turrets if turret.weapons)
    if "gunner" in stations and armed > needed["gunner"]:
        jobs += [["gunner"]] * (armed - needed["gunner"])
        needed["gunner"] = armed
    held = [[name for name in stations if find(name, hand.roles)][:2] for hand in hands]
    needed -= Counter([station for own in held for station in own])
    _fill(stations, hands, held, needed, 0)
    _fill(stations, hands, held, needed, 1)
    _fill(stations, hands, held, Counter(stations.keys() - _manned(held)), 0)
    hired = []
    for job in jobs:
        if vacant := [station for station in job if needed[station] > 0]:
            needed -= Counter(vacant)
            hired.append(vacant)
    people: list[tuple[Hand | None, list[str]]] = [*zip(hands, held, strict=True)]
    people += [(None, job) for job in hired]
    posts = [post for name in stations for post in _posts(ship, name, people)]
    return Crew(posts, hands, len(hired))


def _manned(held: list[list[str]]) -> set[str]:
    """A ship that asks for no commander is not given one."""
    return {"commander", *[station for own in held for station in own]}


def _fill(
    stations: dict[str, Station],
    hands: Sequence[Hand],
    held: list[list[str]],
    wanted: Counter[str],
    posts_held: int,
) -> None:
    """Give what is `wanted` to the most skilled of those who hold so many posts."""
    for name, station in stations.items():
        able = [
            (skill.level, -at)
            for at, hand in enumerate(hands)
            if len(held[at]) == posts_held
            and name not in held[at]
            and (skill := _skill(station, hand))
        ]
        for _, at in sorted(able, reverse=True)[: wanted[name]]:
            held[-at].append(name)
            wanted[name] -= 1


def _skill(station: Station, hand: Hand | None) -> Skill | None:
    for name in station.skills:
        for skill in hand.skills if hand else ():  # the best first
            if name in (skill.name, skill.name.partition(" (")[0]):
                return skill
    return None


def _posts(ship: Ship, name: str, people: list[tuple[Hand | None, list[str]]]) -> list[Post]:
    station = ship.tables.stations[name]
    holders = [(hand, _skill(station, hand), len(own)) for hand, own in people if name in own]
    holders.sort(key=lambda holder: -holder[1].level if holder[1] else 0)
    return [
        Post(name, hand, skill, _salary(ship.figures.rates, station, skill, posts, chief))
        for at, (hand, skill, posts) in enumerate(holders)
        for chief in [not at and len(holders) > 1]
    ]


def _salary(rates: Rates, station: Station, skill: Skill | None, posts: int, chief: bool) -> int:
    levels = max(skill.level - rates.usual_level, 0) if skill else 0
    percent = 100 + rates.percent_per_level * levels + rates.percent_for_chief * chief
    share = rates.percent_for_two_posts if posts > 1 else 100
    return station.salary * percent * share // 10_000


def cabins(ship: Ship, crew: Crew) -> list[list[str]]:
    """The names in each stateroom that the crew take. They share once all are taken."""
    rooms = max(ship.figures.staterooms - ship.figures.suite, 0)
    names = [hand.name for hand in crew.hands] + ["hired"] * crew.hired
    return [names[at::rooms] for at in range(min(rooms, len(names)))]
