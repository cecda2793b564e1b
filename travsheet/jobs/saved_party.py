"""Saving a party in a folder, for the first time or again."""

import re
from collections.abc import Iterator
from pathlib import Path

from travsheet.casting.party import Member, Party
from travsheet.casting.party_record import is_saved_in, party_record
from travsheet.exports import dump_yaml
from travsheet.files.errors import UserError
from travsheet.files.writing import safe_stem, seen_from
from travsheet.jobs.output_paths import OutputPaths
from travsheet.jobs.party_folders import PARTY_FILE
from travsheet.jobs.saving import as_file

_COMMENT = re.compile(rb"(^|\s)#", re.MULTILINE)


def has_comments(yaml: bytes) -> bool:
    return bool(_COMMENT.search(yaml))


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
    if has_comments(old) and old != new:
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
    content, usual = as_file(member.alone, folder), folder / f"{safe_stem(member.alone.name)}.yaml"
    is_back = usual.is_file() and usual.read_bytes() == content  # an earlier candidate
    path = places.outputs.name(folder, member.alone.name, ".yaml", reuse=reuse or is_back)
    places.outputs.write(path, content)
    places.saved.append(path)
    return path.name
