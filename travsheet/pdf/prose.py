"""Running text, lists of pairs, tips and forms."""

from travsheet.blocks import Field, Form, Pair, Pairs, Prose, Rich, Span, Tips, Typed, TypingArea
from travsheet.pdf.headings import section_heading
from travsheet.pdf.inputs import typed_marks, written
from travsheet.pdf.marks import Box, Input, Mark, Measured, Rule, Strip, chunk, headed
from travsheet.pdf.style import Style
from travsheet.pdf.text import (
    baseline_of,
    line_marks,
    narrowest,
    penned,
    set_text,
    width_of,
    wrap,
)

_LEAST_TIP_EMS, _ROOMY_TIP_EMS = 11, 13
_MOST_NARROW_TIPS = 3
_LEAST_NOTE_LINES = 2
_TYPED_LEADING = 1.35  # viewers' own is less, but they keep a margin
_MEASURE_EMS = 38  # a longer line of large type is hard to read


def pencil_line(style: Style, width: float) -> Strip:
    key = ("pencil", width)
    height = max(style.em * (1.5 + 0.4 * style.air), 14)
    rule = Rule(0, height, width, 0, 0.5, style.colours.rule)
    strip: Strip = style.memo.get(key) or style.memo.keep(key, Strip(height, [rule]))
    return strip


def measure_prose(prose: Prose, style: Style, width: float) -> Measured:
    heading, again = section_heading(style, prose.title, prose.hint, width)
    size = style.size(prose.size)
    measure = min(width, size * _MEASURE_EMS) if prose.size == "large" else width
    rows: list[Strip] = []
    for paragraph in prose.paragraphs:
        key = ("paragraph", paragraph, size, measure, bool(rows or heading))
        lines = style.memo.get(key)
        rows += lines or style.memo.keep(key, _paragraph(style, *key[1:]))
    line = pencil_line(style, width)
    if prose.fill and not rows:
        chunks = headed((*heading, *[line] * _LEAST_NOTE_LINES), (), [])
        return Measured(chunks, line, spring=1, optional=True)
    if prose.spare_rows and not rows:  # the lines are all that it has, so they are not spare
        return Measured(headed(heading, again, [line] * prose.spare_rows), line)
    spare = line if prose.fill or prose.spare_rows else None
    return Measured(headed(heading, again, rows), spare, prose.spare_rows, float(prose.fill))


def measure_typing_area(area: TypingArea, style: Style, width: float) -> Measured:
    size = style.size("small")

    def lines(count: int) -> Strip:
        height = count * size * _TYPED_LEADING
        return Strip(height, [Input(0, 0, width, height, area.key, "", (), size, multiline=True)])

    above = measure_prose(Prose(area.title, area.paragraphs, area.hint), style, width).chunks
    gap = Strip(size * 0.35)
    if area.hint and not area.title:
        words, end = set_text(style, [(area.hint, style.voice("note", style.em))], 0, 0, width)
        gap = Strip(end + size * 0.1, words)
    *earlier, last = above
    held = chunk(*last.strips, gap, lines(area.lines), repeat=last.repeat)
    return Measured([*earlier, held], lines(1), spring=float(area.fill))


def _paragraph(style: Style, text: Rich, size: float, width: float, spaced: bool) -> list[Strip]:
    above = size * (0.18 + 0.22 * style.air) * spaced
    leading = style.leading + 0.02
    strips = []
    for line in wrap(style, penned(style, text, "plain", size), width):
        baseline = above + baseline_of(line.size, leading)
        strips.append(Strip(above + line.size * leading, line_marks(line, 0, baseline, 0, "left")))
        above = 0
    return strips


def measure_pairs(pairs: Pairs, style: Style, width: float) -> Measured:
    heading, again = section_heading(style, pairs.title, pairs.hint, width)
    size = style.size(pairs.size)

    def row(pair: Pair) -> Strip:
        key = ("pair", pair, size, width, pairs.ruled)
        strip: Strip = style.memo.get(key) or style.memo.keep(key, _pair(style, *key[1:]))
        return strip

    spare = row(Pair("")) if pairs.spare_rows and pairs.ruled else None
    return Measured(headed(heading, again, list(map(row, pairs.pairs))), spare, pairs.spare_rows)


def _pair(style: Style, pair: Pair, size: float, width: float, ruled: bool) -> Strip:
    """A value too long to share its label's line goes under it."""
    padding = size * (0.03 + (0.27 if ruled else 0.08) * style.air)
    label = penned(style, pair.label, "strong", size)
    typed = pair.value if isinstance(pair.value, Typed) else None
    value = penned(style, "" if isinstance(pair.value, Typed) else pair.value, "aside", size)
    marks, y = set_text(style, label, 0, padding, width)
    baseline = padding + baseline_of(size, style.leading)
    if typed:
        left = min(width_of(label) + size * 0.7, width * 0.75)
        pen = style.voice("bold", size)
        field, end = typed_marks(style, typed, pen, left, padding, width - left, "right")
        marks, y = marks + field, max(y, end)
    elif width_of(label) + size * 0.7 + width_of(value) <= width:
        for line in wrap(style, value, width):
            marks += line_marks(line, 0, baseline, width - line.width, "right")
            baseline += size * style.leading
            y = max(y, baseline - baseline_of(size, style.leading))
    else:
        below, y = set_text(style, value, 0, y, width, leading=1.15)
        marks += below
    height = max(y, padding + size * style.leading) + padding
    if ruled:
        marks.append(Rule(0, height, width, 0, 0.5, style.colours.rule))
    return Strip(height, marks)


def measure_tips(tips: Tips, style: Style, width: float) -> Measured:
    heading, again = section_heading(style, tips.title, tips.hint, width)
    size = style.size("small")
    most = max(1, int(width / (size * _LEAST_TIP_EMS)))
    if len(tips.tips) > _MOST_NARROW_TIPS and width < size * _ROOMY_TIP_EMS * len(tips.tips):
        return Measured(headed(heading, again, _run_together(style, tips, size, width)))
    per_row = -(-len(tips.tips) // -(-len(tips.tips) // most)) if tips.tips else 1
    gutter = size * 1.3
    each = (width - gutter * (per_row - 1)) / per_row
    rows = []
    for start in range(0, len(tips.tips), per_row):
        marks: list[Mark] = []
        height = 0.0
        for at, (head, text) in enumerate(tips.tips[start : start + per_row]):
            spans = [
                (f"{head}\n", style.voice("strong", size * 1.04)),
                (text, style.voice("muted", size)),
            ]
            own, end = set_text(style, spans, at * (each + gutter), size * 0.4, each)
            marks, height = marks + own, max(height, end)
        rows.append(Strip(height, marks))
    return Measured(headed(heading, again, rows))


def _run_together(style: Style, tips: Tips, size: float, width: float) -> list[Strip]:
    """As one paragraph, which takes half the height of cramped columns."""
    spans = [
        span
        for head, text in tips.tips
        for span in (Span(f"{head}:", "strong"), Span(f" {text}  ", "muted"))
    ]
    return _paragraph(style, tuple(spans), size, width, True)


def measure_form(form: Form, style: Style, width: float) -> Measured:
    heading, again = section_heading(style, form.title, "", width)
    rows = [
        _fields(style, part, width) for row in form.rows for part in _fitting(style, row, width)
    ]
    return Measured(headed(heading, again, rows))


def _fitting(style: Style, fields: tuple[Field, ...], width: float) -> list[tuple[Field, ...]]:
    """A row of fields, halved until each has room for its longest word."""
    whole = sum(field.width for field in fields)
    em = style.em
    cramped = any(
        width * field.width / whole - em
        < max(narrowest(style, [(field.label, style.voice("aside", em * 0.8))]), em * 4.6)
        for field in fields
    )
    if len(fields) == 1 or not cramped:
        return [fields]
    half = (len(fields) + 1) // 2
    return _fitting(style, fields[:half], width) + _fitting(style, fields[half:], width)


def _fields(style: Style, fields: tuple[Field, ...], width: float) -> Strip:
    em = style.em
    inset = em * 0.4
    whole = sum(field.width for field in fields)
    marks: list[Mark] = []
    frames = []
    x = height = 0.0
    for field in fields:
        own = width * field.width / whole
        label = [(field.label, style.voice("aside", em * 0.8))]
        above, y = set_text(style, label, x + inset, em * 0.2, own - 2 * inset, leading=1.15)
        pen = style.voice("strong", em * 1.03)
        below, end = written(style, field.value, pen, x + inset, y, own - 2 * inset, field.lines)
        marks += above + below
        height = max(height, end, y + field.lines * em * 1.03 * style.leading)
        frames.append((x, own))
        x += own
    height += em * (0.1 + 0.3 * style.air)
    boxes = [Box(left, 0, own, height, None, style.colours.ink) for left, own in frames]
    return Strip(height, [*boxes, *marks])
