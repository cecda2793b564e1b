"""The list of systems. A new one is a package that exports `SYSTEM`, and a word in `NAMES`."""

from importlib import import_module
from typing import Any

from travsheet.files.words import match
from travsheet.game.system import System

NAMES = ("classic", "gecgs", "gurps", "adventurer", "cepheus")
DEFAULT = NAMES[0]


def system_named(name: str) -> System[Any]:
    """Imported on demand, so that a run pays only for the system that it uses."""
    system: System[Any] = import_module(f"travsheet.systems.{match('system', name, NAMES)}").SYSTEM
    return system
