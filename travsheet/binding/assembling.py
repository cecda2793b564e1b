"""A new PDF made from the pages of others. Merging and imposing differ only in where those go."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import Any, NamedTuple

from pypdf import PageObject, PdfWriter, Transformation
from pypdf.generic import Fit, IndirectObject, TextStringObject

from travsheet.binding.copying import Copier
from travsheet.binding.geometry import Box, fitting, turning, visible_box
from travsheet.binding.layers import MergedLayers
from travsheet.binding.navigation import Bookmark, Navigation, Target, comments
from travsheet.binding.objects import add, made, stream_of
from travsheet.binding.page_composer import PageComposer, as_it_is
from travsheet.binding.reading import Source, reading
from travsheet.files.models import ATTACHMENT
from travsheet.version import VERSION


class Placement(NamedTuple):
    source: Source
    page: int  # counted from 0
    frame: Box
    part: int = 0  # which run of pages this is in: a source may be bound in more than once


class Side(NamedTuple):
    """One page of the new document."""

    paper: Box
    placements: Sequence[Placement]
    upside_down: bool = False


class _Landing(NamedTuple):
    """Where a source's page went."""

    placement: Placement
    original: PageObject
    page: PageObject
    matrix: Transformation


class Assembly:
    def __init__(self, sides: Iterable[Side]) -> None:
        self._writer = PdfWriter()
        self._writer.pdf_header = "%PDF-1.7"
        self._copier = Copier(self._writer)
        self._layers = MergedLayers(self._copier)
        self._navigation: dict[Source, Navigation] = {}
        self._in_part: dict[tuple[int, int], _Landing] = {}
        self._first: dict[tuple[Source, int], _Landing] = {}
        # A link may point ahead, so every page has its place before any is linked.
        for landing in [landing for side in sides for landing in self._add_side(side)]:
            with reading(landing.placement.source.name):
                self._add_links(landing)
                self._add_comments(landing)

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
        self, title: str, keywords: str, attachment: bytes | None, preferences: dict[str, Any]
    ) -> bytes:
        writer = self._writer
        writer.add_metadata(
            {"/Title": title, "/Keywords": keywords, "/Producer": f"travsheet {VERSION}"}
        )
        catalogue = {
            "/Lang": TextStringObject("en"),
            "/ViewerPreferences": {"/DisplayDocTitle": True, "/PrintScaling": "/None"}
            | preferences,
            "/OCProperties": self._layers.properties(),
            "/Names": None if attachment is None else self._embedded(attachment),
        }
        writer.root_object.update(made(catalogue))
        output = BytesIO()
        writer.write(output)
        return output.getvalue()

    def _add_side(self, side: Side) -> list[_Landing]:
        page = self._writer.add_blank_page(side.paper.width, side.paper.height)
        composer = PageComposer(self._copier)
        landings = []
        for placement in side.placements:
            with reading(placement.source.name):
                landing = self._land(placement, page, side)
                overlay = placement.source.overlays.get(placement.page)
                if not overlay and _needs_no_fitting(landing, side.paper):
                    page.update(made(as_it_is(landing.original, self._copier)))
                    return [landing]
                composer.add(landing.original, landing.matrix)
                if overlay:
                    composer.add(overlay.page, landing.matrix)
            landings.append(landing)
        page.update(made(composer.page_keys()))
        return landings

    def _land(self, placement: Placement, page: PageObject, side: Side) -> _Landing:
        source = placement.source
        if source not in self._navigation:
            self._navigation[source] = Navigation(source.reader)
            self._layers.add(source.reader)
        original = source.reader.pages[placement.page]
        matrix = fitting(original, placement.frame)
        if side.upside_down:
            matrix = matrix.transform(turning(180)).translate(side.paper.width, side.paper.height)
        landing = _Landing(placement, original, page, matrix)
        self._in_part.setdefault((placement.part, placement.page), landing)
        self._first.setdefault((source, placement.page), landing)
        return landing

    def _add_links(self, landing: _Landing) -> None:
        source, _, _, part = landing.placement
        for area, target in self._navigation[source].links(landing.original):
            link: dict[str, Any] = {"/Type": "/Annot", "/Subtype": "/Link", "/Border": (0, 0, 0)}
            if isinstance(target, str):
                link["/A"] = {"/S": "/URI", "/URI": TextStringObject(target)}
            elif first := self._first.get((source, target.page)):
                end = self._in_part.get((part, target.page), first)
                view = _view(target, end)
                link["/Dest"] = [end.page.indirect_reference, view.fit_type, *view.fit_args]
            else:
                continue
            link["/Rect"] = area.under(landing.matrix)
            self._annotate(landing.page, link)

    def _add_comments(self, landing: _Landing) -> None:
        """Each one's mark is part of the page by now, so the comment itself draws nothing."""
        for area, text, author in comments(landing.original):
            nothing = stream_of(b"", {"/Subtype": "/Form", "/BBox": (0, 0, 1, 1)})
            comment = {
                "/Type": "/Annot",
                "/Subtype": "/Text",
                "/Rect": area.under(landing.matrix),
                "/Contents": TextStringObject(text),
                "/T": TextStringObject(author),
                "/AP": {"/N": self._copier.store(nothing)},
            }
            self._annotate(landing.page, comment)

    def _annotate(self, page: PageObject, annotation: dict[str, Any]) -> None:
        page.setdefault(made("/Annots"), made([])).append(add(self._writer, annotation))

    def _embedded(self, attachment: bytes) -> dict[str, Any]:
        """pypdf's own attachments are not compressed, and a batch's data is most of its file."""
        name = TextStringObject(ATTACHMENT)
        keys = {"/Type": "/EmbeddedFile", "/Params": {"/Size": len(attachment)}}
        content = add(self._writer, stream_of(attachment, keys))
        file = {"/Type": "/Filespec", "/F": name, "/UF": name, "/EF": {"/F": content}}
        return {"/EmbeddedFiles": {"/Names": [name, add(self._writer, file)]}}


def _needs_no_fitting(landing: _Landing, paper: Box) -> bool:
    unturned = landing.matrix.ctm[:4] == (1, 0, 0, 1)
    return (
        unturned
        and landing.placement.frame == paper
        and visible_box(landing.original).matches(paper)
    )


def _first_target(bookmark: Bookmark) -> Target | None:
    return bookmark.target or next(filter(None, map(_first_target, bookmark.children)), None)


def _view(target: Target, landing: _Landing) -> Fit:
    """A corner means nothing on a page that has been turned, so that is shown whole."""
    if target.corner is None or min(landing.matrix.ctm[0], landing.matrix.ctm[3]) <= 0:
        return Fit.fit()
    return Fit.xyz(*landing.matrix.apply_on(target.corner))
