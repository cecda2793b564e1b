"""What gives way when a house rule has figures of its own for a weapon."""

from typing import Any

from travsheet.files.overlay import overlay
from travsheet.files.words import find


def without_outdated(rules: Any, changes: Any) -> Any:
    """New DMs hold for bursts too, and a new `stat` stands alone, unless the changes say more."""
    changed = changes.get(find("weapons", changes))
    if not (isinstance(changed, dict) and isinstance(rules.get("weapons"), dict)):
        return rules
    cleared: dict[str, dict[str, Any]] = {}
    for typed, keys in changed.items():
        name = find(typed, rules["weapons"]) or ""
        weapon = rules["weapons"].get(name)
        if isinstance(weapon, dict) and isinstance(keys, dict):
            cleared[name] = {"also_stat": None} if find("stat", keys) else {}
            if weapon.get("automatic"):
                own = [key for key in ("range_dms", "armour_dms") if find(key, keys)]
                cleared[name]["automatic"] = dict.fromkeys(own)
    return overlay(rules, {"weapons": cleared})
