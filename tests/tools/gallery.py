"""Draws the manual's pictures from fixed seeds: python tests/tools/gallery.py [FOLDER]"""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import travsheet

DOCS = Path(__file__).parents[2] / "docs"
SEED = "saturday"
GAP, TABLE = 14, "#d9d9d9"

sheet = partial(travsheet.sheet, seed=SEED)
navy = partial(sheet, career="navy", terms=4, rank=3, skill=["gun"])
crew = partial(travsheet.party, crew="free-trader", seed=SEED)
# Each is a job, and the pages of each of its files to put side by side.
PICTURES = {
    "booklet": (partial(crew, paper="half-letter"), [[0, 2, 3]]),
    "imposed": (partial(crew, booklet=True), [[0, 3], []]),
    "referee": (partial(crew, booklet=True, tents=True), [[], [0], [0]]),
    "classic": (navy, [[0, 1]]),
    "gecgs": (partial(sheet, system="gecgs", career="marines", terms=3), [[0, 1]]),
    "gurps": (partial(sheet, system="gurps", career="navy", terms=3), [[0, 1]]),
    "adventurer": (partial(sheet, system="adventurer", terms=4, skill=["Magic-2"]), [[0, 1]]),
    "cards": (partial(travsheet.npcs, 8, mix="army=3,marines=1", armour="Cloth", seed=SEED), [[0]]),
    "roster": (partial(travsheet.npcs, 50, form="roster", seed=SEED), [[0, 1]]),
    "blank": (travsheet.blank, [[0, 1]]),
    "convention": (partial(navy, layout=DOCS / "examples" / "convention.yaml"), [[0]]),
    **{
        layout: (partial(navy, layout=layout), [[0]])
        for layout in ("plain", "chronicle", "large-print", "form")
    },
}


def rendered(path, numbers):
    with pypdfium2.PdfDocument(path.read_bytes()) as document:
        return [document[number].render(scale=1.4).to_pil().convert("RGB") for number in numbers]


def picture(name):
    job, wanted = PICTURES[name]
    with tempfile.TemporaryDirectory() as scratch:
        files = job(output=Path(scratch, "x.pdf")).files
        pages = [page for pair in zip(files, wanted, strict=True) for page in rendered(*pair)]
    width = sum(page.width for page in pages) + GAP * (len(pages) - 1)
    whole, x = Image.new("RGB", (width, max(page.height for page in pages)), TABLE), 0
    for page in pages:
        whole.paste(page, (x, 0))
        x += page.width + GAP
    return ImageOps.expand(whole, GAP, TABLE).quantize(96, dither=Image.Dither.NONE)


if __name__ == "__main__":
    os.environ["TRAVSHEET_PAPER"] = "letter"
    folder = Path(sys.argv[1]) if sys.argv[1:] else DOCS / "gallery"
    folder.mkdir(parents=True, exist_ok=True)
    for name in PICTURES:
        picture(name).save(folder / f"{name}.png", optimize=True)
