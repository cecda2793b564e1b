"""A group in an encounter: a title, a row of framed facts, and each member's boxes and figures."""

from collections.abc import Sequence

from travsheet.blocks import Combatant, EncounterTable, Fact, GearFigures, Rich, Tally
from travsheet.pdf.marks import Box, Chunk, Mark, Measured, Rule, Strip, Text, chunk, moved
from travsheet.pdf.style import Style
from travsheet.pdf.text import baseline_of, longest_word, penned, set_text, to_one_line, width_of
from travsheet.pdf.tick_boxes import tick_boxes

_LEADING = 1.17
_BADGE_EMS, _TALLY_LABEL_EMS, _GEAR_EMS, _LEAST_TEXT_EMS = 2.3, 2.4, 10.8, 12
_BOX_EMS, _SMALL_BOX_EMS = 0.6, 0.52
_FEWEST_BOXES, _MOST_BOXES = 12, 15  # that a row of a tally has room for
_FIGURE_EMS, _LABEL_EMS, _FACT_EMS = 2.8, 5.4, 9.5
_FACT_LETTERS = 30  # a fact is as wide as so many letters and those of its note
_RUN = 5  # boxes stand in runs of so many, to be counted at a glance
_PITCH = 1.22  # as `tick_boxes` sets them
_WHITE = (1, 1, 1)


def measure_encounter_table(table: EncounterTable, style: Style, width: float) -> Measured:
    columns = _Columns(table, style, width)
    header = columns.header()
    again = (_title(style, table.title, "continued", width), header)
    first, *rest = [columns.entry(entry) for entry in table.entries]
    head = (_title(style, table.title, table.aside, width), *_facts(style, table.facts, width))
    return Measured([chunk(*head, header, first), *[Chunk((s,), s.height, again) for s in rest]])


def _title(style: Style, title: str, aside: str, width: float) -> Strip:
    """The aside is at the right, or under the title if it must be."""
    em = style.em
    pen = style.pen("bold", min(em, 10.5) * 1.5, style.colours.ink)
    said = [(aside, style.pen("italic", em * 0.92, style.colours.muted))]
    marks, y = set_text(style, to_one_line(style, title, pen, width, 0.7), 0, 0, width, leading=1.1)
    if width_of([(title, pen)]) + 2 * em + width_of(said) <= width:
        top = baseline_of(pen.size, 1.1) - baseline_of(said[0][1].size, _LEADING)
        marks += set_text(style, said, 0, top, width, "right", _LEADING)[0]
    else:
        below, y = set_text(style, said, 0, y, width, leading=_LEADING)
        marks += below
    return Strip(y + em * 0.1, marks)


def _facts(style: Style, facts: Sequence[Fact], width: float) -> list[Strip]:
    em, gap, inset = style.em, style.em * 0.5, style.em * 0.6
    across = len(facts) if len(facts) * _FACT_EMS * em <= width else 2
    top = em * 0.3
    strips = []
    for start in range(0, len(facts), across or 1):
        row = facts[start : start + across]
        shares = [_FACT_LETTERS + min(len(fact.note), 2 * _FACT_LETTERS) for fact in row]
        widths = [(width + gap) * share / sum(shares) - gap for share in shares]
        lefts = [sum(widths[:at]) + at * gap for at in range(len(row))]
        marks: list[Mark] = []
        bottom = 0.0
        for fact, x, each in zip(row, lefts, widths, strict=True):
            y, room = top + em * (0.2 + 0.15 * style.air), each - 2 * inset
            for spans in (
                [(fact.label, style.voice("label", em))],
                to_one_line(style, fact.value, style.voice("bold", em * 1.05), room, 0.8),
                [(fact.note, style.voice("caption", em))],
            ):
                own, y = set_text(style, spans, x + inset, y, room, leading=_LEADING)
                marks += own
            bottom = max(bottom, y + em * (0.15 + 0.15 * style.air))
        ink, corner = style.colours.ink, style.layout.corner
        for x, each in zip(lefts, widths, strict=True):
            marks.append(Box(x, top, each, bottom - top, None, ink, 0.7, corner))
        strips.append(Strip(bottom, marks))
    return strips


def _offset(box: int, side: float) -> float:
    """How far along its row a box stands."""
    return side * (box * _PITCH + box // _RUN * 0.4)


class _Columns:
    """Where an entry's parts stand. On a narrow page its gear and figures go under the rest."""

    def __init__(self, table: EncounterTable, style: Style, width: float) -> None:
        self._table, self._style, self._width = table, style, width
        em = self._em = max(min(style.em, 9.2), style.size("small"))
        rows = [row for entry in table.entries for gear in entry.gear for row in gear.rows]
        cells = {cell for _, cells in rows for cell in cells}
        widest = max(
            [width_of(penned(style, cell, "bold", em * 1.08)) for cell in cells], default=0
        )
        headings = [(heading, style.voice("caption", em)) for heading in table.headings]
        wanted = max(em * _FIGURE_EMS, widest + em * 0.6, longest_word(headings) + 1.5)
        self._cell = min(wanted, width * 0.55 / max(self._count, 1))
        boxes = [tally.boxes.total for entry in table.entries for tally in entry.tallies]
        most = min(max([_FEWEST_BOXES, *boxes]), _MOST_BOXES)
        wounds = em * (_TALLY_LABEL_EMS + 0.5) + _offset(most, em * _BOX_EMS)
        labels = [width_of([(label, style.voice("aside", em))]) for label, _ in rows if label]
        self._label = min(max(labels) + em * 0.5, em * _LABEL_EMS) if labels else 0
        self._cells_x = width - self._cell * self._count
        self._text_x = em * _BADGE_EMS
        label_x = self._cells_x - self._label
        beside = label_x - em * _GEAR_EMS - wounds
        self._stacked = beside - self._text_x < em * _LEAST_TEXT_EMS
        if self._stacked:
            self._wounds_x = width - min(wounds, width * 0.45)
            self._gear_x, self._wounds_end = self._text_x, width
        else:
            self._wounds_x = beside
            self._gear_x = self._wounds_end = label_x - em * _GEAR_EMS
        self._gear_width = label_x - self._gear_x - em * 0.3

    @property
    def _count(self) -> int:
        return len(self._table.headings)

    def header(self) -> Strip:
        style, table, em = self._style, self._table, self._em
        label, caption = style.voice("label", em), style.voice("caption", em)
        top = em * (0.25 + 0.35 * style.air)
        hint = [(table.hint, style.voice("note", em))]
        marks, y = set_text(style, hint, 0, top, self._width, "right", _LEADING)
        texts = [
            ([(heading, caption)], self._cells_x + at * self._cell, self._cell, "centre")
            for at, heading in enumerate(table.headings)
        ]
        places = list(zip(table.labels, (self._wounds_x, self._gear_x), strict=True))
        texts += [([(t, label)], x, self._gear_width, "left") for t, x in places[self._stacked :]]
        set_out = [
            set_text(style, spans, x, 0, room, align, 1.08) for spans, x, room, align in texts
        ]
        bottom = y + max([height for _, height in set_out])
        for own, height in set_out:
            marks += moved(own, 0, bottom - height)
        bottom += em * 0.2
        return Strip(bottom, [*marks, Rule(0, bottom, self._width, 0, 0.7, style.colours.ink)])

    def entry(self, entry: Combatant) -> Strip:
        style, em = self._style, self._em
        padding = em * (0.2 + 0.25 * style.air)
        marks, text_end = self._lines(entry.lines, self._text_x, padding, self._wounds_x - em * 0.6)
        boxes, end = self._tallies(
            entry.tallies, self._wounds_x, padding, self._wounds_end, _BOX_EMS
        )
        right = self._wounds_end - (2 if self._stacked else em * 0.6)
        under, end = self._lines(entry.under_tallies, self._wounds_x, end, right)
        marks += boxes + under + self._badge(entry, padding)
        end = max(end, text_end, padding + em * 1.7)
        y = top = end + em * 0.25 if self._stacked else padding
        for gear in entry.gear:
            own, y = self._gear(gear, y + em * 0.3 * (y > top))
            marks += own
        more, foot = self._lines(entry.notes, self._text_x, max(end, y), self._width)
        if entry.notes and y > end and not self._stacked:  # short ones fit beside the gear
            beside, own_foot = self._lines(entry.notes, self._text_x, end, right)
            if own_foot < foot:
                more, foot = beside, max(own_foot, y)
        height = foot + padding
        shade = style.colours.shade
        if shade != _WHITE and entry.gear:
            start = top if self._stacked else 0.6
            stop = y if entry.notes else height
            for at in self._table.shaded:
                x = self._cells_x + at * self._cell
                marks.insert(0, Box(x + 0.3, start, self._cell - 0.6, stop - start, shade))
        rule = Rule(0, height, self._width, 0, 0.5, style.colours.rule)
        return Strip(height, [*marks, *more, rule])

    def _badge(self, entry: Combatant, top: float) -> list[Mark]:
        style, side = self._style, self._em * 1.65
        ink = style.colours.ink
        pen = style.pen("bold", self._em * 0.92, _WHITE if entry.marked else ink)
        length = max(side, pen.width(entry.number) + 3)
        ring = Box(0.4, top, length, side, ink if entry.marked else None, ink, 0.7, side / 2)
        x = 0.4 + (length - pen.width(entry.number)) / 2
        return [ring, Text(x, top + side / 2 + pen.size * 0.33, entry.number, pen)]

    def _lines(
        self, lines: Sequence[Rich], x: float, y: float, right: float
    ) -> tuple[list[Mark], float]:
        marks: list[Mark] = []
        for line in lines:
            spans = penned(self._style, line, "plain", self._em)
            own, y = set_text(self._style, spans, x, y, right - x, leading=_LEADING)
            marks += own
        return marks, y

    def _tallies(
        self, tallies: Sequence[Tally], x: float, y: float, right: float, side_ems: float
    ) -> tuple[list[Mark], float]:
        style, em = self._style, self._em
        pen = style.voice("label", em)
        indent = max([width_of([(tally.label, pen)]) for tally in tallies], default=0)
        left = x + indent + em * 0.3 * bool(indent)
        side = em * side_ems
        pitch, run = side * _PITCH, _offset(_RUN, side)
        marks: list[Mark] = []
        for tally in tallies:
            baseline = y + baseline_of(em, _LEADING)
            if tally.label:
                marks.append(Text(x, baseline, tally.label.upper(), pen))
            total, crossed = tally.boxes.total, tally.boxes.crossed
            fits = _offset(total - 1, side) + side <= right - left
            runs = total if fits else max(int((right - left + side * 0.6) / run), 1)
            for start in range(0, total, _RUN):
                row, at = divmod(start // _RUN, runs)
                place = left + at * run, baseline - side + 0.3 + row * pitch
                count = min(total - start, _RUN)
                marks += tick_boxes(style, count, *place, side, _RUN, crossed - start)[0]
            y += em * _LEADING + max(total - 1, 0) // _RUN // (runs or 1) * pitch
        return marks, y

    def _gear(self, gear: GearFigures, top: float) -> tuple[list[Mark], float]:
        style, em, x = self._style, self._em, self._gear_x
        right = x + self._gear_width if gear.rows else self._width
        marks, y = self._lines([gear.name], x, top, right)
        boxes, y = self._tallies(gear.tallies, x, y, right, _SMALL_BOX_EMS)
        note, y = self._lines([gear.note], x, y, right)
        marks += boxes + note
        row_y = top
        for label, cells in gear.rows:
            pen, label_x = style.voice("aside", em), self._cells_x - self._label
            said = to_one_line(style, label, pen, self._label - 2, 0.8) if label else []
            drop = baseline_of(em * 1.08, _LEADING) - baseline_of(pen.size, _LEADING)
            own, end = set_text(
                style, said, label_x, row_y + drop, self._label - 2, "right", _LEADING
            )
            marks += own
            for at, cell in enumerate(cells):
                spans = penned(style, cell, "bold", em * 1.08)
                cell_x = self._cells_x + at * self._cell
                own, bottom = set_text(style, spans, cell_x, row_y, self._cell, "centre", _LEADING)
                marks, end = marks + own, max(end, bottom)
            row_y = end
        return marks, max(y, row_y)
