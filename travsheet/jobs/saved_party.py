"""A party's folder: saving into it, and reading members from it as the party has them."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from travsheet.casting.party import Member, Party, cast_party
from travsheet.casting.party_record import is_saved_in, party_record
from travsheet.engine.character import Character
from travsheet.exports import dump_yaml
from travsheet.files.errors import UserError
from travsheet.files.remarks import warn
from travsheet.files.writing import seen_from
from travsheet.jobs.output_paths import OutputPaths
from travsheet.jobs.saving import as_file

PARTY_FILE = "party.yaml"

_COMMENT = re.compile(rb"(^|\s)#", re.MULTILINE)


def save_party(party: Party, places: OutputPaths) -> Iterator[str]:
    """Write the members and a party file that lists them, and say what the user should know."""
    folder, file = places.save_folder, party.spec.file
    assert folder
    lists_files = any(seat.file for seat in party.spec.seats)
    if file and lists_files and file.resolve() == (folder / PARTY_FILE).resolve():
        yield from _save_again(party, places, folder)
        return
    try:
        files = [_file_of(member, places, folder, reuse=True) for member in party.everyone]
        places.save("party", dump_yaml(party_record(party, files, folder)))
    except UserError as error:
        if not (folder / PARTY_FILE).is_file() or folder / PARTY_FILE in party.inputs:
            raise
        advice = (
            f"to change the party that is saved there and keep its edits, start from it: "
            f"travsheet party {folder} --save {folder}, with --reroll, --without or -n"
        )
        raise UserError(*error.problems, advice) from None


def _save_again(party: Party, places: OutputPaths, folder: Path) -> Iterator[str]:
    """No member's file is touched. Only the party file changes, and it keeps all its keys."""
    files = [_file_of(member, places, folder, reuse=False) for member in party.everyone]
    path, outputs = folder / PARTY_FILE, places.outputs
    old, new = path.read_bytes(), dump_yaml(party_record(party, files, folder))
    if _COMMENT.search(old) and old != new:
        copy = outputs.name(folder, "party", ".old")
        outputs.write(copy, old)
        places.saved.append(copy)
        yield f"The new {PARTY_FILE} has no comments, so the old one is kept as {copy}."
    outputs.update(path, new)
    places.saved.append(path)
    for member in party.everyone:
        if member.replaces and member.seat.file:
            yield f"{member.seat.file} is kept, but is no longer in the party."


def _file_of(member: Member, places: OutputPaths, folder: Path, *, reuse: bool) -> str:
    """Where the member is saved, as the party file names it."""
    if member.seat.file and is_saved_in(member, folder):
        return seen_from(folder, member.seat.file)
    path = places.outputs.name(folder, member.alone.name, ".yaml", reuse=reuse)
    places.outputs.write(path, as_file(member.alone, folder))
    places.saved.append(path)
    return path.name


class PartyFolder:
    """A folder of character files, which may be a saved party."""

    def __init__(self, folder: Path) -> None:
        self._file = folder / PARTY_FILE

    def as_member(self, character: Character, file: Path) -> Character:
        """With the ties and roles that the party gives them, if the file is a member's."""
        member = self._members.get(file.resolve())
        return member.character if member else character

    def has_left(self, character: Character, file: Path) -> bool:
        """Whether they were cast for this party, and have since been replaced or left out."""
        party = self._party
        if party is None or file.resolve() in self._members:
            return False
        listed = any(s.file and s.file.resolve() == file.resolve() for s in party.spec.seats)
        return listed or bool(party.spec.keys.ties and character.seed == party.seed)

    @cached_property
    def _party(self) -> Party | None:
        try:
            return cast_party(self._file, {}, fresh_seed="-") if self._file.is_file() else None
        except UserError as error:
            warn(f"the party's ties are left out, since its file has a fault: {error.problems[0]}")
            return None

    @cached_property
    def _members(self) -> dict[Path, Member]:
        members = self._party.members if self._party else ()
        return {m.seat.file.resolve(): m for m in members if m.seat.file and not m.replaces}
