"""Paper sizes, in points."""

from typing import NamedTuple

MILLIMETRE = 72 / 25.4


class Paper(NamedTuple):
    width: float
    height: float

    def folded(self) -> "Paper":
        return Paper(self.height / 2, self.width)

    def turned(self) -> "Paper":
        return Paper(self.height, self.width)


PAPERS = {
    "letter": Paper(612, 792),
    "a4": Paper(210 * MILLIMETRE, 297 * MILLIMETRE),
    "a5": Paper(148 * MILLIMETRE, 210 * MILLIMETRE),
    "half-letter": Paper(396, 612),
}
CARDS = {"poker": Paper(252, 180), "index": Paper(360, 216)}
