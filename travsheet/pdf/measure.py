"""From any block to its strips."""

from collections.abc import Callable
from typing import Any

from travsheet import blocks
from travsheet.pdf import (
    box_track,
    encounter_tables,
    entries,
    figures,
    grids,
    headings,
    line_work,
    prose,
    slips,
    tables,
)
from travsheet.pdf.marks import Chunk, Measured, Strip, chunk
from travsheet.pdf.style import Style


def measure(block: blocks.Block, style: Style, width: float) -> Measured:
    kind = type(block)
    if kind not in _RECURRING:
        return _MEASURES[kind](block, style, width)
    key = (kind, block, width)
    found: Measured = style.memo.get(key) or style.memo.keep(
        key, _MEASURES[kind](block, style, width)
    )
    return found


def _measure_space(space: blocks.Space, style: Style, width: float) -> Measured:
    return Measured([chunk(Strip(0))], spring=space.share, optional=True)


def _measure_stack(stack: blocks.Stack, style: Style, width: float) -> Measured:
    chunks: list[Chunk] = []
    last = Measured([])
    for block in stack.blocks:
        gap = Strip(style.gap * (0.8 if getattr(block, "title", "") else 0.35))
        last = measure(block, style, width)
        for at, own in enumerate(last.chunks):
            chunks.append(chunk(gap, *own.strips, repeat=own.repeat) if chunks and not at else own)
    return Measured(chunks, last.spare, last.spare_rows, last.spring)


_MEASURES: dict[type, Callable[[Any, Style, float], Measured]] = {
    blocks.Banner: headings.measure_banner,
    blocks.Scores: figures.measure_scores,
    blocks.Table: tables.measure_table,
    blocks.Pairs: prose.measure_pairs,
    blocks.Prose: prose.measure_prose,
    blocks.TypingArea: prose.measure_typing_area,
    blocks.Tips: prose.measure_tips,
    blocks.Timeline: figures.measure_timeline,
    blocks.Track: figures.measure_track,
    blocks.Form: prose.measure_form,
    blocks.Slips: slips.measure_slips,
    blocks.Grids: grids.measure_grids,
    blocks.BoxTrack: box_track.measure_box_track,
    blocks.Gauge: grids.measure_gauge,
    blocks.EncounterTable: encounter_tables.measure_encounter_table,
    blocks.Image: figures.measure_image,
    blocks.Drawing: line_work.measure_drawing,
    blocks.Entries: entries.measure_entries,
    blocks.Space: _measure_space,
    blocks.Stack: _measure_stack,
}
# Worth keeping whole. The others keep their rows, or seldom come twice.
_RECURRING = frozenset(
    {blocks.Tips, blocks.Timeline, blocks.Track, blocks.Gauge, blocks.BoxTrack, blocks.Entries}
)
