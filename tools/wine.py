"""Run the tests, or build and try the Windows download, under Wine on Linux.

    wine.py FOLDER test [ARGUMENT...]      arguments go to pytest
    wine.py FOLDER download                writes the Windows zip into dist/
    wine.py FOLDER python [ARGUMENT...]    runs the Windows Python

FOLDER is set up on first use, and takes about 2 GB. It needs wine, micromamba and binutils.
"""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from environment import CONSTRAINTS, ROOT, requirements_stamp

PYTHON_VERSION = "3.11"
"""Later ones call functions that Wine 8 lacks."""
DEBUGGER = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion\AeDebug"
HOLD_DESKTOP = "import ctypes; print(ctypes.windll.user32.GetDesktopWindow(), flush=True); input()"
NOT_PASSED_ON = "PYTHONPATH", "PYTHONDONTWRITEBYTECODE"
"""Without bytecode, each process that a test starts would spend seconds on compiling."""
FORWARDER = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
COARSE_CLOCK = "import time; fine = time.time; time.time = lambda: fine() * 64 // 1 / 64"
"""Windows' clock ticks 64 times a second. On Wine's finer one, dask waits for ever for a tie."""


def on_windows(path: Path) -> str:
    """Return the name by which a Windows program reaches a file of this machine."""
    return f"Z:{path}".replace("/", "\\")


class Wine:
    """A Wine prefix and a Windows Python, in one folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._python = folder / "python"
        self._surroundings = {
            name: value for name, value in os.environ.items() if name not in NOT_PASSED_ON
        } | {
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(folder / "prefix"),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b",
            "WINEPATH": on_windows(self._python / "Library" / "bin"),  # libffi, expat and others
        }

    @contextmanager
    def running(self) -> Iterator[None]:
        """Set the folder up if it is new, and keep Wine running. It ends soon afterwards.

        Wine's services and its desktop keep open the output of whichever program first needs
        them, and a reader of that would wait for ever. So an idle program starts them.
        """
        if not (ready := self.folder / "ready").exists():
            self._set_up()
            ready.touch()
        self._quietly("wineserver", "-p5", check=False)  # it may be running
        with subprocess.Popen(
            ["wine", self._python / "python.exe", "-c", HOLD_DESKTOP],
            env=self._surroundings,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as idle:
            assert idle.stdout
            idle.stdout.readline()
            yield

    def stop(self) -> None:
        """End this prefix's programs, and no others."""
        self._quietly("wineserver", "-k", check=False)
        self._quietly("wineserver", "-w")

    def install(self) -> None:
        """Install the checkout and what its tests need, unless they are there already."""
        (self._python / "Lib" / "site-packages" / "sitecustomize.py").write_text(COARSE_CLOCK)
        stamp, wanted = self.folder / "installed", requirements_stamp()
        if stamp.exists() and stamp.read_text() == wanted:
            return
        pip = "-m", "pip", "install", "-q", "--no-compile", "--no-warn-script-location"
        if self.python(*pip, "-e", ".[dev,cluster]", "--constraint", on_windows(CONSTRAINTS)):
            sys.exit(f"Could not install Dawnhold in {self._python}.")
        stamp.write_text(wanted)

    def python(self, *arguments: str) -> int:
        """Run the Windows Python in the checkout, and return its exit code."""
        with subprocess.Popen(
            ["wine", self._python / "python.exe", *arguments],
            cwd=ROOT,
            env=self._surroundings,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,  # Wine cannot hand Python a file to write to
            stderr=subprocess.STDOUT,
        ) as program:
            assert program.stdout
            while output := os.read(program.stdout.fileno(), 4096):
                os.write(sys.stdout.fileno(), output)
        return program.returncode

    def _set_up(self) -> None:
        print(f"Setting up {self.folder}; this happens once.", file=sys.stderr)
        self.folder.mkdir(parents=True, exist_ok=True)
        create = "micromamba", "create", "-q", "-y", "--platform", "win-64", "-c", "conda-forge"
        subprocess.run([*create, "-p", self._python, f"python={PYTHON_VERSION}"], check=True)
        # pip removes files by their names in lower case, so this folder would hide Lib from it.
        shutil.rmtree(self._python / "lib", ignore_errors=True)
        self._quietly("wineboot", "-i")
        self._quietly("wine", "winecfg", "-v", "win10")
        self._quietly("wine", "reg", "add", DEBUGGER, "/v", "Debugger", "/d", "", "/f")
        self.stop()
        system = self.folder / "prefix" / "drive_c" / "windows" / "system32"
        # Wine 8 lacks this library, which pydantic-core imports. It only forwards one function.
        if not (library := system / "bcryptprimitives.dll").exists():
            (exports := self.folder / "forwarder.def").write_text(FORWARDER)
            self._quietly("ld", "-m", "i386pep", "--shared", "-e", "0", "-o", library, exports)
        # Wine 8's C runtime lacks crealf, which numpy calls. Microsoft's came with this Python.
        (system / "ucrtbase.dll").unlink()
        shutil.copy(self._python / "ucrtbase.dll", system)
        if self.python("-m", "ensurepip", "--default-pip"):
            sys.exit(f"The Python in {self._python} does not run.")

    def _quietly(self, *command: str | Path, check: bool = True) -> None:
        off = subprocess.DEVNULL
        subprocess.run(
            command, env=self._surroundings, stdin=off, stdout=off, stderr=off, check=check
        )


def run(wine: Wine, job: str, arguments: list[str]) -> int:
    if job == "download":
        return wine.python("tools/build_download.py", "--work", on_windows(wine.folder / "build"))
    wine.install()
    if job == "python":
        return wine.python(*arguments)
    pytest = "-m", "pytest", "-q", "-rfEs", "-p", "no:cacheprovider"
    return wine.python(*pytest, "-n", "auto", "--dist", "worksteal", *arguments)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("job", choices=["test", "download", "python"])
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    given = parser.parse_args()
    if missing := [name for name in ("wine", "micromamba", "ld") if not shutil.which(name)]:
        sys.exit(f"Install these first: {', '.join(missing)}.")
    chosen = Wine(given.folder.resolve())
    try:
        with chosen.running():
            sys.exit(run(chosen, given.job, given.arguments))
    except subprocess.CalledProcessError as error:
        sys.exit(f"Could not set up {chosen.folder}: {error}")
    except KeyboardInterrupt:
        chosen.stop()
        sys.exit(130)
