"""Blocks that show figures at a glance: scores, tracks and bars."""

from typing import NamedTuple

from travsheet.blocks.cells import Boxes, Typed


class Score(NamedTuple):
    label: str
    value: str | Typed
    note: str = ""
    boxes: int = 0
    short: str = ""  # the label, where the long ones would need a second row
    crossed: int = 0  # of its boxes
    key: str = ""  # of its boxes
    dm: str = ""  # what it adds to a throw, set under its value


class Scores(NamedTuple):
    """A row of large figures, each in a frame."""

    scores: tuple[Score, ...]
    title: str = ""
    hint: str = ""
    small: bool = False


class Stage(NamedTuple):
    label: str
    start: int
    end: int
    height: float = 0  # from 0, a thin pale bar, to 1


class Timeline(NamedTuple):
    stages: tuple[Stage, ...]
    unit: str = ""  # stands before the figures on the axis


class Track(NamedTuple):
    """Numbered steps in a row, one of them marked, for a score that changes in play."""

    title: str
    steps: tuple[tuple[str, str], ...]  # each step's figure and caption
    current: int | None
    hint: str = ""


class BoxTrack(NamedTuple):
    """A long run of tick boxes, some of them shaded and captioned."""

    label: str
    boxes: Boxes
    marks: tuple[tuple[int, str], ...] = ()  # a box's number, from 1, and its caption


class Gauge(NamedTuple):
    """A bar that is filled as far as `value`."""

    value: float
    bands: tuple[tuple[float, str], ...]  # each one's upper limit and caption
    text: str
