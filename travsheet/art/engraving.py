"""An engraver's line, which swells where the shade is deep."""

from collections.abc import Iterable, Sequence

from travsheet.blocks.paths import Path, joined, polygon

Cut = tuple[complex, complex] | None
"""The two edges of a line at one place along it, or None where the line is broken."""


def swelling(cuts: Iterable[Cut]) -> Path:
    runs: list[list[tuple[complex, complex]]] = [[]]
    for cut in cuts:
        if cut:
            runs[-1].append(cut)
        elif runs[-1]:
            runs.append([])
    return joined(
        polygon(*[one for one, _ in run], *[other for _, other in reversed(run)])
        for run in runs
        if len(run) > 1
    )


def tapering(points: Sequence[complex], weight: float) -> Path:
    """A stroke that starts at full weight and ends in a point."""
    across = (points[-1] - points[0]) * 1j
    across *= weight / 2 / (abs(across) or 1)
    shares = [1 - at / (len(points) - 1) for at in range(len(points))]
    return swelling((p - across * s, p + across * s) for p, s in zip(points, shares, strict=True))
