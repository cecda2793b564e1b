"""Copying what pages draw with into a new document: each thing once, and nothing active."""

import hashlib
from io import BytesIO
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    IndirectObject,
    NullObject,
    PdfObject,
    StreamObject,
)

from travsheet.binding.objects import add, entry, made, stored_bytes

# Drawing never needs these, and following one could bring a file or a whole document along.
_FOREIGN_TYPES = frozenset({
    "/Catalog", "/Pages", "/Page", "/Annot", "/Action", "/Filespec", "/EmbeddedFile",
    "/StructElem", "/StructTreeRoot",
})  # fmt: skip
_FOREIGN_STREAM_KEYS = frozenset({
    "/Length", "/F", "/FFilter", "/FDecodeParms", "/Ref", "/OPI", "/AF", "/AA", "/Metadata",
    "/PieceInfo", "/StructParent", "/StructParents",
})  # fmt: skip


class Copier:
    """Objects that are equal, down to all that they refer to, become one object."""

    def __init__(self, writer: PdfWriter) -> None:
        self._writer = writer
        self._by_content: dict[bytes, IndirectObject] = {}
        self._copies: dict[int, tuple[PdfObject, PdfObject]] = {}  # the original keeps its id
        self._unfinished: dict[int, PdfObject] = {}

    def store(self, value: Any) -> IndirectObject:
        """Add a new object, unless its like is there already."""
        thing, content = made(value), BytesIO()
        thing.write_to_stream(content)
        digest = hashlib.sha256(content.getbuffer()).digest()
        if digest not in self._by_content:
            self._by_content[digest] = add(self._writer, thing)
        return self._by_content[digest]

    def copy(self, value: Any) -> Any:
        """Any value of another document, or None."""
        if isinstance(value, IndirectObject):
            return self.shared(value.get_object())
        if isinstance(value, dict | list):
            return NullObject() if _is_foreign(value) else self._fill(_empty_like(value), value)
        return value

    def shared(self, original: Any) -> Any:
        """A reference to the one copy of a dictionary, array or stream."""
        if not isinstance(original, dict | list):
            return made(original)
        if _is_foreign(original):
            return NullObject()
        key = id(original)
        if key in self._unfinished:  # it refers back to itself, so it needs its number now
            return add(self._writer, self._unfinished[key])
        if key not in self._copies:
            copy = self._unfinished[key] = _empty_like(original)
            self._fill(copy, original)
            del self._unfinished[key]
            # Two layers may be alike in all but whether they are hidden.
            unique = hasattr(copy, "indirect_reference") or entry(copy, "/Type", str) == "/OCG"
            reference = add(self._writer, copy) if unique else self.store(copy)
            self._copies[key] = made(original), reference
        return self._copies[key][1]

    def _fill(self, copy: Any, original: Any) -> Any:
        if isinstance(original, list):
            copy.extend([self.copy(item) for item in original])
            return copy
        is_stream = isinstance(original, StreamObject)
        if is_stream:
            copy.set_data(stored_bytes(original))
        for key, item in original.items():
            if not (is_stream and key in _FOREIGN_STREAM_KEYS):
                copy[key] = self.copy(item)
        return copy


def _empty_like(original: Any) -> PdfObject:
    if isinstance(original, list):
        return ArrayObject()
    return StreamObject() if isinstance(original, StreamObject) else DictionaryObject()


def _is_foreign(value: Any) -> bool:
    return (
        entry(value, "/Type", str) in _FOREIGN_TYPES
        or entry(value, "/S", str) in ("/JavaScript", "/Launch")
        or entry(entry(value, "/EF", dict), "/F", StreamObject) is not None
    )
