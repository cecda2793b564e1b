"""Times a swap in `travsheet serve`, in Chromium, for the benchmark.

Each runs from the click until the new card, and the picture of the new sheet, are ready to show.
"""

import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.browser import CHROMIUM, chromium

TARGET_SECONDS = 1
SEATS = 6
_SWAP = """async seat => {
  const name = () => document.getElementById(`seat-${seat}-title`).textContent;
  const [before, started] = [name(), performance.now()];
  document.getElementById(`seat-${seat}-swap`).click();
  while (name() === before) await new Promise(done => setTimeout(done, 5));
  const page = document.getElementById(`seat-${seat}`).dataset.page;
  const picture = new Image();
  picture.src = document.querySelector(`#page-${page} img`).src;
  await picture.decode();
  return (performance.now() - started) / 1000;
}"""


@contextmanager
def served():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "party.yaml").write_text("seed: saturday\ncrew: free-trader\n")
        command = [Path(sys.executable).with_name("travsheet"), "serve", folder, "--no-open"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
            try:
                yield re.search(r"http://\S+", server.stderr.readline())[0]
            finally:
                server.terminate()


def swap_seconds(swaps):
    """Round the seats of a crew of six."""
    with served() as address, chromium() as browser:
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.goto(address)
        seconds = []
        for swap in range(swaps):
            page.wait_for_timeout(1000)  # a look at the last one
            seconds.append(page.evaluate(_SWAP, swap % SEATS + 1))
        return seconds


def report(swaps):
    if not CHROMIUM:
        return "A swap in `serve` was not timed, since there is no 'chromium' on the PATH."
    seconds = swap_seconds(swaps)
    return (
        f"A swap in `serve`: median {median(seconds):.2f} s and slowest {max(seconds):.2f} s "
        f"of {swaps}; the target is {TARGET_SECONDS} s."
    )
