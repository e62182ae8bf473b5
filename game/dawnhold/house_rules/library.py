"""The sets of house rules in the player's folder."""

from pathlib import Path

from dawnhold.api import house_rules_folder
from dawnhold.cardfiles.toml import card_files, name_of
from dawnhold.engine.game import Game
from dawnhold.files import Stamp, free_name, stamp
from dawnhold.house_rules.check import Verdict, check
from dawnhold.house_rules.export import export


def own_sets(game: Game) -> list[Path]:
    """List the player's sets: each folder, and each card file that lies beside them."""
    paths = (path for path in house_rules_folder(game).glob("*") if not path.name.startswith("."))
    return sorted(
        (it for it in paths if it.is_dir() or name_of(it)), key=lambda it: it.name.lower()
    )


def new_set(game: Game) -> Path:
    """Export the shipped cards as a new set with a free name, and return its folder."""
    sets = house_rules_folder(game)
    folder = sets / free_name("My rules", lambda name: (sets / name).exists(), " ")
    export(game, folder)
    return folder


class Library:
    """The sets on offer for one game, each judged again whenever one of its files is saved."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._brought: list[Path] = []
        self._judged: dict[Path, tuple[dict[Path, Stamp], Verdict]] = {}

    def sets(self) -> list[Path]:
        return list(dict.fromkeys([*own_sets(self.game), *self._brought]))

    def bring(self, path: Path) -> None:
        """Offer a set from elsewhere. Raises `RulesError` if there are no card files there."""
        card_files(path)
        self._brought.append(path)

    def verdict(self, path: Path) -> Verdict:
        """Check a set. The same object is returned until one of its files changes."""
        stamps = {each: stamp(each) for each in (path, *path.glob("*")) if name_of(each)}
        if path not in self._judged or self._judged[path][0] != stamps:
            self._judged[path] = stamps, check(path, self.game)
        return self._judged[path][1]
