"""The one error that a user's mistake raises."""

from typing import NamedTuple


class Problem(NamedTuple):
    message: str
    file: str = ""
    line: int = 0
    keys: tuple[str | int, ...] = ()  # lead to the place, from the top of the file

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {self.message}" if place else self.message


class UserError(ValueError):
    """The input is wrong or cannot be met. `problems` holds every cause that was found."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = tuple(Problem(p) if isinstance(p, str) else p for p in problems)
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))
