"""Being started from a desktop, and starting its programs."""

import os
import sys
from contextlib import ExitStack

import pygame
import pytest

import dawnhold
from dawnhold.cli import main
from dawnhold.custom_maps import desktop
from dawnhold.storage import saves
from dawnhold.ui import launch
from dawnhold.ui.screens.maps.preview import PreviewScreen
from dawnhold.ui.table.table import Table
from dawnhold.ui.toolkit.dialogs import Confirm
from dawnhold.ui.toolkit.loop import Loop
from tests.cli.command import run


@pytest.fixture(autouse=True)
def in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def opened(monkeypatch):
    """Lists the scenes with which the window opens, and closes it at once."""
    scenes = []

    def open_and_close(loop, opening):
        opening()
        scenes.extend(loop.app.scenes)
        loop.app.close()
        loop.app.window.destroy()

    monkeypatch.setattr(Loop, "run", open_and_close)
    return scenes


def test_a_save_a_map_and_a_pack_each_open_by_their_name_alone(opened, tmp_path):
    saves.write(tmp_path / "Spiel [1].json", dawnhold.new_match("lich", seed=1).as_save())
    (tmp_path / "Spiel 1.json").write_text("which the name would match as a wildcard")
    run("map", "new", "zones", "field")
    run("map", "pack", "field", "pack.zip")
    for file, scene in [
        ("Spiel [1].json", Table),
        (tmp_path / "field" / "field.tmx", PreviewScreen),
        (tmp_path / "field", PreviewScreen),
        ("pack.zip", Confirm),
    ]:
        opened.clear()
        assert run(file) == (0, "", "")
        assert any(isinstance(it, scene) for it in opened), file


@pytest.mark.parametrize(
    ("code", "arguments", "message"),
    [
        (1, "gone.json", "gone.json: the file is not found"),
        (1, "gone.tmx", "gone.tmx: the file is not found"),
        (1, "notes.txt", "notes.txt: "),
        (2, "a.tmx b.tmx", "one file at a time"),
        (2, "plya", "No such command"),
    ],
)
def test_what_cannot_be_opened_is_refused_with_no_window(
    opened, tmp_path, code, arguments, message
):
    (tmp_path / "notes.txt").write_text("Buy milk")
    exit_code, _, errors = run(*arguments.split())
    assert (exit_code, message in errors, opened) == (code, True, []), errors


@pytest.fixture
def boxes(monkeypatch, tmp_path):
    """Runs a command with its output and errors sent somewhere, and returns its message boxes."""

    def run_into(output, errors, command):
        shown = []
        with ExitStack() as files, monkeypatch.context() as patch:
            far_end, near_end = os.pipe()
            files.callback(os.close, far_end)
            places = {"pipe": near_end, "null": os.devnull, "file": tmp_path / "log"}
            streams = {name: files.enter_context(open(it, "w")) for name, it in places.items()}  # noqa: PTH123
            patch.setattr(sys, "stdout", streams.get(output))
            patch.setattr(sys, "stderr", streams.get(errors))
            patch.setattr(sys, "argv", ["dawnhold", *command.split()])
            patch.setattr(pygame.display, "message_box", lambda _, text, **__: shown.append(text))
            with pytest.raises(SystemExit):
                main()
        return shown

    return run_into


def test_with_no_console_an_error_gets_a_box_and_success_gets_none(boxes):
    assert boxes(None, None, "resume gone.json") == ["gone.json: the file is not found"]
    assert "No such command" in boxes(None, None, "plya")[0]
    assert boxes(None, None, "--version") == []


def test_a_crash_with_no_console_gets_a_box(boxes, monkeypatch):
    monkeypatch.setattr(launch, "open_menu", lambda: 1 / 0)
    assert "ZeroDivisionError" in boxes(None, None, "")[0]


def test_a_script_is_never_held_up_by_a_box(boxes):
    for streams in ("pipe", "pipe"), ("pipe", None), ("null", "pipe"), ("file", "file"):
        assert boxes(*streams, "gone.json") == []
    assert boxes("null", "null", "resume gone.json") == []


@pytest.mark.skipif(sys.platform == "win32", reason="its desktop gives a program no streams")
def test_a_file_dropped_on_a_linux_desktop_gets_its_box(boxes, monkeypatch, tmp_path):
    assert boxes("null", "null", "gone.json")
    (tmp_path / "log").touch()
    log = (tmp_path / "log").stat()
    monkeypatch.setenv("JOURNAL_STREAM", f"{log.st_dev}:{log.st_ino}")
    assert boxes("file", "file", "gone.json")


@pytest.mark.parametrize("own", [[], ["mine"]])
def test_other_programs_are_not_handed_a_downloads_libraries(monkeypatch, tmp_path, own):
    bundle, searched, started = str(tmp_path / "_internal"), [], []
    monkeypatch.setattr(sys, "_MEIPASS", bundle, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", os.pathsep.join([bundle, *own]))
    monkeypatch.setenv("PATH", os.pathsep.join(["programs", f"{bundle}{os.sep}pygame"]))
    monkeypatch.setenv("_PYI_ARCHIVE_FILE", "dawnhold")
    monkeypatch.setattr(desktop, "_look_for_dlls_in", searched.append)
    monkeypatch.setattr(
        desktop.subprocess, "Popen", lambda _, env, **__: started.append((env, list(searched)))
    )
    desktop.show_folder(tmp_path)
    ((env, at_the_start),) = started
    assert (env.get("LD_LIBRARY_PATH"), env["PATH"]) == (own[0] if own else None, "programs")
    assert "_PYI_ARCHIVE_FILE" not in env
    assert (at_the_start, searched) == ([None], [None, bundle])
