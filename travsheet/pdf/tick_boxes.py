"""A run of boxes to tick, with those crossed off that are spent."""

from travsheet.pdf.marks import Box, Colour, Input, Mark, Rule
from travsheet.pdf.style import Style


def tick_boxes(
    style: Style,
    total: int,
    x: float,
    y: float,
    side: float,
    per_row: int,
    crossed: int = 0,
    key: str = "",
) -> tuple[list[Mark], float]:
    """The boxes, and where they end."""
    pitch = side * 1.22
    marks: list[Mark] = [
        Box(
            x + at % per_row * pitch,
            y + at // per_row * pitch,
            side,
            side,
            None,
            style.colours.ink,
            0.5,
        )
        for at in range(total)
    ]
    if key and style.fillable:
        cross = _cross(0, 0, side, style.colours.ink)
        marks += [
            Input(b.x, b.y, side, side, key, at < crossed, cross) for at, b in enumerate(marks)
        ]
    else:
        for box in marks[: max(crossed, 0)]:
            marks += _cross(box.x, box.y, side, style.colours.ink)
    return marks, y + -(-total // per_row) * pitch


def _cross(x: float, y: float, side: float, ink: Colour) -> tuple[Mark, ...]:
    return Rule(x, y, side, side, 0.9, ink), Rule(x, y + side, side, -side, 0.9, ink)
