"""Following a map as its author saves it."""

from collections.abc import Iterable
from pathlib import Path

from dawnhold.custom_maps.report import MapReport, check_map
from dawnhold.engine.errors import DawnholdError
from dawnhold.files import Stamp, stamp
from dawnhold.house_rules.library import own_sets
from dawnhold.paths import home, own_maps_folder
from dawnhold.tiled.loader import load


class Watch:
    """The last good reading of a map, and why the latest one failed if it did."""

    def __init__(self, path: Path, house_rules: Path | None = None) -> None:
        self.path, self.house_rules = path, house_rules
        self.report: MapReport | None = None
        self.error: str | None = None
        self._stamps: dict[Path, Stamp] = {}
        self._read()

    def poll(self) -> bool:
        """Read again if the map, a file that it draws on, its quest or a card has changed."""
        changed = any(stamp(path) != old for path, old in self._stamps.items())
        if changed:
            self._read()
        return changed

    def _read(self) -> None:
        # Stamped before reading, so that a save which lands meanwhile is seen by the next poll.
        before = {path: stamp(path) for path in (self.path, *self._stamps)}
        seen: list[Path] = []
        try:
            self.report = check_map(load(self.path, seen=seen), house_rules=self.house_rules)
            self.error = None
            seen += filter(None, [self.report.companion, *self._card_files(self.report)])
        except DawnholdError as error:
            self.error = str(error)
        self._stamps = {path: before[path] if path in before else stamp(path) for path in seen}

    def _card_files(self, found: MapReport) -> list[Path]:
        """List the files of the house rules, which may have been given as a set's name."""
        sets = [self.house_rules, *own_sets(found.game)] if self.house_rules and found.game else []
        sets.append(found.tiled.path.with_suffix(".rules"))
        return [path for folder in sets for path in (folder, *folder.glob("*"))]


def own_stamps(listed: Iterable[Path]) -> dict[Path, Stamp]:
    """Return a value that changes once one of the player's maps is saved, added or removed."""
    paths = (*own_maps_folder().rglob("*"), home() / "map-links", *listed)
    return {path: stamp(path) for path in paths}
