"""The benchmark's yardstick: reportlab alone, drawing fixed text on two pages a character.

    python tests/tools/baseline.py CHARACTERS [FILE.pdf]

It imports nothing of travsheet, and rolls, measures and places nothing.
"""

import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from reportlab import rl_config
from reportlab.lib.pagesizes import letter
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

FONT_FOLDER = Path(__file__).parents[2] / "fonts" / "source-sans-3"
COLUMNS = {"Regular": 42, "SemiBold": 222, "Bold": 402}  # each font, and its left edge
BASELINES = range(48, 48 + 40 * 18, 18)
PHRASES = ("Enlisted", "threw 8+", "Gun Combat-2", "Commissioned as Ensign", "+1 for Edu 8+")


def draw_rules(canvas):
    canvas.beginForm("rules")
    for y in BASELINES:
        canvas.line(38, y - 4, 574, y - 4)
    canvas.endForm()


def draw_page(canvas, number):
    canvas.doForm("rules")
    text = canvas.beginText()
    for (font, x), (row, y) in product(COLUMNS.items(), enumerate(BASELINES)):
        if not row:
            text.setFont(font, 9)
        text.setTextOrigin(x, y)
        # The figure keeps pages from being alike, as real ones are not.
        text.textOut(f"{PHRASES[(number + row) % len(PHRASES)]} {number * row % 89}")
    canvas.drawText(text)
    canvas.showPage()


def write(characters, path):
    # Binary streams and compact font subsets, as travsheet writes them.
    rl_config.useA85 = rl_config.ttfAsciiReadable = 0
    for font in COLUMNS:
        registerFont(TTFont(font, FONT_FOLDER / f"SourceSans3-{font}.ttf"))
    canvas = Canvas(str(path), letter, pageCompression=1, invariant=1)
    draw_rules(canvas)
    for number in range(2 * characters):
        draw_page(canvas, number)
    canvas.save()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        count, path, *_ = *sys.argv[1:], Path(folder, "baseline.pdf")
        write(int(count), path)
