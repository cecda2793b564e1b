"""Imports follow the data, one way."""

import ast
import re
from pathlib import Path

import pytest

from travsheet.game.registry import NAMES

SOURCE = Path(__file__).parents[1] / "travsheet"
PACKAGES = (
    "files", "blocks", "engine", "game", "careers", "systems", "casting", "handouts", "exports",
    "pdf", "binding", "jobs", "cli",
)  # fmt: skip
# What each of these may import, where that is less than all the packages before it.
KNOWS_ONLY = {
    "blocks": set(),
    "engine": {"files"},
    "pdf": {"files", "blocks"},
    "binding": {"files"},
}
LIBRARY_USERS = {
    "reportlab": {"pdf", "binding"},
    "PIL": {"pdf"},
    "pypdf": {"binding"},
    "typer": {"cli"},
    "rich": {"cli"},
}


def imported(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{'.' * node.level}{node.module}.{alias.name}" for alias in node.names)


def trespasses(package, source):
    allowed = KNOWS_ONLY.get(package, set(PACKAGES[: PACKAGES.index(package)]))
    for name in imported(source):
        top, inner, *_ = *name.split("."), ""
        ours = top == "travsheet" and inner in PACKAGES
        if not top or (ours and inner not in {package, *allowed}):
            yield name
        if package not in LIBRARY_USERS.get(top, PACKAGES):
            yield name


def sources(package):
    return {path: path.read_text("utf-8") for path in (SOURCE / package).rglob("*.py")}


def test_every_package_has_its_place():
    assert {path.parent.name for path in SOURCE.glob("*/__init__.py")} == set(PACKAGES)


@pytest.mark.parametrize("package", PACKAGES)
def test_a_package_imports_only_those_before_it(package):
    found = {path.name: list(trespasses(package, text)) for path, text in sources(package).items()}
    assert {name: imports for name, imports in found.items() if imports} == {}


@pytest.mark.parametrize(
    "source", ["from travsheet import jobs", "def f():\n import reportlab", "from .. import cli"]
)
def test_the_check_can_fail(source):
    assert list(trespasses("engine", source))


@pytest.mark.parametrize("package", ["blocks", "pdf", "binding", "handouts", "casting"])
def test_no_system_is_named_where_all_are_served(package):
    names = "|".join(NAMES[1:])  # the first is also a layout's name
    named = [path.name for path, text in sources(package).items() if re.search(names, text, re.I)]
    assert named == []


def test_one_module_reaches_past_reportlabs_public_interface():
    inside = r"pdfdoc|\._doc\b|_preamble"
    assert [p.name for p, text in sources("pdf").items() if re.search(inside, text)] == [
        "reportlab_internals.py"
    ]
