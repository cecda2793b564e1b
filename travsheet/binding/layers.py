"""Optional content. A map's hidden layer, which may be the referee's key, must stay hidden."""

from collections.abc import Iterable
from typing import Any

from travsheet.binding.copying import Copier
from travsheet.binding.objects import entries, entry
from travsheet.binding.reading import Source, reading


def merged_layers(sources: Iterable[Source], copier: Copier) -> dict[str, Any] | None:
    """The /OCProperties of a document that has these sources' layers, each as it was set."""
    layers: list[Any] = []
    hidden: list[Any] = []
    uses: list[Any] = []
    for source in sources:
        with reading(source.name):
            properties = entry(source.reader.root_object, "/OCProperties", dict)
            setting = entry(properties, "/D", dict)
            own = [layer for layer in entries(properties, "/OCGs") if isinstance(layer, dict)]
            off = set(map(id, entries(setting, "/OFF")))
            if entry(setting, "/BaseState", str) == "/OFF":
                off |= set(map(id, own)) - set(map(id, entries(setting, "/ON")))
            layers += map(copier.shared, own)
            hidden += [copier.shared(layer) for layer in own if id(layer) in off]
            uses += map(copier.copy, entries(setting, "/AS"))
    if not layers:
        return None
    return {"/OCGs": layers, "/D": {"/Order": layers, "/OFF": hidden, "/AS": uses or None}}
