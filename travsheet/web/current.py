"""The workspace that the request in hand is for."""

from flask import current_app

from travsheet.web.workspace import Workspace


def workspace() -> Workspace:
    found: Workspace = current_app.config["WORKSPACE"]
    return found
