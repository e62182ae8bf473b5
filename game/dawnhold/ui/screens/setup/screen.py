"""The screen before a game: its options, its board and who sits where."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from dawnhold.api import cards_of, new_seed, set_up
from dawnhold.board.reading import BoardGame
from dawnhold.custom_maps.library import MapEntry, boards_of
from dawnhold.engine.errors import DawnholdError
from dawnhold.engine.game import Player
from dawnhold.engine.match import Match
from dawnhold.house_rules.changes import in_brief
from dawnhold.house_rules.check import Verdict
from dawnhold.house_rules.library import Library
from dawnhold.storage.saved_games import has_played
from dawnhold.tiled.sheets import sheet_of
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.screens.map_tiles import MapTiles
from dawnhold.ui.screens.rulebook.screen import RulesScreen
from dawnhold.ui.screens.setup.house_rules import POLL_SECONDS, HouseRulesChooser, describe
from dawnhold.ui.screens.tutorial_offer import start_tutorial
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog, Message
from dawnhold.ui.toolkit.widgets import (
    Button,
    Column,
    Flow,
    Label,
    PrimaryButton,
    Row,
    TextField,
    Typed,
    Widget,
    caption,
    choice,
    heading,
)

_LONGEST_PROBLEM = 300


@dataclass
class Seat:
    name: Typed
    computer: bool = False
    hard: bool = False


class SetupScreen(Dialog):
    """The base of set-up screens. A game builds `body` from its sections, and sets `options`."""

    width = 940
    first_focus = "Begin"
    boards_heading = "Board"
    board_width = 210
    poll_seconds = POLL_SECONDS

    def __init__(self, app: App, game_ui: GameUI, seats: int = 1) -> None:
        super().__init__(app)
        self.game_ui, game = game_ui, game_ui.game
        self.game, self.backdrop, self.heading = game, game.name, game.title
        self.options: dict[str, object] = {}
        self.seed: int | None = None
        self.seats = [Seat(Typed()) for _ in range(seats)]
        self.first_game = not has_played(game.name)
        self.boards = boards_of(game) if isinstance(game, BoardGame) else []
        self.map: Path | None = self.boards[0].path if self.boards else None
        self._tiles = MapTiles()
        self.rules: Any = cards_of(game)
        """The chosen cards, or the last that were sound while those have a problem."""
        self.house_rules: Verdict | None = None
        self._shipped, self._library = self.rules, Library(game)

    def follow_cards(self) -> None:
        """Called when `rules` has changed, so that a game can drop choices that are void."""

    def choose_rules(self, path: Path | None) -> None:
        """Use a set of house rules as it now stands on disk, or with None the shipped cards."""
        before, self.house_rules = self.house_rules, self._library.verdict(path) if path else None
        if self.house_rules is before:
            return
        self.refresh()
        if rules := self.house_rules.rules if self.house_rules else self._shipped:
            self.rules = rules
            self.boards = [_checked_with(entry, rules) for entry in self.boards]
            if any(entry.path == self.map and entry.error for entry in self.boards):
                self.map = next((it.path for it in self.boards if not it.error), self.map)
            self.follow_cards()

    def poll(self) -> None:
        if self.house_rules:
            self.choose_rules(self.house_rules.path)

    def on_file(self, path: Path) -> None:
        if self.attempt(lambda: self._library.bring(path)):
            self.choose_rules(path)

    def above(self) -> Widget | None:
        if not (house_rules := self.house_rules):
            return None
        path = house_rules.path
        if errors := house_rules.errors:
            more = f" There are {len(errors)} mistakes in all." * (len(errors) > 1)
            text = f"{path.name} cannot be played. {describe(errors[0], path)}"
            return caption(text[:_LONGEST_PROBLEM] + more, theme.EMBER, 0.5)
        text = f"House rules from {path.name}: {in_brief(house_rules.changes)}"
        return Label(text, theme.CAPTION, theme.SKY, align=0.5)

    def option(self, name: str, labels: Mapping[Any, str]) -> Widget:
        """Return the buttons for one of the game's options."""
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
        broken = self.house_rules and self.house_rules.errors
        why_not = "Mend these house rules, or choose others." if broken else self.why_not_begin()
        return [
            Button("Back", self.back, key="escape"),
            Button("How to play", self._read, key="f1"),
            Button("Tutorial", self.closing(self._learn), key="f2"),
            Button("House rules", self._choose_house_rules, key="f3"),
            PrimaryButton("Begin", self.begin, key="return", why_not=why_not).sized(240),
        ]

    def begin(self) -> None:
        try:
            setup = set_up(self.game, self.options, self.map, self.rules)
        except DawnholdError as error:
            self.app.push(Message(self.app, "The game cannot begin", str(error)))
            return
        players = [
            Player(self.name_of(n), seat.computer, seat.computer and seat.hard)
            for n, seat in enumerate(self.seats[: setup.options.seats])
        ]
        seed = new_seed(self.game) if self.seed is None else self.seed
        self.game_ui.open_instead(self.app, Match(setup, seed, players))

    def _read(self) -> None:
        self.app.push(RulesScreen(self.app, self.game_ui, self.rules))

    def _choose_house_rules(self) -> None:
        chosen = self.house_rules.path if self.house_rules else None
        self.app.push(HouseRulesChooser(self.app, self._library, chosen, self.choose_rules))

    def _learn(self) -> None:
        start_tutorial(self.app, self.game_ui)

    def _unnamed(self, number: int) -> str:
        return f"{'Computer' if self.seats[number].computer else 'Player'} {number + 1}"

    def _board_tile(self, entry: MapEntry) -> Widget:
        choose = partial(setattr, self, "map", entry.path)
        tile = self._tiles.tile(entry, entry.path == self.map, choose, self.compact)
        tile.sized(tile.width() if self.compact else self.board_width)
        tile.why_not = entry.error
        return tile


def _checked_with(entry: MapEntry, rules: Any) -> MapEntry:
    """Check a map again with other cards, since a board may name some, as a quest does."""
    report = entry.report
    if not (report and report.game and report.sheet):
        return entry
    reading = report.game.read_map(sheet_of(report.tiled), rules)
    return replace(entry, report=replace(report, problems=reading.problems, board=reading.board))
