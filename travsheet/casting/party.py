"""Casting a party, and the file that prints the same party again."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from travsheet.casting.kit import issue, issue_armour, issue_role_kit
from travsheet.casting.naming import name_member, short_names, tell_apart
from travsheet.casting.party_spec import PartySpec, Seat, read_party_spec
from travsheet.casting.roles import Role, role_label
from travsheet.casting.seating import fill_seats
from travsheet.casting.ties import draw_ties
from travsheet.engine.character import Character
from travsheet.files.loader import Document, read_mapping
from travsheet.files.models import FORMAT
from travsheet.files.writing import seen_from
from travsheet.game.setup import game_of
from travsheet.game.system import Game

PLAIN_TITLE = "The Party"

_OVERRIDES = ("name", "gender", "role", "player", "briefing", "manner", "want", "notes", "ties")


@dataclass(frozen=True)
class Member:
    character: Character
    short_name: str
    secret: str
    own_ties: tuple[str, ...] = ()  # those of the character's ties that the user wrote
    fills: tuple[str, ...] = ()  # the titles of their roles, whatever `character.role` says
    trade: frozenset[str] = frozenset()  # the skills that those roles call for


@dataclass(frozen=True)
class Party:
    game: Game
    seed: str
    title: str
    subtitle: str
    intro: str
    ship: str
    image: Path | None
    crew: str
    members: tuple[Member, ...]
    ties: tuple[str, ...]  # in the third person, for the referee
    includes: tuple[Path, ...]
    inputs: tuple[Path, ...]  # every file that was read, or that the packet will read
    casting: Mapping[str, Any] = field(default_factory=dict)  # further keys for a saved party


def cast_party(
    file: Path | None, flags: Mapping[str, object], *, kit: bool = True, fresh_seed: str
) -> Party:
    """`flags` are party-file keys, which win over the file's."""
    spec = read_party_spec(read_mapping(file) if file else None, flags)
    keys = spec.keys
    seed = keys.seed or fresh_seed
    no_kit = keys.no_kit or not kit
    cast = fill_seats(spec, seed)
    for seat, (character, roles) in zip(spec.seats, cast, strict=True):
        _personalise(spec.game, seat, character, roles)
        _equip(spec, seat, character, None if no_kit else roles)
    characters = [character for character, _ in cast]
    drawn = [characters[s.index] for s in spec.seats if not (s.saved or s.wishes.name)]
    tell_apart(spec.game, characters, drawn)
    members, ties = _tied(spec, cast, seed)

    crew = spec.game.rules.crews.get(spec.crew)
    # A crew's own story would sit oddly under the user's title.
    return Party(
        game=spec.game,
        seed=seed,
        title=keys.title or (crew and crew.title) or PLAIN_TITLE,
        subtitle=keys.subtitle,
        intro=keys.intro or (crew.intro if crew and not keys.title else ""),
        ship=keys.ship or (crew.ship if crew else ""),
        image=spec.image,
        crew=spec.crew,
        members=members,
        ties=ties,
        includes=spec.includes,
        inputs=spec.inputs,
        casting={"cover": keys.cover, "kit": keys.kit, "no_kit": no_kit},
    )


def check_party(document: Document) -> None:
    """Raise one error with every problem of a party file and of the files that it names."""
    read_party_spec(document, {})


def as_saved(member: Member) -> Character:
    """The character without the ties that are worked out again at each print."""
    return replace(member.character, ties=list(member.own_ties))


def party_record(party: Party, member_files: Sequence[str], folder: Path) -> dict[str, Any]:
    """The party file for `folder`, where the members are saved as `member_files`."""
    members = [
        _without_blanks({"file": file, "fills": list(member.fills), "secret": member.secret})
        for member, file in zip(party.members, member_files, strict=True)
    ]
    return _without_blanks(
        {
            "format": FORMAT,
            "title": party.title,
            "subtitle": party.subtitle,
            "intro": party.intro,
            "ship": party.ship,
            "image": party.image and seen_from(folder, party.image),
            "include": [seen_from(folder, path) for path in party.includes],
            "seed": party.seed,
            "system": party.game.system.name,
            "options": dict(party.game.stored_options),
            "crew": party.crew,
            **party.casting,
            "size": len(members),
            "members": members,
            "rules": list(party.game.house_rules),
        }
    )


def _personalise(game: Game, seat: Seat, character: Character, roles: list[Role]) -> None:
    if not seat.saved:
        name_member(game, character, seat.wishes)
    for key in _OVERRIDES:
        if value := getattr(seat.entry, key):
            setattr(character, key, value)
    if seat.portrait:
        character.portrait = os.path.realpath(seat.portrait)
    character.role = role_label(character.role, roles, seat.fills)


def _equip(spec: PartySpec, seat: Seat, character: Character, roles: list[Role] | None) -> None:
    """The user's own kit comes first, so that a weapon or armour in it is the one they use."""
    game = _game_for(spec, seat)
    issue(game, character, [*spec.keys.kit, *seat.entry.kit])
    if seat.armour:
        issue_armour(character, seat.armour)
    if roles is not None and character.alive:
        issue_role_kit(game, character, roles)


def _tied(
    spec: PartySpec, cast: list[tuple[Character, list[Role]]], seed: str
) -> tuple[tuple[Member, ...], tuple[str, ...]]:
    """The members, each told their own ties, and all the ties as the referee reads them."""
    names = short_names([character.name for character, _ in cast])
    profiles = [_game_for(spec, seat).profile(cast[seat.index][0]) for seat in spec.seats]
    ties = draw_ties(profiles, spec.game.rules.ties, seed)
    for_referee = [tie.told(names) for tie in ties]
    members = []
    for seat, (character, roles), name in zip(spec.seats, cast, names, strict=True):
        own = tuple(character.ties)
        theirs = [tie for tie in ties if seat.index in (tie.first, tie.second)]
        character.ties = [*own, *(tie.told(names, to=seat.index) for tie in theirs)]
        for_referee += [f"On {name}’s sheet: {tie}" for tie in own]
        fills = tuple(role.title for role in roles)
        trade = frozenset(s for role in roles for wish in role.skills for s in wish.skills)
        members.append(Member(character, name, seat.entry.secret, own, fills, trade))
    return tuple(members), tuple(for_referee)


def _game_for(spec: PartySpec, seat: Seat) -> Game:
    """A saved member keeps the options and house rules that they were made under."""
    return game_of(seat.saved) if seat.saved else spec.game


def _without_blanks(record: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in record.items() if value}
