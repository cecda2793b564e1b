"""The one module that relies on reportlab's insides. A new reportlab must pass these."""

import zlib
from io import BytesIO

import pdfplumber
from pypdf import PdfReader

from travsheet.pdf.fonts import Font
from travsheet.pdf.layout import shipped_font
from travsheet.pdf.reportlab_internals import PageWriter

TEXT = "Plain (Żak) Жанна \\ −1"


def showing(font, text, y):
    font.width(text)
    shown = "".join(f"/{subset.name} 10 Tf({spelt})Tj " for subset, spelt in font.runs(text))
    return f"BT 10 {y} Td {shown}ET\n", {subset for subset, _ in font.runs(text)}


def bound(*texts):
    font, binder, used = Font([shipped_font("SourceSans3-Regular")]), PageWriter((200, 100)), set()
    for text in texts:
        content, subsets = showing(font, text, 50)
        number, more = showing(font, "9", 10)
        binder.add_page(zlib.compress(f"{content}/Dot Do".encode()), number)
        used |= subsets | more
    binder.attach("data.txt", zlib.compress(b"hello"), 5)
    return binder.finish(used, {"Dot": "0 0 1 1 re f"})


def test_finished_pages_make_a_sound_file():
    reader = PdfReader(BytesIO(bound(TEXT, "second")), strict=True)
    assert [page.extract_text().split("\n") for page in reader.pages] == [
        [TEXT, "9"],
        ["second", "9"],
    ]
    assert reader.attachments["data.txt"] == [b"hello"]
    assert [float(edge) for edge in reader.pages[1].mediabox] == [0, 0, 200, 100]


def test_the_widths_in_the_file_are_those_that_were_measured():
    with pdfplumber.open(BytesIO(bound(TEXT))) as document:
        [page] = document.pages
        end = max(letter["x1"] for letter in page.chars)
        assert len(page.rects) == 1
    assert abs(end - 10 - 10 * Font([shipped_font("SourceSans3-Regular")]).width(TEXT)) < 0.01


def test_a_glyphs_code_does_not_depend_on_what_came_before():
    alone, after = (PdfReader(BytesIO(bound(*texts))) for texts in ([TEXT], ["Ωμέγα", TEXT]))
    assert alone.pages[0].get_contents().get_data() == after.pages[1].get_contents().get_data()
