"""Grids of figures side by side, each with its tick boxes, and the gauge of a load."""

from travsheet.blocks import Gauge, Grid, Grids, Rich, Tally
from travsheet.pdf.headings import section_heading
from travsheet.pdf.marks import Box, Mark, Measured, Pen, Rule, Strip, Text, headed, moved
from travsheet.pdf.style import Style
from travsheet.pdf.text import baseline_of, penned, set_text
from travsheet.pdf.tick_boxes import tick_boxes

_WHITE = (1, 1, 1)
_LEAST_COLUMN_GAP = 1.8  # in points, between one heading and the next
_BOX_PITCH = 1.22  # as a share of a box's side
_Drawn = tuple[list[Mark], float]  # marks, and the height that they take


def measure_grids(grids: Grids, style: Style, width: float) -> Measured:
    """Two to a row where they fit. The notes go under the shorter of the last two."""
    heading, again = section_heading(style, grids.title, grids.hint, width)
    widest = max([sum(_least_widths(style, grid)) for grid in grids.grids], default=0)
    gutter = min(style.em * (0.9 + 0.9 * style.air), width - 2 * widest)
    beside = gutter >= style.em * 0.6
    each, per_row = ((width - gutter) / 2, 2) if beside else (width, 1)
    rows: list[Strip] = []
    notes = grids.notes
    for start in range(0, len(grids.grids), per_row):
        own = grids.grids[start : start + per_row]
        drawn = [_grid(style, grid, at * (each + gutter), each) for at, grid in enumerate(own)]
        heights = [height for _, height in drawn] + [0.0] * (per_row - len(drawn))
        marks = [mark for own_marks, _ in drawn for mark in own_marks]
        if beside and start + per_row >= len(grids.grids):
            at = 1 if heights[1] <= heights[0] else 0
            while notes:
                note = _note(style, notes[0], each)
                if heights[at] + note.height > max(heights) + style.em * 0.7:
                    break
                marks += moved(note.marks, at * (each + gutter), heights[at])
                heights[at], notes = heights[at] + note.height, notes[1:]
        rows.append(Strip(max(heights), marks))
    rows += [_note(style, text, width) for text in notes]
    return Measured(headed(heading, again, rows))


def _note(style: Style, note: Rich, width: float) -> Strip:
    key = ("grid note", note, width)
    strip: Strip | None = style.memo.get(key)
    if strip is None:
        spans = penned(style, note, "muted", style.size("small"))
        marks, end = set_text(style, spans, 0, style.em * (0.15 + 0.3 * style.air), width)
        strip = Strip(end, marks)
        style.memo.keep(key, strip)
    return strip


def _least_widths(style: Style, grid: Grid) -> list[float]:
    """Of the rows' labels, and of each column."""
    size = style.size("small")
    label, heading = style.voice("strong", size), style.voice("caption", style.em)
    figure = style.voice("bold", size).width("00")
    return [
        max([label.width(row[0]) for row in grid.rows], default=0),
        *[max(heading.width(text), figure) + _LEAST_COLUMN_GAP for text in grid.headings],
    ]


def _grid(style: Style, grid: Grid, x: float, width: float) -> _Drawn:
    key = ("grid", grid, x, width)
    found: _Drawn | None = style.memo.get(key)
    if found:
        return found
    em = style.em
    title = [
        (grid.title, style.voice("bold", em * 1.08)),
        (f"  {grid.note}", style.voice("aside", em * 0.95)),
    ]
    marks, y = set_text(style, title, x, em * (0.2 + 0.35 * style.air), width)
    if grid.rows:
        # Many weapons' figures recur where their tick boxes and notes differ.
        own = ("figures", grid.headings, grid.rows, grid.best, x, y, width)
        figures, y = style.memo.get(own) or style.memo.keep(own, _figures(style, grid, x, y, width))
        marks += figures
    boxes, y = _tallies(style, grid.tallies, x, y, width)
    marks += boxes
    for remark in grid.remarks:
        spans = penned(style, remark, "note", em)
        words, y = set_text(style, spans, x, y + em * 0.2, width, leading=1.15)
        marks += words
    style.memo.keep(key, (marks, y))
    return marks, y


def _figures(style: Style, grid: Grid, x: float, y: float, width: float) -> _Drawn:
    size, colours = style.size("small"), style.colours
    least = _least_widths(style, grid)
    even = (width - least[0] - size * 0.5) / len(grid.headings)
    if even >= max(least[1:]):
        widths = [least[0] + size * 0.5, *[even] * len(grid.headings)]
    else:
        widths = [own + (width - sum(least)) / len(least) for own in least]
    lefts = [x + sum(widths[:at]) for at in range(len(widths))]

    def centred(text: str, at: int, baseline: float, pen: Pen) -> Text:
        return Text(lefts[at] + (widths[at] - pen.width(text)) / 2, baseline, text, pen)

    pen = style.voice("caption", style.em)
    y += pen.size * (1.05 + 0.25 * style.air)
    words: list[Mark] = [centred(text, at, y, pen) for at, text in enumerate(grid.headings, 1)]
    y += pen.size * 0.45
    shading: list[Mark] = []
    rules: list[Mark] = [Rule(x, y, width, 0, 0.7, colours.ink)]
    padding = size * (0.03 + 0.16 * style.air)
    height = size * style.leading + 2 * padding
    bold, plain = style.voice("bold", size), style.voice("plain", size)
    for label, *cells in grid.rows:
        baseline = y + padding + baseline_of(size, style.leading)
        words.append(Text(x, baseline, label, style.voice("strong", size)))
        for at, cell in enumerate(cells, 1):
            best = cell in grid.best
            words.append(centred(cell, at, baseline, bold if best else plain))
            if best and colours.shade != _WHITE:
                last = shading[-1] if shading and at > 1 and cells[at - 2] in grid.best else None
                if isinstance(last, Box):
                    shading[-1] = last._replace(width=last.width + widths[at])
                else:
                    shading.append(Box(lefts[at], y, widths[at], height, colours.shade))
        y += height
        rules.append(Rule(x, y, width, 0, 0.5, colours.rule))
    return shading + rules + words, y


def _tallies(style: Style, tallies: tuple[Tally, ...], x: float, y: float, width: float) -> _Drawn:
    """One after another, on as many lines as they take."""
    em = style.em
    label, note = style.voice("strong", em * 0.82), style.voice("note", em)
    side = max(em * 0.66, 5.2)
    line = side * _BOX_PITCH + em * 0.12
    marks: list[Mark] = []
    left = width  # so that the first starts a line
    for tally in tallies:
        total, crossed = tally.boxes.total, tally.boxes.crossed
        lead = label.width(tally.label) + em * 0.45
        fives = [min(5, total - start) for start in range(0, total, 5)]
        span = sum([side * (_BOX_PITCH * five + 0.4) for five in fives])
        if left + lead + span > width + side * 0.6:
            left, y = 0, y + line + em * (0.1 + 0.25 * style.air)
        marks.append(Text(x + left, y - side * 0.17, tally.label, label))
        left = indent = left + lead
        for at, five in enumerate(fives):
            if left + side * _BOX_PITCH * five > width + side * 0.22 and left > indent:
                left, y = indent, y + line
            place = x + left, y - side * 1.08
            marks += tick_boxes(style, five, *place, side, 5, crossed - 5 * at, tally.boxes.key)[0]
            left += side * (_BOX_PITCH * five + 0.4)
        if tally.note:
            if left + note.width(tally.note) > width:
                left, y = 0, y + note.size * 1.25
            marks.append(Text(x + left, y - side * 0.17, tally.note, note))
            left += note.width(tally.note)
        left += em * 0.7
    return marks, y + em * 0.15 * bool(tallies)


def measure_gauge(gauge: Gauge, style: Style, width: float) -> Measured:
    """The bands are drawn of equal width, whatever their limits."""
    em, colours = style.em, style.colours
    figure = style.voice("bold", em)
    length = width - max(figure.width(gauge.text), em * 2.6) - em * 0.7
    top, depth = em * 0.2, em * 0.55
    each = length / len(gauge.bands)
    filled = floor = 0.0
    marks: list[Mark] = []
    bottom = 0.0
    for at, (limit, caption) in enumerate(gauge.bands):
        if gauge.value > floor:
            filled += each * (
                min(1, (gauge.value - floor) / (limit - floor)) if limit > floor else 1
            )
        floor = limit
        if at:
            marks.append(Rule(at * each, top - 1.5, 0, depth + 3, 0.7, colours.ink))
        spans = [(caption, style.voice("note", em * 0.92))]
        words, end = set_text(style, spans, at * each, top + depth + 2, each, "centre", 1.12)
        marks, bottom = marks + words, max(bottom, end)
    marks.insert(0, Box(0, top, length, depth, None, colours.ink))
    if filled:
        marks.insert(0, Box(0, top, filled, depth, colours.muted))
    marks.append(Text(width - figure.width(gauge.text), top + depth + 0.5, gauge.text, figure))
    return Measured(headed((), (), [Strip(bottom, marks)]))
