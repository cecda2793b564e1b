"""Character files and any PDFs, on their way into another document."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from travsheet.engine.character import Character
from travsheet.files.errors import Problem, UserError
from travsheet.files.loader import parse_json_lines
from travsheet.game.loading import read_character
from travsheet.jobs.loading import characters_in, files_in, is_pdf
from travsheet.jobs.output_pdf import OutputPdf
from travsheet.jobs.print_settings import IMPOSED, SHEETS_ONLY, PrintSettings
from travsheet.jobs.saving import as_attached, portrait_file

if TYPE_CHECKING:
    from travsheet.binding.reading import Source

_SAME_SIZE = 0.93  # letter and A4 fit each other's pages at more than this

Insert: TypeAlias = "Character | Source"


class Inserts:
    def __init__(self, given: Iterable[Path], settings: PrintSettings) -> None:
        files = files_in(given)
        self._settings = settings
        self.items = [item for file in files for item in self._contents(file)]
        self.characters = [item for item in self.items if isinstance(item, Character)]
        self.inputs = files + [file for one in self.characters for file in portrait_file(one)]
        ours = [one for one in self.items if not isinstance(one, Character) and one.attachment]
        # Someone who is in two PDFs, such as a packet and its referee's pages, is attached once.
        first_in = {line: source for source in reversed(ours) for line in _records(source)}
        self._records = {s: [line for line in _records(s) if first_in[line] is s] for s in ours}
        self.count = len(self.characters) + sum(map(len, self._records.values()))
        self.remarks = tuple(
            f"{source.name} was made for a larger page, and is at {scale:.0%}."
            for source in ours
            if (scale := self._scale(source)) < _SAME_SIZE
        ) + tuple(
            f"{source.name} is bound as it was made; 'travsheet print' can lay it out again."
            for source in ours
            if settings.layout_name or not settings.history
        )

    def add(self, item: Insert, pdf: OutputPdf) -> None:
        if isinstance(item, Character):
            pdf.add(self._settings.character_pages(item))
            pdf.attach(as_attached(item))
        else:
            pdf.include(item)
            pdf.attach(b"".join(self._records.get(item, ())))

    def _contents(self, file: Path) -> Iterator[Insert]:
        """Our own sheets are laid out again from their data, where they would shrink."""
        if not is_pdf(file):
            yield from characters_in(file)
            return
        from travsheet.binding.reading import open_pdf  # pypdf is slow to import

        source, settings = open_pdf(file), self._settings
        restyled = self._scale(source) < 0.995 or settings.layout_name or not settings.history
        if source.attachment and source.keywords == SHEETS_ONLY and restyled:
            yield from map(read_character, parse_json_lines(source.attachment, str(file)))
        elif source.keywords == IMPOSED and settings.booklet:
            message = "is a booklet already; make it again without --booklet, and bind that"
            raise UserError(Problem(message, str(file)))
        else:
            yield source

    def _scale(self, source: "Source") -> float:
        width, height = source.size
        return min(self._settings.paper.width / width, self._settings.paper.height / height)


def _records(source: "Source") -> list[bytes]:
    return [line + b"\n" for line in (source.attachment or b"").splitlines()]
