"""A picture as a PDF of one page."""

from io import BytesIO

from pypdf import PdfWriter

from travsheet.binding.geometry import Size, operands
from travsheet.binding.objects import add, made, stream_of
from travsheet.binding.reading import Source, source_of


def picture_page(name: str, data: bytes, encoding: str, pixels: Size, size: Size) -> Source:
    """`encoding` is the PDF filter that unpacks `data` to RGB, and `size` is in points."""
    writer, output = PdfWriter(), BytesIO()
    keys = {
        "/Subtype": "/Image",
        "/Width": pixels[0],
        "/Height": pixels[1],
        "/ColorSpace": "/DeviceRGB",
        "/BitsPerComponent": 8,
        "/Filter": f"/{encoding}",
    }
    drawing = f"{operands((size[0], 0, 0, size[1], 0, 0))} cm /Picture Do"
    page = {
        "/Contents": add(writer, stream_of(drawing.encode())),
        "/Resources": {"/XObject": {"/Picture": add(writer, stream_of(data, keys))}},
    }
    writer.add_blank_page(*size).update(made(page))
    writer.write(output)
    return source_of(output.getvalue(), name)
