"""A run's files appear together or not at all."""

import os
import stat
import sys
from pathlib import Path

import pytest
from support.typed import ODILE

import travsheet
from travsheet.files.errors import UserError
from travsheet.files.writing import Outputs

NAMES = ["a.pdf", "new/b.pdf", "c.pdf", "d.pdf"]
OLD = {"a.pdf": b"old", "c.pdf": b"old", "d.pdf": b"old"}


def folder():
    return {path.as_posix(): path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def write_all(put):
    for name, content in OLD.items():
        put(name, content)
    with Outputs() as outputs:
        outputs.folder(Path("new"))
        for name in NAMES:
            outputs.write(Path(name), b"new")


def hold_open(monkeypatch, name):
    """As a viewer does on Windows, where an open file can be neither moved nor replaced."""
    replace = os.replace

    def refusing(*paths):
        if name in [Path(path).name for path in paths]:
            raise PermissionError(13, "Access is denied", str(paths[0]))
        replace(*paths)

    monkeypatch.setattr(os, "replace", refusing)


@pytest.mark.parametrize("name", OLD)
def test_a_file_in_the_way_is_named_and_none_changes(put, monkeypatch, name):
    hold_open(monkeypatch, name)
    with pytest.raises(UserError, match=rf"^{name}: cannot be replaced \(Access is denied\)"):
        write_all(put)
    assert folder() == OLD


def test_a_packet_stays_as_it_was_while_the_referees_pages_are_open(run, monkeypatch):
    run("party -n 1 --booklet --seed a -o crew.pdf")
    hold_open(monkeypatch, "crew-referee.pdf")
    said = run.refused("party -n 1 --booklet --seed b -o crew.pdf")
    assert said.startswith("error: crew-referee.pdf: cannot be replaced") and ".part" not in said


@pytest.mark.parametrize("moves", range(1, 7))
def test_ctrl_c_after_any_move_leaves_all_or_none(put, monkeypatch, moves):
    replace, made = os.replace, []

    def interrupted(*paths):
        made.append(replace(*paths))
        if len(made) == moves:
            raise KeyboardInterrupt

    monkeypatch.setattr(os, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt):
        write_all(put)
    assert folder() == (OLD if moves < 6 else dict.fromkeys(NAMES, b"new") | {"new": False})


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
@pytest.mark.parametrize("mode", [0o600, 0o664, 0o444])
def test_a_replaced_file_keeps_its_permissions(put, mode):
    put("secret.pdf", "old").chmod(mode)
    travsheet.blank(output="secret.pdf")
    assert Path("secret.pdf").read_bytes().startswith(b"%PDF")
    assert stat.S_IMODE(Path("secret.pdf").stat().st_mode) == mode


def test_wildcards_that_the_shell_left_alone_are_expanded(run, put, monkeypatch):
    for name in ("Bram", "Ada"):
        put(f"crew [old]/{name}.yaml", ODILE.replace("Odile Marsh", name))
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(Path.cwd()))
    run("print 'crew [old]/*.yaml' -o both.pdf")
    assert [one.name for one in travsheet.load("both.pdf")] == ["Ada", "Bram"]
    assert "Ada.yaml: a sound" in run("check '~/crew [old]/A??.yaml'").err
    assert "(1 character, 1 page)" in run("bind b*.pdf:2 --title * -o one.pdf").err
    assert "*.json: cannot be read" in run.refused("print *.json")
    assert "matches 2 files; name one" in run.refused("party */*.yaml")
