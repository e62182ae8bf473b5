"""Trying an archive as a player gets it: unpacked under a non-ASCII name, with no Python."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

TOOLS = Path(__file__).resolve().parents[1]
SYSTEM_VARIABLES = "SYSTEMROOT", "TEMP", "TMP", "TMPDIR", "HOME", "USERPROFILE", "LANG", "LC_ALL"
WINE_VARIABLES = "WINEDLLOVERRIDES", "WINEDEBUG"


def try_archive(archive: Path, version: str) -> None:
    """Run each kind of command, and play inside each program. A failure ends the build."""
    with TemporaryDirectory(" Игры José", ignore_cleanup_errors=True) as temporary:
        folder = Path(temporary)
        shutil.unpack_archive(archive, folder)
        (unpacked,) = folder.iterdir()
        kept = {*SYSTEM_VARIABLES, *WINE_VARIABLES}
        surroundings = {name: value for name, value in os.environ.items() if name in kept} | {
            "PATH": str(folder / "nothing"),
            "DAWNHOLD_HOME": str(folder / "home"),
            "SDL_VIDEODRIVER": "dummy",
        }

        def run(*arguments: str, program: str = "dawnhold", code: int = 0, says: str = "") -> None:
            command = [str(unpacked / program), *arguments]
            ended = subprocess.run(
                command, input=b"", capture_output=True, cwd=folder, env=surroundings, timeout=600
            )
            said = (ended.stdout + ended.stderr).decode(errors="replace")
            if ended.returncode != code or says not in said:
                sys.exit(f"{command} exited with {ended.returncode}, and said:\n{said}")

        run("--version", says=version)
        run("map", "new", "lair", "Höhle")
        run("map", "pack", "Höhle", "pack.zip")
        run("map", "render", "pack.zip", "map.png")
        run("rules", "export", "lich", "rules")
        for cards in (folder / "rules").glob("*.toml"):  # as an old Notepad saves them
            cards.write_bytes("# Für José\n".encode("cp1252") + cards.read_bytes())
        run("rules", "check", "rules")
        run("simulate", "lich", "--games", "2", "--jobs", "2", "--json", says='"games": 2')
        run("simulate", "lich", "--cluster", "", code=1, says="This download")
        run("replay", "gone.json", code=1, says="not found")

        for script in Path(__file__).with_name("play_inside.py"), TOOLS / "driver.py":
            shutil.copy(script, folder)
        windowed = "Play Dawnhold" if sys.platform == "win32" else "dawnhold"
        run("gone.tmx", program=windowed, code=1, says="not found")
        run("-P", "play_inside.py", program=windowed, says="All played")
