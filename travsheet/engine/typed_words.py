"""The other names and abbreviations of rules/typed-words.yaml."""

import re
from functools import cache, lru_cache
from typing import Any

from travsheet.files.loader import read_trusted, shipped
from travsheet.files.words import fold


@cache
def _tables() -> Any:
    return read_trusted(shipped("rules") / "typed-words.yaml")


def other_names(table: str) -> dict[str, str]:
    """By each word of `keys` or `labels`, the key that it stands for."""
    return {word: key for key, words in _tables()[table].items() for word in words}


@lru_cache(maxsize=4096)
def spelt_out(text: str) -> str:
    """One spelling for all the ways to write a rank or service: `Lt. Col.`, `ex-scout`."""
    words = re.findall(r"[^\W_]+", text.casefold())
    full = " ".join([_tables()["abbreviations"].get(word, word) for word in words])
    return "".join([fold(word) for word in full.split() if word not in _tables()["fillers"]])
