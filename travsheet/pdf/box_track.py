"""A long run of tick boxes, some of them shaded and captioned."""

from travsheet.blocks import BoxTrack
from travsheet.pdf.marks import Box, Mark, Measured, Strip, Text, headed
from travsheet.pdf.style import Style
from travsheet.pdf.tick_boxes import tick_boxes

_PITCH = 1.22  # as a share of a box's side
_GAP = 0.45  # after a shaded box, likewise
_LEAST_SIDE = 5.2


def measure_box_track(track: BoxTrack, style: Style, width: float) -> Measured:
    """The boxes shrink to stay on one line, and when they can shrink no more they wrap."""
    em, total, captions = style.em, track.boxes.total, dict(track.marks)
    label, pen = style.voice("strong", em * 0.82), style.voice("caption", em)
    indent, top = label.width(track.label) + em * 0.45, em * 0.25
    room = width - indent - pen.size / 2  # a caption is wider than its box
    side = max(min(em * 0.8, room / (total * _PITCH + len(captions) * _GAP + 2)), _LEAST_SIDE)
    height = top + side + pen.size * 1.05
    marks: list[Mark] = [Text(0, top + side * 0.92, track.label, label)]
    rows: list[Strip] = []
    x, start, clear = 0.0, 0, 0.0
    for end in sorted(
        {*captions, *range(0, total, max(int(room / side / _PITCH), 1)), total} - {0}
    ):
        number, crossed = end - start, track.boxes.crossed - start
        caption = captions.get(end, "")
        # Where two shaded boxes stand close, the second moves along to keep their captions apart.
        x = max(x, clear + pen.width(caption) / 2 - (number * _PITCH - 0.7) * side if x else 0)
        if x and x + number * side * _PITCH > room:
            rows.append(Strip(height, marks))
            marks, x, clear = [], 0, 0
        boxes = tick_boxes(style, number, indent + x, top, side, number, crossed, track.boxes.key)[
            0
        ]
        x, start = x + number * side * _PITCH, end
        if caption:
            left = indent + x - side * _PITCH
            marks.append(Box(left, top, side, side, style.colours.rule, style.colours.ink, 1))
            baseline = top + side + pen.size * 0.95
            marks.append(Text(left + (side - pen.width(caption)) / 2, baseline, caption, pen))
            clear = left - indent + (side + pen.width(caption)) / 2 + 2
            x += side * _GAP
        marks += boxes
    return Measured(headed((), (), [*rows, Strip(height, marks)]))
