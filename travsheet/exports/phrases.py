"""The parts of a character that several formats word alike."""

from collections import Counter
from collections.abc import Iterable

from travsheet.careers.scores import SIX
from travsheet.engine.character import Character
from travsheet.engine.wording import upp
from travsheet.game.profile import Profile

DEAD = "died in service"


def joined(separator: str, *parts: str) -> str:
    return separator.join(filter(None, parts))


def standing(profile: Profile) -> tuple[str, str]:
    """What goes before a name and after it: `Marine Lieutenant`, or `Prelate` and `(Priest)`."""
    if not profile.career or f" {profile.career} " in f" {profile.rank} ":
        return profile.rank, ""
    if {stat.key for stat in profile.stats} == SIX.keys():  # Classic Traveller's own custom
        return joined(" ", profile.career, profile.rank), ""
    return (profile.rank, f"({profile.career})") if profile.rank else (profile.career, "")


def styled_name(character: Character, profile: Profile, rank: str) -> str:
    """`Lieutenant Sir Bram Venn`. A noble's rank is their title, and is said once."""
    if profile.title:
        rank = f" {rank}".removesuffix(f" {profile.title}").strip()
    return joined(" ", rank, profile.address, character.name)


def upp_of(character: Character) -> str:
    return upp(character.characteristics[stat] for stat in SIX)


def other_scores(profile: Profile) -> list[str]:
    """The characteristics that a UPP has no place for: `Reputation 2`."""
    return [f"{stat.label} {stat.value}" for stat in profile.stats if stat.key not in SIX]


def age_of(character: Character) -> str:
    return "" if character.age is None else f"Age {character.age}"


def skill_list(profile: Profile) -> str:
    skills = sorted(profile.skills, key=lambda skill: skill.name.casefold())
    return ", ".join([skill.text for skill in skills])


def other_lists(profile: Profile) -> list[str]:
    """A system's traits or spells: `Spells: Light, Sleep`."""
    return [f"{label}: {', '.join(entries)}" for label, entries in profile.lists if entries]


def belongings(character: Character) -> Counter[str]:
    """How many of each thing the character has, with the armour that they wear."""
    items: Counter[str] = Counter()
    for possession in character.possessions:
        items[possession.name] += possession.count
    if character.armour:
        items.setdefault(character.armour, 1)
    return items


def counted(names: Iterable[str]) -> str:
    """`Cutlass, Low Passage (x2)`."""
    items = Counter(names).items()
    return ", ".join([f"{name} (x{number})" if number > 1 else name for name, number in items])
