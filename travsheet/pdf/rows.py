"""A part's rows of sections, measured at the widths that their columns get."""

from typing import NamedTuple

from travsheet.blocks import Block, Part, Row, Table
from travsheet.files.words import fold
from travsheet.pdf.marks import Measured
from travsheet.pdf.measure import measure
from travsheet.pdf.style import Style

_LEAST_COLUMN_EMS = 13.5  # columns narrower than this stand one under another


class MeasuredColumn(NamedTuple):
    x: float
    width: float
    sections: list[Measured]


MeasuredRow = list[MeasuredColumn]


def measured_rows(part: Part, style: Style) -> list[MeasuredRow]:
    arrangement = style.rows(part.rows) if isinstance(part.rows, str) else part.rows
    sections = {fold(name): block for name, block in part.sections.items()}
    return [columns for row in arrangement for columns in _columns(row, sections, style)]


def _columns(row: Row, sections: dict[str, Block], style: Style) -> list[MeasuredRow]:
    """A column with nothing in it gives up its room. A wide table goes under the columns."""
    filled = []
    below: list[Block] = []
    for names, share in zip(row.columns, row.widths or [1] * len(row.columns), strict=True):
        blocks = [sections[key] for name in names if (key := fold(name)) in sections]
        if style.narrow and len(row.columns) > 1:
            below += filter(_is_wide, blocks)
            blocks = [block for block in blocks if not _is_wide(block)]
        if blocks:
            filled.append((blocks, share))
    if len(filled) > 1:
        unit = (style.width - style.gutter * (len(filled) - 1)) / sum([s for _, s in filled])
        if unit * min([share for _, share in filled]) >= _LEAST_COLUMN_EMS * style.em:
            x, columns = style.margin, []
            for blocks, share in filled:
                width = unit * share
                columns.append(MeasuredColumn(x, width, [measure(b, style, width) for b in blocks]))
                x += width + style.gutter
            return [columns, *_full_width(below, style)]
    return _full_width([*[block for blocks, _ in filled for block in blocks], *below], style)


def _is_wide(block: Block) -> bool:
    return isinstance(block, Table) and block.wide


def _full_width(blocks: list[Block], style: Style) -> list[MeasuredRow]:
    return [
        [MeasuredColumn(style.margin, style.width, [measure(block, style, style.width)])]
        for block in blocks
    ]
