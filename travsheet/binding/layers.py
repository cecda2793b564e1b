"""Optional content. A map's hidden layer, which may be the referee's key, must stay hidden."""

from typing import Any

from pypdf import PdfReader

from travsheet.binding.copying import Copier
from travsheet.binding.objects import entries, entry


def hidden_layers(reader: PdfReader) -> list[Any]:
    setting = entry(_properties(reader), "/D", dict)
    off = set(map(id, entries(setting, "/OFF")))
    if entry(setting, "/BaseState", str) == "/OFF":
        off |= set(map(id, _layers(reader))) - set(map(id, entries(setting, "/ON")))
    return [layer for layer in _layers(reader) if id(layer) in off]


class MergedLayers:
    """The layers of several documents, each as it was set."""

    def __init__(self, copier: Copier) -> None:
        self._copier = copier
        self._all: list[Any] = []
        self._hidden: list[Any] = []
        self._uses: list[Any] = []

    def add(self, reader: PdfReader) -> None:
        self._all += map(self._copier.shared, _layers(reader))
        self._hidden += map(self._copier.shared, hidden_layers(reader))
        self._uses += map(self._copier.copy, entries(entry(_properties(reader), "/D", dict), "/AS"))

    def properties(self) -> dict[str, Any] | None:
        """The new document's /OCProperties."""
        setting = {"/Order": self._all, "/OFF": self._hidden, "/AS": self._uses or None}
        return {"/OCGs": self._all, "/D": setting} if self._all else None


def _properties(reader: PdfReader) -> Any:
    return entry(reader.root_object, "/OCProperties", dict)


def _layers(reader: PdfReader) -> list[Any]:
    return [layer for layer in entries(_properties(reader), "/OCGs") if isinstance(layer, dict)]
