"""How a game presents itself to the window."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dawnhold.engine.contract import Action
from dawnhold.engine.game import Game
from dawnhold.engine.match import Match
from dawnhold.storage.scoring import Scoring
from dawnhold.ui.screens.rulebook.entries import Section
from dawnhold.ui.table.tutorial.lessons import Tutorial
from dawnhold.ui.toolkit.scene import Scene

if TYPE_CHECKING:
    from dawnhold.ui.table.table import Table
    from dawnhold.ui.toolkit.app import App


@dataclass(frozen=True, kw_only=True)
class Daily:
    """A deal that is the same for everyone on one day."""

    seed: Callable[[date], int]
    setup: Callable[["App"], Scene]
    """The set-up screen, with today's deal chosen."""


@dataclass(frozen=True, kw_only=True)
class GameUI:
    """Its pictures are assets/covers/<name>.svg and assets/scenes/<name>.svg."""

    game: Game
    tagline: str
    players: str
    length: str
    credit: str
    """The original game and its makers, and what in this edition is our own."""
    setup: Callable[["App"], Scene]
    table: Callable[["App", Match, Path | None], "Table[Any]"]
    progress: Callable[[Match], str]
    """Where a game stands, in a few words for the Continue button."""
    scoring: Scoring
    daily: Daily | None = None
    tutorial: Tutorial
    catalogue: Callable[[Any], Sequence[Section]]
    """Every card in a set of the game's rules."""
    label: Callable[[Match, Action], str]
    """One of its legal actions, in words that need no table beside them."""
    seed_name: str = "Seed"

    def seed_of(self, match: Match) -> str:
        return f"{self.seed_name} {match.seed}"
