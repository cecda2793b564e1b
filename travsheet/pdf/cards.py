"""Cards to cut out."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from travsheet.blocks import Block, Card, Footer
from travsheet.pdf.drawing import Page, compressed, draw
from travsheet.pdf.flow import Placed
from travsheet.pdf.headings import measure_footer
from travsheet.pdf.marks import Mark, Resource, Rule, Strip
from travsheet.pdf.measure import measure
from travsheet.pdf.paper import MILLIMETRE
from travsheet.pdf.splitting import cut
from travsheet.pdf.style import Style

_CARD_EMS = (23, 15)  # the least width and height
_CUT_MARK = 8
_EDGE = 10 * MILLIMETRE


class DrawnCard(NamedTuple):
    """A drawn card, with its top left corner at the origin."""

    slots: int  # 2 for a double card
    operators: str
    resources: frozenset[Resource]


class CardGrid:
    def __init__(self, style: Style, footer: Footer) -> None:
        self._style = style
        self._footer = measure_footer(footer, style)
        self._edge = max(style.margin, _EDGE + _CUT_MARK + 2)
        self._footer_y = style.margin + style.height - self._footer.height
        width = style.paper.width - 2 * self._edge
        height = self._footer_y - _CUT_MARK - 5 - self._edge
        em = max(style.em * 0.9, style.floor)
        self._across = min(max(int(width / (em * _CARD_EMS[0])), 1), 2)
        self._down = min(max(int(height / (em * _CARD_EMS[1])), 1), 4)
        self._width, self._height = width / self._across, height / self._down
        self._inset = min(style.em * 1.05, 11)

    def draw(self, variants: Iterable[Card]) -> list[DrawnCard]:
        """One card if any variant fits it, or else a double one, or else as many as it takes."""
        styles: list[Style] = []
        while tighter := (styles[-1] if styles else self._style).tighter:
            styles.append(tighter)
        double = None
        for card in variants:
            for style in styles:
                top, foot = self._strips(card.top, style), self._strips(card.foot, style)
                needed = sum([strip.height for strip in top + foot]) + style.em * 0.3
                if needed <= self._room(1):
                    return [self._drawn(1, top, foot)]
                if not double and self._down > 1 and needed <= self._room(2):
                    double = top, foot
        if double:
            return [self._drawn(2, *double)]
        return list(self._series(card, styles[-1], min(2, self._down)))

    def _series(self, card: Card, style: Style, slots: int) -> Iterator[DrawnCard]:
        room = self._room(slots)
        again = self._strips([card.continued], style)
        again = again if sum(strip.height for strip in again) < room / 2 else []
        waiting = self._strips([*card.top, *card.foot], style)[::-1]
        strips: list[Strip] = []
        left = room
        while waiting:
            strip = waiting.pop()
            if strip.height <= left:
                strips.append(strip)
                left -= strip.height
                continue
            rest = [strip]
            if strip.height > room / 2:
                upper, *rest = cut(strip, left)
                strips.append(upper)
            waiting += reversed(rest)
            yield self._drawn(slots, strips)
            strips = [*again, Strip(style.em * 0.3)]
            left = room - sum(strip.height for strip in strips)
        yield self._drawn(slots, strips)

    def _room(self, slots: int) -> float:
        return self._height * slots - 2 * self._inset

    def _strips(self, blocks: Sequence[Block], style: Style) -> list[Strip]:
        gap = Strip(style.em * 0.5 * style.air)
        strips: list[Strip] = []
        for block in blocks:
            for piece in measure(block, style, self._width - 2 * self._inset).chunks:
                strips += piece.strips
            strips.append(gap)
        return strips[:-1]

    def _drawn(self, slots: int, top: Sequence[Strip], foot: Sequence[Strip] = ()) -> DrawnCard:
        spare = Strip(self._room(slots) - sum([strip.height for strip in (*top, *foot)]))
        placed, y = [], self._inset
        for strip in (*top, spare, *foot):
            placed.append(Placed(self._inset, y, 0, strip))
            y += strip.height
        return DrawnCard(slots, *draw(placed, 0))

    def pages(self, cards: Iterable[DrawnCard]) -> Iterator[Page]:
        """Cards go in order. One that a double card has passed over is filled by the next."""
        sheets: list[dict[tuple[int, int], DrawnCard | None]] = []
        for card in cards:
            found = next(((s, slot) for s in sheets if (slot := self._free(s, card))), None)
            if found is None:
                sheets.append({})
            sheet, (row, column) = found or (sheets[-1], (0, 0))
            sheet[row, column] = card
            if card.slots == 2:
                sheet[row + 1, column] = None
            while sheets and (len(sheets) > 2 or len(sheets[0]) == self._across * self._down):
                yield self._page(sheets.pop(0))
        yield from map(self._page, sheets)

    def _free(
        self, sheet: dict[tuple[int, int], DrawnCard | None], card: DrawnCard
    ) -> tuple[int, int] | None:
        for row in range(self._down - card.slots + 1):
            for column in range(self._across):
                if (row, column) not in sheet and (row + card.slots - 1, column) not in sheet:
                    return row, column
        return None

    def _page(self, sheet: dict[tuple[int, int], DrawnCard | None]) -> Page:
        style, height = self._style, self._style.paper.height
        guides = self._guides({slot for slot, card in sheet.items() if card is None})
        fixed = [
            Placed(self._edge, self._edge, 0, guides),
            Placed(style.margin, self._footer_y, 0, self._footer),
        ]
        operators, resources = draw(fixed, height)
        for (row, column), card in sheet.items():
            if card:
                x, y = self._edge + column * self._width, height - self._edge - row * self._height
                operators += f"q 1 0 0 1 {x:.1f} {y:.1f} cm\n{card.operators}Q\n"
                resources |= card.resources
        return Page(compressed(operators), resources, self._footer_y)

    def _guides(self, joined: set[tuple[int, int]]) -> Strip:
        """Dotted lines between the cards and cut marks outside. None crosses a double card."""
        across, down, width, height = self._across, self._down, self._width, self._height
        faint, ink = self._style.colours.rule, self._style.colours.ink
        marks: list[Mark] = []
        for column in range(across + 1):
            x = column * width
            marks.append(Rule(x, 0, 0, down * height, 0.5, faint, True))
            marks += [
                Rule(x, y, 0, _CUT_MARK, 0.5, ink) for y in (-_CUT_MARK - 2, down * height + 2)
            ]
        for row in range(down + 1):
            y = row * height
            whole = [column for column in range(across) if (row, column) not in joined]
            marks += [Rule(column * width, y, width, 0, 0.5, faint, True) for column in whole]
            ends = ((0, -_CUT_MARK - 2), (across - 1, across * width + 2))
            marks += [Rule(x, y, _CUT_MARK, 0, 0.5, ink) for column, x in ends if column in whole]
        return Strip(0, marks)
