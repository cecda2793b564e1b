"""Line work with words on it, made to fit its page."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from travsheet.blocks.cells import Rich
from travsheet.blocks.paths import Path
from travsheet.blocks.shapes import Ink, Shape


class Label(NamedTuple):
    """Words in a frame, on a patch that hides any lines behind them."""

    text: Rich
    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0
    align: Literal["left", "centre", "right"] = "centre"
    ground: Ink = "paper"
    mark: str = ""  # stands for a text that does not fit, which goes in a key; a letter, if empty


class Figure(NamedTuple):
    """In points, from the top left."""

    shapes: tuple[Shape, ...]
    labels: tuple[Label, ...] = ()
    within: Path | None = None  # no shape is drawn outside this


class Drawing(NamedTuple):
    """Line work, made to measure for the height that its page has left over."""

    compose: Callable[[float, float], Figure]  # is given the width and the height
    least: float  # height, as a share of the width
    most: float
    ornament: bool = False  # it says nothing, and so goes when a layout has no art
