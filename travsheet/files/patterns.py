"""Regular expressions that are compiled at their first use.

Most are for reading what people type, and a run that reads nothing should not wait for them.
"""

import re
from typing import Any, cast


class _Uncompiled:
    def __init__(self, source: str, flags: int) -> None:
        self._source, self._flags = source, flags

    def __getattr__(self, name: str) -> Any:
        found = getattr(re.compile(self._source, self._flags), name)
        setattr(self, name, found)  # so that the next use does not come here
        return found


def pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """As `re.compile`."""
    return cast(re.Pattern[str], _Uncompiled(source, flags))
