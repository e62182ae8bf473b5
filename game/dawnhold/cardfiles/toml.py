"""Finding and parsing TOML files as people really name, type and save them."""

import re
import unicodedata
from collections.abc import Collection
from pathlib import Path
from typing import Any

import tomli

from dawnhold.engine.errors import RulesError
from dawnhold.engine.text import folded, spelling
from dawnhold.file_cache import depends_on
from dawnhold.files import as_text, read_bytes, reason

_CARD_FILE = re.compile(r"(?![.~])(.+?)(\.toml)+(\.txt)?", re.IGNORECASE)
_HEADER = re.compile(r"^([ \t]*\[\[?)([\w. -]+)(?=\]\]?[ \t]*(#.*)?$)", re.MULTILINE)
_TOKEN = re.compile(
    r"""
    "{3}(?:[^"\\]|\\.|"(?!""))*+"{0,5} | '{3}(?:[^']|'(?!''))*+'{0,5}  # long strings
    | "(?:[^"\\\n]|\\.)*+"? | '[^'\n]*+'? | \#[^\n]*+                  # strings and comments
    | (?P<flag>(?<![\w.-])(?i:true|false)(?![\w.-]|\s*=))
    | (?P<blank>[^\S \t\n] | [\ufeff\u200b] | ```\w*)
    """,
    re.VERBOSE | re.DOTALL,
)
"""Text that must stay as it is, or else a `True`, an odd space or a pasted code fence."""
_CONTROL_SPACE = re.compile(r"[\v\f\x1c-\x1f]")
"""White space that TOML refuses even in a string, such as a word processor's line break."""
_ADVICE = {
    r"[=\[,]\s*[“”„\u2018’«]|[“”’»]\s*([,\]}#]|$)": 'Retype its curly quotes as straight: "so".',
    r"=\s*[−–—]\d": "Retype its dash as a plain minus sign: -1.",
    r"=\s*(?!true\b|false\b)[^\W\d]": 'Words go in straight quotes: "so".',
    r"^\s*\w+\s*:": "A field is written with an equals sign: name = value.",
    r"^\s*\w+( \w+)+\s*=": "A field's name has _ in place of a space.",
    r"^\s*\[[\w.]+\]\s*$": "A card begins with double brackets, and a table stands once in a file.",
}


def name_of(path: Path) -> str | None:
    """Return a card file's name without case or ending: "Heroes.toml.txt" gives "heroes"."""
    named = _CARD_FILE.fullmatch(path.name)
    return named[1].strip().casefold() if named else None


def card_files(folder: Path) -> dict[str, Path]:
    """Return a folder's card files by name. A single file stands for a folder with only it."""
    depends_on(folder)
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
    """Parse a TOML file, reading the headers that begin with one of `keys` in any case.

    That cannot wait until after parsing, when [[Hero]] and [[hero.skills]] have come apart.
    """

    def respell(header: re.Match[str]) -> str:
        parts = [folded(part).replace(" ", "_") for part in header[2].split(".")]
        return header[1] + ".".join(parts) if spelling(parts[0], keys) else header[0]

    text = unicodedata.normalize("NFC", as_text(read_bytes(path, RulesError)))
    if not text.strip():
        raise RulesError(path, "is empty")
    text = _TOKEN.sub(_as_toml, _CONTROL_SPACE.sub(" ", text))
    try:
        return tomli.loads(_HEADER.sub(respell, text))
    except tomli.TOMLDecodeError as error:
        raise RulesError(path, _explain(error)) from None
    except (ValueError, RecursionError) as error:
        raise RulesError(path, f"is not valid TOML: {error}") from None


def _as_toml(token: re.Match[str]) -> str:
    return token[0].lower() if token["flag"] else " " if token["blank"] else token[0]


def _explain(error: tomli.TOMLDecodeError) -> str:
    """Say where the parser stopped, and how that line is probably put right."""
    cause = error.msg
    if error.pos >= len(error.doc):
        return f"is not valid TOML at its end: {cause}. Is a quote or a bracket left open?"
    line = "".join(filter(str.isprintable, error.doc.split("\n")[error.lineno - 1].strip()[:200]))
    bare = re.sub(r'"[^"]*"', '""', line)
    advice = next((words for sign, words in _ADVICE.items() if re.search(sign, bare)), f"{cause}.")
    shown = line if len(line) <= 80 else f"{line[:79]}…"
    return f"is not valid TOML at line {error.lineno}, `{shown}`. {advice}"
