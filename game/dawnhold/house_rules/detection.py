"""Guessing from its words whether a file holds cards, and for which game."""

import re
from pathlib import Path
from typing import Any

from dawnhold.cardfiles.schema import fields_of, table_of, tables_in
from dawnhold.cardfiles.toml import card_files
from dawnhold.catalog import GAMES
from dawnhold.engine.cards import CardSet
from dawnhold.engine.errors import RulesError
from dawnhold.engine.game import Game
from dawnhold.engine.text import folded, nearest
from dawnhold.files import as_text, read_bytes
from dawnhold.paths import shipped

_FIELD = re.compile(r"(?:^|[{,])[ \t]*(\w+)[ \t]*=", re.MULTILINE)
_HEADER = re.compile(r"^[ \t]*\[+[ \t]*([^\W\d][\w -]*)", re.MULTILINE)


def likely_games(path: Path) -> list[Game]:
    """Return the games that know most of the files' words. The TOML need not be valid."""
    files = card_files(path)
    text = re.sub(r"#.*", "", "\n".join(map(_text_of, files.values())))
    headers, fields = ({*map(folded, it.findall(text))} for it in (_HEADER, _FIELD))

    def fit(game: Game[Any, Any, CardSet]) -> int:
        models = (model for table in tables_in(table_of(game.rules)) for model in table.models)
        known = {folded(name) for model in models for name in fields_of(model)}
        kinds = sum(bool(nearest(each, fields_of(game.rules), 0.8)) for each in headers)
        own_files = files.keys() & card_files(shipped() / "rules" / game.name).keys()
        return 2 * kinds + len(fields & known) + len(own_files)

    fits = [(fit(game), game) for game in GAMES.values()]
    most = max(number for number, _ in fits)
    return [game for number, game in fits if number == most]


def looks_like_cards(path: Path) -> bool:
    """Return whether a file sets fields, and has an ending that may have been meant as .toml."""
    return path.suffix.lower() in (".txt", ".tml", "") and bool(_FIELD.search(_text_of(path)))


def _text_of(path: Path) -> str:
    try:
        return as_text(read_bytes(path, RulesError))
    except RulesError:
        return ""
