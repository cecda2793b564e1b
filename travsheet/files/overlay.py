"""Laying a short file of changes over a complete one."""

from typing import Any

from travsheet.files.words import fold


def overlay(base: Any, changes: Any) -> Any:
    """Mappings merge key by key, whatever the keys' spelling. Anything else is replaced."""
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    merged = dict(base)
    spelling = {fold(key): key for key in base}
    for typed, value in changes.items():
        key = typed if typed in base else spelling.get(fold(typed), typed)
        merged[key] = overlay(merged.get(key), value)
    return merged
