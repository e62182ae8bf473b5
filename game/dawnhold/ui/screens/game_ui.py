"""How a game presents itself to the window."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic

from dawnhold.engine.cards import CardsT
from dawnhold.engine.contract import Action, ViewT
from dawnhold.engine.game import Game, Setup
from dawnhold.engine.match import Match
from dawnhold.storage.records import Scoring
from dawnhold.ui.screens.catalogue import Section
from dawnhold.ui.screens.daily import Daily
from dawnhold.ui.screens.lessons import Tutorial
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.scene import Scene


class TableScene(Scene, Generic[ViewT]):
    """A table, as far as the screens that open one need to know it."""

    view: ViewT

    def begin(self, *, trying: bool) -> None:
        """Start play, once the table is on the stack. See `GameUI.open` for `trying`."""
        raise NotImplementedError

    def play(self, action: Action, *, by_computer: bool = False) -> None:
        raise NotImplementedError

    def start_tutorial(self) -> None:
        raise NotImplementedError

    def show_position(self, seat: int, turn: int) -> None:
        """Move a replay to after that many actions, as a seat saw it."""
        raise NotImplementedError


class SetupScene(Scene):
    """A set-up screen, as far as the screens that open one need to know it."""

    def choose_daily(self, daily: Daily) -> None:
        """Turn to today's game. Raises `DawnholdError` if it cannot be set up."""
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True, eq=False)
class GameUI(Generic[ViewT, CardsT]):
    """All that the window knows of one game.

    The type parameters make mypy refuse another game's table, catalogue or labels.
    Its pictures are assets/covers/<name>.svg and assets/scenes/<name>.svg.
    """

    game: Game[Any, ViewT, CardsT]
    tagline: str
    players: str
    length: str
    credit: str
    """The original game and its makers, and what in this edition is our own."""
    setup: Callable[[App, "GameUI"], SetupScene]
    table: Callable[[App, "GameUI", Match, Path | None], TableScene[ViewT]]
    progress: Callable[[ViewT], str]
    """Says where a match stands from any seat's view, in a few words for the Continue button."""
    scoring: Scoring
    terms: Callable[[Match], Iterable[str]] = lambda match: ()
    """Names what else shaped a finished game, beyond its record's difficulty, board and cast."""
    dailies: tuple[Daily, ...] = ()
    tutorial: Tutorial
    catalogue: Callable[[CardsT], Sequence[Section]]
    """Lists every card of a card set, for the rules screen."""
    label: Callable[[Match[ViewT], Action], str]
    """Describes a legal action, in words that need no table beside them."""
    seed_name: str = "Seed"

    def seed_of(self, match: Match) -> str:
        """Return the name of a match's deal: its day if it is a daily game, or else its seed."""
        return self.daily_name(match.setup, match.seed) or f"{self.seed_name} {match.seed}"

    def daily_name(self, setup: Setup, seed: int) -> str | None:
        """Return the name and the day of the daily game that this is, if it is one."""
        for daily in self.dailies:
            if day := daily.day_played(setup, seed):
                return daily.name_on(day)
        return None

    def open(
        self, app: App, match: Match, save: Path | None = None, *, trying: bool = False
    ) -> TableScene[ViewT]:
        """Open a match at its table, over the present screen. A `Recording` opens as a replay.

        A match that is only being tried is first saved at its first action, so that a glance at a
        map does not take the place of the game under Continue.
        """
        app.last_match = match
        table = self.table(app, self, match, save)
        app.push(table)
        table.begin(trying=trying)
        return table

    def open_instead(self, app: App, match: Match) -> None:
        """Open a match at its table, in place of the present screen."""
        app.close_top()
        self.open(app, match)


GameUIs = Mapping[str, GameUI]
"""Every game's `GameUI`, by the game's name."""
