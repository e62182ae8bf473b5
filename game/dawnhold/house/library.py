"""The sets of house rules in the player's folder."""

from itertools import count
from pathlib import Path

from dawnhold.api import house_folder
from dawnhold.engine.game import Game
from dawnhold.engine.toml_files import name_of
from dawnhold.house.export import export


def own_sets(game: Game) -> list[Path]:
    """Each folder is a set, and so is a card file that lies beside them."""
    paths = (path for path in house_folder(game).glob("*") if not path.name.startswith("."))
    return sorted(
        (it for it in paths if it.is_dir() or name_of(it)), key=lambda it: it.name.lower()
    )


def new_set(game: Game) -> Path:
    """A copy of the shipped cards, under a name that is free."""
    names = ("My rules" if number == 1 else f"My rules {number}" for number in count(1))
    folder = next(path for name in names if not (path := house_folder(game) / name).exists())
    export(game, folder)
    return folder
