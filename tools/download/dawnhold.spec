"""What PyInstaller bundles. `build_download.py` runs it, with Dawnhold installed as a wheel."""

import sys
import sysconfig
from pathlib import Path

import pygame
from PIL import Image
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

HERE, WORK = Path(CONF["specpath"]), Path(CONF["workpath"])
sys.path.insert(0, str(HERE.parent))

from download import licences  # noqa: E402

PACKAGES = Path(sysconfig.get_path("platlib"))
FONTS = ["fontpkg_cinzel", "fontpkg_source_sans_3", "tkinter_icons_rpga"]
"""They are bundled as bare folders, which `find_spec` finds. None is ever imported."""
UNUSED_MODULES = [
    *("tkinter", "tkinter_icons", "fontpkg", "distributed", "setuptools", "pkg_resources"),
    *("ssl", "_ssl", "_hashlib", "_uuid", "readline", "curses", "sqlite3", "pydoc_data"),
    *("cffi", "zstandard._cffi", "zstandard.backend_cffi", "pygame.pypm", "pygame.midi"),
    *("PIL._avif", "PIL._imagingft", "PIL._imagingtk", "PIL._imagingcms"),
]
UNUSED_FILES = (
    # Windows 10 has its own C runtime, and Linux's graphics drivers want the desktop's libstdc++.
    *("api-ms-win-", "ucrtbase.dll", "libstdc++.so", "libgcc_s.so"),
    "libdecor",  # we only ask whether the player's desktop has it
    # pygame's own font, MIDI, and the codecs that SDL loads on Windows only when it needs them.
    *("freesansbold.ttf", "portmidi.dll", "libxmp.dll", "libwavpack-1.dll"),
    *("libopus-0.dll", "libopusfile-0.dll", "libogg-0.dll"),
    "direct_url.json",  # names the folder in which it was built
)


def font_files(package):
    found = [it for it in (PACKAGES / package).rglob("*") if it.suffix == ".ttf"]
    if not found:
        sys.exit(f"The package {package} has no font.")
    found += (PACKAGES / package).glob("glyphmap.json")
    return [(it, it.parent.relative_to(PACKAGES)) for it in found if "Italic" not in it.name]


def used(files):
    """Return the files that we load. Each of SDL's DLLs is found twice, and is kept at the top."""
    return [
        it
        for it in files
        if not Path(it[0]).name.lower().startswith(UNUSED_FILES)
        and not Path(it[0]).match("pygame/*.dll")
    ]


def windows_icon():
    drawn = pygame.image.load_sized_svg(HERE.parents[1] / "assets" / "icon.svg", (256, 256))
    Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA")).save(WORK / "icon.ico")
    return str(WORK / "icon.ico")


found = Analysis(
    [str(HERE / "entry.py")],
    datas=[
        *collect_data_files("dawnhold"),
        *collect_data_files("chardet"),
        *copy_metadata("dawnhold"),
        *copy_metadata("pygame-ce"),  # a crash report gives its version
        *(file for package in FONTS for file in font_files(package)),
    ],
    hiddenimports=[
        "dawnhold.ui.toolkit.sound.mixer",
        # Analysis cannot see what a compiled module imports.
        *collect_submodules("chardet"),
        *collect_submodules("tomli"),
        *(it.name.split(".")[0] for it in PACKAGES.glob("*__mypyc.*")),
    ],
    excludes=[*FONTS, *UNUSED_MODULES],
    noarchive=True,  # or each of the two programs on Windows would hold all the code
    module_collection_mode={"dawnhold": "py"},  # `rules export` reads docstrings from the source
)
files = used(found.binaries + found.datas)
licences.write(WORK / "licences", {name: it for name, it, kind in files if kind != "SYMLINK"})

shared = {"exclude_binaries": True, "upx": False}
start = PYZ(found.pure), found.scripts
if sys.platform == "win32":
    shared["icon"] = windows_icon()
programs = [EXE(*start, name="dawnhold", **shared)]
if sys.platform == "win32":  # for a double click, with no black console behind the game
    programs.append(EXE(*start, name="Play Dawnhold", console=False, **shared))
COLLECT(*programs, files, name="dawnhold", upx=False)
