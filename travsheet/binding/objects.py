"""PDF objects: reading those that cannot be trusted, and making new ones from plain values."""

import math
import zlib
from typing import Any, TypeVar

from pypdf import PdfWriter, get_configuration
from pypdf.errors import LimitReachedError
from pypdf.filters import ASCII85Decode
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
    NullObject,
    NumberObject,
    PdfObject,
    StreamObject,
)

from travsheet.files.words import clean_line

T = TypeVar("T")

_COMPRESSION = 4  # higher levels take twice the time to save a twentieth
_DEEPEST_FIELD = 30
_DEFLATED = (["/FlateDecode"], ["/ASCII85Decode", "/FlateDecode"])


def resolved(value: Any) -> Any:
    """What a reference points to. Null, and a reference to nothing, are None."""
    value = value.get_object() if isinstance(value, IndirectObject) else value
    return None if isinstance(value, NullObject) else value


def entry(holder: Any, key: str, kind: type[T]) -> T | None:
    """A dictionary's entry, if it is there and of the right kind."""
    value = resolved(holder.get(key)) if isinstance(holder, dict) else None
    return value if isinstance(value, kind) else None


def entries(holder: Any, key: str) -> list[Any]:
    """An entry that may be an array or a lone value, as a list."""
    value = resolved(holder.get(key)) if isinstance(holder, dict) else None
    if isinstance(value, list):
        return [resolved(item) for item in value]
    return [] if value is None else [value]


def inherited(field: Any, key: str) -> Any:
    """A form field's entry, which any of its parents may hold for it."""
    for _ in range(_DEEPEST_FIELD):
        if field is None or key in field:
            break
        field = entry(field, "/Parent", dict)
    return entry(field, key, object)


def number(value: Any) -> float | None:
    value = resolved(value)
    return float(value) if isinstance(value, int | float) and math.isfinite(value) else None


def numbers(holder: Any, key: str, count: int) -> list[float] | None:
    values = [value for value in map(number, entries(holder, key)[:count]) if value is not None]
    return values if len(values) == count else None


def text_of(value: Any) -> str:
    value = resolved(value)
    if isinstance(value, bytes):  # pypdf found no encoding that fits
        return value.decode("utf-8-sig", "replace")
    return str(value) if isinstance(value, str) else ""


def line_of(holder: Any, key: str) -> str:
    """A dictionary's text, made safe to show."""
    return clean_line(text_of(entry(holder, key, object)))


def identity(value: Any) -> int | None:
    """The number of the object that this is, or refers to."""
    is_reference = isinstance(value, IndirectObject)
    reference = value if is_reference else getattr(value, "indirect_reference", None)
    return None if reference is None else int(reference.idnum)


def stored_bytes(stream: StreamObject) -> bytes:
    """A stream's bytes as the file has them, still compressed."""
    return StreamObject.get_data(stream)


def decoded(stream: StreamObject) -> bytes:
    """A stream's content, within pypdf's limit. pypdf itself would pass over a corrupt part."""
    filters = entries(stream, "/Filter")
    if filters not in _DEFLATED or "/DecodeParms" in stream:
        data = stream.get_data()
        stream.decoded_self = None  # or else every page would stay in memory, unpacked
        return data
    packed = stored_bytes(stream)
    limit = get_configuration().zlib_maximum_output_length
    if len(filters) > 1:
        packed = ASCII85Decode.decode(packed)
    data = zlib.decompressobj().decompress(packed, limit + 1)
    if len(data) > limit:
        raise LimitReachedError("a stream unpacks to too much")
    return data


def made(value: Any) -> Any:
    """Plain data as PDF objects. A plain string is a name, and a None entry is left out."""
    if isinstance(value, PdfObject):
        return value
    if isinstance(value, dict):
        pairs = [(NameObject(key), made(item)) for key, item in value.items() if item is not None]
        return DictionaryObject(pairs)
    if isinstance(value, list | tuple):
        return ArrayObject(map(made, value))
    if isinstance(value, str):
        return NameObject(value)
    if isinstance(value, bool):
        return BooleanObject(value)
    if value is None:
        return NullObject()
    return NumberObject(value) if isinstance(value, int) else FloatObject(value)


def stream_of(data: bytes, keys: dict[str, Any] | None = None) -> StreamObject:
    """A new stream. Unless `keys` has a /Filter, the data is compressed."""
    keys = keys or {}
    stream = StreamObject()
    stream.set_data(data if "/Filter" in keys else zlib.compress(data, _COMPRESSION))
    stream.update(made({"/Filter": "/FlateDecode", **keys}))
    return stream


def add(writer: PdfWriter, value: Any) -> IndirectObject:
    # pypdf has no public way to add an object that belongs to no other document, so
    # pyproject.toml caps its version.
    return writer._add_object(made(value))
