"""`travsheet serve` as a process."""

import os
import re
import signal
import socket
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from travsheet.web.server import listening
from travsheet.web.workspace import Workspace

PROGRAM = "from travsheet.cli import main; main()"


@pytest.mark.skipif(os.name == "nt", reason="sends a signal")
@pytest.mark.parametrize("terminal_closed", [False, True])
def test_it_opens_the_browser_and_keeps_unsaved_changes_when_it_stops(
    party_file, put, terminal_closed
):
    browser = put("browser.sh", '#!/bin/sh\necho "opened $1" >&2\n')
    browser.chmod(0o755)
    before, environment = party_file.read_text(), os.environ | {"BROWSER": str(browser.resolve())}
    command = [sys.executable, "-c", PROGRAM, "serve", "party.yaml"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as server:
        try:
            said = "".join(server.stderr.readline() for _ in range(3))
            [address] = re.findall(r"at (http://127\.0\.0\.1:\d+/)\n", said)
            assert f"opened {address}" in said
            opener = build_opener(ProxyHandler({}))
            with opener.open(address) as page:
                opener.open(f"{page.url}party", b"title=Regina").close()
            if terminal_closed:
                server.stderr.close()
        finally:
            server.send_signal(signal.SIGTERM)
        if not terminal_closed:
            assert "party-unsaved.yaml" in server.stderr.read() and server.wait() == 0
    assert party_file.read_text() == before
    assert Path("party-unsaved.yaml").read_text() == before.replace("Tarsus", "Regina")


def test_it_listens_on_this_machine_only(party_file):
    with listening(Workspace(party_file)) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


def test_a_bad_start_is_refused_as_any_command_is(run, party_file, put):
    put("bad.yaml", "crew: free-tradr\n")
    assert "bad.yaml:1: unknown classic crew" in run.refused("serve bad.yaml")
    assert "nothing.yaml: cannot be read" in run.refused("serve nothing.yaml")
    assert "bad.yaml: is not a font" in run.refused("serve party.yaml --font bad.yaml")
    assert "--port must be" in run.refused("serve party.yaml --port 70000")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "in use" in run.refused(f"serve party.yaml --port {taken.getsockname()[1]}")
