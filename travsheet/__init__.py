"""Roll Traveller characters and print them. docs/library.md describes each name."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from travsheet.version import VERSION as __version__

if TYPE_CHECKING:
    from travsheet.engine.character import Character, Possession
    from travsheet.files.errors import Problem, UserError
    from travsheet.jobs.arguments import Result
    from travsheet.jobs.bind import bind
    from travsheet.jobs.blank import blank
    from travsheet.jobs.catalogue import catalogue
    from travsheet.jobs.checking import check
    from travsheet.jobs.export import export, export_characters, roll
    from travsheet.jobs.loading import load
    from travsheet.jobs.odds import odds
    from travsheet.jobs.party import party
    from travsheet.jobs.print_saved import print_characters
    from travsheet.jobs.printing import npcs, sheet
    from travsheet.jobs.ship import ship

# Each is imported when first used, so that a command pays only for its own job.
_HOMES = {
    "engine.character": ("Character", "Possession"),
    "files.errors": ("Problem", "UserError"),
    "jobs.arguments": ("Result",),
    "jobs.checking": ("check",),
    "jobs.export": ("export", "export_characters", "roll"),
    "jobs.catalogue": ("catalogue",),
    "jobs.odds": ("odds",),
    "jobs.bind": ("bind",),
    "jobs.party": ("party",),
    "jobs.printing": ("npcs", "sheet"),
    "jobs.print_saved": ("print_characters",),
    "jobs.blank": ("blank",),
    "jobs.ship": ("ship",),
    "jobs.loading": ("load",),
}
__all__ = [
    "Character", "Possession", "Problem", "Result", "UserError", "__version__", "bind", "blank",
    "catalogue", "check", "export", "export_characters", "load", "npcs", "odds", "party",
    "print_characters", "roll", "sheet", "ship",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module 'travsheet' has no attribute '{name}'")


def __dir__() -> list[str]:
    return __all__
