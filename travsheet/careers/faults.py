"""Finding the words in a rule file that its other tables do not know."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from travsheet.files.loader import KeyPath
from travsheet.files.models import Fault

Read = Callable[[Any], object]
"""Raises ValueError for a word that makes no sense."""


def word_faults(path: KeyPath, word: object, read: Read) -> Iterator[Fault]:
    try:
        read(word)
    except ValueError as error:
        yield path, str(error)


def list_faults(path: KeyPath, words: Iterable[object], read: Read) -> Iterator[Fault]:
    """Of each entry of a list, or each value of a mapping."""
    by_key = isinstance(words, Mapping) and [(str(key), word) for key, word in words.items()]
    for place, word in by_key or enumerate(words):
        yield from word_faults((*path, place), word, read)


def key_faults(path: KeyPath, table: Iterable[str], read: Read) -> Iterator[Fault]:
    return list_faults(path, {key: key for key in table}, read)
