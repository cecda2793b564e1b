"""A layout settled for one paper: its pens, its spacing, and what has been measured with them."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from travsheet.blocks import Row, Size, Voice
from travsheet.files.words import fold
from travsheet.pdf.fonts import Font
from travsheet.pdf.layout import Layout, shipped_font
from travsheet.pdf.marks import Colour, Pen
from travsheet.pdf.paper import PAPERS, Paper
from travsheet.pdf.pictures import Picture, load_picture

_LAST_RESORT = "SourceSans3-Regular"
_MOST_KEPT = 6_000
_SIZES: dict[Size, float] = {"tiny": 0.8, "small": 0.9, "body": 1, "large": 1.25}
# From roomy to cramped: the share of the type size, and of the space between things.
_DENSITIES = ((1.0, 1.0), (0.95, 0.62), (0.87, 0.36), (0.87, 0.12))
_CARD_DENSITIES = ((0.9, 0.6), (0.9, 0.1), (0.8, 0.25))  # the air goes before the type size does


class _VoiceStyle(NamedTuple):
    font: str
    size: float
    colour: str
    tracking: float = 0  # in ems; tracked text is set in capitals


_VOICES: dict[Voice, _VoiceStyle] = {
    "plain": _VoiceStyle("regular", 1, "ink"),
    "strong": _VoiceStyle("semibold", 1, "ink"),
    "bold": _VoiceStyle("bold", 1, "ink"),
    "lead": _VoiceStyle("semibold", 1.07, "ink"),
    "big": _VoiceStyle("bold", 1.25, "ink"),
    "fine": _VoiceStyle("regular", 0.87, "ink"),
    "muted": _VoiceStyle("regular", 1, "muted"),
    "aside": _VoiceStyle("regular", 0.9, "muted"),
    "caption": _VoiceStyle("regular", 0.76, "muted"),
    "note": _VoiceStyle("italic", 0.82, "muted"),
    "italic": _VoiceStyle("italic", 1, "ink"),
    "named": _VoiceStyle("italic", 1, "accent"),
    "accent": _VoiceStyle("bold", 1.12, "accent"),
    "label": _VoiceStyle("semibold", 0.72, "muted", 0.08),
    "tag": _VoiceStyle("semibold", 0.74, "accent", 0.09),
    "code": _VoiceStyle("code", 1, "ink"),
    "best": _VoiceStyle("bold", 1, "ink"),
}


class BoundedCache(dict[object, Any]):
    """A cache that starts afresh when it is full, so that memory does not grow with a batch."""

    def keep(self, key: object, value: Any) -> Any:
        if len(self) > _MOST_KEPT:
            self.clear()
        self[key] = value
        return value


class Style:
    def __init__(
        self,
        layout: Layout,
        paper: Paper,
        extra_fonts: Sequence[Path] = (),
        densities: Sequence[tuple[float, float]] = _DENSITIES,
        fillable: bool = False,
    ) -> None:
        self.layout, self.paper, self.fillable = layout, paper, fillable
        self._extra_fonts, self._densities = tuple(extra_fonts), densities
        smaller = layout.smaller(paper)
        self.narrow = smaller is layout.narrow or smaller is layout.pocket
        type_share, self.air = densities[0]
        self.floor = layout.smallest
        self.em = max(layout.size * smaller.scale * type_share, self.floor)
        self.leading = 1.16 + 0.12 * self.air
        self.margin = smaller.margin or layout.margin
        self.width = paper.width - 2 * self.margin
        self.height = paper.height - 2 * self.margin
        self.gap = self.em * (0.5 + 0.95 * self.air)  # between sections
        self.gutter = self.em * (1 + 0.8 * self.air)  # between columns
        self.colours = layout.colours
        self.memo = BoundedCache()
        self._pens: dict[object, Pen] = {}
        self._rows: dict[str, tuple[Row, ...]] = {}
        last_resorts = [*extra_fonts, shipped_font(_LAST_RESORT)]
        stand_ins = [Path(layout.fonts.regular), *last_resorts]
        self._fonts = {role: Font([Path(file), *stand_ins]) for role, file in layout.fonts}

    @cached_property
    def tighter(self) -> "Style | None":
        """The same look with less air, for what would otherwise just spill over."""
        small = self.layout.smaller(self.paper).scale < 1  # and so too dense for the last setting
        if len(self._densities) <= 1 + small:
            return None
        own = Style(self.layout, self.paper, self._extra_fonts, self._densities[1:], self.fillable)
        own._fonts = self._fonts  # and so the widths that they remember
        return own

    @cached_property
    def for_screen(self) -> "Style":
        """Tick boxes that have a key become fields."""
        return Style(self.layout, self.paper, self._extra_fonts, self._densities, fillable=True)

    @cached_property
    def for_cards(self) -> "Style":
        """A card is the same size on any paper, and so is its type."""
        return Style(self.layout, PAPERS["letter"], self._extra_fonts, _CARD_DENSITIES)

    @cached_property
    def logo(self) -> Picture | None:
        return load_picture(self.layout.logo) if self.layout.logo else None

    @property
    def small_ems(self) -> float:
        """The width of the page, in its small type."""
        return self.width / self.size("small")

    def rows(self, arrangement: str) -> tuple[Row, ...]:
        if arrangement not in self._rows:
            self._rows[arrangement] = self.layout.rows(arrangement, self.paper)
        return self._rows[arrangement]

    def prints(self, arrangement: str, section: str) -> bool:
        return any(
            fold(section) in names for row in self.rows(arrangement) for names in row.columns
        )

    def size(self, size: Size) -> float:
        return max(self.em * _SIZES[size], self.floor)

    def voice(self, voice: Voice, size: float) -> Pen:
        """The pen for a voice, in text whose plain size is `size`."""
        pen = self._pens.get((voice, size))
        if pen is None:
            look = _VOICES[voice]
            colour: Colour = getattr(self.colours, look.colour)
            pen = self.pen(look.font, size * look.size, colour, look.tracking)
            self._pens[voice, size] = pen
        return pen

    def pen(self, font: str, size: float, colour: Colour, tracking: float = 0) -> Pen:
        size = round(max(size, self.floor), 1)
        return self._pen(self._fonts[font], size, colour, round(tracking * size, 2), tracking > 0)

    def footer_pen(self, font: str = "regular") -> Pen:
        return self._pen(self._fonts[font], self.layout.footer_size, self.colours.muted, 0, False)

    def shrunk(self, pen: Pen, share: float) -> Pen:
        """Smaller, though not under the floor, and with the letters no longer spaced out."""
        size = max(int(pen.size * share * 10) / 10, min(self.floor, pen.size))
        return self._pen(pen.font, size, pen.colour, 0, pen.capitals)

    def _pen(self, font: Font, size: float, colour: Colour, tracking: float, capitals: bool) -> Pen:
        key = (font, size, colour, tracking, capitals)
        if key not in self._pens:
            self._pens[key] = Pen(*key)
        return self._pens[key]
