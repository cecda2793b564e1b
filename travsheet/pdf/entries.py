"""Lists that have a picture beside each entry."""

from travsheet.blocks import Entries, Entry
from travsheet.pdf.headings import section_heading
from travsheet.pdf.icons import small_picture
from travsheet.pdf.marks import Mark, Measured, Rule, Strip, chunk, headed, moved
from travsheet.pdf.style import Style
from travsheet.pdf.text import penned, set_text, width_of

_LEADING = 1.16
_KEPT_WHOLE = 0.75  # of a page


def measure_entries(entries: Entries, style: Style, width: float) -> Measured:
    if not entries.entries or (entries.key and not style.layout.art):
        return Measured([])
    heading, again = section_heading(style, entries.title, entries.hint, width)
    em = style.em
    gutter = style.gutter if entries.ruled else em * 0.6
    most = max(1, int((width + gutter) / (entries.column * em + gutter)))
    across = min(most, max(len(entries.entries), 3 * entries.key))
    each = (width + gutter) / across - gutter
    padding = em * (0.15 + (0.35 if entries.ruled else 0.1) * style.air)
    side = em * entries.picture
    pictures = [small_picture(style, entry.picture, 0, 0, side) for entry in entries.entries]
    widest = max([wide for _, wide in pictures])
    left = widest + min(side * 0.2 + em * 0.2, em * 0.8) * bool(widest)
    rows = []
    for start in range(0, len(entries.entries), across):
        own = entries.entries[start : start + across]
        texts = [_text(style, entry, each - left) for entry in own]
        tallest = max([tall for _, tall in texts])
        height = max(side * bool(widest), tallest) + 2 * padding
        marks: list[Mark] = []
        for at, (text, _) in enumerate(texts):
            x, (picture, wide) = at * (each + gutter), pictures[start + at]
            marks += moved(picture, x + (widest - wide) / 2, (height - side) / 2)
            marks += moved(text, x + left, (height - tallest) / 2)
            if entries.ruled and start + across < len(entries.entries):
                marks.append(Rule(x, height, each, 0, 0.5, style.colours.rule))
        links = [entry.link for entry in own] + [""] * (across - len(own))
        rows.append(Strip(height, marks, tuple(links)))
    if sum([row.height for row in rows]) < style.height * _KEPT_WHOLE:
        return Measured([chunk(*heading, *rows)])
    return Measured(headed(heading, again, rows))


def _text(style: Style, entry: Entry, width: float) -> tuple[list[Mark], float]:
    size = style.size("small")
    corner = penned(style, entry.corner, "aside", size)
    taken = width_of(corner) + size * 0.5 * bool(entry.corner)
    spans = penned(style, entry.text, "plain", size)
    first_line = next((at for at, (text, _) in enumerate(spans) if "\n" in text), 0)
    head, y = set_text(style, spans[:first_line], 0, 0, width - taken, leading=_LEADING)
    rest = [*spans[first_line:]]
    if head:
        rest[0] = rest[0][0].removeprefix("\n"), rest[0][1]
    body, end = set_text(style, rest, 0, y, width if head else width - taken, leading=_LEADING)
    number, _ = set_text(style, corner, 0, 0, width, "right", 1.05)
    return head + body + number, end
