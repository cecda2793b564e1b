"""A document's bookmarks, links and comments, as plain data."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pypdf import PageObject, PdfReader

from travsheet.binding.flattening import is_shown
from travsheet.binding.geometry import Box, Point, box_of, visible_box
from travsheet.binding.objects import (
    entries,
    entry,
    identity,
    line_of,
    number,
    numbers,
    text_of,
)

_DEEPEST_BOOKMARK = 30
_BEAR_NO_COMMENT = ("/Link", "/Popup", "/Widget", "/FreeText", "/FileAttachment")
_WEB = ("http://", "https://", "mailto:")
# Where each kind of destination has its left edge and its top among its figures.
_CORNERS = {
    "/XYZ": (0, 1),
    "/FitH": (None, 0),
    "/FitBH": (None, 0),
    "/FitR": (0, 3),
}


class Target(NamedTuple):
    page: int  # counted from 0
    corner: Point | None = None  # of the view; None shows the whole page


class Bookmark(NamedTuple):
    title: str
    target: Target | None  # None if it only groups others
    children: tuple["Bookmark", ...] = ()
    is_open: bool = True


class Link(NamedTuple):
    area: Box
    target: Target | str  # or a web address


class Comment(NamedTuple):
    """Text that a viewer shows when its mark is pointed at."""

    area: Box
    text: str
    author: str


def comments(page: PageObject) -> Iterator[Comment]:
    for annotation in entries(page, "/Annots"):
        area = box_of(numbers(annotation, "/Rect", 4))
        if area and entry(annotation, "/Subtype", str) not in _BEAR_NO_COMMENT:
            text = text_of(annotation.get("/Contents"))
            if text and is_shown(annotation):
                yield Comment(area, text, line_of(annotation, "/T"))


class Navigation:
    """Of the actions that a PDF may hold, only going to a page or to the web is read."""

    def __init__(self, reader: PdfReader) -> None:
        self._reader = reader
        self._pages = list(reader.pages)
        self._positions = {identity(page): at for at, page in enumerate(self._pages)}
        outline = entry(reader.root_object, "/Outlines", dict)
        self._named: dict[str, Any] | None = None
        self.bookmarks = tuple(self._children(outline, set(), 1))

    def links(self, page: PageObject) -> Iterator[Link]:
        for annotation in entries(page, "/Annots"):
            if entry(annotation, "/Subtype", str) != "/Link":
                continue
            area = box_of(numbers(annotation, "/Rect", 4))
            target = self._target(annotation) or _web_address(annotation)
            if area and target and not (area := area.within(visible_box(page))).empty:
                yield Link(area, target)

    def _children(self, parent: Any, seen: set[int], depth: int) -> Iterator[Bookmark]:
        node = entry(parent, "/First", dict) if depth <= _DEEPEST_BOOKMARK else None
        while node is not None and id(node) not in seen:
            seen.add(id(node))
            children = tuple(self._children(node, seen, depth + 1))
            is_open = (number(node.get("/Count")) or 0) >= 0
            yield Bookmark(line_of(node, "/Title"), self._target(node), children, is_open)
            node = entry(node, "/Next", dict)

    def _target(self, holder: Any) -> Target | None:
        action = entry(holder, "/A", dict)
        goes = entry(action, "/S", str) == "/GoTo"
        destination = entry(action, "/D", object) if goes else entry(holder, "/Dest", object)
        if isinstance(destination, str | bytes):
            destination = self._destination_named(str(destination))
        if not isinstance(destination, list) or not destination:
            return None
        page, *view = destination
        at = page if isinstance(page, int) else self._positions.get(identity(page))
        if at is None or not 0 <= at < len(self._pages):
            return None
        return Target(int(at), _corner(view, self._pages[at]))

    def _destination_named(self, name: str) -> Any:
        if self._named is None:
            self._named = self._reader.named_destinations
        found = self._named.get(name)
        return None if found is None else found.dest_array


def _corner(view: list[Any], page: PageObject) -> Point | None:
    kind, *figures = view or [None]
    places = _CORNERS.get(text_of(kind), (None, None))
    left, top = [None if at is None or at >= len(figures) else number(figures[at]) for at in places]
    if top is None:
        return None
    box = visible_box(page)
    return min(max(left or box.left, box.left), box.right), min(max(top, box.bottom), box.top)


def _web_address(annotation: Any) -> str:
    action = entry(annotation, "/A", dict)
    address = text_of(entry(action, "/URI", object)).strip()
    return address if address.lower().startswith(_WEB) else ""
