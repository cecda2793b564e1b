"""The content of a new page: other pages drawn on it as Form XObjects, which need no parsing."""

from collections.abc import Iterable
from typing import Any

from pypdf import PageObject, Transformation
from pypdf.generic import IndirectObject, StreamObject

from travsheet.binding.annotations import Mark
from travsheet.binding.copying import Copier
from travsheet.binding.geometry import Box, operands, visible_box
from travsheet.binding.objects import decoded, entry, stored_bytes, stream_of
from travsheet.binding.reading import content_streams

_FORM = {"/Type": "/XObject", "/Subtype": "/Form"}


def as_it_is(original: PageObject, copier: Copier) -> dict[str, Any]:
    """The keys of a page that needs no fitting."""
    streams = [copier.shared(stream) for stream in content_streams(original)]
    return {"/Contents": streams or None, **_materials(original, copier)}


class PageComposer:
    def __init__(self, copier: Copier) -> None:
        self._copier = copier
        self._operators: list[str] = []
        self._forms: dict[str, IndirectObject] = {}

    def add(self, original: PageObject, matrix: Transformation, marks: Iterable[Mark]) -> None:
        box = visible_box(original)
        clip = operands((box.left, box.bottom, box.width, box.height))
        self._operators.append(f"q {operands(matrix.ctm)} cm {clip} re W n")
        self._draw(self._page_form(original, box))
        for mark in marks:
            self._operators.append(f"q {operands(mark.matrix.ctm)} cm")
            self._draw(self._mark_form(mark))
            self._operators.append("Q")
        self._operators.append("Q")

    def page_keys(self) -> dict[str, Any]:
        content = self._copier.store(stream_of("\n".join(self._operators).encode()))
        return {"/Contents": content, "/Resources": {"/XObject": self._forms}}

    def _draw(self, form: IndirectObject) -> None:
        name = f"/X{len(self._forms)}"
        self._forms[name] = form
        self._operators.append(f"{name} Do")

    def _page_form(self, original: PageObject, box: Box) -> IndirectObject:
        streams = content_streams(original)
        keys = {**_FORM, "/BBox": box, **_materials(original, self._copier)}
        if len(streams) == 1:
            return self._relabelled(streams[0], keys)
        return self._copier.store(stream_of(b"\n".join(map(decoded, streams)), keys))

    def _mark_form(self, mark: Mark) -> IndirectObject:
        keys = {
            **_FORM,
            **self._copied(mark.appearance, "/BBox", "/Matrix", "/Group"),
            "/Resources": self._copier.shared(mark.resources) if mark.resources else {},
            "/OC": self._copier.copy(mark.layer),
        }
        return self._relabelled(mark.appearance, keys)

    def _relabelled(self, stream: StreamObject, keys: dict[str, Any]) -> IndirectObject:
        """A stream's bytes, not unpacked, under new keys."""
        packing = self._copied(stream, "/Filter", "/DecodeParms")
        return self._copier.store(stream_of(stored_bytes(stream), keys | packing))

    def _copied(self, stream: StreamObject, *keys: str) -> dict[str, Any]:
        return {key: self._copier.copy(stream.get(key)) for key in keys}


def _materials(original: PageObject, copier: Copier) -> dict[str, Any]:
    resources = entry(original, "/Resources", dict)
    return {
        "/Resources": copier.shared(resources) if resources else {},
        "/Group": copier.copy(entry(original, "/Group", dict)),
    }
