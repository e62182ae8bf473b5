"""Unpacking a zip that someone has sent, within limits and never outside its own folder."""

import hashlib
import io
import tempfile
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path, PurePath, PureWindowsPath

from dawnhold.engine.errors import MapError
from dawnhold.file_cache import cached_until_edited, depends_on
from dawnhold.files import MAX_BYTES, TOO_LARGE, read_bytes, reason
from dawnhold.paths import home

MAX_FILES, MAX_UNPACKED = 2000, 128 * 2**20
_UTF_8_FLAG, _ENCRYPTED_FLAG = 0x800, 0x1


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def unpacked(path: Path) -> Path:
    """Return the folder of a zip's files, which is kept so that saved games keep their art."""
    return _unpacked(path, home().resolve() / "packs")


@cached_until_edited(32)
def _unpacked(path: Path, parent: Path) -> Path:
    data = read_bytes(path, MapError)
    folder = parent / hashlib.sha256(data).hexdigest()[:16]
    if not folder.is_dir():
        _write(path, _contents(path, data), folder)
    depends_on(folder)
    return folder


def _contents(path: Path, data: bytes) -> dict[PurePath, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            if len(members) > MAX_FILES:
                raise MapError(
                    path, f"holds {len(members):,} files, and the limit is {MAX_FILES:,}"
                )
            if sum(each.file_size for each in members) > MAX_UNPACKED:
                raise MapError(path, f"unpacks to more than the limit of {MAX_UNPACKED >> 20} MB")
            named = {_checked_name(path, each): each for each in members}
            return {
                name: archive.open(member).read(member.file_size + 1)
                for name, member in named.items()
                if name.parts and not member.filename.endswith(("/", "\\"))
            }
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
        raise MapError(path, "this is not a zip file, or it is damaged") from None


def _checked_name(path: Path, member: zipfile.ZipInfo) -> PurePath:
    """Return where a member belongs within the folder, or raise `MapError` with its name."""
    name = member.filename
    if not member.flag_bits & _UTF_8_FLAG:  # macOS and Linux write UTF-8 without saying so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    place = PureWindowsPath(name)  # the stricter reading, with either slash
    faults = {
        "would leave the folder": place.anchor or ":" in name or ".." in place.parts,
        "has a name that Windows keeps for a device": place.is_reserved(),
        TOO_LARGE: member.file_size > MAX_BYTES,
        "needs a password": member.flag_bits & _ENCRYPTED_FLAG,
        "is compressed in an unusual way. Zip it again with the default settings": (
            member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        ),
    }
    for fault in filter(faults.__getitem__, faults):
        raise MapError(path, f'its file "{name[:200]}" {fault}')
    return PurePath(*place.parts)


def _write(path: Path, files: dict[PurePath, bytes], folder: Path) -> None:
    """Write the whole folder in one step, so that a crash never leaves half of it."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=folder.parent) as scratch:
            (draft := Path(scratch, "files")).mkdir()
            for name, data in files.items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                (draft / name).write_bytes(data)
            draft.rename(folder)
    except OSError as error:
        if not folder.is_dir():  # another process may have been quicker
            raise MapError(path, f"cannot be unpacked in {folder} ({reason(error)})") from None
