"""Fonts: how wide text is, and how it is spelt in a PDF.

A glyph's code depends only on its character, never on what was drawn before. So any process can
draw any page, and two PDFs embed the very same subsets, which a merge then stores once.
"""

import io
import zlib
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfbase.ttfonts import TTFontFace

from travsheet.files import limits
from travsheet.files.errors import Problem, UserError
from travsheet.files.loader import read_bytes, shipped
from travsheet.files.remarks import current
from travsheet.pdf.missing_glyphs import Unprintable, runs_leftward, stand_in

_BLOCK = 128
_PUNCTUATION = "·×−–—‘’“”…→½•†≥"
_COMMON = {code: code for code in range(32, 127)} | dict(enumerate(map(ord, _PUNCTUATION), _BLOCK))
_COMMON_CODES = {chr(point): code for code, point in _COMMON.items()}
_ESCAPED = [
    chr(code) if 32 <= code < 127 and chr(code) not in "()\\" else f"\\{code:03o}"
    for code in range(256)
]
_COMMON_SPELLING = {point: _ESCAPED[code] for code, point in _COMMON.items()}
_MOST_WIDTHS_KEPT = 50_000


class Subset(NamedTuple):
    """The common characters of one font file (block 0), or one block of 128 others."""

    path: str
    block: int

    @property
    def name(self) -> str:
        return f"{_load(self.path).key}b{self.block}"

    @property
    def face(self) -> TTFontFace:
        return _load(self.path).face

    def points(self) -> dict[int, int]:
        """The Unicode code point that each code stands for."""
        codes = {_BLOCK + at: self.block * _BLOCK + at for at in range(_BLOCK)}
        file = _load(self.path)
        return {c: p for c, p in (codes if self.block else _COMMON).items() if file.has(chr(p))}


class _Loaded(NamedTuple):
    face: TTFontFace
    key: str

    def has(self, letter: str) -> bool:
        point, glyphs = ord(letter), self.face.charToGlyph
        return bool(glyphs and glyphs.get(point)) and point in self.face.charWidths

    def width(self, letter: str) -> float:
        """In ems."""
        return float(self.face.charWidths[ord(letter)]) / 1000


@lru_cache(maxsize=32)
def _load(path: str) -> _Loaded:
    data = read_bytes(Path(path), limits.FONT_BYTES)
    try:
        face = TTFontFace(io.BytesIO(data))
        if shipped("fonts") not in Path(path).parents:
            face.makeSubset([32, 65])  # a damaged file is better found now than while saving
    except Exception as error:  # the font parser raises whatever bad bytes lead it into
        cff = data.startswith(b"OTTO") or "postscript outlines" in str(error)
        cause = (
            "has PostScript outlines" if cff else f"is not a font that can be embedded ({error})"
        )
        raise UserError(Problem(f"{cause}; use a TrueType (.ttf) font", path)) from None
    return _Loaded(face, f"F{zlib.crc32(data) % 36**3:x}{len(data) % 251:x}")


def check_font(path: Path) -> None:
    _load(str(path))


class _Widths(dict[str, float]):
    """Each text is measured when it is first looked up."""

    def __init__(self, measure: Callable[[str], float]) -> None:
        self._measure = measure

    def __missing__(self, text: str) -> float:
        if len(self) > _MOST_WIDTHS_KEPT:
            self.clear()
        width = self[text] = self._measure(text)
        return width


class Font:
    """A font file, and the others that stand in for glyphs that it lacks."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._paths = [str(path) for path in paths]
        self.widths = _Widths(self.width)
        self._common = Subset(self._paths[0], 0)
        self._glyphs: dict[str, tuple[Subset, float]] = {}

    @cached_property
    def _plain(self) -> dict[str, float]:
        """The widths of the common glyphs that the first file has. Most text needs no others."""
        file = _load(self._paths[0])
        return {letter: file.width(letter) for letter in _COMMON_CODES if file.has(letter)}

    @cached_property
    def _unescaped(self) -> set[str]:
        return {letter for letter in self._plain if _COMMON_SPELLING[ord(letter)] == letter}

    def width(self, text: str) -> float:
        """In ems. `widths[text]` is the same, remembered."""
        letters = text.replace("\xa0", " ")
        try:
            return sum(map(self._plain.__getitem__, letters)) if letters else 0  # no file needed
        except KeyError:
            return sum([self._glyph(letter)[1] for letter in self._printable(letters)])

    def runs(self, text: str) -> list[tuple[Subset, str]]:
        """The text as PDF string literals, each with the subset that it is set in."""
        text = text.replace("\xa0", " ")
        if self._unescaped.issuperset(text):
            return [(self._common, text)]
        if self._plain.keys() >= set(text):
            return [(self._common, text.translate(_COMMON_SPELLING))]
        return [
            (subset, "".join([_ESCAPED[_code(letter)] for letter in letters]))
            for subset, letters in groupby(self._printable(text), lambda one: self._glyph(one)[0])
        ]

    def has(self, letter: str) -> bool:
        return letter in self._glyphs or (
            not runs_leftward(letter) and self._file_with(letter) is not None
        )

    def _printable(self, text: str) -> str:
        """The text, with what these fonts lack replaced or left out."""
        if self._glyphs.keys() >= set(text):
            return text
        pieces = []
        for letter in text:
            piece = stand_in(letter, self.has)
            if piece is None:
                raise Unprintable.of(text, self.has, self._paths)
            if not piece:
                current().symbols[letter] = None
            pieces.append(piece)
        return "".join(pieces)

    def _glyph(self, letter: str) -> tuple[Subset, float]:
        if letter not in self._glyphs:
            path = self._file_with(letter)
            assert path
            block = 0 if letter in _COMMON_CODES else ord(letter) // _BLOCK
            self._glyphs[letter] = Subset(path, block), _load(path).width(letter)
        return self._glyphs[letter]

    def _file_with(self, letter: str) -> str | None:
        return next((path for path in self._paths if _load(path).has(letter)), None)


def _code(letter: str) -> int:
    return _COMMON_CODES.get(letter) or _BLOCK + ord(letter) % _BLOCK
