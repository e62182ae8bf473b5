"""How a game presents itself to the window."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dawnhold.engine.contract import Action
from dawnhold.engine.game import Game
from dawnhold.engine.match import Match
from dawnhold.ui.scene import Scene

if TYPE_CHECKING:
    from dawnhold.ui.app import App
    from dawnhold.ui.tabletop.table import Table


@dataclass(frozen=True, kw_only=True)
class Kit:
    """Its pictures are assets/covers/<name>.svg and assets/scenes/<name>.svg."""

    game: Game
    tagline: str
    players: str
    length: str
    setup: Callable[["App"], Scene]
    table: Callable[["App", Match, Path | None], "Table[Any]"]
    progress: Callable[[Match], str]
    """Where a game stands, in a few words for the Continue button."""
    keys: Mapping[str, str]
    """The table's own keys, and what they do."""
    label: Callable[[Match, Action], str] = lambda match, action: str(action)
    """One of its legal actions, in words that need no table beside them."""
    seed_name: str = "Seed"
