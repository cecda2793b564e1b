"""The words that the rules hold, by topic."""

from typing import Unpack

from travsheet.game.registry import NAMES, system_named
from travsheet.game.system import Option
from travsheet.jobs.arguments import Ruleset, refuse_unknown
from travsheet.jobs.roll_request import game_from


def catalogue(**ruleset: Unpack[Ruleset]) -> dict[str, dict[str, str]]:
    """For each topic, such as careers, the words that may be typed, and a line on each."""
    from travsheet.pdf.layout import built_in_layouts, load_layout  # brings reportlab

    refuse_unknown(ruleset, Ruleset)
    game = game_from(ruleset)
    words = game.words
    usual = words.open_careers or words.careers
    groups = {
        name: f"any one of {', '.join(sorted(skills))}" for name, skills in words.groups.items()
    }
    return {
        "systems": {name: system_named(name).info.summary for name in NAMES},
        "careers": {
            key: name if key in usual else f"{name} (only when asked for)"
            for key, name in words.careers.items()
        },
        "skills": dict(
            sorted({**groups, **words.skills}.items(), key=lambda pair: pair[0].lower())
        ),
        "crews": {name: ", ".join(crew.roles) for name, crew in game.rules.crews.items()},
        "layouts": {name: load_layout(name, ()).about for name in built_in_layouts()},
        "options": dict(map(_option_line, game.info.options)),
    }


def _option_line(option: Option) -> tuple[str, str]:
    if not option.values:
        return option.name, option.summary
    return f"{option.name}={option.default}", option.summary
