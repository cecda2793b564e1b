"""The command that starts the other face."""

import threading
from contextlib import suppress
from pathlib import Path

from travsheet.cli.flags import Command, argument, flag, switch
from travsheet.cli.messages import say


class Serve(Command):
    """Cast and edit a party in the browser."""

    examples = ("serve", "serve party.yaml", "serve crew --port 8800 --no-open")
    file: Path | None = argument("PARTY.yaml", None, help="A party file, or a folder to work in.")
    port: int | None = flag("--port N", "The port on this machine; by default, any that is free.")
    no_open: bool = switch("--no-open", "Print the address, and open no browser.")
    font: list[Path] | None = flag("--font FILE", "TrueType, for glyphs that we lack; repeatable.")

    def run(self) -> None:
        import webbrowser

        from travsheet.web.server import listening  # brings Flask
        from travsheet.web.workspace import Workspace

        workspace = Workspace(self.file, self.font or ())
        server = listening(workspace, self.port or 0)
        address = f"http://{server.host}:{server.port}/"
        with suppress(KeyboardInterrupt):
            say(f"Serving {workspace.folder} at {address}", "Ctrl-C stops it.")
            if not self.no_open:  # some browsers do not return until they are closed
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            server.serve_forever()
        kept = workspace.save_changes_aside()  # first, since the terminal may have been closed
        say("\nStopped.", *[f"Changes that were not saved are in {path}." for path in kept])
