"""A daily game, whose seed and options follow from the date alone."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any

from dawnhold.api import cards_of, set_up
from dawnhold.board.reading import BoardGame
from dawnhold.engine.errors import DawnholdError
from dawnhold.engine.game import Game, Setup
from dawnhold.engine.rng import Rng
from dawnhold.storage.attempts import Deal


@dataclass(frozen=True, kw_only=True)
class Daily:
    """A game that is the same for everyone on one day, always with the shipped cards."""

    noun: str
    """What follows "Daily" in its name."""
    mode: str = ""
    level: int = 0
    offset: int = 0
    """Added to the date to make the seed, so that two dailies of one game give nothing away."""
    options: Callable[[Rng, Any], Mapping[str, object]] = lambda rng, cards: {}
    """Draws the day's other options from the shipped cards. `map` is a board, or "random"."""

    @property
    def name(self) -> str:
        return f"Daily {self.noun}"

    def name_on(self, day: date) -> str:
        return f"{self.name}, {day.day} {day:%b %Y}"

    def seed(self, day: date) -> int:
        """Return the day's seed, which with no offset reads as the date: 20270412."""
        return self.offset + day.year * 10_000 + day.month * 100 + day.day

    def day_of(self, seed: int) -> date | None:
        """Return the day that has this seed, if there is one."""
        number = seed - self.offset
        if 20_000_000 < number < 30_000_000:
            with suppress(ValueError):
                return date(number // 10_000, number // 100 % 100, number % 100)
        return None

    def deal(self, game: Game, day: date) -> Deal:
        return Deal(game.name, self.seed(day), self.mode, self.level)

    def set_up(self, game: Game, day: date) -> Setup:
        options = dict(self.options(Rng.stream(self.seed(day), "daily"), cards_of(game)))
        if self.mode:
            options |= {self.mode: True, "level": self.level}
        board = options.pop("map", None)
        path = game.map_of(str(board)) if board and isinstance(game, BoardGame) else None
        return set_up(game, options, path).for_seed(self.seed(day))

    def day_played(self, setup: Setup, seed: int) -> date | None:
        """Return the day whose game this is, with its options unchanged, if there is one."""
        day = self.day_of(seed)
        if day and not (setup.house_rules or setup.custom_map):
            with suppress(DawnholdError):
                if _choices(self.set_up(setup.game, day)) == _choices(setup):
                    return day
        return None


def _choices(setup: Setup) -> object:
    return dict(setup.options), setup.map and setup.map.stem
