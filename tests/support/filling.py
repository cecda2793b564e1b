"""Filling in a PDF as a player does: with PDFium's own mouse and keyboard."""

from io import BytesIO

import pypdfium2
import pypdfium2.raw as pdfium
from pypdf import PdfReader


def widgets(data):
    """Each field's page from 0 and its dictionary, by name."""
    found = [
        (annotation["/T"], (at, annotation.get_object()))
        for at, page in enumerate(PdfReader(BytesIO(data), strict=True).pages)
        for annotation in page.annotations or ()
        if annotation["/Subtype"] == "/Widget"
    ]
    assert len(dict(found)) == len(found), "two fields share a name"
    return dict(found)


def widget(data, key, who=""):
    [found] = [w for name, w in widgets(data).items() if name.endswith(f"_{key}") and who in name]
    return found


def filled(data, typed=None, click=(), who=""):
    """`typed` replaces the text of fields by key, and `click` holds the keys of boxes."""
    output = BytesIO()
    with pypdfium2.PdfDocument(data) as document:
        document.init_forms()
        form = document.formenv
        for key, text in ((typed or {}) | dict.fromkeys(click)).items():
            at, field = widget(data, key, who)
            page, (left, bottom, right, top) = document[at], map(float, field["/Rect"])
            for act in ("OnMouseMove", "OnLButtonDown", "OnLButtonUp"):
                getattr(pdfium, f"FORM_{act}")(
                    form, page, 0, (left + right) / 2, (bottom + top) / 2
                )
            if text is not None:
                pdfium.FORM_SelectAllText(form, page)
                for letter in "\b" + text.replace("\n", "\r"):
                    pdfium.FORM_OnChar(form, page, ord(letter), 0)
            pdfium.FORM_ForceToKillFocus(form)
            page.close()
        document.save(output)
    return output.getvalue()
