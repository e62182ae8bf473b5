"""Finding and parsing TOML files as people really name, type and save them."""

import re
import tomllib
import unicodedata
from collections.abc import Collection
from pathlib import Path
from typing import Any

from dawnhold.engine.errors import RulesError
from dawnhold.engine.text import folded, spelling
from dawnhold.files import as_text, read_bytes, reason

_CARD_FILE = re.compile(r"(?![.~])(.+?)(\.toml)+(\.txt)?", re.IGNORECASE)
_HEADER = re.compile(r"^([ \t]*\[\[?)([\w. -]+)(?=\]\]?[ \t]*(#.*)?$)", re.MULTILINE)
_WHERE = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)")
_SLIP = re.compile(r"(?i:true|false)\b|[^\S \t\n]|[\ufeff\u200b]|```\w*")
"""What TOML refuses though it can mean only one thing: `True`, an odd space, a pasted fence."""
_MOST_SLIPS = 500
_ADVICE = {
    r"[=\[,]\s*[“”„\u2018’«]|[“”’»]\s*([,\]}#]|$)": 'Retype its curly quotes as straight: "so".',
    r"=\s*[−–—]\d": "Retype its dash as a plain minus sign: -1.",
    r"=\s*(?!true\b|false\b)[^\W\d]": 'Words go in straight quotes: "so".',
    r"^\s*\w+\s*:": "A field is written with an equals sign: name = value.",
    r"^\s*\w+( \w+)+\s*=": "A field's name has _ in place of a space.",
    r"^\s*\[[\w.]+\]\s*$": "A card begins with double brackets, and a table stands once in a file.",
}


def name_of(path: Path) -> str | None:
    """A card file's name, without case or ending: Notepad's "Heroes.toml.txt" is "heroes"."""
    named = _CARD_FILE.fullmatch(path.name)
    return named[1].strip().casefold() if named else None


def card_files(folder: Path) -> dict[str, Path]:
    """By name. One file stands for a folder with only that in it."""
    try:
        paths = [folder] if folder.is_file() else sorted(folder.iterdir())
    except FileNotFoundError:
        raise RulesError(folder, "the folder is not found") from None
    except (OSError, ValueError) as failure:
        raise RulesError(folder, f"cannot be read ({reason(failure)})") from None
    files: dict[str, Path] = {}
    for path in paths:
        if (name := name_of(path)) and (first := files.setdefault(name, path)) != path:
            raise RulesError(path, f"has the same name as {first.name}. Keep one of the two.")
    if not files:
        cause = "has no .toml card files" if folder.is_dir() else "is not a folder of card files"
        raise RulesError(folder, cause)
    return dict(sorted(files.items()))


def read_toml(path: Path, keys: Collection[str] = ()) -> dict[str, Any]:
    """Headers that begin with one of `keys` are read in any case.

    That cannot wait until after parsing, when [[Hero]] and [[hero.skills]] have come apart.
    """

    def respell(header: re.Match[str]) -> str:
        parts = [folded(part).replace(" ", "_") for part in header[2].split(".")]
        return header[1] + ".".join(parts) if spelling(parts[0], keys) else header[0]

    text = unicodedata.normalize("NFC", as_text(read_bytes(path, RulesError)))
    if not text.strip():
        raise RulesError(path, "is empty")
    lines = (_HEADER.sub(respell, text) if keys else text).split("\n")
    slips = 0
    while True:
        try:
            return tomllib.loads("\n".join(lines))
        except (ValueError, RecursionError) as error:
            slips += 1
            if slips > _MOST_SLIPS or not _mend(lines, str(error)):
                raise RulesError(path, _complaint(lines, str(error))) from None


def _mend(lines: list[str], complaint: str) -> bool:
    """Put right the slip at which the parser stopped, if that is what it was."""
    where = _WHERE.search(complaint)
    if not (where and where[1]):
        return False
    line = lines[number := int(where[1]) - 1]
    if slip := _SLIP.match(line, int(where[2]) - 1):
        meant = slip[0].lower() if slip[0].isalpha() else " "
        lines[number] = line[: slip.start()] + meant + line[slip.end() :]
    return lines[number] != line


def _complaint(lines: list[str], complaint: str) -> str:
    if not (where := _WHERE.search(complaint)):
        return f"is not valid TOML: {complaint}"
    cause = complaint[: where.start()]
    if not where[1]:
        return f"is not valid TOML at its end: {cause}. Is a quote or a bracket left open?"
    line = "".join(filter(str.isprintable, lines[int(where[1]) - 1].strip()[:200]))
    bare = re.sub(r'"[^"]*"', '""', line)
    advice = next((words for sign, words in _ADVICE.items() if re.search(sign, bare)), f"{cause}.")
    shown = line if len(line) <= 80 else f"{line[:79]}…"
    return f"is not valid TOML at line {where[1]}, `{shown}`. {advice}"
