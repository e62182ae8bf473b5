"""Build the download for this system into dist/, and try it. Standard library only.

It installs the checkout and PyInstaller in an environment of its own, in the work folder.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tarfile
import venv
import zipfile
from pathlib import Path

from download.smoke_test import try_archive
from environment import CONSTRAINTS, PYTHON, ROOT, VENV, require_new_python, requirements_stamp

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
LIMIT = 60_000_000
"""The most bytes that an archive may have."""
WITH_DEBUG_SYMBOLS = "libpython*", "**/lib-dynload/*.so", "zstandard/*.so"


def install(environment: Path) -> Path:
    """Install the checkout as a wheel beside PyInstaller, and return that Python."""
    python, stamp = environment / PYTHON.relative_to(VENV), environment / "installed"
    pip = python, "-m", "pip", "install", "--quiet", "--no-compile", "--constraint", CONSTRAINTS
    if not stamp.exists() or stamp.read_text() != requirements_stamp():
        venv.create(environment, with_pip=True, clear=True, symlinks=os.name != "nt")
    subprocess.run([*pip, ".[download]"], cwd=ROOT, check=True)
    stamp.write_text(requirements_stamp())
    return python


def bundle(python: Path, work: Path) -> Path:
    """Run PyInstaller, and return the folder that a player is to get."""
    surroundings = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    options = "--noconfirm", "--clean", "--log-level", "WARN"
    folders = "--workpath", work / "analysis", "--distpath", work / "bundle"
    spec = ROOT / "tools" / "download" / "dawnhold.spec"
    built = subprocess.run(
        [python, "-m", "PyInstaller", *options, *folders, spec],
        cwd=work,
        env=surroundings | {"PYINSTALLER_CONFIG_DIR": str(work / "cache")},
        stderr=subprocess.PIPE,
    )
    if built.returncode or b"Library not found" in built.stderr:  # to it, that is only a warning
        sys.stderr.buffer.write(built.stderr)
        sys.exit("PyInstaller failed, or did not find a library that the download needs.")

    folder = work / "bundle" / "dawnhold"
    inside = folder / "_internal"
    # The program never writes bytecode, and an archive does not keep exact times to check it by.
    compiling = "-m", "compileall", "-q", "--invalidation-mode", "unchecked-hash", "dawnhold"
    subprocess.run([python, *compiling], cwd=inside, check=True)
    if SYSTEM == "linux":
        heavy = [file for pattern in WITH_DEBUG_SYMBOLS for file in inside.glob(pattern)]
        subprocess.run(["strip", "--strip-debug", *heavy], check=True)
    shutil.copytree(work / "analysis" / "dawnhold" / "licences", folder / "licences")
    shutil.copy(ROOT / "tools" / "download" / "README.txt", folder)
    return folder


def pack(folder: Path, name: str) -> Path:
    """Write the archive beside the folder. Only a tar keeps links, and the program's mode."""
    if SYSTEM == "windows":
        archive = folder.with_name(f"{name}.zip")
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
            for file in sorted(filter(Path.is_file, folder.rglob("*"))):
                zipped.write(file, file.relative_to(folder.parent))
    else:
        archive = folder.with_name(f"{name}.tar.gz")
        with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
            tar.add(folder, folder.name, filter=_unowned)
    return archive


def _unowned(file: tarfile.TarInfo) -> tarfile.TarInfo:
    file.uid, file.gid, file.uname, file.gname = 0, 0, "", ""
    return file


def build(work: Path) -> None:
    require_new_python()
    import tomllib  # only now, since an older Python has none

    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    print("Installing.", flush=True)
    python = install(work / "environment")
    print("Bundling.", flush=True)
    archive = pack(bundle(python, work), f"dawnhold-{version}-{SYSTEM}")
    size = archive.stat().st_size
    if size >= LIMIT:
        sys.exit(f"{archive} has {size:,} bytes, and must have fewer than {LIMIT:,}.")
    print("Trying it.", flush=True)
    try_archive(archive, version)
    (ROOT / "dist").mkdir(exist_ok=True)
    shutil.move(archive, ROOT / "dist" / archive.name)  # so dist/ has only what works
    print(f"Wrote dist/{archive.name}, {size / 1e6:.1f} MB.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, default=ROOT / "build" / SYSTEM, metavar="FOLDER")
    given = parser.parse_args()
    try:
        build(given.work.resolve())
    except (OSError, subprocess.SubprocessError) as error:
        sys.exit(f"The download was not built: {error}")
