"""Maps, tilesets and templates as element trees, whether they were saved as XML or as JSON."""

import json
import os
import re
import unicodedata
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring

from dawnhold.engine.errors import MapError
from dawnhold.file_cache import depends_on
from dawnhold.files import as_text, read_bytes
from dawnhold.paths import shipped
from dawnhold.tiled.from_json import as_element
from dawnhold.tiled.limits import MAX_CELLS, MAX_ELEMENTS, Refusal, Unreadable, check_limit

_XML_CELL = re.compile(r'<tile gid="(\d+)" ?/>')
_JSON_CELLS = re.compile(r'"data"\s*:\s*\[[\d,\s]*+\]')


class Files:
    """Finds and reads the files of one map, and lists them for whoever watches for changes."""

    def __init__(self, seen: list[Path], within: Path | None = None) -> None:
        """A pack may use only the files `within` its folder, and our tilesets."""
        self.seen, self._within = seen, within
        self.may_be_ours = False
        """Whether a tileset that is not found may be one that Dawnhold ships."""
        self.warnings: dict[str, None] = {}
        """What is amiss with files that the map can do without, in order and once each."""
        self._located: dict[tuple[Path, str], Path] = {}
        self._unreadable: set[Path] = set()
        self._documents: dict[Path, Element] = {}

    @property
    def links(self) -> dict[tuple[Path, str], Path]:
        """Each file that could be read, by the file that names it and the name used there."""
        return {link: path for link, path in self._located.items() if path not in self._unreadable}

    def do_without(self, error: Unreadable) -> Unreadable:
        """Note that a file cannot be read. The caller raises the error if the file is needed."""
        self.warnings[f"Nothing visible uses {error}."] = None
        self._unreadable.add(error.path)
        return error

    def locate(self, beside: Path, source: str) -> Path:
        """Resolve a path from the file that names it, even a path written on another system."""
        path = self._located[beside, source] = self._find(beside, source.replace("\\", "/"))
        return path

    def _find(self, beside: Path, source: str) -> Path:
        if "\0" in source:
            raise Refusal(f"{beside.name} names a file with an impossible path")
        path = Path(os.path.normpath(beside.parent / source))
        if (pack := self._within) and beside.is_relative_to(pack) and not path.is_relative_to(pack):
            path = pack / "outside the pack" / path.name
        if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises on a name too long
            path = _respelt(path) or _moved_along(beside, source) or path
        if path not in self.seen:
            self.seen.append(path)
        if self.may_be_ours and not os.path.exists(path):  # noqa: PTH110
            ours = shipped() / "maps" / path.stem.lower() / path.name.lower()
            return self._find(ours, ours.name) if os.path.isfile(ours) else path  # noqa: PTH113
        return path

    def read(self, path: Path, kind: str) -> Element:
        """Read a tileset or a template."""
        if path not in self._documents:
            try:
                self._documents[path] = read_document(path, kind)
            except (Refusal, MapError) as error:
                cause = error.cause if isinstance(error, MapError) else error
                raise Unreadable(path, f"its {kind} {path}: {cause}") from None
        return self._documents[path]


def read_document(path: Path, kind: str, text: str | None = None) -> Element:
    text = (text or as_text(read_bytes(path, MapError))).strip()
    if not text:
        raise Refusal("the file is empty")
    if text[0] not in "<{":
        raise Refusal(f"this is not a Tiled {kind}: it is neither XML nor JSON")
    root = _from_xml(text) if text[0] == "<" else _from_json(text)
    if root.tag != kind:
        known = root.tag in ("map", "tileset", "template")
        raise Refusal(f"this is not a Tiled {kind}" + (f", but a {root.tag}" if known else ""))
    return root


def _from_xml(text: str) -> Element:
    if "<!ENTITY" in text:
        raise Refusal("it declares XML entities, which Tiled never does, so it is refused")
    if cells := text.count("<tile gid=") + text.count("<tile/>"):
        # The oldest encoding spends an element on each cell. As CSV it takes a tenth of the memory.
        check_limit(cells, 2 * MAX_CELLS, "cells over all its layers")
        text = _XML_CELL.sub(lambda found: f"{found[1]},", text.replace("<tile/>", "0,"))
    check_limit(text.count("<"), MAX_ELEMENTS, "XML tags")
    check_limit(text.count('="') + text.count("='"), 2 * MAX_ELEMENTS, "XML attributes")
    try:
        return fromstring(text)
    except (ParseError, ValueError) as error:
        raise Refusal(f"the XML is cut short or malformed ({error})") from None


def _from_json(text: str) -> Element:
    check_limit(text.count("{") + text.count("["), MAX_ELEMENTS, "JSON objects and arrays")
    check_limit(text.count(","), 3 * MAX_CELLS, "JSON values")
    check_limit(_JSON_CELLS.sub("", text).count(","), 2 * MAX_ELEMENTS, "JSON values besides cells")
    try:
        document = json.loads(text)
    except ValueError as error:
        raise Refusal(f"the JSON is cut short or malformed ({error})") from None
    return as_element(document)


def _respelt(path: Path) -> Path | None:
    """Find the path in another case or Unicode form, as Windows and macOS would."""
    depends_on(path)  # a better match may be added later, here or in a folder above
    if os.path.exists(path):  # noqa: PTH110
        return path
    folder = _respelt(path.parent) if path.parent != path else None
    try:
        names = sorted(folder.iterdir()) if folder else []
    except OSError:
        return None
    return next((each for each in names if _folded(each.name) == _folded(path.name)), None)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _moved_along(beside: Path, source: str) -> Path | None:
    """Find the longest tail of another computer's absolute path that exists beside the map."""
    if not re.match(r"/|[A-Za-z]:/", source):
        return None
    parts = [part for part in source.split("/")[1:][-8:] if part != ".."]
    tails = (beside.parent.joinpath(*parts[n:]) for n in range(len(parts)))
    return next((found for tail in tails if (found := _respelt(tail))), None)
