"""The local environment that play.py and check.py share. Standard library only."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")


def prepare(*, dev: bool) -> None:
    """Install the project into .venv, unless it is there for this very pyproject.toml."""
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python must be told so
        sys.exit("Dawnhold needs Python 3.11 or newer.")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamps = [VENV / "installed-play", VENV / "installed-dev"][: 2 if dev else 1]
    if PYTHON.exists() and stamps[-1].exists() and stamps[-1].read_text() == wanted:
        return
    print(f"Setting up {VENV}; this happens once.", file=sys.stderr)
    target = ".[dev,cluster]" if dev else "."
    try:
        venv.create(VENV, with_pip=True, clear=not PYTHON.exists(), symlinks=os.name != "nt")
        subprocess.run([PYTHON, "-m", "pip", "install", "-q", "-e", target], cwd=ROOT, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not set up {VENV}: {error}")
    # An editable install compiles nothing, which would slow the first start.
    subprocess.run([PYTHON, "-m", "compileall", "-q", "game"], cwd=ROOT, check=False)
    for stamp in stamps:
        stamp.write_text(wanted)
