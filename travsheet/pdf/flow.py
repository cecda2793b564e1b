"""Placing a part's sections on pages. The result is plain data: which strip stands where."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from travsheet.blocks import Banner, Footer, Part
from travsheet.pdf.headings import measure_footer
from travsheet.pdf.marks import Chunk, Measured, Strip, chunk
from travsheet.pdf.measure import measure
from travsheet.pdf.prose import pencil_line
from travsheet.pdf.rows import MeasuredColumn, MeasuredRow, measured_rows
from travsheet.pdf.splitting import split
from travsheet.pdf.style import Style

_WORTH_TIGHTENING = 0.6  # of a page: no tighter setting wins back more
_TRIES_FOR_NOTES = 1  # the smallest type is too high a price for a few ruled lines
_SHORT = 0.27  # of a page
_LOW = 0.4  # of a page: a section that would break with only this much left may start the next
_LEAST_TAIL_EMS = 7
_GAPS_BETWEEN_PARTS = 2.2
_SLACK = 0.01
_SPARE = (Strip(0),)  # as a chunk's `repeat`: a row for the pencil, dropped at a page's edge


class Placed(NamedTuple):
    x: float
    y: float  # down from the top of the paper
    width: float
    strip: Strip


class PlacedPage(NamedTuple):
    strips: list[Placed]
    footer_y: float
    starts: list[Part]  # those that begin on it


class _Spring(NamedTuple):
    """A section that stretches into the height that its page has left over."""

    at: int  # how many strips stand before it
    y: float
    column: MeasuredColumn
    section: Measured


def place(part: Part, style: Style) -> list[PlacedPage]:
    """On as few pages as it can be, and within that as roomily as leaves space for notes."""
    rows = measured_rows(part, style)
    best = _Flow(part.footer, style, spares=True).add(part, rows)
    spills = len(best.pages) > 1 and best.spill < _WORTH_TIGHTENING + best.spared
    for tried, flow in enumerate(_tighter_flows(part, style, rows) if spills or best.short else ()):
        keeps_more = best.short and not flow.short and len(flow.pages) == len(best.pages)
        if keeps_more or len(flow.pages) < len(best.pages):
            best, spills = flow, False
        if not (spills or (best.short and tried < _TRIES_FOR_NOTES)):
            break
    return (best if len(best.pages) == 1 else _tidiest(part, best)).finished()


def _tidiest(part: Part, flow: "_Flow") -> "_Flow":
    """With the fewest rows broken by a page's end. Columns are worth a tighter setting for that."""
    settings = [(flow.style, spares, flow.rows) for spares in (True, False)]
    if flow.breaks and any(len(row) > 1 for row in flow.rows) and (tighter := flow.style.tighter):
        settings.append((tighter, False, measured_rows(part, tighter)))
    others = [
        _Flow(part.footer, style, spares, unbroken=True).add(part, rows)
        for style, spares, rows in settings
    ]
    return min(flow, *others, key=lambda one: (len(one.pages), one.short, one.breaks))


def place_run_on(parts: Sequence[Part], footer: Footer, style: Style) -> list[PlacedPage]:
    """Each part starts under the last, if there is room for more than its head."""
    flow = _Flow(footer, style, spares=False)
    for part in parts:
        flow.add(part, measured_rows(part, style))
    return flow.finished()


def _tighter_flows(part: Part, style: Style | None, rows: list[MeasuredRow]) -> Iterator["_Flow"]:
    while style:
        yield _Flow(part.footer, style, spares=False).add(part, rows)
        if style := style.tighter:
            rows = measured_rows(part, style)


class _Flow:
    """One attempt: rows go down the page, and columns carry over side by side."""

    def __init__(self, footer: Footer, style: Style, spares: bool, unbroken: bool = False) -> None:
        self.style, self._spares, self._unbroken = style, spares, unbroken
        self._footer = measure_footer(footer, style)
        self._footer_y = style.margin + style.height - self._footer.height
        self._bottom = self._footer_y - style.em * 0.6
        self.pages: list[list[Placed]] = [[]]
        self._starts: list[tuple[int, Part]] = []
        self._top = self._y = style.margin
        self._springs: list[_Spring] = []
        self.rows: list[MeasuredRow] = []  # of the last part
        self._notes: MeasuredColumn | None = None  # its empty lines, if it ends with them
        self.spared = 0.0  # the share of a page that went on spare rows
        self.breaks = 0  # rows that a page ends in the middle of
        self.short = False  # of room for an optional section

    @property
    def spill(self) -> float:
        return (self._y - self._top) / self.style.height

    def add(self, part: Part, rows: list[MeasuredRow]) -> "_Flow":
        if self._starts:
            self._y += self.style.gap * (_GAPS_BETWEEN_PARTS - 1) + self.style.em
            if self._bottom - self._y < min(self._head_height(rows), self.style.height / 2):
                self._turn_page(None)
        self._starts.append((len(self.pages) - 1, part))
        self.rows = rows
        self._notes = next((row[0] for row in rows[-1:] if _is_notes(row)), None)
        for columns in rows:
            self._add_row(columns, part.continued)
        return self

    def _head_height(self, rows: list[MeasuredRow]) -> float:
        """As far as the second place at which a section may break."""
        height = 0.0
        for columns in rows:
            queues = [queue for column in columns if (queue := self._queue(column))]
            height += max(
                [self.style.gap + sum([c.height for c in islice(q, 2)]) for q in queues], default=0
            )
            if any(len(queue) > 1 for queue in queues):
                break
        return height

    def _is_better_overleaf(self, queues: list[deque[Chunk]], y: float) -> bool:
        """Whether a row would break low on this page, and be whole on the next."""
        room, page = self._bottom - y, self.style.height
        height = max([sum([c.height for c in q if c.repeat is not _SPARE]) for q in queues])
        return room < page * _LOW and room < height < page * (1 - _LOW / 2)

    def _add_row(self, columns: MeasuredRow, continued: Banner) -> None:
        queues = [self._queue(column) for column in columns]
        if not any(queues):
            return
        y = self._y + self.style.gap * (self._y > self._top)
        if any(queue and y + queue[0].height > self._bottom + _SLACK for queue in queues):
            if all(section.optional for column in columns for section in column.sections):
                self.short = self.short or any(c.sections[-1].spare for c in columns)
                return
            whole_page = self._bottom - self.style.margin
            if self._y > self._top and (len(queues) > 1 or queues[0][0].height < whole_page):
                self._rule_the_rest()
                y = self._turn_page(continued)
        elif self._unbroken and self._is_better_overleaf(queues, y):
            self._rule_the_rest()
            y = self._turn_page(continued)
        while True:
            ends = [self._pour(q, c, y) for q, c in zip(queues, columns, strict=True)]
            if not any(queues):
                break
            self.breaks += 1
            y = self._turn_page(continued)
        self._y = max(ends)
        for column, end in zip(columns, ends, strict=True):
            last = column.sections[-1]
            if len(columns) == 1 and last.spring:
                self._springs.append(_Spring(len(self.pages[-1]), end, column, last))
            elif end > y and (line := last.spare or self._pencil_line(column, end)):
                self.pages[-1] += _ruled(line, column, end, self._y + line.height * 0.2)

    def _pencil_line(self, column: MeasuredColumn, end: float) -> Strip | None:
        """A small page has little room for notes, so a column that ends well short is ruled."""
        line = pencil_line(self.style, column.width)
        short = self._y - end >= line.height * 2
        return line if short and self.style.narrow and self._notes else None

    def _rule_the_rest(self) -> None:
        """A page that ends early has lines for notes too, if its part has them."""
        if notes := self._notes:
            y, [section] = self._y + self.style.gap, notes.sections
            if y + section.chunks[0].height <= self._bottom:
                end = self._pour(deque(section.chunks), notes, y)
                self._springs.append(_Spring(len(self.pages[-1]), end, notes, section))

    def _queue(self, column: MeasuredColumn) -> deque[Chunk]:
        queue: deque[Chunk] = deque()
        for section in column.sections:
            if queue and section.chunks:
                queue.append(Chunk((), self.style.gap))  # a gap, which a page's top swallows
            queue += self._unless_short(section.chunks)
            if section.spare and section.spare_rows and self._spares:
                spare = Chunk((section.spare,), section.spare.height, _SPARE)
                queue += [spare] * section.spare_rows
                self.spared += spare.height * section.spare_rows / self.style.height
        return queue

    def _unless_short(self, chunks: list[Chunk]) -> list[Chunk]:
        """A short section is never broken across pages, nor a last line left by itself."""
        height = sum([piece.height for piece in chunks])
        if len(chunks) < 2:
            return chunks
        start, tail = len(chunks) - 1, chunks[-1].height
        if height <= self.style.height * _SHORT:
            start, tail = 0, height
        while start and tail < self.style.em * _LEAST_TAIL_EMS:
            start -= 1
            tail += chunks[start].height
        strips = tuple([strip for piece in chunks[start:] for strip in piece.strips])
        return [*chunks[:start], Chunk(strips, tail, chunks[start].repeat if start else ())]

    def _pour(self, queue: deque[Chunk], column: MeasuredColumn, y: float) -> float:
        """Place as much of a column as the page holds, and say where it ends."""
        page, bottom = self.pages[-1], self._bottom + _SLACK
        x, width = column.x, column.width
        if fresh := y == self._top:
            while queue and (not queue[0].strips or queue[0].repeat is _SPARE):
                queue.popleft()
            if queue and sum([strip.height for strip in queue[0].repeat]) < (bottom - y) / 2:
                for strip in queue[0].repeat:
                    page.append(Placed(x, y, width, strip))
                    y += strip.height
        while queue:
            strips, height, repeat = queue[0]
            if y + height > bottom:
                if repeat is _SPARE:
                    queue.popleft()
                    continue
                if not fresh and height < bottom - self.style.margin:
                    break
                strips, rest = split(strips, bottom - y, force=fresh)
                queue[0] = chunk(*rest, repeat=repeat)
                for strip in strips:
                    page.append(Placed(x, y, width, strip))
                    y += strip.height
                break
            queue.popleft()
            fresh = False
            y += 0 if strips else height
            for strip in strips:
                page.append(Placed(x, y, width, strip))
                y += strip.height
        return y

    def _turn_page(self, continued: Banner | None) -> float:
        style = self.style
        self._release_springs()
        self.pages.append([])
        self._top = style.margin
        if continued:
            [(banner, height, _)] = measure(continued, style, style.width).chunks
            if height < (self._bottom - style.margin) / 2:  # a title that fills a page is said once
                self.pages[-1].append(Placed(style.margin, style.margin, style.width, banner[0]))
                self._top += height + style.gap
        self._y = self._top
        return self._top

    def _release_springs(self) -> None:
        """Share out the height that the page has left over."""
        page = self.pages[-1]
        if not self._springs:
            return
        used = max(placed.y + placed.strip.height for placed in page)
        stretches = _shares([s.section for s in self._springs], max(self._bottom - used, 0))
        for (at, y, column, section), stretch in zip(
            reversed(self._springs), reversed(stretches), strict=True
        ):
            page[at:] = [placed._replace(y=placed.y + stretch) for placed in page[at:]]
            if section.stretched:
                page[at - 1] = page[at - 1]._replace(strip=section.stretched(stretch))
            elif section.spare:
                page[at:at] = _ruled(section.spare, column, y, y + stretch)
        self._springs = []

    def finished(self) -> list[PlacedPage]:
        self._release_springs()
        footer = Placed(self.style.margin, self._footer_y, self.style.width, self._footer)
        return [
            PlacedPage([*page, footer], self._footer_y, [p for on, p in self._starts if on == at])
            for at, page in enumerate(self.pages)
        ]


def _is_notes(row: MeasuredRow) -> bool:
    sections = [section for column in row for section in column.sections]
    return len(sections) == 1 and sections[0].optional and bool(sections[0].spare)


def _shares(springs: list[Measured], height: float) -> list[float]:
    """Drawings take what they can use, and the others share the rest."""
    each = height / max(sum([bool(spring.stretched) for spring in springs]), 1)
    taken = [min(each, spring.most_stretch) for spring in springs]
    unit = (height - sum(taken)) / (sum([s.spring for s in springs if not s.stretched]) or 1)
    return [own if s.stretched else unit * s.spring for s, own in zip(springs, taken, strict=True)]


def _ruled(spare: Strip, column: MeasuredColumn, top: float, bottom: float) -> list[Placed]:
    count = int((bottom - top + _SLACK) / spare.height)
    return [Placed(column.x, top + at * spare.height, column.width, spare) for at in range(count)]
