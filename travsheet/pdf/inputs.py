"""The places on a fillable page that take typing, and gathering them once the page is placed."""

from collections import Counter
from collections.abc import Iterable

from travsheet.blocks import Typed
from travsheet.files.writing import safe_stem
from travsheet.pdf.marks import Box, Input, Mark, Pen, Strip
from travsheet.pdf.style import Style
from travsheet.pdf.text import set_text

_LEAST_EMS = 1.3  # in a lower field, some viewers cut the tops off the letters


def typed_marks(
    style: Style,
    typed: Typed,
    pen: Pen,
    x: float,
    y: float,
    width: float,
    align: str = "left",
    lines: int = 1,
) -> tuple[list[Mark], float]:
    """As `set_text` would set it, but inside a field."""
    line = pen.size * style.leading
    spare = max(pen.size * _LEAST_EMS - line, 0) / 2
    marks, height = set_text(style, [(typed.text, pen)], 0, spare, width, align)
    height = max(height - spare, lines * line)
    place = x, y - spare, width, height + 2 * spare
    field = Input(*place, typed.key, typed.text, tuple(marks), pen.size, align, height > 1.5 * line)
    return [field], y + height


def written(
    style: Style, text: str | Typed, pen: Pen, x: float, y: float, width: float, lines: int = 1
) -> tuple[list[Mark], float]:
    """What stands in a place that is left to write in."""
    if isinstance(text, Typed):
        return typed_marks(style, text, pen, x, y, width, lines=lines)
    return set_text(style, [(text, pen)], x, y, width)


def inputs_on(
    strips: Iterable[tuple[float, float, float, Strip]], ticks: Counter[str]
) -> list[Input]:
    """From the top left of the page. `ticks` counts the boxes of each key, over all the pages.

    A run of boxes is numbered, and the lines of one area become one field.
    """
    found: dict[str, Input] = {}
    for x, y, _, strip in strips:
        for mark in strip.marks:
            if not isinstance(mark, Input):
                continue
            mark = mark._replace(x=x + mark.x, y=y + mark.y, key=safe_stem(mark.key))
            if isinstance(mark.value, bool):
                ticks[mark.key] += 1
                mark = mark._replace(key=f"{mark.key}-{ticks[mark.key]}")
            elif above := found.get(mark.key):
                mark = above._replace(height=mark.y + mark.height - above.y)
            found[mark.key] = mark
    return list(found.values())


def ground_of(inputs: Iterable[Input], style: Style) -> Strip:
    """Most viewers give no sign of an empty field, so each is shaded, or else outlined."""
    colours = style.colours
    paint = (None, colours.rule) if colours.shade == (1, 1, 1) else (colours.shade, None)
    return Strip(0, [Box(*at[:4], *paint) for at in inputs if isinstance(at.value, str)])
