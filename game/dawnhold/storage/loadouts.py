"""Decks, citadels and parties: the ready-made ones, and the player's own."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, zip_longest
from os import PathLike
from pathlib import Path

from pydantic import ValidationError

from dawnhold.board.sheet import Sheet
from dawnhold.engine.cards import Card, CardSet, Data
from dawnhold.engine.codec import decode, encode
from dawnhold.engine.errors import FileError, MapError, OptionError
from dawnhold.engine.game import Game
from dawnhold.engine.loadouts import Loadout, LoadoutKind
from dawnhold.engine.text import did_you_mean, folded, listed, plain
from dawnhold.file_cache import cached_until_edited, depends_on
from dawnhold.files import backup_of, set_aside, unused
from dawnhold.paths import home, shipped
from dawnhold.storage.formats import Format, damaged
from dawnhold.tiled.loader import load
from dawnhold.tiled.map_files import only_map_at
from dawnhold.tiled.sheets import sheet_of

FORMAT = Format()


@dataclass(frozen=True)
class LoadoutStore:
    """The loadouts of one kind for one game."""

    game: Game
    kind: LoadoutKind
    rules: CardSet

    @property
    def folder(self) -> Path:
        return home() / (self.kind.plural or f"{self.kind.option}s") / self.game.name

    def ready(self) -> list[Loadout]:
        return list(_ready(self.game, self.kind, self.rules)[0])

    def own(self) -> tuple[list[Loadout], list[FileError]]:
        """Return the player's loadouts, and an error for each file that cannot be read."""
        files, unread = self._with_backups()
        return list(files.values()), unread

    def save(self, loadout: Loadout) -> None:
        """Store a loadout, in place of any of the player's own that has its name."""
        files, _ = self._files()
        older = [path for path, each in files.items() if plain(each.name) == plain(loadout.name)]
        rewritable = (path for path in older if path.suffix.lower() == ".json")
        path = next(rewritable, None) or unused(self._path(loadout.name))
        stored = {"game": self.game.name, self.kind.option: encode(self.kind.model, loadout)}
        FORMAT.write(path, stored)
        for each in older:
            if each != path:
                set_aside(each)

    def delete(self, loadout: Loadout) -> None:
        """Delete a loadout. Its file stays, with ".deleted" after its name."""
        for path, each in self._with_backups()[0].items():
            if each == loadout:
                set_aside(path)

    def read(self, path: Path) -> Loadout:
        if self.kind.from_sheet and path.suffix.lower() not in (".json", ".bak"):
            return _drawn(self.kind.from_sheet, path)
        stored = FORMAT.read(path)
        if plain(str(stored.get("game"))) != self.game.name or self.kind.option not in stored:
            raise FileError(path, f"is not a {self.kind.option} for {self.game.title}")
        try:
            loadout = decode(self.kind.model, stored[self.kind.option])
        except ValidationError as error:
            raise FileError(path, damaged(error)) from None
        return _respelled(loadout, self.rules)

    def for_seats(self, wanted: object, seats: int) -> tuple[Loadout, ...]:
        """Return a legal loadout a seat, by name, file or value. Ready ones fill the rest."""
        given = [] if wanted is None else wanted if isinstance(wanted, list | tuple) else [wanted]
        if len(given) > seats:
            room = f"there are only {seats} seats" if seats > 1 else "only one can be brought"
            raise OptionError(f"{self.kind.option}: {room}.")
        ready, legal = _ready(self.game, self.kind, self.rules)
        spare = legal or ready  # If none is legal, `_legal` says what is wrong with one.
        return tuple(
            self._legal(spare[seat % len(spare)] if each is None else each, ready)
            for seat, each in zip_longest(range(seats), given)
            if each is not None or spare
        )

    def _files(self) -> tuple[dict[Path, Loadout], list[FileError]]:
        """Read every file in the folder, since one that was copied in may have any name."""
        found, unread = {}, []
        for path in sorted(self.folder.glob("*")):
            if path.suffix.lower() in (".json", ".tmx", ".tmj", ".zip"):
                try:
                    found[path] = self.read(path)
                except FileError as error:
                    unread.append(error)
        return found, unread

    def _with_backups(self) -> tuple[dict[Path, Loadout], list[FileError]]:
        """Read every file, using a damaged one's backup until its name is taken again."""
        files, unread = self._files()
        names = {plain(loadout.name) for loadout in files.values()}
        for number, error in enumerate(unread):
            with suppress(FileError):
                earlier = self.read(backup_of(error.path))
                if plain(earlier.name) not in names:
                    files[backup_of(error.path)] = earlier
                    offer = f'"{earlier.name}" is its backup, from before the last change.'
                    unread[number] = FileError(error.path, f"{error.cause.rstrip('.')}. {offer}")
        return files, unread

    def _legal(self, wanted: object, ready: Sequence[Loadout]) -> Loadout:
        loadout, path = self._find(wanted, ready)
        if problems := self.kind.problems(loadout, self.rules):
            cause = f'the {self.kind.option} "{loadout.name}" is illegal. {" ".join(problems)}'
            raise FileError(path, cause) if path else OptionError(cause[0].upper() + cause[1:])
        return loadout

    def _find(self, wanted: object, ready: Sequence[Loadout]) -> tuple[Loadout, Path | None]:
        option = self.kind.option
        if isinstance(wanted, self.kind.model):
            return wanted, None
        if not isinstance(wanted, str | PathLike):
            raise OptionError(f"{option}: should be a name or a file, not {wanted!r}.")
        files, unread = self._files()
        known = [*ready, *files.values()]
        for loadout in known:
            if folded(loadout.name) == folded(str(wanted)):
                return loadout, None
        path = only_map_at(Path(wanted)) if self.kind.from_sheet and wanted else Path(wanted)
        if path.suffix or len(path.parts) > 1:
            return self.read(path), path
        names = [loadout.name for loadout in known]
        help_ = did_you_mean(str(wanted), names) or f" There are {listed(names) or 'none'}."
        help_ += "".join(f"\n{error}" for error in unread)
        raise OptionError(f'There is no {option} called "{wanted}".{help_}')

    def _path(self, name: str) -> Path:
        """Return a safe and distinct path for a name in any script, even one with slashes."""
        readable = re.sub(r"[^a-z0-9]+", "-", plain(name)).strip("-")
        digest = hashlib.sha256(plain(name).encode(errors="replace")).hexdigest()[:6]
        return self.folder / f"{readable or self.kind.option}-{digest}.json"


@cached_until_edited(8)
def _ready(
    game: Game, kind: LoadoutKind, cards: CardSet
) -> tuple[Sequence[Loadout], Sequence[Loadout]]:
    """Return the ready-made loadouts, and those of them that are legal with these cards."""
    depends_on(folder := shipped() / "maps" / game.name / f"{kind.option}s")
    drawn = map(LoadoutStore(game, kind, cards).read, sorted(folder.glob("*.tmx")))
    ready = [*kind.ready(cards), *drawn]
    return ready, [each for each in ready if not kind.problems(each, cards)]


@cached_until_edited(64)
def _drawn(from_sheet: Callable[[Sheet], Loadout], path: Path) -> Loadout:
    try:
        return from_sheet(sheet_of(load(path, pixels=False)))
    except ValueError as error:
        raise MapError(path, str(error)) from None


def _respelled(loadout: Loadout, rules: CardSet) -> Loadout:
    """Return the loadout with each card's name spelt as the card spells it."""
    kinds = (value for _, value in rules if isinstance(value, tuple))
    names = {folded(each.name): each.name for each in chain(*kinds) if isinstance(each, Card)}

    def respell(value: object) -> object:
        match value:
            case str():
                return names.get(folded(value), value)
            case tuple():
                return tuple(map(respell, value))
            case dict():
                copies: Counter[object] = Counter()
                for name, number in value.items():
                    copies[respell(name)] += number
                return dict(copies)
            case Data():
                return value.model_copy(update={key: respell(each) for key, each in value})
        return value

    contents = {key: respell(value) for key, value in loadout if key not in Loadout.model_fields}
    return loadout.model_copy(update=contents)
