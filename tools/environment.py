"""The local environment that play.py and check.py share. Standard library only."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONSTRAINTS = ROOT / "constraints.txt"
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")


def prepare(*, dev: bool) -> None:
    """Install the project into .venv, unless these very requirements are there already."""
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python must be told so
        sys.exit("Dawnhold needs Python 3.11 or newer.")
    requirements = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()
    wanted = hashlib.sha256(requirements + bytes(ROOT)).hexdigest()
    stamps = [VENV / "installed-play", VENV / "installed-dev"][: 2 if dev else 1]
    if PYTHON.exists() and stamps[-1].exists() and stamps[-1].read_text() == wanted:
        return
    print(f"Setting up {VENV}; this happens once.", file=sys.stderr)
    target = [".[dev,cluster]", "--constraint", str(CONSTRAINTS)] if dev else ["."]
    try:
        venv.create(VENV, with_pip=True, clear=not PYTHON.exists(), symlinks=os.name != "nt")
        subprocess.run([PYTHON, "-m", "pip", "install", "-q", "-e", *target], cwd=ROOT, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not set up {VENV}: {error}")
    # An editable install compiles nothing, which would slow the first start.
    subprocess.run([PYTHON, "-m", "compileall", "-q", "game"], cwd=ROOT, check=False)
    for stamp in stamps:
        stamp.write_text(wanted)
