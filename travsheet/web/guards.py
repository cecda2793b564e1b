"""Refusing what does not come from our own pages on this machine."""

from urllib.parse import urlsplit

from flask import Flask, Response, abort, request

from travsheet.files import limits

ADDRESS = "127.0.0.1"
MOST_BYTES = 2 * limits.MEGABYTE

_HOSTS = (ADDRESS, "localhost")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask) -> None:
    app.config.update(MAX_CONTENT_LENGTH=MOST_BYTES, MAX_FORM_MEMORY_SIZE=MOST_BYTES)
    app.before_request(_refuse_strangers)
    app.after_request(_with_headers)


def _refuse_strangers() -> None:
    """Another site can point a name of its own at this machine, or post a form to it."""
    host = request.headers.get("Host", "")
    name, _, port = host.partition(":")
    if name.lower() not in _HOSTS or not (port or "0").isdecimal():
        abort(
            Response(
                f"travsheet answers only to {' and '.join(_HOSTS)}.\n", 403, None, "text/plain"
            )
        )
    # A link from elsewhere may open the first page, which does nothing and needs no address.
    if request.method == "GET" and request.path == "/":
        return
    source = request.headers.get("Origin") or request.headers.get("Referer")
    site = request.headers.get("Sec-Fetch-Site", "none")
    foreign = site not in ("same-origin", "none") or (source and not _is_ours(source, host))
    opens_a_page = request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
    if foreign and not (opens_a_page and request.endpoint == "party.show"):
        abort(403, "This came from another site, so it was refused.")


def _is_ours(source: str, host: str) -> bool:
    try:
        return urlsplit(source)[:2] == ("http", host)
    except ValueError:
        return False


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
