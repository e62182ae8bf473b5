"""Handing a map to other programs on the player's computer."""

import ctypes
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dawnhold.custom_maps.starter import PROJECT
from dawnhold.engine.errors import DawnholdError
from dawnhold.files import reason

_USUAL_PLACES = (
    "/Applications/Tiled.app/Contents/MacOS/Tiled",
    "$ProgramFiles/Tiled/tiled.exe",
    "$LOCALAPPDATA/Programs/Tiled/tiled.exe",
)
NO_TILED = "Tiled is not installed, or not on the PATH. It is free, from mapeditor.org."


def tiled_program() -> str | None:
    places = ("tiled", "org.mapeditor.Tiled", *map(os.path.expandvars, _USUAL_PLACES))
    return next(filter(None, map(shutil.which, places)), None)


def open_in_tiled(path: Path) -> None:
    if not (program := tiled_program()):
        raise DawnholdError(NO_TILED)
    project = path.resolve().parent / PROJECT
    _start([program, *([project] if project.is_file() else []), path.resolve()])


def show_folder(folder: Path) -> None:
    opener = {"win32": "explorer", "darwin": "open"}.get(sys.platform, "xdg-open")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _start([opener, folder.resolve()])
    except (OSError, DawnholdError):
        raise DawnholdError(f"No file manager could be opened. The folder is {folder}") from None


def _start(command: list[str | Path]) -> None:
    quiet = subprocess.DEVNULL
    try:
        with _outside_the_download() as env:
            subprocess.Popen(
                command, stdin=quiet, stdout=quiet, stderr=quiet, env=env, start_new_session=True
            )
    except OSError as error:
        raise DawnholdError(f"{command[0]} could not be started ({reason(error)}).") from None


@contextmanager
def _outside_the_download() -> Iterator[dict[str, str]]:
    """Yield an environment in which another program loads its own libraries, and not ours."""
    environment = dict(os.environ)
    if not (bundle := getattr(sys, "_MEIPASS", None)):  # where PyInstaller keeps them
        yield environment
        return
    for name in "LD_LIBRARY_PATH", "PATH":
        folders = environment.pop(name, "").split(os.pathsep)
        if others := [it for it in folders if it and not Path(it).is_relative_to(bundle)]:
            environment[name] = os.pathsep.join(others)
    _look_for_dlls_in(None)
    try:
        yield {name: value for name, value in environment.items() if not name.startswith("_PYI_")}
    finally:
        _look_for_dlls_in(bundle)


def _look_for_dlls_in(folder: str | None) -> None:
    """Set the folder that Windows searches first, which a child process inherits."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetDllDirectoryW(folder)
