"""Pictures, made upright and small enough to embed."""

import hashlib
import io
import warnings
import zlib
from base64 import b64decode, b64encode
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from travsheet.files import limits
from travsheet.files.errors import Problem, UserError
from travsheet.files.loader import read_bytes
from travsheet.files.models import INLINE_PICTURE

SMALL = 640  # pixels along the longer side: 300 to the inch for a portrait or a logo
LARGE = 1800
WHOLE_PAGE = 3600
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff")
# Not all that Pillow knows, since it runs a program to read some. AVIF needs Pillow 11.3.
_FORMATS = (
    "PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "JPEG2000", "PPM", "PCX", "PSD", "ICO", "TGA",
    "AVIF",
)  # fmt: skip
_SCREEN_DPI = (72, 96)  # programs state these of a picture that has no size
_LEAST_DPI = 20
_MOST_FLAT_COLOURS = 2048  # more than this is a photograph, which JPEG stores far smaller
_BARE_JPEG = {"jfif", "jfif_version", "jfif_unit", "jfif_density"}  # no camera data to give away


class Picture(NamedTuple):
    name: str
    width: int
    height: int
    encoding: str  # the PDF filter that unpacks `data` to RGB
    data: bytes
    inline: str  # the same picture as text that `load_picture` takes
    inches: float | None  # along the longer side, if its file states a size


def load_picture(source: str, pixels: int = SMALL) -> Picture:
    """`source` is the path of a picture, or its `inline` text."""
    if not source.startswith(INLINE_PICTURE):
        return _prepare(read_bytes(Path(source), limits.IMAGE_BYTES), source, pixels)
    try:
        data = b64decode(source.partition(",")[2])
    except ValueError:
        data = b""
    return _prepare(data, "the stored picture", pixels)


@lru_cache(maxsize=8)
def _prepare(data: bytes, file: str, pixels: int) -> Picture:
    from PIL import Image, ImageOps  # slow to import, and seldom needed

    too_large = f"has more than the limit of {limits.IMAGE_PIXELS // 10**6} million pixels"
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(io.BytesIO(data), formats=_FORMATS)
            if opened.width * opened.height > limits.IMAGE_PIXELS:
                raise Image.DecompressionBombError
            dpi = round(float(opened.info.get("dpi", (0, 0))[0]), 1)
            stated = dpi >= _LEAST_DPI and dpi not in _SCREEN_DPI
            inches = max(opened.size) / dpi if stated else None
            # Our own JPEGs pass through, so that reprinting a PDF does not wear them down.
            ready = opened.mode == "RGB" and set(opened.info) <= _BARE_JPEG
            ready = ready and opened.format == "JPEG" and max(opened.size) <= pixels
            opened.draft("RGB", (pixels, pixels))
            image = ImageOps.exif_transpose(opened)
            if image.mode.startswith("I"):  # sixteen-bit grey would otherwise clip to white
                image = image.point(lambda level: level / 256).convert("L")
            image = image.convert("RGBA")
            image.thumbnail((pixels, pixels))
    except Image.DecompressionBombError:
        raise UserError(Problem(too_large, file)) from None
    except (OSError, ValueError, SyntaxError, KeyError):
        cause = "is not a PNG or JPEG picture (nor WebP, GIF, TIFF or the like), or is damaged"
        raise UserError(Problem(cause, file)) from None
    image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    flat = not ready and image.getcolors(_MOST_FLAT_COLOURS) is not None
    if not ready:
        stream = io.BytesIO()
        image.save(stream, "PNG" if flat else "JPEG", quality=85)
        data = stream.getvalue()
    return Picture(
        f"I{hashlib.sha256(data).hexdigest()[:16]}",
        image.width,
        image.height,
        "FlateDecode" if flat else "DCTDecode",
        zlib.compress(image.tobytes()) if flat else data,
        f"{INLINE_PICTURE}{'png' if flat else 'jpeg'};base64,{b64encode(data).decode()}",
        inches,
    )
