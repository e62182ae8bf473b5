"""The screen before a game: its options, its board and who sits where."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from dawnhold.api import new_seed, set_up
from dawnhold.board.reading import BoardGame
from dawnhold.engine.errors import DawnholdError
from dawnhold.engine.game import Game, Player
from dawnhold.engine.match import Match
from dawnhold.mapping.library import MapEntry, boards_of
from dawnhold.ui.saved_games import has_played
from dawnhold.ui.screens.dialog import Dialog, Message
from dawnhold.ui.screens.rules import RulesScreen
from dawnhold.ui.tabletop.map_tiles import MapTiles
from dawnhold.ui.tutorial.offer import start_tutorial
from dawnhold.ui.widgets import (
    Button,
    Column,
    Flow,
    PrimaryButton,
    Row,
    TextField,
    Typed,
    Widget,
    caption,
    choice,
    heading,
)

if TYPE_CHECKING:
    from dawnhold.ui.app import App


@dataclass
class Seat:
    name: Typed
    computer: bool = False
    hard: bool = False


class SetupScreen(Dialog):
    """A game fills in `body` from the sections here, and keeps `options` up to date."""

    width = 940
    first_focus = "Begin"
    boards_heading = "Board"
    board_width = 210

    def __init__(self, app: "App", game: Game, seats: int = 1) -> None:
        super().__init__(app)
        self.game, self.backdrop, self.heading = game, game.name, game.title
        self.options: dict[str, object] = {}
        self.seed: int | None = None
        self.seats = [Seat(Typed()) for _ in range(seats)]
        self.first_game = not has_played(game.name)
        self.boards = boards_of(game) if isinstance(game, BoardGame) else []
        self.map: Path | None = self.boards[0].path if self.boards else None
        self._tiles = MapTiles()

    def option(self, name: str, labels: dict[object, str]) -> Widget:
        """Buttons for one of the game's options."""
        chosen = self.options.get(name, self.game.options.model_fields[name].default)
        return choice(name, labels, chosen, partial(self.options.__setitem__, name))

    def board_section(self) -> Widget:
        tiles = Flow(*map(self._board_tile, self.boards), gap=10)
        return Column(heading(self.boards_heading), tiles, gap=8)

    def seat_row(self, number: int) -> Widget:
        seat = self.seats[number]
        who = {False: "Person", True: "Computer"}
        row = Row(
            TextField(f"name {number + 1}", seat.name, self._unnamed(number)).grows(),
            choice(f"seat {number + 1}", who, seat.computer, partial(setattr, seat, "computer")),
        )
        if not (self.game.opposed and seat.computer):
            return row
        levels = {False: "Normal", True: "Hard"}
        level = choice(f"level {number + 1}", levels, seat.hard, partial(setattr, seat, "hard"))
        about = "It looks ahead, up to a second a move." if seat.hard else "It plays on instinct."
        return Column(row, Row(caption(about).grows(), level))

    def name_of(self, number: int) -> str:
        return self.seats[number].name.text.strip() or self._unnamed(number)

    def why_not_begin(self) -> str | None:
        return None

    def buttons(self) -> Sequence[Widget]:
        return [
            Button("Back", self.back, key="escape"),
            Button(
                "How to play", lambda: self.app.push(RulesScreen(self.app, self.game)), key="f1"
            ),
            Button("Tutorial", self.closing(self._learn), key="f2"),
            PrimaryButton("Begin", self.begin, key="return", why_not=self.why_not_begin()).sized(
                240
            ),
        ]

    def begin(self) -> None:
        try:
            setup = set_up(self.game, self.options, self.map)
        except DawnholdError as error:
            self.app.push(Message(self.app, "The game cannot begin", str(error)))
            return
        players = [
            Player(self.name_of(n), seat.computer, seat.computer and seat.hard)
            for n, seat in enumerate(self.seats[: setup.options.seats])
        ]
        self.app.reopen(Match(setup, new_seed() if self.seed is None else self.seed, players))

    def _learn(self) -> None:
        start_tutorial(self.app, self.app.kits[self.game.name])

    def _unnamed(self, number: int) -> str:
        return f"{'Computer' if self.seats[number].computer else 'Player'} {number + 1}"

    def _board_tile(self, entry: MapEntry) -> Widget:
        choose = partial(setattr, self, "map", entry.path)
        tile = self._tiles.tile(entry, entry.path == self.map, choose, self.compact)
        tile.sized(tile.width() if self.compact else self.board_width)
        tile.why_not = entry.trouble
        return tile
