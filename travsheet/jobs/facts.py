"""What the rules hold, and what they do to those who live under them."""

from typing import Any, NamedTuple, Unpack

from travsheet.casting.odds import CareerOdds, Rarity, career_odds, rarity
from travsheet.files.errors import UserError
from travsheet.jobs.arguments import Ruleset, Who, refuse_unknown
from travsheet.jobs.orders import game_from, order_from
from travsheet.systems import NAMES, system_named
from travsheet.systems.system import Game, Option

_RARITY_SAMPLES = 5  # times as many lives as a career gets, since the wished-for may be rare


class Odds(NamedTuple):
    game: Game[Any]
    careers: list[CareerOdds]
    rarity: Rarity | None  # if anything but a career was wished for
    seed: str


def odds(n: int = 1000, **who: Unpack[Who]) -> Odds:
    """Exact where counting is easy, and otherwise from `n` lives for each career."""
    refuse_unknown(who, Who)
    game, wishes, seed, _ = order_from(who)
    if wishes.name or wishes.gender:
        raise UserError("--name and --gender change no odds; leave them out")
    wished = wishes.as_record().keys() - {"career"}
    rare = rarity(game, wishes, seed, n * _RARITY_SAMPLES) if wished else None
    return Odds(game, career_odds(game, wishes, seed, n), rare, seed)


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
        "systems": {name: system_named(name).summary for name in NAMES},
        "careers": {
            key: name if key in usual else f"{name} (only when asked for)"
            for key, name in words.careers.items()
        },
        "skills": dict(
            sorted({**groups, **words.skills}.items(), key=lambda pair: pair[0].lower())
        ),
        "crews": {name: ", ".join(crew.roles) for name, crew in game.rules.crews.items()},
        "layouts": {name: load_layout(name, ()).about for name in built_in_layouts()},
        "options": dict(map(_option_line, game.system.options)),
    }


def _option_line(option: Option) -> tuple[str, str]:
    if not option.values:
        return option.name, option.summary
    return f"{option.name}={option.default}", option.summary
