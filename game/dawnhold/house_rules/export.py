"""Writing a game's cards out as files to change."""

from pathlib import Path

from dawnhold.cardfiles.toml import card_files, name_of, read_toml
from dawnhold.engine.errors import FileError, RulesError
from dawnhold.engine.game import Game
from dawnhold.files import write_new
from dawnhold.house_rules.guide import guide, wrapped
from dawnhold.paths import shipped

_RULE = "-" * 98
_OPENING = (
    "House rules for {title}. Change these cards in any text editor. Every field and effect is"
    " explained at the end of this file.",
    "To add a card, copy one and give it a name of its own, here or in a new .toml file beside"
    ' this one. With replaces = "Its Name" it takes the place of another, in ready decks too.'
    " Delete any file that you have not changed, if you like: the shipped one is then used.",
)
_COMMANDS = (
    "To find mistakes:  dawnhold rules check FOLDER",
    "To play:           dawnhold play {name} --rules FOLDER",
    "                   or drop the folder on the game's set-up screen",
)


def export(game: Game, folder: Path) -> list[Path]:
    """Write a file for each shipped one. Nothing is written if any of them is there already."""
    sources = card_files(shipped() / "rules" / game.name)
    texts = {folder / it.name: _commented(game, it).encode() for it in sources.values()}
    if folder.exists() and not folder.is_dir():
        raise RulesError(folder, "is a file, and the cards need a folder")
    for path in sorted(folder.glob("*")):
        if name_of(path) in sources:
            raise RulesError(path, "is already there, so nothing was written. Name a new folder.")
    write_new(folder, texts, FileError)
    return list(texts)


def _commented(game: Game, source: Path) -> str:
    opening = [line for text in _OPENING for line in (*wrapped(text.format(title=game.title)), "")]
    commands = [line.format(name=game.name) for line in _COMMANDS]
    closing = [_RULE, "What the fields mean", *guide(game.rules, read_toml(source))]
    cards = source.read_text(encoding="utf-8").strip()
    return f"{_comment([*opening, *commands, _RULE])}\n{cards}\n\n{_comment(closing)}"


def _comment(lines: list[str]) -> str:
    return "".join(f"# {line}".rstrip() + "\n" for line in lines)
