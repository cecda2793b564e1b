"""Filled-in fields, stamps and other marks, as drawings that become part of their page."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from pypdf import PageObject, Transformation
from pypdf.generic import StreamObject
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import stringWidth

from travsheet.binding.geometry import Box, box_of, operands, stretching, turning
from travsheet.binding.objects import entries, entry, number, numbers, stream_of, text_of

_HIDDEN, _PRINTED, _NOT_SHOWN = 2, 4, 32  # an annotation's flags
_MULTILINE, _PASSWORD, _PUSH_BUTTON = 1 << 12, 1 << 13, 1 << 16  # a field's flags
_NOT_FOR_PAPER = ("/Link", "/Popup", "/FileAttachment", "/Sound")
_DEEPEST_FIELD = 30

_FONT = "Helvetica"  # every reader has it, and it is what forms ask for
_ENCODING = "cp1252"
_FONT_RESOURCE = {
    "/Type": "/Font",
    "/Subtype": "/Type1",
    "/BaseFont": f"/{_FONT}",
    "/Encoding": "/WinAnsiEncoding",
}
_STATED_SIZE = re.compile(r"(\d{1,3}(?:\.\d+)?)\s+Tf")
_USUAL_SIZE, _LEAST_SIZE = 12.0, 4.0
_LEADING, _DESCENT = 1.15, 0.25  # of the type's size
_PADDING = 2
_LONGEST_VALUE = 20_000


class Mark(NamedTuple):
    appearance: StreamObject
    matrix: Transformation  # onto the page
    resources: Any
    layer: Any  # the optional content that it belongs to, if any


def marks(page: PageObject, form: Any) -> Iterator[Mark]:
    """`form` is the document's /AcroForm, if it has one."""
    stale = getattr(entry(form, "/NeedAppearances", object), "value", False)
    for annotation in entries(page, "/Annots"):
        area = box_of(numbers(annotation, "/Rect", 4))
        if area is None or not _belongs_on_paper(annotation):
            continue
        appearance = _appearance(annotation)
        # Many programs fill in a form and leave the drawing of it to the viewer.
        if (appearance is None or stale) and (text := _text(annotation)):
            settable = text.encode(_ENCODING, "ignore").decode(_ENCODING) == text
            is_field = entry(annotation, "/Subtype", str) == "/Widget"
            if appearance is None or (settable and is_field):
                appearance = _typeset(text, annotation, area)
        if appearance is not None and (drawn := _drawn_box(appearance)):
            resources = entry(appearance, "/Resources", dict) or entry(form, "/DR", dict)
            layer = annotation.get("/OC", appearance.get("/OC"))
            yield Mark(appearance, stretching(drawn, area), resources, layer)


def _belongs_on_paper(annotation: Any) -> bool:
    """What is marked for printing, and whatever else a reader sees, bar buttons to press."""
    flags = int(number(annotation.get("/F")) or 0)
    if flags & _HIDDEN or entry(annotation, "/Subtype", str) in _NOT_FOR_PAPER:
        return False
    return bool(flags & _PRINTED or not (flags & _NOT_SHOWN or _is(annotation, _PUSH_BUTTON)))


def _appearance(annotation: Any) -> StreamObject | None:
    normal = entry(entry(annotation, "/AP", dict), "/N", dict)
    if isinstance(normal, StreamObject):
        return normal
    state = entry(annotation, "/AS", str) or _inherited(annotation, "/V")
    return entry(normal, text_of(state), StreamObject)  # a tick box has one for each state


def _drawn_box(appearance: StreamObject) -> Box | None:
    box = box_of(numbers(appearance, "/BBox", 4))
    if box and (matrix := numbers(appearance, "/Matrix", 6)):
        a, b, c, d, e, f = matrix
        box = box_of(box.under(Transformation((a, b, c, d, e, f))))
    return box


def _inherited(field: Any, key: str) -> Any:
    for _ in range(_DEEPEST_FIELD):
        if field is None or key in field:
            break
        field = entry(field, "/Parent", dict)
    return entry(field, key, object)


def _is(field: Any, flag: int) -> bool:
    return bool(int(number(_inherited(field, "/Ff")) or 0) & flag)


def _text(annotation: Any) -> str:
    if entry(annotation, "/Subtype", str) == "/FreeText":
        return text_of(annotation.get("/Contents"))[:_LONGEST_VALUE]
    if _inherited(annotation, "/FT") not in ("/Tx", "/Ch") or _is(annotation, _PASSWORD):
        return ""
    value = _inherited(annotation, "/V")
    return ", ".join(map(text_of, value if isinstance(value, list) else [value]))[:_LONGEST_VALUE]


def _typeset(text: str, annotation: Any, area: Box) -> StreamObject:
    turn = turning(number(entry(entry(annotation, "/MK", dict), "/R", object)) or 0)
    turned = area.under(turn)
    width, height = turned.width, turned.height
    wraps = _is(annotation, _MULTILINE) or entry(annotation, "/Subtype", str) == "/FreeText"
    stated = _STATED_SIZE.search(text_of(_inherited(annotation, "/DA")))
    largest = (float(stated[1]) if stated else 0) or _USUAL_SIZE
    size, lines = _fitted(text, largest, width - 2 * _PADDING, height, wraps)
    baseline = height - _PADDING - size if wraps else (height - size) / 2 + size * _DESCENT
    alignment = min(max(number(_inherited(annotation, "/Q")) or 0, 0), 2) / 2
    drawing = [f"BT 0 g /Text {size:.2f} Tf"]
    for line in lines:
        left = _PADDING + alignment * (width - 2 * _PADDING - stringWidth(line, _FONT, size))
        letters = line.encode(_ENCODING, "replace").hex()
        drawing.append(f"1 0 0 1 {operands((left, baseline))} Tm <{letters}> Tj")
        baseline -= size * _LEADING
    keys = {
        "/BBox": (0, 0, width, height),
        "/Matrix": turn.ctm,
        "/Resources": {"/Font": {"/Text": _FONT_RESOURCE}},
    }
    return stream_of("\n".join([*drawing, "ET"]).encode(), keys)


def _fitted(
    text: str, size: float, width: float, height: float, wraps: bool
) -> tuple[float, list[str]]:
    """The largest type, up to `size`, in which the text fits, and its lines."""
    text = ("\n" if wraps else " ").join(text.splitlines())
    while True:
        lines = simpleSplit(text, _FONT, size, width) if wraps else [text]
        widest = max((stringWidth(line, _FONT, size) for line in lines), default=0)
        if size <= _LEAST_SIZE or (widest <= width and len(lines) * size * _LEADING <= height):
            return size, lines
        size *= 0.9
