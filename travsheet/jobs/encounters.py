"""Groups asked for by flag or in a party file, and the party that they are set against."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from travsheet.casting.batch import Mix
from travsheet.casting.encounters.cast import Planner, cast
from travsheet.casting.encounters.request import EncounterEntry, kind_and_size
from travsheet.casting.encounters.rules import armour_worn
from travsheet.casting.kit import issue_kit, read_kit
from travsheet.casting.naming import short_names
from travsheet.casting.party import cast_party
from travsheet.casting.party_spec import PartySpec
from travsheet.engine.character import Character
from travsheet.engine.life import wear
from travsheet.files import limits
from travsheet.files.errors import Problem, UserError
from travsheet.files.loader import DATA_SUFFIXES, Document, read_documents
from travsheet.files.models import validate
from travsheet.files.remarks import warn
from travsheet.game.setup import game_of, profile_of
from travsheet.game.system import PartyMember
from travsheet.jobs.arguments import Groups, Outfit
from travsheet.jobs.file_kind import kind_of
from travsheet.jobs.loading import characters_in, files_in
from travsheet.jobs.roll_request import RollRequest, kit_from

_PARTS = limits.GROUPS + 1  # places in the order for each entry, whose file may hold many groups
_PAST_THE_SEATS = 24  # the first index, so that a party of the same seed has other names


def roll_groups(
    request: RollRequest,
    groups: Groups,
    outfit: Outfit,
    size: int | None,
    mix: Mix | None,
    armour: str | None,
    title: str,
) -> Iterator[Character]:
    """`size` is for the groups that give none, and `title` is a group's if it is the only one."""
    game, wishes, seed, _ = request
    if isinstance(groups, Mapping):
        groups = [f"{kind}={number}" for kind, number in groups.items()]
    words = [
        w for typed in ([groups] if isinstance(groups, str) else groups) for w in _parts(typed)
    ]
    if len(words) > limits.GROUPS:
        raise UserError(f"--group: at most {limits.GROUPS} groups at once")
    if size is not None and not 1 <= size <= limits.GROUP:
        raise UserError(f"-n must be from 1 to {limits.GROUP} for a group, not {size:,}")
    if size and all("size" in kind_and_size(word) for word in words):
        warn("-n changed nothing, since every --group gives its own size")
    kit = kit_from(game, outfit, equip=False)
    shared = {
        "size": size,
        "title": title if len(words) == 1 else None,
        "weapon": list(kit.weapons),
        "armour": armour,
        "equip": kit.equip,
    }
    planner, plans = Planner(game, seed), []
    for order, word in enumerate(words, 1):
        try:
            entry = validate(EncounterEntry, shared | kind_and_size(word), [Document(None)])
        except UserError as error:
            raise UserError(f"--group {word[:60]}: {error}") from None
        entry = entry.model_copy(update={"item": list(kit.items)})
        plans.append(planner.plan(order, entry, wishes, mix))
    return cast(game, plans, seed, _PAST_THE_SEATS)


def _parts(typed: object) -> list[str]:
    """`police=4,thugs` is two groups."""
    return [word for word in str(typed).split(",") if word.strip()] or [""]


def party_encounters(spec: PartySpec, seed: str) -> list[Character]:
    """They depend on the party's seed, and on none of its members."""
    saved = list(saved_encounters(spec))
    game, planner = spec.game, Planner(spec.game, seed, saved)
    plans = [
        planner.plan(order * _PARTS, asked.entry, asked.wishes)
        for order, asked in enumerate(spec.encounters, 1)
        if not asked.file
    ]
    taken = [
        (one.index or 0) + 1 for one in saved if one.seed == seed and one.encounter.get("group")
    ]
    return [*saved, *cast(game, plans, seed, max(len(spec.seats), _PAST_THE_SEATS, *taken))]


def by_entry(met: Sequence[Character]) -> dict[int, list[Character]]:
    """A party's encounters by the place of their entry, from 0, as its own file would hold them."""
    entries: dict[int, list[Character]] = {}
    for one in met:
        entry, order = divmod(one.encounter["order"], _PARTS)
        own = {key: value for key, value in (one.encounter | {"order": order}).items() if value}
        entries.setdefault(entry - 1, []).append(replace(one, encounter=own))
    return entries


def saved_encounters(spec: PartySpec) -> Iterator[Character]:
    """A file's own groups stay apart, in the place of its entry."""
    for order, (entry, _, path) in enumerate(spec.encounters, 1):
        for file, character in _saved(path, spec.game.system.name, limits.GROUP) if path else ():
            game, own = game_of(character), character.encounter
            if game.system.rules.encounters != spec.game.system.rules.encounters:
                cause = f"is for {character.system}, and the party plays {spec.game.system.name}"
                raise UserError(Problem(cause, str(file)))
            armour = entry.armour and armour_worn(game, entry.armour)
            if entry.armour:
                wear(character, "")
            kit = read_kit(game, weapons=entry.weapon, items=entry.item, armour=armour or None)
            issue_kit(game, character, kit)
            typed = {key: value for key in ("title", "note") if (value := getattr(entry, key))}
            place = order * _PARTS + min(own.get("order", 0), _PARTS - 1)
            character.encounter = {**own, **typed, "order": place}
            yield character


def _saved(path: Path, system: str | None, most: int) -> list[tuple[Path, Character]]:
    everyone = ((file, one) for file in files_in([path]) for one in characters_in(file, system))
    found = list(islice(everyone, most + 1))
    if len(found) > most:
        raise UserError(Problem(f"holds more than the limit of {most} characters", str(path)))
    return found


def read_party(given: Path) -> tuple[list[PartyMember], list[Path]]:
    """The members that a party file, a PDF or a folder holds, and the files that were read."""
    whole = (given / name for name in ("party.yaml", "referee.pdf"))  # of --save, or of --split
    path = next((file for file in whole if file.is_file()), given)
    first = next(read_documents(path), None) if path.suffix.lower() in DATA_SUFFIXES else None
    if first and kind_of(first) == "party":
        party = cast_party(path, {}, fresh_seed=path.stem)
        if not party.spec.keys.seed and not all(seat.saved for seat in party.spec.seats):
            warn(f"{path} has no seed, so this is not the party you printed; use the packet's PDF")
        return as_party([member.character for member in party.members]), list(party.inputs)
    found = _saved(path, None, limits.PARTY)
    everyone = [character for _, character in found]
    members = [one for one in everyone if not one.encounter]  # a packet may include their foes
    return as_party(members or everyone), [file for file, _ in found]


def as_party(characters: Sequence[Character]) -> list[PartyMember]:
    names = short_names([character.name for character in characters])
    return [
        PartyMember(name, character, profile_of(character))
        for name, character in zip(names, characters, strict=True)
    ]
