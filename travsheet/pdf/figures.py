"""The drawn blocks: scores, timelines, tracks and pictures."""

from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

from travsheet.blocks import Image, Score, Scores, Stage, Timeline, Track, Typed
from travsheet.pdf.headings import section_heading
from travsheet.pdf.inputs import typed_marks
from travsheet.pdf.marks import Box, Mark, Measured, Rule, Strip, Text, bitmap, chunk, headed, moved
from travsheet.pdf.pictures import LARGE, SMALL, load_picture
from travsheet.pdf.style import Style
from travsheet.pdf.text import narrowest, set_text, to_one_line
from travsheet.pdf.tick_boxes import tick_boxes

T = TypeVar("T")

_WHITE = (1, 1, 1)
_SMALL_PICTURE_SHARE = 0.25


def _in_rows(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """As few rows as will hold them, filled evenly."""
    rows = -(-len(items) // max(most, 1))
    each = -(-len(items) // rows) if rows else 1
    return [items[start : start + each] for start in range(0, len(items), each)]


def measure_scores(scores: Scores, style: Style, width: float) -> Measured:
    heading, again = section_heading(style, scores.title, scores.hint, width)
    em = style.em
    gap = em * (0.35 if scores.small else 0.3 + 0.4 * style.air)
    least = max([_narrowest(style, score) for score in scores.scores], default=0) + em * 0.3
    groups = _in_rows(scores.scores, int((width + gap) / (max(least, em * 3.6) + gap)))
    if len(groups) > 1 and all(score.short for score in scores.scores):
        brief = tuple([score._replace(label=score.short, short="") for score in scores.scores])
        return measure_scores(scores._replace(scores=brief), style, width)
    rows: list[Strip] = []
    for group in groups:
        each = (width + gap) / len(groups[0]) - gap
        top = gap if rows or heading else 0
        insides = [
            _score(style, s, at * (each + gap), top, each, scores.small)
            for at, s in enumerate(group)
        ]
        bottom = max([end for _, end in insides])
        marks: list[Mark] = []
        weight = min(0.5 if scores.small else 0.8, style.layout.rule + 0.1)
        ink = style.colours.muted if scores.small else style.colours.ink
        for at, (inside, _) in enumerate(insides):
            frame = Box(
                at * (each + gap), top, each, bottom - top, None, ink, weight, style.layout.corner
            )
            marks += [frame, *inside]
        rows.append(Strip(bottom, marks))
    return Measured(headed(heading, again, rows))


def _narrowest(style: Style, score: Score) -> float:
    key = ("narrowest", score.label, score.note)
    width: float | None = style.memo.get(key)
    if width is None:
        label, note = style.voice("label", style.em), style.voice("note", style.em)
        width = narrowest(style, [(score.label, label), (score.note, note)])
        style.memo.keep(key, width)
    return width


def _score(
    style: Style, score: Score, x: float, y: float, width: float, small: bool
) -> tuple[list[Mark], float]:
    key = ("score", score, x, y, width, small)
    found: tuple[list[Mark], float] | None = style.memo.get(key)
    if found:
        return found
    em, inset = style.em, style.em * 0.15
    x, width = x + inset, width - 2 * inset
    padding = em * (0.2 + (0.1 if small else 0.4) * style.air)
    label = to_one_line(style, score.label, style.voice("label", em), width - inset, 0.8)
    marks, y = set_text(style, label, x, y + padding, width, "centre", 1.15)
    size = min(em, 10.5) * (1.45 if small else 2 + 0.5 * style.air)
    pen = style.pen("bold", size, style.colours.ink)
    if isinstance(score.value, Typed):
        figure, end = typed_marks(
            style, score.value, style.shrunk(pen, 0.85), x, y, width, "centre"
        )
    else:
        value = to_one_line(style, score.value, pen, width, 0.5)
        figure, end = set_text(style, value, x, y, width, "centre", 1.14)
    marks, y = marks + figure, max(end, y + size * 1.14)
    if score.dm:
        runs = [("DM ", style.voice("label", em)), (score.dm, style.voice("accent", em))]
        dm, y = set_text(style, runs, x, y - em * 0.15, width, "centre", 1.15)
        marks += dm
    note, y = set_text(style, [(score.note, style.voice("note", em))], x, y, width, "centre", 1.15)
    marks += note
    if score.boxes:
        side = max(em * 0.68, 5.2)
        most = max(1, int((width - em * 0.6) / (side * 1.22)))
        per_row = len(_in_rows(range(score.boxes), most)[0])
        left = x + (width - side * (per_row * 1.22 - 0.22)) / 2
        boxes, y = tick_boxes(
            style, score.boxes, left, y + em * 0.08, side, per_row, score.crossed, score.key
        )
        marks += boxes
    style.memo.keep(key, (marks, y + padding))
    return marks, y + padding


def measure_timeline(timeline: Timeline, style: Style, width: float) -> Measured:
    """A life too long for its labels to fit goes on to a second line."""
    stages = timeline.stages
    if not stages:
        return Measured([])
    pen = style.voice("strong", style.size("small"))
    most = len(stages)
    while True:
        rows = _in_rows(stages, most)
        scale = width / max(sum(map(_years, row)) for row in rows)
        fits = all(
            narrowest(style, [(label, pen)]) + 3 <= sum(map(_years, run)) * scale
            for row in rows
            for label, run in groupby(row, lambda stage: stage.label)
        )
        if fits or most <= 3:
            return Measured([chunk(_stages(style, row, scale, timeline.unit)) for row in rows])
        most = len(rows[0]) - 1 if most < 24 else most // 2


def _years(stage: Stage) -> float:
    return max(stage.end - stage.start, 2)


def _stages(style: Style, stages: Sequence[Stage], scale: float, unit: str) -> Strip:
    """Measured upward from the ground that the bars stand on."""
    em, colours = style.size("small"), style.colours
    red, green, blue = (max(0, level - 0.1) for level in colours.shade)
    marks: list[Mark] = []
    x = top = 0.0
    for label, grouped in groupby(stages, lambda stage: stage.label):
        run, start, tallest = list(grouped), x, 0.0
        for stage in run:
            height, length = (
                em * (0.5 + 2 * stage.height * (0.4 + 0.6 * style.air)),
                _years(stage) * scale,
            )
            fill = (red, green, blue) if stage.height and colours.shade != _WHITE else colours.shade
            edge = colours.ink if stage.height else colours.rule
            marks.append(Box(x + 0.3, -height, length - 1.8, height, fill, edge))
            x, tallest = x + length, max(tallest, height)
        pen = style.voice("strong" if run[0].height else "plain", em)
        text, end = set_text(
            style, [(label, pen)], start + 1, 0, max(x - start - 3, em), leading=1.12
        )
        marks += moved(text, 0, -tallest - end - 1.5)
        top = max(top, tallest + end + 1.5)
    marks += _axis(style, stages, scale, unit)
    return Strip(top + em * 1.45, moved(marks, 0, top))


def _axis(style: Style, stages: Sequence[Stage], scale: float, unit: str) -> list[Mark]:
    pen = style.voice("aside", style.em * 0.85)
    baseline = style.size("small") * 1.2
    last = str(stages[-1].end)
    limit = sum(map(_years, stages)) * scale - pen.width(last) - 1.5
    marks: list[Mark] = [Text(limit, baseline, last, pen)]
    x = 0.0
    for stage in stages:
        room = min(_years(stage) * scale, limit - x) - 4
        for text in (f"{unit} {stage.start}".strip(), str(stage.start)):
            if pen.width(text) <= room and (not x or text.isdigit() or room > 6 * pen.size):
                marks.append(Text(x, baseline, text, pen))
                break
        x += _years(stage) * scale
    return marks


def measure_track(track: Track, style: Style, width: float) -> Measured:
    heading, again = section_heading(style, track.title, track.hint, width)
    em, colours = style.em, style.colours
    aside = style.voice("aside", em * 0.9)
    least = max(narrowest(style, [(caption, aside)]) for _, caption in track.steps) + 3
    groups = _in_rows(list(enumerate(track.steps)), int(width / max(least, em * 2.4)))
    each, side = width / len(groups[0]), em * (1.5 + 0.35 * style.air)
    top = em * (0.25 + 0.3 * style.air)
    rows = []
    for group in groups:
        marks: list[Mark] = [
            Rule(each / 2, top + side / 2, each * (len(group) - 1), 0, 0.6, colours.rule)
        ]
        height = 0.0
        for place, (at, (figure, caption)) in enumerate(group):
            x, here = place * each, at == track.current
            fill, edge = (colours.shade, colours.accent) if here else (_WHITE, colours.muted)
            ring = Box(
                x + (each - side) / 2, top, side, side, fill, edge, 2 if here else 0.6, side / 2
            )
            pen = style.voice("accent" if here else "muted", em)
            number = Text(
                x + (each - pen.width(figure)) / 2, top + side / 2 + pen.size * 0.32, figure, pen
            )
            said = [(caption, style.voice("bold", em * 0.81) if here else aside)]
            words, end = set_text(style, said, x + 1, top + side + 2, each - 2, "centre", 1.12)
            marks, height = [*marks, ring, number, *words], max(height, end, top + side + 2)
        rows.append(Strip(height, marks))
    return Measured(headed(heading, again, rows))


def measure_image(image: Image, style: Style, width: float) -> Measured:
    picture = load_picture(image.source, SMALL if image.height <= _SMALL_PICTURE_SHARE else LARGE)
    most = bitmap(picture, width, style.height * image.height).height
    least = min(style.height * image.least, most) or most

    def stretched(stretch: float) -> Strip:
        mark = bitmap(picture, width, least + stretch)
        return Strip(mark.height, moved([mark], (width - mark.width) / 2, 0))

    if least == most:
        return Measured([chunk(stretched(0))])
    return Measured([chunk(Strip(least))], spring=1, stretched=stretched, most_stretch=most - least)
