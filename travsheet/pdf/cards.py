"""Cards to cut out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from travsheet.blocks import Block, Card, Footer
from travsheet.pdf.drawing import Page, compressed, draw
from travsheet.pdf.flow import Placed
from travsheet.pdf.headings import measure_footer
from travsheet.pdf.marks import Mark, Resource, Rule, Strip, bitmap, moved
from travsheet.pdf.measure import measure
from travsheet.pdf.paper import MILLIMETRE, Paper
from travsheet.pdf.pictures import SMALL, load_picture
from travsheet.pdf.splitting import cut
from travsheet.pdf.style import Style

_CUT_MARK, _SHORTEST_MARK, _GAP = 8, 3, 2
_EDGE = 10 * MILLIMETRE
_INSET_SHARE = 0.052  # of a card's height
_PORTRAIT_SHARE = 0.2  # of a card's width
_BESIDE_PORTRAIT = 2  # blocks

Variants = Callable[[], Iterable[Card]]
"""Gives one card in several forms, the fullest first."""


class DrawnCard(NamedTuple):
    """A drawn card, with its top left corner at the origin."""

    slots: int  # 2 for a double card
    operators: str
    resources: frozenset[Resource]
    # Which variant it is, if it is in the usual type, to be drawn again in the small. The card
    # itself would take longer to send from a worker than to roll.
    source: tuple[Variants, int] | None = None


class _MeasuredCard(NamedTuple):
    top: list[Strip]
    foot: list[Strip]
    height: float


class CardGrid:
    """As many cards as fit above the footer. Only their outlines come near the paper's edge."""

    def __init__(self, style: Style, footer: Footer, size: Paper) -> None:
        self._style, (self._width, self._height) = style, size
        self._footer = measure_footer(footer, style)
        self._roomy = style.for_cards
        self._tight = self._roomy.tighter or self._roomy
        self._small = self._tight.tighter or self._tight
        self._inset = self._height * _INSET_SHARE
        paper, edge = style.paper, _EDGE - self._inset
        lowest = paper.height - _EDGE - self._footer.height
        self._across = max(int((paper.width - 2 * edge) / self._width), 1)
        self._down = max(int((lowest - _GAP - edge) / self._height), 1)
        depth, marks = self._down * self._height, _CUT_MARK + 2 * _GAP
        self._left = (paper.width - self._across * self._width) / 2
        usual = paper.height - style.margin - self._footer.height
        self._footer_y = min(max(usual, _EDGE + depth + 2 * marks), lowest)
        spare = self._footer_y - depth
        self._top = min((spare + _EDGE) / 2, spare - _GAP)

    @property
    def capacity(self) -> int:
        return self._across * self._down

    def draw(self, variants: Iterable[Card], again: Variants) -> list[DrawnCard]:
        """One card if any variant fits it, or else a double one, or else as many as it takes."""
        double = None
        for at, card, style in self._attempts(variants):
            source = (again, at) if style.em > self._small.em else None
            measured = self._measured(card, style)
            if measured.height <= self._room(1):
                return [self._drawn(1, measured.top, measured.foot, source)]
            if not double and self._down > 1 and measured.height <= self._room(2):
                double = measured.top, measured.foot, source
        if double:
            return [self._drawn(2, *double)]
        return list(self._series(card, style, min(2, self._down)))

    def _attempts(self, variants: Iterable[Card]) -> Iterator[tuple[int, Card, Style]]:
        """Small type is the last resort, since it is then the whole page's."""
        tried: list[Card] = []
        for at, card in enumerate(variants):
            if not tried:
                yield at, card, self._roomy
            tried.append(card)
            yield at, card, self._tight
        yield from ((at, card, self._small) for at, card in enumerate(tried))

    def _measured(self, card: Card, style: Style) -> _MeasuredCard:
        top, foot = self._top_strips(card, style), self._strips(card.foot, style)
        height = sum([strip.height for strip in top + foot]) + style.em * 0.2
        return _MeasuredCard(top, foot, height)

    def _in_one_size(self, cards: Iterable[DrawnCard]) -> Iterator[DrawnCard]:
        """All in small type, if one of them is."""
        cards = list(cards)
        small = any(card.source is None for card in cards)
        for card in cards:
            if small and card.source:
                variants, at = card.source
                [variant] = islice(variants(), at, at + 1)
                top, foot, height = self._measured(variant, self._small)
                fits = height <= self._room(card.slots)
                yield self._drawn(card.slots, top, foot) if fits else card
            else:
                yield card

    def _series(self, card: Card, style: Style, slots: int) -> Iterator[DrawnCard]:
        room = self._room(slots)
        again = self._strips([card.continued], style)
        again = again if sum(strip.height for strip in again) < room / 2 else []
        waiting = [*self._top_strips(card, style), *self._strips(card.foot, style)][::-1]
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

    def _top_strips(self, card: Card, style: Style) -> list[Strip]:
        if not card.portrait:
            return self._strips(card.top, style)
        width = self._width * _PORTRAIT_SHARE
        picture = bitmap(load_picture(card.portrait, SMALL), width, width * 1.25)
        indent = picture.width + style.em * 0.7
        marks: list[Mark] = [picture]
        y = 0.0
        for strip in self._strips(card.top[:_BESIDE_PORTRAIT], style, indent):
            marks += moved(strip.marks, indent, y)
            y += strip.height
        head = Strip(max(y, picture.height) + style.em * 0.3, marks)
        return [head, *self._strips(card.top[_BESIDE_PORTRAIT:], style)]

    def _strips(self, blocks: Sequence[Block], style: Style, indent: float = 0) -> list[Strip]:
        gap = Strip(style.em * (0.1 + 0.4 * style.air))
        strips: list[Strip] = []
        for block in blocks:
            for piece in measure(block, style, self._width - 2 * self._inset - indent).chunks:
                strips += piece.strips
            strips.append(gap)
        return strips[:-1]

    def _drawn(
        self,
        slots: int,
        top: Sequence[Strip],
        foot: Sequence[Strip] = (),
        source: tuple[Variants, int] | None = None,
    ) -> DrawnCard:
        spare = Strip(self._room(slots) - sum([strip.height for strip in (*top, *foot)]))
        placed, y = [], self._inset
        for strip in (*top, spare, *foot):
            placed.append(Placed(self._inset, y, 0, strip))
            y += strip.height
        return DrawnCard(slots, *draw(placed, 0), source)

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
            while sheets and (len(sheets) > 2 or len(sheets[0]) == self.capacity):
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
            Placed(self._left, self._top, 0, guides),
            Placed(style.margin, self._footer_y, 0, self._footer),
        ]
        operators, resources = draw(fixed, height)
        cards = {slot: card for slot, card in sheet.items() if card}
        for (row, column), card in zip(cards, self._in_one_size(cards.values()), strict=True):
            x, y = self._left + column * self._width, height - self._top - row * self._height
            operators += f"q 1 0 0 1 {x:.1f} {y:.1f} cm\n{card.operators}Q\n"
            resources |= card.resources
        return Page(compressed(operators, quickly=True), resources, self._footer_y)

    def _guides(self, joined: set[tuple[int, int]]) -> Strip:
        """Dotted lines between the cards and cut marks outside. None crosses a double card."""
        across, down, width, height = self._across, self._down, self._width, self._height
        faint, ink = self._style.colours.rule, self._style.colours.ink
        above, beside, below = (
            min(room - _GAP, _CUT_MARK)
            for room in (
                self._top - _EDGE,
                self._left - _EDGE,
                self._footer_y - self._top - down * height - _GAP,
            )
        )
        marks: list[Mark] = []
        for column in range(across + 1):
            x = column * width
            marks.append(Rule(x, 0, 0, down * height, 0.5, faint, True))
            ends = ((-above - _GAP, above), (down * height + _GAP, below))
            marks += [Rule(x, y, 0, long, 0.5, ink) for y, long in ends if long >= _SHORTEST_MARK]
        for row in range(down + 1):
            y = row * height
            whole = [column for column in range(across) if (row, column) not in joined]
            marks += [Rule(column * width, y, width, 0, 0.5, faint, True) for column in whole]
            for column, x in ((0, -beside - _GAP), (across - 1, across * width + _GAP)):
                if column in whole and beside >= _SHORTEST_MARK:
                    marks.append(Rule(x, y, beside, 0, 0.5, ink))
        return Strip(0, marks)
