"""Tables. Most cells and many rows recur, so each is measured once for its grid."""

from itertools import takewhile
from operator import not_
from typing import NamedTuple

from travsheet.blocks import Boxes, Cell, Column, Dice, Group, Image, Size, Table, Typed
from travsheet.blocks.shapes import Icon
from travsheet.pdf.headings import section_heading
from travsheet.pdf.icons import small_picture
from travsheet.pdf.inputs import typed_marks
from travsheet.pdf.marks import Box, Chunk, Die, Mark, Measured, Rule, Strip, chunk
from travsheet.pdf.style import BoundedCache, Style
from travsheet.pdf.text import (
    baseline_of,
    line_marks,
    narrowest,
    penned,
    set_text,
    width_of,
    wrap,
)
from travsheet.pdf.tick_boxes import tick_boxes

_LABEL_EMS = (5.8, 7.2)  # the least and the most that a group's label takes beside its rows
_MOST_ROWS_KEPT_TOGETHER = 9
_MOST_KEPT_TOGETHER = 0.17  # of a page
_MOST_SQUEEZE = 0.55
_DIE_EMS = 1.14
_WHITE = (1, 1, 1)


class _Shape(NamedTuple):
    columns: tuple[Column, ...]
    size: Size
    ruled: bool
    labelled: bool
    width: float


class _Grid:
    """Where a table's columns stand, at one width."""

    def __init__(self, style: Style, shape: _Shape) -> None:
        self.style, self.shape = style, shape
        em = self.em = style.size(shape.size)
        self.inset = em * 0.22  # keeps neighbouring cells apart
        wanted = [max(c.width * em, self._heading_width(c)) for c in shape.columns]
        least, most = (ems * em for ems in _LABEL_EMS)
        spare = shape.width - sum(wanted)
        beside = shape.labelled and spare >= least
        self.label_width = min(least + (spare - least) / 12, most) if beside else 0
        self.widths = self._share_out(wanted, shape.width - self.label_width)
        self.lefts = [self.label_width + sum(self.widths[:at]) for at in range(len(wanted))]
        sizes = [style.voice(column.voice, em).size for column in shape.columns]
        self.line = max(em, *sizes)
        padding = {"body": 0.3, "large": 0.5}.get(shape.size, 0.17) if shape.ruled else 0.1
        self.padding = em * (0.03 + padding * style.air)
        self.baseline = self.padding + baseline_of(self.line, style.leading)
        self.height = self.line * style.leading + 2 * self.padding
        self.cells = [BoundedCache() for _ in shape.columns]
        self.rows = BoundedCache()
        self.header = self._header()
        self.spare = self.row(("",) * len(shape.columns))
        gap = em * (0.12 + 0.22 * style.air) * (not shape.ruled)
        self.opening = Strip(gap)
        rule = Rule(0, gap, shape.width, 0, min(0.7, style.layout.rule), style.colours.ink)
        self.divider = Strip(gap, [rule])

    def _heading_width(self, column: Column) -> float:
        spans = penned(self.style, column.heading, "label", self.em)
        return narrowest(self.style, spans) + 2 * self.inset if column.heading else 0

    def _share_out(self, wanted: list[float], width: float) -> list[float]:
        """Spare width goes to the columns that grow, and a lack of it comes out of them first."""
        columns = self.shape.columns
        spare = width - sum(wanted)
        if spare >= 0:
            shares = [column.grow for column in columns]
        else:
            shares = [
                max(0, own - max(own * _MOST_SQUEEZE, self._heading_width(column)))
                * bool(column.grow)
                for own, column in zip(wanted, columns, strict=True)
            ]
            spare = max(spare, -sum(shares))
        whole = sum(shares) or 1
        widths = [own + spare * share / whole for own, share in zip(wanted, shares, strict=True)]
        squeeze = min(1, width / sum(widths))
        return [own * squeeze for own in widths]

    def _inside(self, at: int) -> tuple[float, float]:
        """Where a column's text may stand. The outer ones reach the table's edges."""
        before = self.inset if at or self.shape.columns[at].shaded else 0
        after = self.inset if at < len(self.widths) - 1 else 0
        return self.lefts[at] + before, max(self.widths[at] - before - after, 1)

    def _header(self) -> tuple[Strip, ...]:
        style, columns = self.style, self.shape.columns
        if not any(column.heading for column in columns):
            return ()
        spans = [penned(style, column.heading, "label", self.em) for column in columns]
        places = [self._inside(at) for at in range(len(columns))]
        heights = [
            set_text(style, own, 0, 0, width, leading=1.15)[1]
            for own, (_, width) in zip(spans, places, strict=True)
        ]
        bottom = max(heights) + self.em * (0.15 + 0.3 * style.air)
        marks: list[Mark] = []
        for column, own, (x, width), height in zip(columns, spans, places, heights, strict=True):
            marks += set_text(style, own, x, bottom - height, width, column.align, 1.15)[0]
        bottom += self.em * 0.25
        if not any(column.shaded for column in columns):
            marks.append(Rule(0, bottom, self.shape.width, 0, 0.7, style.colours.ink))
        return (Strip(bottom, marks),)

    def row(self, cells: tuple[Cell, ...]) -> Strip:
        strip: Strip | None = self.rows.get(cells)
        if strip is not None:
            return strip
        marks: list[Mark] = []
        height = self.height
        for at, cell in enumerate(cells):
            if cell and self.style.narrow and (back := self._empty_before(at, cells)):
                own, bottom = self._cell(at, cell, back=back)
                marks += own
                height = max(height, bottom)
            elif cell:
                known = self.cells[at]
                own, bottom = known.get(cell) or known.keep(cell, self._cell(at, cell))
                if bottom > self.height + 1 and (room := self._empty_after(at, cells)):
                    own, bottom = self._cell(at, cell, room)
                marks += own
                height = max(height, bottom)
        strip = Strip(height, self._ground(height) + marks)
        self.rows.keep(cells, strip)
        return strip

    def _empty_after(self, at: int, cells: tuple[Cell, ...]) -> float:
        """The width that text may run on over. In a ruled table, it is left for a pencil."""
        if self.shape.ruled or self.shape.columns[at].align != "left":
            return 0
        empty = len(list(takewhile(not_, cells[at + 1 :])))
        return sum(self.widths[at + 1 : at + 1 + empty])

    def _empty_before(self, at: int, cells: tuple[Cell, ...]) -> float:
        """The width that text starts further left by, on a narrow page."""
        first = at - self.shape.columns[at].reaches_back
        return sum(self.widths[first:at]) if not any(cells[first:at]) else 0

    def _ground(self, height: float) -> list[Mark]:
        """The shading and the rule of a row."""
        colours, shape = self.style.colours, self.shape
        marks: list[Mark] = []
        shaded = [at for at, column in enumerate(shape.columns) if column.shaded]
        for at in shaded if colours.shade != _WHITE else ():
            if marks and isinstance(last := marks[-1], Box) and at - 1 in shaded:
                marks[-1] = last._replace(width=last.width + self.widths[at])
            else:
                marks.append(Box(self.lefts[at], 0.6, self.widths[at], height - 0.6, colours.shade))
        if shape.ruled:
            left = self.label_width
            marks.append(Rule(left, height, shape.width - left, 0, 0.5, colours.rule))
        return marks

    def _cell(
        self, at: int, cell: Cell, room: float = 0, back: float = 0
    ) -> tuple[list[Mark], float]:
        """A cell's marks, and the height that it needs."""
        style, column = self.style, self.shape.columns[at]
        x, width = self._inside(at)
        x, width = x - back, width + room + back
        if isinstance(cell, Icon | Image):
            side = width / 1.25 if isinstance(cell, Image) else width
            shown, wide = small_picture(style, cell, x, self.padding, side)
            return shown, (side + 2 * self.padding) * bool(wide)
        if isinstance(cell, Dice):
            return self._dice(cell.faces, x, width)
        if isinstance(cell, Typed):
            pen = style.voice(column.voice, self.em)
            field, end = typed_marks(style, cell, pen, x, self.padding, width, column.align)
            return field, end + self.padding
        if isinstance(cell, Boxes):
            side = self.em * 0.72
            per_row = max(1, int((width + side * 0.22) / (side * 1.22)))
            boxes, end = tick_boxes(
                style,
                cell.total,
                x,
                self.baseline - side * 0.95,
                side,
                per_row,
                cell.crossed,
                cell.key,
            )
            return boxes, end + self.padding
        marks: list[Mark] = []
        y = self.padding
        if column.align == "centre" and isinstance(cell, str) and cell.isdigit():
            x, width = self.lefts[at], self.widths[at]  # a squeezed figure is not to be broken
        best = not isinstance(cell, str) and cell[0].voice == "best"
        for line in wrap(style, penned(style, cell, column.voice, self.em), width):
            size = line.size if y > self.padding else max(line.size, self.line)
            baseline = y + baseline_of(size, style.leading)
            own = line_marks(line, x, baseline, width - line.width, column.align)
            if best and own:
                marks.append(self._pill(own[0].x + line.width / 2, baseline, line.width, width))
            marks += own
            y += size * style.leading
        return marks, y + self.padding

    def _pill(self, centre: float, baseline: float, text_width: float, room: float) -> Box:
        em, colours = self.em, self.style.colours
        width = min(max(em * 2.2, text_width + em * 0.7), room + self.inset)
        red, green, blue = (max(0, level - 0.06) for level in colours.shade)
        fill, stroke = (
            ((red, green, blue), None) if colours.shade != _WHITE else (None, colours.rule)
        )
        return Box(
            centre - width / 2, baseline - em * 0.9, width, em * 1.16, fill, stroke, 0.5, 2.5
        )

    def _dice(self, faces: tuple[int, ...], x: float, width: float) -> tuple[list[Mark], float]:
        side = min(self.em * _DIE_EMS, self.height - 1.2)
        side = max(min(side, (width + self.inset) / len(faces) / 1.14), side * 0.75)
        pitch = side * 1.14
        per_row = max(1, int((width + self.inset + 0.01) / pitch))
        top, ink = (self.height - side) / 2, self.style.colours.ink
        marks: list[Mark] = [
            Die(x + at % per_row * pitch, top + at // per_row * pitch, side, face, ink)
            for at, face in enumerate(faces)
        ]
        return marks, self.height + (len(faces) - 1) // per_row * pitch

    def label(self, label: str, sublabel: str) -> tuple[Strip, float]:
        """A group's label, and the least height that its rows must then come to."""
        key = ("label", label, sublabel)
        found: tuple[Strip, float] = self.rows.get(key) or self.rows.keep(
            key, self._label(*key[1:])
        )
        return found

    def _label(self, label: str, sublabel: str) -> tuple[Strip, float]:
        style, em = self.style, self.em
        bold, aside = style.voice("bold", em * 1.15), style.voice("aside", em)
        top = self.baseline - baseline_of(bold.size, style.leading)
        if not self.label_width:
            spans = [(label, bold), (f"   {sublabel}" * bool(sublabel), aside)]
            marks, end = set_text(style, spans, 0, max(top, 0), self.shape.width)
            return Strip(end, marks), 0
        room = self.label_width - em * 0.5
        if width_of([(label, bold)]) > room:
            bold = style.voice("bold", em)
        marks, end = set_text(style, [(label, bold)], 0, top, room)
        below, end = set_text(style, [(sublabel, aside)], 0, end, room)
        return Strip(0, marks + below), end


def measure_table(table: Table, style: Style, width: float) -> Measured:
    labelled = any(group.label for group in table.groups)
    shape = _Shape(table.columns, table.size, table.ruled, labelled, width)
    grid: _Grid = style.memo.get(shape) or style.memo.keep(shape, _Grid(style, shape))
    heading, again = section_heading(style, table.title, table.hint, width)
    again += grid.header
    lead = heading + grid.header
    chunks: list[Chunk] = []
    for at, group in enumerate(table.groups):
        rows = [grid.row(cells) for cells in group.rows]
        closing = (grid.divider,) if at < len(table.groups) - 1 else ()
        if len(table.groups) > 1 or table.title:
            lead += (grid.opening,)
        chunks += _group_chunks(grid, group, rows, lead, closing, again if chunks else (), again)
        lead = ()
    spare = grid.spare if table.ruled and (table.spare_rows or table.fill) else None
    return Measured(chunks or [chunk(*lead)], spare, table.spare_rows, float(table.fill))


def _group_chunks(
    grid: _Grid,
    group: Group,
    rows: list[Strip],
    lead: tuple[Strip, ...],
    closing: tuple[Strip, ...],
    before_first: tuple[Strip, ...],
    again: tuple[Strip, ...],
) -> list[Chunk]:
    """A short labelled group stays whole. Any other may break, and says so again."""
    held = 1
    if group.label:
        label, least = grid.label(group.label, group.sublabel)
        lead += (label,)
        height = 0.0
        held = 0
        while held < len(rows) and (height < least or held < 2):
            height += rows[held].height
            held += 1
        if height < least:
            closing = (Strip(least - height), *closing)
        short = sum([row.height for row in rows]) <= grid.style.height * _MOST_KEPT_TOGETHER
        if short and len(rows) <= _MOST_ROWS_KEPT_TOGETHER:
            held = len(rows)
        again += (grid.opening, grid.label(group.label, "")[0])
    if held >= len(rows):
        return [chunk(*lead, *rows, *closing, repeat=before_first)]
    return [
        chunk(*lead, *rows[:held], repeat=before_first),
        *[Chunk((row,), row.height, again) for row in rows[held:-1]],
        chunk(rows[-1], *closing, repeat=again),
    ]
