"""Icons, and the small pictures that may stand in their place."""

import hashlib

from travsheet.blocks import Figure, Image
from travsheet.blocks.shapes import Icon, placed, symbol
from travsheet.pdf.line_work import operators
from travsheet.pdf.marks import Box, Mark, Stamp, Stencil, bitmap
from travsheet.pdf.pictures import load_picture
from travsheet.pdf.style import Style

_WIDEST_PICTURE = 1.25  # times its height


def small_picture(
    style: Style, picture: Icon | Image | None, x: float, y: float, height: float
) -> tuple[list[Mark], float]:
    """Its marks and its width. An icon is art, which a layout may do without."""
    if isinstance(picture, Image):
        mark = bitmap(load_picture(picture.source), height * _WIDEST_PICTURE, height)
        y += (height - mark.height) / 2
        frame = Box(x, y, mark.width, mark.height, None, style.colours.ink, 0.5)
        return [mark._replace(x=x, y=y), frame], mark.width
    if picture is None or not style.layout.art:
        return [], 0
    stencil = style.memo.get(picture) or style.memo.keep(picture, _stencil(style, picture))
    return [Stamp(x, y, height, stencil)], height * picture.width / picture.height


def _stencil(style: Style, icon: Icon) -> Stencil:
    shapes = placed(symbol(icon.layers), complex(icon.width, icon.height) / 2)
    spelt = operators(Figure(tuple(shapes)), style)
    name = f"A{hashlib.sha256(spelt.encode()).hexdigest()[:12]}"
    return Stencil(name, icon.width, icon.height, spelt)
