"""The tools that set Dawnhold up and bundle it."""

import subprocess
import sys
import sysconfig
import venv
from importlib import metadata
from pathlib import Path

import numpy
import pytest

from download import licences
from environment import PYTHON, VENV, link_by_relative_path


@pytest.mark.parametrize("clone", ["clone José", "моя копия"])
def test_the_source_is_found_in_a_clone_of_any_name(tmp_path, clone):
    environment, source = tmp_path / clone / ".venv", tmp_path / clone / "game"
    venv.create(environment, symlinks=sys.platform != "win32")
    source.mkdir()
    (source / "cloned.py").write_text("print('found')")
    packages = sysconfig.get_path("purelib", "venv", {"base": environment})
    link = Path(packages, "_editable_impl_dawnhold.pth")
    link.write_text(str(source), encoding="utf-8")  # as pip leaves it
    link_by_relative_path(environment, source)
    assert link.read_bytes().isascii()
    command = environment / PYTHON.relative_to(VENV), "-c", "import cloned"
    assert subprocess.check_output(command, text=True) == "found\n"


@pytest.fixture
def bundler(monkeypatch):
    """Stands in for PyInstaller, which only a download's own environment has, and for pip."""
    real = licences._package
    monkeypatch.setattr(
        licences, "_package", lambda name: real("pytest" if "pyinstaller" in name else name)
    )
    monkeypatch.setattr(licences, "_sdl_texts", lambda: {"LICENSE.sdl2.txt": b"zlib"})


def test_each_bundled_file_brings_its_licence(bundler, monkeypatch, tmp_path):
    monkeypatch.setattr(metadata, "distributions", lambda: [metadata.distribution("numpy")])
    licences.write(tmp_path, {"numpy/__init__.pyc": "compiled", "os.pyc": "compiled"})
    assert b"OpenBLAS" in (tmp_path / f"numpy-{numpy.__version__}" / "LICENSE.txt").read_bytes()
    assert b"Python Software Foundation" in next(tmp_path.glob("Python-*/LICENSE*")).read_bytes()


def test_a_library_with_no_known_licence_stops_the_build(bundler, monkeypatch, tmp_path):
    files = {name: tmp_path / name for name in ("libSDL2-2-ab.0.so", "libnew.so.1", "stray.dll")}
    in_wheel = {it.resolve(): "pygame-ce" for it in files.values() if it.suffix != ".dll"}
    monkeypatch.setattr(licences, "_installed_files", lambda: in_wheel)
    with pytest.raises(SystemExit) as stop:
        licences.write(tmp_path / "out", files)
    assert [name in stop.value.code for name in files] == [False, True, True]
