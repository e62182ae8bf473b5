"""Handing a map to other programs on the player's computer."""

import os
import shutil
import subprocess
import sys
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
        subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
    except OSError as error:
        raise DawnholdError(f"{command[0]} could not be started ({reason(error)}).") from None
