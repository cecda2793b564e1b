"""Name tents to fold."""

from collections.abc import Iterator, Sequence

from travsheet.blocks import Tent
from travsheet.pdf.drawing import Page, compressed, draw
from travsheet.pdf.flow import Placed
from travsheet.pdf.icons import small_picture
from travsheet.pdf.marks import Resource, Rule, Strip, moved
from travsheet.pdf.style import Style
from travsheet.pdf.text import set_text, to_one_line


def tent_pages(tents: Sequence[Tent], style: Style) -> Iterator[Page]:
    """Two to a full page and one to a smaller. The upper face is upside down, until folded."""
    paper = style.paper
    per_page = 2 if paper.width > 500 else 1
    depth = paper.height / per_page / 2
    for start in range(0, len(tents), per_page):
        operators, resources = "", frozenset[Resource]()
        for at, tent in enumerate(tents[start : start + per_page]):
            fold = (2 * at + 1) * depth
            lines = [Rule(0, 0, style.width, 0, 0.5, style.colours.rule, True)]
            if per_page > 1 and not at:
                lines.append(Rule(0, depth, style.width, 0, 0.5, style.colours.muted))
            guides, _ = draw([Placed(style.margin, fold, 0, Strip(0, lines))], paper.height)
            face, fonts = draw([Placed(style.margin, 0, 0, _tent_face(tent, style, depth))], 0)
            y = paper.height - fold
            upright, turned = f"1 0 0 1 0 {y:.1f}", f"-1 0 0 -1 {paper.width:.1f} {y:.1f}"
            operators += guides + "".join(f"q {way} cm\n{face}Q\n" for way in (upright, turned))
            resources |= fonts
        bookmarks = tuple((0, tent.title) for tent in tents[start : start + per_page])
        yield Page(compressed(operators), resources, bookmarks=bookmarks)


def _tent_face(tent: Tent, style: Style, depth: float) -> Strip:
    colours, width = style.colours, style.width
    room = depth - style.margin - 8
    scale = width / 532
    while True:
        kicker = [(tent.kicker, style.pen("heading", 17 * scale, colours.accent, 0.12))]
        side = min(58 * scale, room * 0.4)
        picture, wide = small_picture(style, tent.picture, 0, 0, side)
        marks, y = set_text(style, kicker, 0, side * 1.1 * bool(wide), width, "centre")
        marks += moved(picture, (width - wide) / 2, 0)
        title = to_one_line(
            style, tent.title, style.pen("bold", 62 * scale, colours.ink), width, 0.55
        )
        name, y = set_text(style, title, 0, y, width, "centre", 1.15)
        y += 5 * scale
        rule = Rule(width * 0.3, y, width * 0.4, 0, style.layout.rule, colours.accent)
        subtitle = [(tent.subtitle, style.pen("regular", 15 * scale, colours.muted))]
        last, y = set_text(style, subtitle, 0, y + 8 * scale, width, "centre")
        if y <= room or scale < 0.1:
            return Strip(depth, moved([*marks, *name, rule, *last], 0, 8 + max(room - y, 0) * 0.7))
        scale *= 0.94
