"""Groups asked for by flag or in a party file, and the party that they are set against."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from travsheet.casting.batch import Mix
from travsheet.casting.encounters.cast import Planner, cast
from travsheet.casting.encounters.request import EncounterEntry, kind_and_size
from travsheet.casting.naming import short_names
from travsheet.casting.party import cast_party
from travsheet.engine.character import Character
from travsheet.files import limits
from travsheet.files.errors import UserError
from travsheet.files.loader import DATA_SUFFIXES, Document, read_documents
from travsheet.files.models import validate
from travsheet.files.remarks import warn
from travsheet.game.setup import game_of
from travsheet.game.system import PartyMember
from travsheet.jobs.arguments import Outfit
from travsheet.jobs.file_kind import kind_of
from travsheet.jobs.loading import characters_in, files_in
from travsheet.jobs.roll_request import RollRequest, kit_from


def roll_groups(
    request: RollRequest,
    groups: str | Sequence[str],
    outfit: Outfit,
    size: int | None,
    mix: Mix | None,
    armour: str | None,
    title: str,
    *,
    equip: bool,
) -> Iterator[Character]:
    """`size` is for the groups that give none, and `title` is a group's if it is the only one."""
    game, wishes, seed, _ = request
    words = [
        w for typed in ([groups] if isinstance(groups, str) else groups) for w in _parts(typed)
    ]
    if len(words) > limits.GROUPS:
        raise UserError(f"--group: at most {limits.GROUPS} groups at once")
    if size is not None and not 1 <= size <= limits.GROUP:
        raise UserError(f"-n must be from 1 to {limits.GROUP} for a group, not {size:,}")
    if size and all("size" in kind_and_size(word) for word in words):
        warn("-n changed nothing, since every --group gives its own size")
    kit = kit_from(game, outfit, equip=equip)
    shared = {
        "size": size,
        "title": title if len(words) == 1 else None,
        "weapon": list(kit.weapons),
        "armour": armour,
        "equip": outfit.get("equip"),
    }
    planner, plans = Planner(game, seed), []
    for order, word in enumerate(words, 1):
        try:
            entry = validate(EncounterEntry, shared | kind_and_size(word), [Document(None)])
        except UserError as error:
            raise UserError(f"--group {word[:60]}: {error}") from None
        entry = entry.model_copy(update={"item": list(kit.items)})
        plans.append(planner.plan(order, entry, wishes, mix))
    return cast(game, plans, seed, equip=equip)


def _parts(typed: object) -> list[str]:
    """`police=4,thugs` is two groups."""
    return [word for word in str(typed).split(",") if word.strip()] or [""]


def read_party(given: Path) -> tuple[list[PartyMember], list[Path]]:
    """The members that a party file, a PDF or a folder holds, and the files that were read."""
    path = given / "party.yaml" if (given / "party.yaml").is_file() else given
    first = next(read_documents(path), None) if path.suffix.lower() in DATA_SUFFIXES else None
    if first and kind_of(first) == "party":
        party = cast_party(path, {}, fresh_seed=path.stem)
        if not party.spec.keys.seed and not all(seat.saved for seat in party.spec.seats):
            warn(f"{path} has no seed, so this is not the party you printed; use the packet's PDF")
        return as_party([member.character for member in party.members]), list(party.inputs)
    files = files_in([path])
    characters: list[Character] = []
    for character in (one for file in files for one in characters_in(file)):
        characters.append(character)
        if len(characters) > limits.PARTY:
            raise UserError(f"--against: a party has at most {limits.PARTY} members")
    return as_party(characters), files


def as_party(characters: Sequence[Character]) -> list[PartyMember]:
    names = short_names([character.name for character in characters])
    return [
        PartyMember(name, character, game_of(character).profile(character))
        for name, character in zip(names, characters, strict=True)
    ]
