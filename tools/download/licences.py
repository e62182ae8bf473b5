"""Gathering the licence of each file that a download bundles. A file with none stops the build."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from collections.abc import Mapping
from functools import cache
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)
LIBRARY_NAME = re.compile(r"\.(dll|dylib|so(\.[\d.]+)?)$", re.IGNORECASE)
PILLOW_HEADING = rb"\n(?:----\s+(?=[A-Z\d_]+\r?\n)|===== )(\w+).*\n"
"""A library's name in Pillow's licence file, which is laid out differently on Windows."""
SDL_WHEEL = "pysdl2-dll==2.32.10"
"""It has the texts that pygame-ce's source lacks. Nothing else is taken from it."""
PYGAME_LIBRARIES = {
    "sdl2": ["LICENSE.sdl2.txt"],
    "sdl2_image": ["LICENSE.sdl2_image.txt"],
    "sdl2_mixer": ["LICENSE.sdl2_mixer.txt"],
    "sdl2_ttf": ["SDL2_ttf.txt", "LICENSE.sdl2.txt", "LICENSE.freetype.txt", "HARFBUZZ.txt"],
    "freetype": ["LICENSE.freetype.txt"],
    "harfbuzz": ["HARFBUZZ.txt"],
    "brotlicommon": ["BROTLI.txt"],
    "brotlidec": ["BROTLI.txt"],
    "jpeg": ["LICENSE.jpeg.txt", "LIBJPEG.txt"],
    "png16": ["LICENSE.png.txt", "LICENSE.zlib.txt"],
    "tiff": ["LICENSE.tiff.txt"],
    "z": ["LICENSE.zlib.txt"],
    "webp": ["LICENSE.webp.txt"],
    "webpdemux": ["LICENSE.webp.txt"],
    "sharpyuv": ["LICENSE.webp.txt"],
    "ogg": ["LICENSE.ogg-vorbis.txt"],
    "vorbis": ["LICENSE.ogg-vorbis.txt"],
    "vorbisenc": ["LICENSE.ogg-vorbis.txt"],
    "vorbisfile": ["LICENSE.ogg-vorbis.txt"],
    "flac": ["LICENSE.FLAC.txt"],
    "fluidsynth": ["LICENSE.fluidsynth.txt"],
    "mpg123": ["LICENSE.mpg123.txt"],
    "opus": ["LICENSE.opus.txt"],
    "opusfile": ["LICENSE.opusfile.txt"],
    "sndfile": ["LGPL.txt"],
    "wavpack": ["LICENSE.wavpack.txt"],
    "xmp": ["LICENSE.xmp.txt"],
}
"""The texts for each library in pygame-ce's wheel, which itself has none of them."""
PREFACE = """\
Dawnhold bundles the work of others. Each folder here has the licence of one part, and the list
below names the native libraries that belong to it.

The parts under the LGPL are unchanged, and are separate files in _internal, which you may replace.
pygame-ce's source, with the scripts that fetch and build its libraries, is at
https://github.com/pygame-community/pygame-ce, and PyTMX's is at https://github.com/bitcraft/pytmx.

Portions of this software are copyright The FreeType Project (www.freetype.org). It is based in
part on the work of the Independent JPEG Group. The icons are RPG Awesome, drawn from
game-icons.net (CC BY 3.0). Their font is under the SIL Open Font License, whose text is in the
folders of the other fonts.
"""


class Part(NamedTuple):
    """Something that is bundled, and its licence's texts by their file names."""

    name: str
    texts: Mapping[str, bytes]


def write(folder: Path, bundled: Mapping[str, str]) -> None:
    """Write the licences of the bundled files, each given with the path that it came from."""
    # PyInstaller's launcher and some of Python's modules are inside the program itself.
    always = _python(), _package("pyinstaller"), _package("pyinstaller-hooks-contrib")
    parts = {it.name: it for it in always}
    libraries: dict[str, set[str]] = {}
    lacking = []
    for name, source in bundled.items():
        if Path(name).parts[0].startswith("dawnhold") or name == "base_library.zip":
            continue
        part = part_of(Path(name), Path(source))
        if not part or not part.texts:
            lacking.append(f"{name} (from {source})")
            continue
        parts[part.name] = part
        if _is_library(Path(name)):
            libraries.setdefault(part.name, set()).add(Path(name).name)
    if lacking := lacking + [it.name for it in parts.values() if not it.texts]:
        sys.exit("\n  ".join(["No licence was found for:", *lacking]))
    index = [PREFACE]
    for name in sorted(parts, key=str.lower):
        index += [name, *(f"    {it}" for it in sorted(libraries.get(name, ())))]
        for file, text in parts[name].texts.items():
            (folder / name / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / name / file).write_bytes(text)
    (folder / "README.txt").write_text("\n".join([*index, ""]), encoding="utf-8")


def part_of(name: Path, source: Path) -> Part | None:
    """Return the part that a bundled file belongs to, if that is known."""
    if name.suffix == ".pyc":  # compiled during the build, so it is known by its name
        source = _module_source(name.with_suffix(".py")) or source
    source = source.resolve()
    if package := _installed_files().get(source):
        if package == "pygame-ce" and _is_library(name):
            return _pygame_library(name)
        return _package(package)
    if conda := _conda_files().get(source):
        return conda
    in_python = source.is_relative_to(Path(sys.base_prefix).resolve())
    if name.suffix != ".pyc" and (debian := _debian_package(source)):
        return debian
    shared = sys.base_prefix in ("/usr", "/usr/local")  # where other software lives too
    return _python() if in_python and not (shared and _is_library(name)) else None


def _is_library(name: Path) -> bool:
    """Return whether a file is a native library, and not a compiled Python module."""
    return bool(LIBRARY_NAME.search(name.name)) and not re.search(r"\.(cpython|abi3)", name.name)


def _module_source(name: Path) -> Path | None:
    packages = Path(sysconfig.get_path("purelib"))
    folders = packages, Path(sysconfig.get_path("stdlib")), packages / "PyInstaller/fake-modules"
    return next((it / name for it in folders if (it / name).exists()), None)


@cache
def _python() -> Part:
    folders = sysconfig.get_path("stdlib"), sys.base_prefix
    found = [file for folder in folders for file in Path(folder).glob("LICENSE*.txt")]
    return Part(f"Python-{sys.version.split()[0]}", {it.name: it.read_bytes() for it in found})


@cache
def _installed_files() -> dict[Path, str]:
    return {
        Path(file.locate()).resolve(): package.name
        for package in metadata.distributions()
        for file in package.files or ()
    }


@cache
def _package(name: str) -> Part:
    """Return a Python package. numpy's and Pillow's texts cover the libraries in their wheels."""
    package, texts = metadata.distribution(name), {}
    for file in package.files or ():
        inside = file.parts[1:]
        if inside[:1] == ("licenses",):
            texts["/".join(inside[1:])] = file.read_binary()
        elif LICENCE_NAME.search(file.name) and file.suffix not in (".py", ".pyc", ".pyi"):
            texts.setdefault(file.name, file.read_binary())
    if name == "pygame-ce":  # these two are compiled into it
        texts |= {it: _sdl_texts()[it] for it in ("LICENSE.sdl_gfx.txt", "LICENSE.sse2neon-h.txt")}
    return Part(f"{name}-{package.version}", texts)


def _pygame_library(name: Path) -> Part:
    library = re.split(r"[-.]", name.name.lower().removeprefix("lib"))[0]
    return Part(library, {it: _sdl_texts()[it] for it in PYGAME_LIBRARIES.get(library, ())})


@cache
def _sdl_texts() -> dict[str, bytes]:
    """Fetch the licences of SDL and its codecs, and return them by their file names."""
    pip = sys.executable, "-m", "pip", "download", "--quiet", "--no-deps"
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        wheel = "--only-binary", ":all:", "--platform", "win_amd64", SDL_WHEEL
        subprocess.run([*pip, *wheel], cwd=folder, check=True)
        with zipfile.ZipFile(next(folder.glob("*.whl"))) as archive:
            archive.extractall(folder)
        # pip has no way only to fetch a source. It unpacks this one, fails to build it for want
        # of pygame's build tools, and leaves it behind.
        source = f"pygame-ce=={metadata.version('pygame-ce')}"
        fetched = subprocess.run(
            [*pip, "--no-binary", ":all:", "--no-build-isolation", "--no-clean", source],
            cwd=folder,
            env=os.environ | {"TMPDIR": temporary},
            capture_output=True,
            text=True,
            errors="replace",
        )
        if not (docs := next(folder.glob("pip-*/*/docs"), None)):
            sys.exit(f"Could not fetch the source of {source}:\n{fetched.stderr}")
        files = [*folder.glob("*/licenses/libs/*/LICENSE*"), *docs.glob("licenses/*")]
        texts = {it.name: it.read_bytes() for it in [*files, docs / "LGPL.txt"]}
        texts["SDL2_ttf.txt"] = next(folder.glob("*/licenses/libs/SDL2_ttf/README*")).read_bytes()
    # Pillow's one file has a section for each of its libraries, some of which SDL uses too.
    _, *pieces = re.split(PILLOW_HEADING, _package("pillow").texts["LICENSE"])
    sections = zip(pieces[::2], pieces[1::2], strict=True)
    return texts | {f"{title.decode().upper()}.txt": text for title, text in sections}


@cache
def _conda_files() -> dict[Path, Part]:
    """Return the libraries that conda installed beside this Python, if it came from there."""
    files: dict[Path, Part] = {}
    prefix = Path(sys.base_prefix)
    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        found = Path(package["extracted_package_dir"]).glob("info/licenses/**/*")
        texts = {it.name: it.read_bytes() for it in found if it.is_file()}
        part = Part(f"{package['name']}-{package['version']}", texts)
        if package["name"] != "python":
            libraries = filter(LIBRARY_NAME.search, package["files"])
            files |= {(prefix / it).resolve(): part for it in libraries}
    return files


def _debian_package(source: Path) -> Part | None:
    """Return the system's package that has a library, with the shared texts that it refers to."""
    if not _is_library(source) or not shutil.which("dpkg"):
        return None
    search = "dpkg", "--search", str(source).replace("/usr/", "*/", 1)  # /lib may be /usr/lib
    if not (answer := subprocess.run(search, capture_output=True, text=True).stdout):
        return None
    name = answer.partition(":")[0]
    notice = Path("/usr/share/doc", name, "copyright")
    if not notice.exists():
        return Part(name, {})
    shared = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text("utf-8"))
    return Part(name, {it.name: it.read_bytes() for it in [notice, *map(Path, shared)]})
