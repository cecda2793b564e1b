"""The odds of each career, as tables with bars that fit 80 columns."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from travsheet.casting.odds import CareerOdds, Estimate, Rarity
from travsheet.game.system import Game

_WIDEST = 80
_BAR = 8
_LONG_NAME = 20  # letters; a career with a longer one leaves no room for bars
_NONE = Text("-", "dim")
_KEY = (
    "Exact chances count every fall of the dice. A simulated figure has its 95% margin "
    "after it. Those who serve in a career include any who are drafted into it, "
    "or get in at a later try."
)
_EIGHTHS = " ▏▎▍▌▋▊▉"


def show_odds(
    console: Console, game: Game, careers: list[CareerOdds], rarity: Rarity | None
) -> None:
    plain = console.options.ascii_only
    width = min(console.width, _WIDEST)
    options = [name if on is True else f"{name}={on}" for name, on in game.stored_options.items()]
    rules = [f"house rules: {house['title']}" for house in game.house_rules]
    parts: list[Table | Text] = [Text(", ".join([game.system.name, *options, *rules]), "bold")]
    if careers:
        parts += [_chance_table(careers, plain), _mean_table(careers, plain)]
        parts.append(Text(_KEY, "dim"))
    if rarity:
        parts.append(_rarity_text(rarity))
    for at, part in enumerate(parts):
        if at:
            console.print()
        console.print(part, width=width)


def _table(title: str, about: str) -> Table:
    table = Table(
        title=Text.assemble((title, "bold"), (f"  {about}", "dim")),
        title_justify="left",
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
        padding=(0, 0, 0, 1),
        expand=True,
    )
    table.add_column("Career", overflow="fold")
    return table


def _add_columns(table: Table, headings: Sequence[str], note: str = "") -> None:
    for heading in headings:
        header = Text.assemble(heading, (note and f"\n{note}", "not bold dim"))
        table.add_column(header, justify="right", overflow="fold")


def _has_room(careers: Sequence[CareerOdds]) -> bool:
    return all(len(odds.name) <= _LONG_NAME for odds in careers)


def _chance_table(careers: Sequence[CareerOdds], plain: bool) -> Table:
    table = _table("Chances", f"{careers[0].entered.sample:,} people try for each career")
    exact = list(dict.fromkeys(heading for odds in careers for heading in odds.exact))
    _add_columns(table, exact, "exact")
    roomy = _has_room(careers)
    shares = {"Serve in it": [odds.entered for odds in careers]}
    if any(odds.alive and odds.alive.value < 1 for odds in careers):
        heading = "Then come out alive" if roomy else "Then live"
        shares[heading] = [odds.alive or odds.entered for odds in careers]
    _add_columns(table, list(shares), "simulated")
    *others, last = shares.values()
    for at, odds in enumerate(careers):
        table.add_row(
            Text(odds.name),
            *[Text(_percent(odds.exact[h])) if h in odds.exact else _NONE for h in exact],
            *[_chance(column[at], plain) for column in others],
            _bar(last[at].value, _BAR * roomy, plain) + " " * roomy + _chance(last[at], plain)
            if odds.alive
            else _NONE,
        )
    return table


def _chance(share: Estimate, plain: bool) -> Text:
    margin = _margin(share.margin * 100, 1, plain)
    return Text.assemble(f"{_percent(share.value):>6}", (margin.ljust(6), "dim"))


def _mean_table(careers: Sequence[CareerOdds], plain: bool) -> Table:
    """A figure that is nil in every career is one that the system does not have."""
    table = _table("Means", "simulated, of those who come out alive")
    found = {heading for odds in careers for heading, mean in odds.means.items() if mean.value}
    headings = list(dict.fromkeys(h for odds in careers for h in odds.means if h in found))
    _add_columns(table, ["Sample", *headings])
    barred = "Skills" if _has_room(careers) else ""
    columns = [
        _mean_column([odds.means.get(h) for odds in careers], h == barred, plain) for h in headings
    ]
    for odds, *cells in zip(careers, *columns, strict=True):
        alive = round(odds.alive.value * odds.alive.sample) if odds.alive else 0
        table.add_row(Text(odds.name), Text(f"{alive:,}", "dim"), *cells)
    return table


def _mean_column(means: Sequence[Estimate | None], bars: bool, plain: bool) -> list[Text]:
    most = max(abs(mean.value) for mean in means if mean)
    places = 1 if most < 50 else 0
    figures = [f"{mean.value:,.{places}f}" if mean else "" for mean in means]
    margins = [_margin(mean.margin, places, plain) if mean else "" for mean in means]
    figure_width, margin_width = (max(map(len, texts)) for texts in (figures, margins))
    return [
        Text.assemble(
            _bar(mean.value / most, _BAR, plain) + " " if bars else "",
            figure.rjust(figure_width),
            (margin.ljust(margin_width), "dim"),
        )
        if mean
        else _NONE
        for mean, figure, margin in zip(means, figures, margins, strict=True)
    ]


def _bar(share: float, width: int, plain: bool) -> Text:
    full, part = divmod(round(max(share, 0) * width * 8), 8)
    drawn = "#" * round(share * width) if plain else "█" * full + _EIGHTHS[part].strip()
    return Text.assemble((drawn, "cyan"), ("." * (width - len(drawn)), "dim"))


def _percent(chance: Fraction | float) -> str:
    """Never rounds a doubt to a certainty."""
    if 0 < chance < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= chance < 1 else f"{float(chance):.1%}"


def _margin(margin: float, places: int, plain: bool) -> str:
    rounded_up = ceil(round(margin * 10**places, 6)) / 10**places
    return f" {'~' if plain else '±'}{rounded_up:,.{places}f}"


def _rarity_text(rarity: Rarity) -> Text:
    lives = f"{rarity.sample:,} lives steered toward the wishes"
    best = _one_in(rarity.one_in_at_best)
    if rarity.one_in is None or rarity.one_in_at_worst is None:
        headline = f"None in {rarity.sample:,}"
        detail = f"None of {lives} met them, so it is probably rarer than one in {best}."
    else:
        headline = f"One in {_one_in(rarity.one_in)}"
        span = f"one in {best} to one in {_one_in(rarity.one_in_at_worst)}"
        detail = f"{rarity.met:,} of {lives} met them (95% margin: {span})."
    hardest = f" Missed most often: {rarity.hardest}." if rarity.hardest else ""
    return Text.assemble(
        ("Such a character: ", "bold"), (headline, "bold cyan"), "\n", detail, hardest
    )


def _one_in(lives: float) -> str:
    return f"{lives:.1f}".removesuffix(".0") if lives < 10 else f"{lives:,.0f}"
