"""A new PDF made from the pages of others. Merging and imposing differ only in where those go."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import Any, NamedTuple

from pypdf import PageObject, PdfWriter, Transformation
from pypdf.generic import DictionaryObject, Fit, IndirectObject, StreamObject, TextStringObject

from travsheet.binding.annotations import Mark, marks
from travsheet.binding.copying import Copier
from travsheet.binding.geometry import (
    Box,
    Size,
    as_shown,
    fitting,
    operands,
    turning,
    visible_box,
)
from travsheet.binding.layers import merged_layers
from travsheet.binding.navigation import Bookmark, Navigation, Target
from travsheet.binding.objects import add, decoded, entry, made, stored_bytes, stream_of
from travsheet.binding.reading import ATTACHMENT, Source, content_streams, reading
from travsheet.version import VERSION

_FORM = {"/Type": "/XObject", "/Subtype": "/Form"}


class Placement(NamedTuple):
    source: Source
    page: int  # counted from 0
    frame: Box
    part: int = 0  # which run of pages this is in: a source may be bound in more than once


class Side(NamedTuple):
    """One page of the new document."""

    placements: Sequence[Placement]
    upside_down: bool = False


class _Landing(NamedTuple):
    """Where a source's page went."""

    placement: Placement
    original: PageObject
    page: PageObject
    matrix: Transformation


class Assembly:
    def __init__(self, size: Size, sides: Iterable[Side]) -> None:
        self._writer = PdfWriter()
        self._writer.pdf_header = "%PDF-1.7"
        self._copier = Copier(self._writer)
        self._paper = Box(0, 0, *size)
        self._navigation: dict[Source, Navigation] = {}
        self._in_part: dict[tuple[int, int], _Landing] = {}
        self._first: dict[tuple[Source, int], _Landing] = {}
        # A link may point ahead, so every page has its place before any is linked.
        for landing in [landing for side in sides for landing in self._add_side(side)]:
            with reading(landing.placement.source.name):
                self._add_links(landing)

    def bookmarks_of(self, source: Source) -> tuple[Bookmark, ...]:
        return self._navigation[source].bookmarks

    def add_bookmarks(
        self, bookmarks: Iterable[Bookmark], part: int = 0, parent: IndirectObject | None = None
    ) -> None:
        """Those whose pages are in this part. The children of any other take its place."""
        for bookmark in bookmarks:
            target = _first_target(bookmark)
            landing = self._in_part.get((part, target.page)) if target else None
            item = parent
            if target and landing:
                item = self._writer.add_outline_item(
                    title=bookmark.title,
                    page_number=landing.page,
                    parent=parent,
                    fit=_view(target, landing),
                    is_open=bookmark.is_open,
                )
            self.add_bookmarks(bookmark.children, part, item)

    def finish(
        self,
        title: str,
        attachment: bytes | None,
        language: str = "en",
        preferences: dict[str, Any] | None = None,
    ) -> bytes:
        writer = self._writer
        writer.add_metadata({"/Title": title, "/Producer": f"travsheet {VERSION}"})
        catalogue = {
            "/Lang": TextStringObject(language),
            "/ViewerPreferences": {"/DisplayDocTitle": True, **(preferences or {})},
            "/OCProperties": merged_layers(self._navigation, self._copier),
            "/Names": None if attachment is None else self._embedded(attachment),
        }
        writer.root_object.update(made(catalogue))
        output = BytesIO()
        writer.write(output)
        return output.getvalue()

    def _add_side(self, side: Side) -> list[_Landing]:
        paper = self._paper
        page = self._writer.add_blank_page(paper.width, paper.height)
        landings: list[_Landing] = []
        drawing: list[str] = []
        forms: dict[str, IndirectObject] = {}
        for placement in side.placements:
            with reading(placement.source.name):
                landing = self._land(placement, page, side.upside_down)
                landings.append(landing)
                form = entry(placement.source.reader.root_object, "/AcroForm", dict)
                found = list(marks(landing.original, form))
                if not (found or side.upside_down) and self._fills_the_paper(landing):
                    page.update(made(self._as_it_is(landing.original)))
                    return landings
                drawing += self._drawn(landing, found, form, forms)
        content = self._copier.store(stream_of("\n".join(drawing).encode()))
        page.update(made({"/Contents": content, "/Resources": {"/XObject": forms}}))
        return landings

    def _land(self, placement: Placement, page: PageObject, upside_down: bool) -> _Landing:
        source, paper = placement.source, self._paper
        if source not in self._navigation:
            self._navigation[source] = Navigation(source.reader)
        original = source.reader.pages[placement.page]
        matrix = fitting(original, placement.frame)
        if upside_down:
            matrix = matrix.transform(turning(180)).translate(paper.width, paper.height)
        landing = _Landing(placement, original, page, matrix)
        self._in_part.setdefault((placement.part, placement.page), landing)
        self._first.setdefault((source, placement.page), landing)
        return landing

    def _fills_the_paper(self, landing: _Landing) -> bool:
        return (
            landing.placement.frame == self._paper
            and visible_box(landing.original).matches(self._paper)
            and as_shown(landing.original).ctm == turning(0).ctm
        )

    def _as_it_is(self, original: PageObject) -> dict[str, Any]:
        streams = [self._copier.shared(stream) for stream in content_streams(original)]
        return {"/Contents": streams or None, **self._materials(original)}

    def _materials(self, original: PageObject) -> dict[str, Any]:
        resources = entry(original, "/Resources", DictionaryObject)
        return {
            "/Resources": self._copier.shared(resources) if resources else {},
            "/Group": self._copier.copy(entry(original, "/Group", dict)),
        }

    def _drawn(
        self, landing: _Landing, found: list[Mark], form: Any, forms: dict[str, IndirectObject]
    ) -> list[str]:
        """The operators that draw a page and its marks. What they draw is added to `forms`."""

        def draw(drawing: IndirectObject) -> str:
            name = f"/X{len(forms)}"
            forms[name] = drawing
            return f"{name} Do"

        box = visible_box(landing.original)
        clip = operands((box.left, box.bottom, box.width, box.height))
        lines = [f"q {operands(landing.matrix.ctm)} cm {clip} re W n"]
        lines.append(draw(self._page_form(landing.original, box)))
        for mark in found:
            lines.append(f"q {operands(mark.matrix.ctm)} cm {draw(self._mark_form(mark, form))} Q")
        return [*lines, "Q"]

    def _page_form(self, original: PageObject, box: Box) -> IndirectObject:
        streams = content_streams(original)
        keys = {**_FORM, "/BBox": box, **self._materials(original)}
        if len(streams) == 1:
            return self._form_from(streams[0], keys)
        return self._copier.store(stream_of(b"\n".join(map(decoded, streams)), keys))

    def _mark_form(self, mark: Mark, form: Any) -> IndirectObject:
        appearance, copier = mark.appearance, self._copier
        resources = entry(appearance, "/Resources", dict) or entry(form, "/DR", dict)
        keys = {
            **_FORM,
            **{key: copier.copy(appearance.get(key)) for key in ("/BBox", "/Matrix", "/Group")},
            "/Resources": copier.shared(resources) if resources else {},
            "/OC": copier.copy(mark.layer or appearance.get("/OC")),
        }
        return self._form_from(appearance, keys)

    def _form_from(self, stream: StreamObject, keys: dict[str, Any]) -> IndirectObject:
        """A stream's bytes, without unpacking them, under new keys."""
        packing = {key: self._copier.copy(stream.get(key)) for key in ("/Filter", "/DecodeParms")}
        return self._copier.store(stream_of(stored_bytes(stream), keys | packing))

    def _add_links(self, landing: _Landing) -> None:
        source, _, _, part = landing.placement
        for area, target in self._navigation[source].links(landing.original):
            link: dict[str, Any] = {"/Type": "/Annot", "/Subtype": "/Link", "/Border": (0, 0, 0)}
            if isinstance(target, str):
                link["/A"] = {"/S": "/URI", "/URI": TextStringObject(target)}
            elif end := self._in_part.get(
                (part, target.page), self._first.get((source, target.page))
            ):
                view = _view(target, end)
                link["/Dest"] = [end.page.indirect_reference, view.fit_type, *view.fit_args]
            else:
                continue
            link["/Rect"] = area.under(landing.matrix)
            landing.page.setdefault(made("/Annots"), made([])).append(add(self._writer, link))

    def _embedded(self, attachment: bytes) -> dict[str, Any]:
        """pypdf's own attachments are not compressed, and a batch's data is most of its file."""
        name = TextStringObject(ATTACHMENT)
        keys = {"/Type": "/EmbeddedFile", "/Params": {"/Size": len(attachment)}}
        content = add(self._writer, stream_of(attachment, keys))
        file = {"/Type": "/Filespec", "/F": name, "/UF": name, "/EF": {"/F": content}}
        return {"/EmbeddedFiles": {"/Names": [name, add(self._writer, file)]}}


def _first_target(bookmark: Bookmark) -> Target | None:
    return bookmark.target or next(filter(None, map(_first_target, bookmark.children)), None)


def _view(target: Target, landing: _Landing) -> Fit:
    """A corner means nothing on a page that has been turned, so that is shown whole."""
    if target.corner is None or min(landing.matrix.ctm[0], landing.matrix.ctm[3]) <= 0:
        return Fit.fit()
    return Fit.xyz(*landing.matrix.apply_on(target.corner))
