"""The sets of house rules in the player's folder."""

from itertools import count
from pathlib import Path

from dawnhold.api import house_folder
from dawnhold.cardfiles.toml import card_files, name_of
from dawnhold.engine.game import Game
from dawnhold.house_rules.check import Verdict, check
from dawnhold.house_rules.export import export

Stamp = list[tuple[str, int, int]]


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


class Library:
    """The sets on offer for one game, each judged again whenever one of its files is saved."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._brought: list[Path] = []
        self._judged: dict[Path, tuple[Stamp, Verdict]] = {}

    def sets(self) -> list[Path]:
        return list(dict.fromkeys([*own_sets(self.game), *self._brought]))

    def bring(self, path: Path) -> None:
        """Offer a set from elsewhere. Raises `RulesError` if there are no card files there."""
        card_files(path)
        self._brought.append(path)

    def verdict(self, path: Path) -> Verdict:
        """The same object for as long as the files are the same."""
        stamp = _stamp(path)
        if path not in self._judged or self._judged[path][0] != stamp:
            self._judged[path] = stamp, check(path, self.game)
        return self._judged[path][1]


def _stamp(path: Path) -> Stamp:
    try:
        files = sorted(filter(name_of, path.iterdir())) if path.is_dir() else [path]
        return [(each.name, each.stat().st_mtime_ns, each.stat().st_size) for each in files]
    except OSError:
        return []
