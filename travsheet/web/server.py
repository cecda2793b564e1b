"""Listening, on this machine only."""

import logging
import os
import socket

from werkzeug.serving import BaseWSGIServer, make_server

from travsheet.files.errors import UserError
from travsheet.web.app import create_app
from travsheet.web.guards import ADDRESS
from travsheet.web.workspace import Workspace

_LAST_PORT = 65_535


def listening(workspace: Workspace, port: int = 0) -> BaseWSGIServer:
    """A server that is ready for `serve_forever`. Port 0 is any that is free."""
    if not 0 <= port <= _LAST_PORT:
        raise UserError(f"--port must be from 1 to {_LAST_PORT}, not {port}")
    try:
        listener = socket.create_server((ADDRESS, port))
    except OSError as error:
        cause = f"--port {port}: {os.strerror(error.errno or 0)}; leave it out for a free one"
        raise UserError(cause) from None
    logging.getLogger("werkzeug").setLevel(logging.WARNING)  # or each request would be a line
    with listener:
        app = create_app(workspace)
        return make_server(ADDRESS, port, app, threaded=True, fd=listener.fileno())
