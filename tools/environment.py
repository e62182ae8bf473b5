"""The local environment that the other tools share. Standard library only."""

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


def require_new_python() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python must be told so
        sys.exit("Dawnhold needs Python 3.11 or newer.")


def requirements_stamp() -> str:
    """Return a hash that changes whenever an environment has to be installed again."""
    requirements = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()
    return hashlib.sha256(requirements + bytes(ROOT)).hexdigest()


def link_by_relative_path(environment: Path, source: Path) -> None:
    """Rewrite the editable install's link to the source, so that it names no outer folder.

    The link is written in UTF-8, and Python 3.11 on Windows reads it in the system's code page.
    Under a folder such as "José" it then finds no Dawnhold, or does not start at all.
    """
    for link in environment.glob("[Ll]ib/**/site-packages/*dawnhold.pth"):
        link.write_text(os.path.relpath(source, link.parent))


def prepare(*, dev: bool) -> None:
    """Install the project into .venv, unless these very requirements are there already."""
    require_new_python()
    wanted = requirements_stamp()
    stamps = [VENV / "installed-play", VENV / "installed-dev"][: 2 if dev else 1]
    if PYTHON.exists() and stamps[-1].exists() and stamps[-1].read_text() == wanted:
        return
    print(f"Setting up {VENV}; this happens once.", file=sys.stderr)
    # The checks import a small part of their packages, and compile that as they go.
    target = [".[dev,cluster]", "--constraint", str(CONSTRAINTS), "--no-compile"] if dev else ["."]
    try:
        link_by_relative_path(VENV, ROOT / "game")  # an earlier one may keep pip from starting
        venv.create(VENV, with_pip=True, clear=not PYTHON.exists(), symlinks=os.name != "nt")
        subprocess.run([PYTHON, "-m", "pip", "install", "-q", "-e", *target], cwd=ROOT, check=True)
        link_by_relative_path(VENV, ROOT / "game")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not set up {VENV}: {error}")
    # An editable install compiles nothing, which would slow the first start.
    subprocess.run([PYTHON, "-m", "compileall", "-q", "-j0", "game"], cwd=ROOT, check=False)
    for stamp in stamps:
        stamp.write_text(wanted)
