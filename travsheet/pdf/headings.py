"""Banners, section headings and footers."""

from travsheet.blocks import Banner, Footer, Image
from travsheet.pdf.icons import small_picture
from travsheet.pdf.inputs import written
from travsheet.pdf.marks import Box, Mark, Measured, Pen, Rule, Strip, Text, bitmap, chunk, moved
from travsheet.pdf.style import Style
from travsheet.pdf.text import Penned, baseline_of, set_text, to_one_line, width_of

_TITLE_SIZES = {"cover": 5, "full": 2.8, "compact": 1.95, "card": 1.45}
_CODE_SIZES = {"cover": 2, "full": 2.4, "compact": 1.3, "card": 1.15}
_PICTURE_SIZES = {"full": 5.3, "compact": 3.2, "card": 2.5}
_PORTRAIT_SIZE = 7.4  # on a full banner
_BADGE_GAP = 0.2  # of their height
_LARGEST_TITLE_EM = 10.5  # large print enlarges the text; the titles are large already
_TITLE_LEADING = 1.12
_PAGE_NUMBER_DIGITS = 5


def section_heading(
    style: Style, title: str, hint: str, width: float
) -> tuple[tuple[Strip, ...], tuple[Strip, ...]]:
    """The heading, and the one that repeats it on a further page."""
    key = ("heading", title, hint, width)
    found: tuple[tuple[Strip, ...], tuple[Strip, ...]] | None = style.memo.get(key)
    if found is None:
        found = (), ()
        if title:
            first, again = (_heading(style, title, said, width) for said in (hint, "continued"))
            found = (first,), (again,)
        style.memo.keep(key, found)
    return found


def _heading(style: Style, title: str, hint: str, width: float) -> Strip:
    em = style.em
    pen = style.pen("heading", em * 0.82, style.colours.ink, 0.11)
    aside = [(hint, style.voice("note", em))]
    marks, y = set_text(style, [(title, pen)], 0, 0, width)
    if width_of([(title, pen)]) + em + width_of(aside) <= width:
        marks += _right_aligned(aside, width, baseline_of(pen.size, style.leading))
    else:
        below, y = set_text(style, aside, 0, y, width)
        marks += below
    y += em * 0.12
    marks.append(Rule(0, y, width, 0, min(0.9, style.layout.rule), style.colours.ink))
    return Strip(y + 0.5, marks)


def _right_aligned(spans: Penned, right: float, baseline: float) -> list[Mark]:
    text, pen = spans[0]
    text = text.upper() if pen.capitals else text
    return [Text(right - pen.width(text) + pen.tracking, baseline, text, pen)] if text else []


def measure_banner(banner: Banner, style: Style, width: float) -> Measured:
    if banner.size == "cover":
        return Measured([chunk(_cover_banner(banner, style, width))])
    em, card = style.em, banner.size == "card"
    marks: list[Mark] = []
    left = least_height = 0.0
    if style.logo and not card:
        logo = bitmap(style.logo, width / 4, em * (5 if banner.size == "full" else 3.1))
        marks, left, least_height = [logo], logo.width + em, logo.height
    title_em = min(em, _LARGEST_TITLE_EM)
    portrait = isinstance(banner.picture, Image) and banner.size == "full"
    side = min(title_em * (_PORTRAIT_SIZE if portrait else _PICTURE_SIZES[banner.size]), width / 6)
    picture, wide = small_picture(style, banner.picture, left, 0, side)
    if picture:
        marks, least_height = marks + picture, max(least_height, side)
        left += wide + em * (0.5 if card else 0.9)
    inner = width - left
    kicker = style.pen("heading", em * (0.74 if card else 0.88), style.colours.accent, 0.1)
    label = style.voice("aside" if card else "label", em)
    title = style.pen("bold", title_em * _TITLE_SIZES[banner.size], style.colours.ink)
    code = style.pen("code", title_em * _CODE_SIZES[banner.size], style.colours.ink)
    lines, y = _two_ends(style, (banner.kicker, kicker), (banner.code_label, label), 0, inner, 0.8)
    more, y = _two_ends(style, (banner.title, title), (banner.code, code), y, inner, 0.6)
    lines += more
    badges, taken = _badges(style, banner, inner)
    said = width_of([(banner.subtitle, style.voice("muted", em * 1.03))])
    fits = said + _field_width(banner, style, inner) + taken + 2 * em <= inner
    beside = bool(badges) and fits and not style.narrow  # few do there, and facing pages must match
    if banner.subtitle or banner.field:
        more, y = _subtitle(banner, style, y + em * 0.1, inner, (taken + em) * beside)
        lines += more + (moved(badges, 0, y - em * 0.6) if beside else [])
    marks += moved(lines, left, max(least_height - y, 0) * bool(picture)) if left else lines
    y = max(y, least_height) + em * (0.12 if card else 0.45)
    weight = style.layout.rule * (0.65 if card else 1)
    if badges and not beside:  # they take the end of the rule
        y += em * 0.4
        marks += _banner_rule(style, y, width, weight, card, taken + em * 0.4)
        marks += moved(badges, left, y)
    else:
        marks += _banner_rule(style, y, width, weight, card)
    return Measured([chunk(Strip(y + weight / 2, marks))])


def _badges(style: Style, banner: Banner, width: float) -> tuple[list[Mark], float]:
    """A row at the right, centred on y = 0, and its length. They shrink to under half the width."""
    if not (banner.badges and style.layout.art):
        return [], 0
    lengths = sum([icon.width / icon.height + _BADGE_GAP for icon in banner.badges]) - _BADGE_GAP
    height = min(style.em * 0.9, width * 0.45 / lengths)
    marks: list[Mark] = []
    x = width - lengths * height
    for icon in banner.badges:
        own, wide = small_picture(style, icon, x, -height / 2, height)
        marks, x = marks + own, x + wide + height * _BADGE_GAP
    return marks, lengths * height


def _field_width(banner: Banner, style: Style, width: float) -> float:
    return max(width * 0.29, style.em * 9) if banner.field else 0


def _two_ends(
    style: Style,
    left: tuple[str, Pen],
    right: tuple[str, Pen],
    y: float,
    width: float,
    least: float,
) -> tuple[list[Mark], float]:
    """One text at each end of a line, on one baseline. The left one shrinks and then wraps."""
    ending = to_one_line(style, *right, width * 0.45, 0.5)
    taken = width_of(ending)
    if taken > width * 0.46:  # no room to share the line
        marks, y = set_text(style, to_one_line(style, *left, width, least), 0, y, width)
        below, y = set_text(style, [right], 0, y, width)
        return marks + below, y
    room = width - taken - style.em * bool(taken)
    start = to_one_line(style, *left, room, least)
    size = max(start[0][1].size, ending[0][1].size if taken else 0)
    baseline = y + baseline_of(size, _TITLE_LEADING)
    top = baseline - baseline_of(start[0][1].size, _TITLE_LEADING)
    marks, end = set_text(style, start, 0, top, room, leading=_TITLE_LEADING)
    marks += _right_aligned(ending, width, baseline)
    return marks, max(end, y + size * _TITLE_LEADING) if marks else y


def _subtitle(
    banner: Banner, style: Style, y: float, width: float, taken: float
) -> tuple[list[Mark], float]:
    em = style.em
    field_width = _field_width(banner, style, width)
    width -= taken
    pen = style.voice("muted", em * 1.03)
    marks, end = set_text(style, [(banner.subtitle, pen)], 0, y, width - field_width - em)
    if banner.field:
        label, value = banner.field
        aside = style.voice("aside", em)
        x, baseline = width - field_width, y + baseline_of(pen.size, style.leading)
        marks.append(Text(x, baseline, label, aside))
        x += aside.width(label) + em * 0.4
        more, bottom = written(style, value, style.voice("strong", em * 1.03), x, y, width - x)
        end = max(end, bottom, y + pen.size * style.leading)
        marks += [*more, Rule(x, max(bottom, baseline + 1), width - x, 0, 0.5, style.colours.rule)]
    return marks, end


def _banner_rule(
    style: Style, y: float, width: float, weight: float, plain: bool, short: float = 0
) -> list[Mark]:
    accent = style.colours.accent
    marks: list[Mark] = [Rule(0, y, width - short, 0, weight, accent)]
    if style.layout.ornament and not plain:
        marks.append(Rule(0, y + weight / 2 + 1.6, width - short, 0, 0.4, accent))
        for step, size in ((-9, 3.4), (0, 6.4), (9, 3.4)):
            x, top = width / 2 + step - size / 2, y + 0.9 - size / 2
            marks.append(Box(x, top, size, size, accent, (1, 1, 1), 1, size / 2))
    return marks


def _cover_banner(banner: Banner, style: Style, width: float) -> Strip:
    em = min(style.em, _LARGEST_TITLE_EM)
    marks: list[Mark] = []
    y = 0.0
    if style.logo:
        logo = bitmap(style.logo, width / 2, em * 6)
        marks, y = [logo], logo.height + em * 1.5
    kicker = style.pen("heading", em * 1.1, style.colours.accent, 0.16)
    more, y = set_text(style, to_one_line(style, banner.kicker, kicker, width, 0.8), 0, y, width)
    y += em * 0.6
    marks += [*more, *_banner_rule(style, y, width, style.layout.rule * 1.5, plain=False)]
    title = style.pen("bold", em * _TITLE_SIZES["cover"], style.colours.ink)
    fitted = to_one_line(style, banner.title, title, width, 0.62)
    more, y = set_text(style, fitted, 0, y + em * 1.1, width, leading=1.08)
    subtitle = [(banner.subtitle, style.voice("muted", em * 1.65))]
    last, y = set_text(style, subtitle, 0, y + em * 0.2, width)
    return Strip(y, [*marks, *more, *last])


def measure_footer(footer: Footer, style: Style) -> Strip:
    """Room is left at the right of its first line for `page_number`."""
    found: Strip | None = style.memo.get(("footer", footer))
    if found:
        return found
    pen = style.footer_pen()
    width = style.width - pen.width("0") * _PAGE_NUMBER_DIGITS
    marks: list[Mark] = [Rule(0, 0, style.width, 0, 0.5, style.colours.rule)]
    y = top = pen.size * 0.5
    origin, notice = [(footer.origin, pen)], [(footer.notice, pen)]
    own = [(style.layout.footer, style.footer_pen("semibold"))]
    starts = [own, notice] if style.layout.footer else [notice]
    shared = width_of(starts[0]) + 2 * pen.size + width_of(origin) <= width
    if shared:
        marks += _right_aligned(origin, width, top + baseline_of(pen.size, 1.2))
    for spans in starts if shared else [origin, *starts]:
        more, y = set_text(style, spans, 0, y, width if y == top else style.width, leading=1.2)
        marks += more
    strip = Strip(y, marks)
    style.memo.keep(("footer", footer), strip)
    return strip


def page_number(style: Style, number: int) -> Strip:
    pen = style.footer_pen("bold")
    baseline = pen.size * 0.5 + baseline_of(pen.size, 1.2)
    return Strip(0, _right_aligned([(str(number), pen)], style.width, baseline))
