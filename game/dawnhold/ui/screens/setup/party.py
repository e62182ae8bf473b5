"""The set-up screen of a game played together: a cast of heroes, shared out among the players."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from dawnhold.engine.game import Player
from dawnhold.storage.last_choices import Choices
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.screens.setup.screen import SetupScreen
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.widgets import Column, Widget, choice, heading


class PartySetup(SetupScreen):
    """A co-operative game's set-up. It opens on one player."""

    def __init__(self, app: App, game_ui: GameUI, seats: int) -> None:
        super().__init__(app, game_ui, seats)
        self.cast: list[str] = []
        self.players = 1
        self._passes: dict[str, int] = {}

    @property
    def names(self) -> list[str]:
        """The heroes who will play, in the game's own order. Each game fills this in."""
        raise NotImplementedError

    @property
    def owners(self) -> list[int]:
        """Each hero's seat. They are dealt round, and then passed on by hand."""
        return [(n + self._passes.get(it, 0)) % self.players for n, it in enumerate(self.names)]

    def owner_of(self, hero: str) -> str:
        return self.name_of(self.owners[self.names.index(hero)])

    def pass_on(self, hero: str) -> None:
        self._passes[hero] = self._passes.get(hero, 0) + 1

    def recast(self, heroes: Collection[str], size: int) -> None:
        """Make a cast of that size from these heroes, keeping whoever is in it already."""
        kept = [name for name in self.cast if name in heroes]
        self.cast = list(dict.fromkeys([*kept, *heroes]))[:size]

    def seat_players(self, players: int) -> None:
        self.players, self._passes = players, {}

    def seat(self, players: Sequence[Player]) -> None:
        super().seat(players)
        self.seat_players(max(1, min(len(players), len(self.seats))))

    def choices(self) -> Choices:
        return replace(super().choices(), cast=self.cast[:], passes=dict(self._passes))

    def restore(self, choices: Choices) -> None:
        self.cast = choices.cast[: len(self.seats)] or self.cast
        self._passes = dict(choices.passes)
        super().restore(choices)

    def players_section(self, *, tight: bool = False) -> Widget:
        """The number of players and their seats. If `tight`, the number is beside the heading."""
        counts = {n: str(n) for n in range(1, len(self.seats) + 1)}
        number = choice("players", counts, self.players, self.seat_players)
        head = [heading("Players", number)] if tight else [heading("Players"), number]
        return Column(*head, *map(self.seat_row, range(self.players)))

    def why_not_begin(self) -> str | None:
        idle = [seat for seat in range(self.players) if seat not in self.owners]
        return f"{self.name_of(idle[0])} needs a hero." if idle else None

    def begin(self) -> None:
        self.options.update(players=self.players, owners=self.owners)
        super().begin()
