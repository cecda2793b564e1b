"""A font for a field's text, where the form's own may lack its letters."""

from functools import cache
from io import BytesIO
from typing import Any

from pypdf import PdfReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from travsheet.binding.objects import entry
from travsheet.files.loader import shipped


@cache
def _font() -> TTFont:
    font = TTFont("TypedText", shipped("fonts") / "source-sans-3" / "SourceSans3-Regular.ttf")
    registerFont(font)
    return font


def printable(text: str) -> str:
    """Without what our font lacks."""
    known = _font().face.charToGlyph
    return "".join([letter for letter in text if letter.isspace() or ord(letter) in known])


def font_for(text: str) -> Any:
    """Our own font, cut down to this text, as a PDF's font dictionary."""
    output = BytesIO()
    canvas = Canvas(output, invariant=1)
    canvas.setFont(_font().fontName, 10)
    canvas.drawString(0, 0, " ".join(text.split()) or " ")
    canvas.save()
    fonts = entry(entry(PdfReader(output).pages[0], "/Resources", dict), "/Font", dict) or {}
    return next(fonts[name] for name in fonts if name.endswith("+0"))
