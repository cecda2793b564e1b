"""Slips to cut out of a page."""

from travsheet.blocks import Slips
from travsheet.pdf.marks import Chunk, Measured, Rule, Strip, chunk
from travsheet.pdf.style import Style
from travsheet.pdf.text import penned, set_text


def measure_slips(slips: Slips, style: Style, width: float) -> Measured:
    """Each runs the width of the page, so that one straight cut parts it from the next."""
    size, margin = style.size("body"), style.em * 1.5
    cut = Strip(0, [Rule(0, 0, width, 0, 0.8, style.colours.ink, True)])
    chunks: list[Chunk] = []
    for heading, paragraphs in slips.slips:
        strips = [Strip(margin)]
        for text in (heading, *paragraphs):
            marks, height = set_text(style, penned(style, text, "plain", size), 0, 0, width)
            strips.append(Strip(height + size * 0.4, marks))
        above = () if chunks else (cut,)
        chunks.append(chunk(*above, *strips, Strip(margin), cut, repeat=(cut,)))
    return Measured(chunks)
