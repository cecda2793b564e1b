"""Finding all of a file's problems, though reading it stops at the first kind that it meets."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from travsheet.files.errors import Problem, UserError
from travsheet.files.loader import Document, KeyPath
from travsheet.files.models import MISSING
from travsheet.files.words import find, fold

_MOST_ROUNDS = 12


def collect_errors(
    document: Document,
    read: Callable[[Document], object],
    stand_ins: Mapping[str, Any] | None = None,
) -> list[Problem]:
    """Read the file again and again, each time without what was wrong the time before.

    `stand_ins` take the place of faulty keys that the file cannot do without.
    """
    problems: list[Problem] = []
    removed: list[KeyPath] = []
    for _ in range(_MOST_ROUNDS):
        try:
            read(document)
            break
        except UserError as error:
            found = error.problems
        problems += [p for p in found if not any(_follows_from(p, keys) for keys in removed)]
        data = document.data
        for problem in found:
            data = _without(data, problem.keys, stand_ins or {})
            removed.append(problem.keys)
        if data == document.data or any(find("system", map(str, p.keys[:1])) for p in found):
            break
        document = replace(document, data=data)
    return sorted(dict.fromkeys(problems), key=lambda problem: problem.line)


def _follows_from(problem: Problem, removed: KeyPath) -> bool:
    """Whether this is only the gap that taking something out has left."""
    own, gone = ([fold(str(key)) for key in keys] for keys in (problem.keys, removed))
    if MISSING in problem.message:  # it may have come from what a removed key extends
        own = own[:-1]
    shared = min(len(own), len(gone))
    named = bool(removed) and f"'{removed[-1]}'" in problem.message
    return named or (bool(shared) and own[:shared] == gone[:shared])


def _without(data: Any, keys: KeyPath, stand_ins: Mapping[str, Any]) -> Any:
    """A list goes whole, so that no later entry changes its place."""
    if not (keys and isinstance(data, dict)):
        return data
    key = find(str(keys[0]), data)
    rest = {other: value for other, value in data.items() if other != key}
    if needed := find(str(keys[0]), stand_ins):
        return rest | {needed: stand_ins[needed]}
    if key is not None and (inner := _without(data[key], keys[1:], {})) != data[key]:
        return data | {key: inner}
    return rest
