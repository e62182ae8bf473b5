"""Install Dawnhold as a player would, in a new environment, and run it from another folder.

`check_install.py [--git] [--python PROGRAM]` builds a wheel, or with `--git` installs the last
commit. It plays each game to its end at its real table, and runs the map and rules commands.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from environment import CONSTRAINTS, PROGRAMS, ROOT

ON_MAPS = ("vanguard", "citadel", "zones", "lair")
PLAY = """
import dawnhold
from dawnhold.engine.rng import Rng
from dawnhold.ui.games import GAME_UIS
from driver import Driver

assert "site-packages" in dawnhold.__file__, dawnhold.__file__
driver = Driver()
for game in GAME_UIS:
    table, rng = driver.open(dawnhold.new_match(game, seed=1)), Rng(1)
    driver.press("f1")
    while not table.match.outcome():
        table.match.apply(rng.choice(table.match.legal()))
    table.start_afresh()
    driver.settle()
    print(game, table.match.outcome().reason)
driver.close()
"""


def check(python: str, folder: Path, *, git: bool) -> None:
    programs = folder / "venv" / PROGRAMS.name
    surroundings = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    surroundings |= {"DAWNHOLD_HOME": str(folder / "home"), "SDL_VIDEODRIVER": "dummy"}

    def run(*command: str | Path) -> None:
        subprocess.run(command, cwd=folder, env=surroundings, check=True)

    run(python, "-m", "venv", "venv")
    pip = programs / "python", "-m", "pip", "-q", "--disable-pip-version-check"
    install = *pip, "install", "--no-compile", "--constraint", CONSTRAINTS
    if git:
        run(*install, f"git+{ROOT.as_uri()}")
    else:
        run(*pip, "wheel", "--no-deps", ROOT)
        run(*install, *folder.glob("*.whl"))

    shutil.copy(ROOT / "tools" / "driver.py", folder)
    run(programs / "python", "-c", PLAY)
    dawnhold = programs / "dawnhold"
    for game in ON_MAPS:
        run(dawnhold, "map", "new", game, game)
        (map_,) = (folder / game).glob("*.tmx")
        run(dawnhold, "map", "check", map_)
        run(dawnhold, "map", "render", map_, f"{game}.png")
    run(dawnhold, "rules", "export", "lich", "rules")
    run(dawnhold, "rules", "check", "rules")
    run(dawnhold, "simulate", "lich", "--bot", "expert", "--budget", "20", "--games", "1")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--git", action="store_true")
    parser.add_argument("--python", default=sys.executable)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        try:
            check(given.python, Path(temporary), git=given.git)
        except subprocess.CalledProcessError as error:
            sys.exit(f"The installed Dawnhold failed: {error}")
    print("The installed Dawnhold works.")
