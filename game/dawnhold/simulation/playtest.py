"""Bot games on a new map, one at a time, for a window to watch and compare."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from contextlib import suppress
from functools import partial
from pathlib import Path

from dawnhold.catalog import bot_named
from dawnhold.engine import release, snapshot
from dawnhold.engine.codec import decode, encode
from dawnhold.engine.errors import DawnholdError, FileError
from dawnhold.engine.game import Setup
from dawnhold.engine.save import store_setup
from dawnhold.paths import home
from dawnhold.simulation.fingerprint import rules_fingerprint
from dawnhold.simulation.playing import Tally, Trial, play_games
from dawnhold.storage.formats import Format

GAMES = 100
ENOUGH = 10
"""The fewest games that are worth a comparison."""
_KEPT = Format(check=partial(decode, dict[str, int]))


class Playtest:
    """Plays the same seeds on a new map and on the default board, whose figures are kept on disk.

    The new map goes first, so that its first estimate comes soon.
    """

    def __init__(
        self, new: Setup, default: Setup, submit: Callable[[Callable[[], Tally]], Future[Tally]]
    ) -> None:
        self.setup, self._default_setup, self._submit = new, default, submit
        self.new, self.default = Tally(), _kept(default)
        self.before: Tally | None = None
        """The figures of the map as it was before its last change."""
        self.error: str | None = None
        self.stopped = False
        self._playing: tuple[Tally, Future[Tally]] | None = None
        self._play_next()

    @property
    def running(self) -> bool:
        return self._playing is not None

    def follow(self, new: Setup, default: Setup) -> None:
        """Start again on a map that has been saved, unless only its art has changed."""
        if store_setup(new) == store_setup(self.setup):
            return
        if default.rules != self._default_setup.rules or default.game != self.setup.game:
            self._default_setup, self.default = default, _kept(default)
        if new.game != self.setup.game:
            self.before = None
        elif self.new.games >= ENOUGH:
            self.before = self.new
        self.setup, self.new, self.error = new, Tally(), None
        self._play_next()

    def poll(self) -> bool:
        """Count a game that has ended, and start the next. Returns whether there is news."""
        if not self._playing or not self._playing[1].done():
            return False
        tally, game = self._playing
        try:
            tally.add(game.result())
        except (DawnholdError, BrokenExecutor) as error:
            self.error = str(error)
        if tally is self.default and tally.games % ENOUGH == 0:
            _keep(self._default_setup, tally)
        self._play_next()
        return True

    def stop(self) -> None:
        """Play no more, even after a save."""
        self.stopped = True
        self._play_next()

    def _play_next(self) -> None:
        if self._playing:
            self._playing[1].cancel()
        ahead = self.new.games >= min(self.default.games + 2 * ENOUGH, GAMES)
        tally, setup = (self.default, self._default_setup) if ahead else (self.new, self.setup)
        self._playing = None
        if not (self.error or self.stopped or tally.games >= GAMES):
            trial = Trial(setup, bot_named("greedy", setup.game))
            job = partial(play_games, trial, range(tally.games, tally.games + 1))
            self._playing = tally, self._submit(job)


def _kept(setup: Setup) -> Tally:
    """Return the figures that earlier runs left for a set-up, under the same rules and bots."""
    with suppress(FileError, KeyError):
        kept = decode(dict[str, int], _KEPT.read(_file_for(setup)))
        if 0 <= kept["wins"] <= kept["games"] <= GAMES:
            return Tally(games=kept["games"], seat_wins=Counter({0: kept["wins"]}))
    return Tally()


def _keep(setup: Setup, tally: Tally) -> None:
    with suppress(FileError):
        figures = {"games": tally.games, "wins": tally.seat_wins[0]}
        _KEPT.write(_file_for(setup), encode(dict[str, int], figures))


def _file_for(setup: Setup) -> Path:
    made_by = [release.version(), rules_fingerprint(), store_setup(setup)]
    return home() / "playtests" / f"{snapshot.fingerprint(made_by)[:16]}.json"
