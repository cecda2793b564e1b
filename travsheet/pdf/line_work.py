"""Drawings: their shapes as operators, and their labels set to fit."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from string import ascii_uppercase

from travsheet.blocks import Drawing, Figure, Label, Span
from travsheet.blocks.paths import Path
from travsheet.blocks.shapes import Ink
from travsheet.pdf.marks import Box, Colour, Mark, Measured, Strip, Traced, chunk, fill_operator
from travsheet.pdf.style import Style
from travsheet.pdf.text import Penned, longest_word, penned, set_text, wrap

_PAPER = (1, 1, 1)
_OPERATORS = {"M": "%.2f %.2f m ", "L": "%.2f %.2f l ", "C": "%.2f " * 6 + "c ", "Z": "h "}
_LEADING = 1.08
_MOST_OF_A_PAGE = 0.5  # a drawing insists on no more than this


def measure_drawing(drawing: Drawing, style: Style, width: float) -> Measured:
    if drawing.ornament and not style.layout.art:
        return Measured([chunk(Strip(0))], spring=1, optional=True)
    least = min(drawing.least * width, style.height * _MOST_OF_A_PAGE)
    return Measured(
        [chunk(Strip(least))],
        spring=1,
        stretched=partial(_drawn, drawing, style, width, least),
        most_stretch=max(drawing.most * width - least, 0),
    )


def _drawn(drawing: Drawing, style: Style, width: float, least: float, stretch: float) -> Strip:
    """A key takes room from the figure, whose labels may then need a longer key."""
    height, for_key = least + stretch, 0.0
    while True:
        figure = drawing.compose(width, height - for_key)
        labels, entries = _labels(figure, style)
        spans = penned(style, tuple(entries), "plain", style.size("tiny"))
        key, end = set_text(style, spans, 0, height - for_key, width)
        if end <= height + 0.01:
            return Strip(height, [Traced(0, 0, height, operators(figure, style)), *labels, *key])
        for_key += end - height


def _labels(figure: Figure, style: Style) -> tuple[list[Mark], list[Span]]:
    marks: list[Mark] = []
    key: list[Span] = []
    letters: dict[object, str] = {}
    unused = _letters()
    for label in figure.labels:
        sizes = style.size("small"), style.size("tiny"), style.floor
        settings = (penned(style, label.text, "plain", size) for size in sizes)
        spans = next((spans for spans in settings if _fits(style, spans, label)), None)
        if spans is None:
            if label.text not in letters:
                mark = letters[label.text] = label.mark or next(unused)
                words = (
                    label.text if isinstance(label.text, str) else "".join(s[0] for s in label.text)
                )
                if said := words.removeprefix(label.mark).strip().replace("\n", ", "):
                    key += [Span(f"{mark}\xa0", "bold"), Span(f"{said}    ", "muted")]
            spans = [(letters[label.text], style.voice("bold", style.floor))]
        marks += _set(style, spans, label)
    return marks, key


def _letters() -> Iterator[str]:
    return (f"{letter}{lap or ''}" for lap in count() for letter in ascii_uppercase)


def _fits(style: Style, spans: Penned, label: Label) -> bool:
    if longest_word(spans) > label.width:
        return False
    return sum([line.size * _LEADING for line in wrap(style, spans, label.width)]) <= label.height


def _set(style: Style, spans: Penned, label: Label) -> list[Mark]:
    width = max(label.width, longest_word(spans))
    left = label.x - (width - label.width) / 2
    lines = wrap(style, spans, width)
    y = top = label.y + (label.height - sum([line.size * _LEADING for line in lines])) / 2
    patches: list[Mark] = []
    for line in lines:
        wide, tall = min(line.width + 2, width), line.size * _LEADING
        x = left + (width - wide) * {"left": 0, "centre": 0.5, "right": 1}[label.align]
        patches.append(Box(x, y, wide, tall, _colour(style, label.ground)))
        y += tall
    return patches + set_text(style, spans, left, top, width, label.align, _LEADING)[0]


def _colour(style: Style, ink: Ink) -> Colour:
    return _PAPER if ink == "paper" else getattr(style.colours, ink)


def operators(figure: Figure, style: Style) -> str:
    drawn = ["1 j ", f"{_spelt(figure.within)}W n " if figure.within else ""]
    for path, fill, stroke, weight, dash, within in figure.shapes:
        if not path.steps:
            continue
        paint = f"{_spelt(within)}W* n " if within else ""
        paint += f"[{' '.join(f'{n:.2f}' for n in dash)}] 0 d 1 J " if dash else ""
        paint += f"{fill_operator(_colour(style, fill))} " if fill else ""
        if stroke:
            paint += f"{fill_operator(_colour(style, stroke)).upper()} {weight:.2f} w "
        ending = "B*" if fill and stroke else "f*" if fill else "S"
        drawn.append(f"q {paint}{_spelt(path)}{ending} Q\n")
    return "".join(drawn)


def _spelt(path: Path) -> str:
    template = "".join([_OPERATORS[step] for step in path.steps])
    return template % tuple([n for point in path.points for n in (point.real, -point.imag)])
