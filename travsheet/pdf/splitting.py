"""Cutting what is taller than a page or a card."""

from travsheet.pdf.marks import Box, Mark, Rule, Strip, Text

_TALL = 3000  # points


def split(
    strips: tuple[Strip, ...], room: float, force: bool
) -> tuple[tuple[Strip, ...], tuple[Strip, ...]]:
    """What fits of a chunk that is taller than a page, and the rest."""
    for at, strip in enumerate(strips):
        if strip.height > room:
            if not force and room < strip.height / 50:
                return strips[:at], strips[at:]
            upper, *lower = cut(strip, room)
            return (*strips[:at], upper), (*lower, *strips[at + 1 :])
        room -= strip.height
    return strips, ()


def cut(strip: Strip, room: float) -> list[Strip]:
    """What fits, and then the rest. Halving spares going over all of a tall strip for each page."""
    rest: list[Strip] = []
    while strip.height > _TALL:
        strip, lower = _in_two(strip, strip.height / 2)
        rest.insert(0, lower)
    return [*_in_two(strip, room), *rest]


def _in_two(strip: Strip, room: float) -> tuple[Strip, Strip]:
    """Part a strip between its lines. What would be cut through goes below, whole."""
    upper: list[Mark] = []
    lower: list[Mark] = []
    edge = room
    for mark in strip.marks:
        top, bottom = _extent(mark)
        if isinstance(mark, Box | Rule) and top < room < bottom:
            continue
        if bottom <= room:
            upper.append(mark)
        else:
            lower.append(mark)
            edge = min(edge, top)
    edge = max(edge, 0) if upper or room < 20 else room
    for mark in strip.marks:
        if isinstance(mark, Box | Rule) and mark.y < room < mark.y + mark.height:
            upper.insert(0, mark._replace(height=room - mark.y))
            lower.insert(0, mark._replace(y=edge, height=mark.y + mark.height - edge))
    shifted = [mark._replace(y=mark.y - edge) for mark in lower]
    return Strip(room, upper, strip.links), Strip(strip.height - edge, shifted, strip.links)


def _extent(mark: Mark) -> tuple[float, float]:
    if isinstance(mark, Text):
        return mark.y - mark.pen.size * 0.92, mark.y + mark.pen.size * 0.25
    return mark.y, mark.y + mark.height
