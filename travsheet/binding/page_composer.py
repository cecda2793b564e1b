"""The content of a new page: other pages drawn on it as Form XObjects, which need no parsing."""

from typing import Any

from pypdf import PageObject, Transformation
from pypdf.generic import IndirectObject

from travsheet.binding.copying import Copier
from travsheet.binding.geometry import operands, visible_box
from travsheet.binding.objects import decoded, entry, stored_bytes, stream_of
from travsheet.binding.reading import content_streams


def as_it_is(original: PageObject, copier: Copier) -> dict[str, Any]:
    """The keys of a page that needs no fitting."""
    streams = [copier.shared(stream) for stream in content_streams(original)]
    return {"/Contents": streams or None, **_materials(original, copier)}


class PageComposer:
    def __init__(self, copier: Copier) -> None:
        self._copier = copier
        self._operators: list[str] = []
        self._forms: dict[str, IndirectObject] = {}

    def add(self, original: PageObject, matrix: Transformation) -> None:
        name = f"/X{len(self._forms)}"
        self._forms[name] = self._form(original)
        self._operators.append(f"q {operands(matrix.ctm)} cm {name} Do Q")

    def page_keys(self) -> dict[str, Any]:
        content = self._copier.store(stream_of("\n".join(self._operators).encode()))
        return {"/Contents": content, "/Resources": {"/XObject": self._forms}}

    def _form(self, original: PageObject) -> IndirectObject:
        copier, streams = self._copier, content_streams(original)
        keys = {"/Type": "/XObject", "/Subtype": "/Form", "/BBox": visible_box(original)}
        keys |= _materials(original, copier)
        if len(streams) != 1:
            return copier.store(stream_of(b"\n".join(map(decoded, streams)), keys))
        packing = {key: copier.copy(streams[0].get(key)) for key in ("/Filter", "/DecodeParms")}
        return copier.store(stream_of(stored_bytes(streams[0]), keys | packing))


def _materials(original: PageObject, copier: Copier) -> dict[str, Any]:
    resources = entry(original, "/Resources", dict)
    return {
        "/Resources": copier.shared(resources) if resources else {},
        "/Group": copier.copy(entry(original, "/Group", dict)),
    }
