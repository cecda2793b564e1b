"""The second view: groups and cards. All its state is in its address, as `npcs` flags."""

import shlex
from io import BytesIO
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from travsheet.files.errors import Problem, UserError
from travsheet.files.words import find
from travsheet.game.registry import DEFAULT, NAMES
from travsheet.game.setup import open_game
from travsheet.jobs.printing import npcs
from travsheet.jobs.roll_request import fresh_seed
from travsheet.web.current import workspace
from travsheet.web.forms import Refusal, Values, refusal_of, tidied, typed_in
from travsheet.web.preview import pdf_of, words_of

npc_page = Blueprint("npcs", __name__, url_prefix="/npcs")

MOST_NPCS = 200

_FIELDS = (
    "system", "group", "n", "form", "card", "title", "career", "skill", "weapon", "paper", "layout",
    "seed",
)  # fmt: skip
_FLAGS = {"n": "-n", "form": "--as"}
_HOW_TO_PRINT = {
    "cards": "One-sided at actual size, on card. Cut along the marks.",
    "encounter": "For behind your screen. One- or two-sided.",
    "roster": "One- or two-sided.",
    "sheets": "Two-sided, flipped on the long edge: each history is on the back of its sheet.",
}


def _flags(values: Values) -> Values:
    """A card size waits in its field while something else is printed."""
    return {k: v for k, v in values.items() if v and (k != "card" or values["form"] == "cards")}


def _page(values: Values, refusal: Refusal) -> str:
    keywords: dict[str, Any] = _flags(values)
    if n := keywords.get("n"):
        if not (n.isdecimal() and len(n) < 9 and 1 <= int(n) <= MOST_NPCS):
            cause = f"expected a number from 1 to {MOST_NPCS}; 'travsheet npcs' makes more"
            raise UserError(Problem(cause, keys=("n",)))
        keywords["n"] = int(n)
    output = BytesIO()
    with workspace().library.turn():
        result = npcs(output=output, **keywords)
        words = words_of(open_game(values["system"] or None))
    workspace().offer(pdf := pdf_of(output.getvalue()))
    flags = [
        w for key, value in _flags(values).items() for w in (_FLAGS.get(key, f"--{key}"), value)
    ]
    return render_template(
        "npcs.html",
        values=values,
        refusal=refusal,
        words=words,
        pdf=pdf,
        result=result,
        how_to_print=_HOW_TO_PRINT,
        command=shlex.join(["travsheet", "npcs", *flags]),
    )


def _in_address() -> Values:
    values = {key: tidied(request.args.get(key, "")) for key in _FIELDS}
    return values | {"form": values["form"] or "cards", "system": values["system"] or DEFAULT}


def _address(values: Values) -> str:
    given: dict[str, Any] = {key: value for key, value in values.items() if value}
    return url_for(".show", **given)


@npc_page.get("/")
def show() -> ResponseReturnValue:
    values = _in_address()
    if not values["seed"]:
        party = workspace().latest.preview.party
        look = {"system": party.game.system.name, "paper": party.spec.keys.paper.lower()}
        start = {} if request.args else look
        return redirect(_address(values | start | {"seed": fresh_seed()}))
    return _page(values, Refusal())


@npc_page.post("/")
def change() -> ResponseReturnValue:
    """The address holds the last good flags, which stay if the new ones are refused."""
    good = _in_address()
    typed = {key: value for key, value in typed_in(request.form).items() if key in _FIELDS}
    values = good | typed
    if "again" in request.form or not values["seed"]:
        values["seed"] = fresh_seed()
    if "group" in typed and "form" not in typed and not (good["group"] and values["group"]):
        values["form"] = "encounter" if values["group"] else "cards"
    if find(typed.get("system", ""), NAMES):  # which has other words
        values |= {key: typed.get(key, "") for key in ("group", "career", "skill", "weapon")}
    try:
        _page(values, Refusal())
    except UserError as error:
        return _page(good, refusal_of("npcs", typed, _FIELDS, error, workspace().latest.file)), 422
    return redirect(_address(values), 303)
