"""The screen before a game: its options, its board and who sits where."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Self

from dawnhold.api import cards_of, new_seed, set_up
from dawnhold.board.reading import BoardGame
from dawnhold.custom_maps.library import MapEntry, boards_of, entry_for
from dawnhold.engine.errors import DawnholdError
from dawnhold.engine.game import Player, Setup
from dawnhold.engine.ladder import level_of, rungs_of
from dawnhold.engine.match import Match
from dawnhold.house_rules.check import Verdict
from dawnhold.house_rules.library import Library
from dawnhold.storage import last_choices
from dawnhold.storage.last_choices import Choices, LastChoices
from dawnhold.storage.saved_games import has_played
from dawnhold.tiled.map_files import is_map, loose, map_at, rules_with
from dawnhold.tiled.zips import is_zip
from dawnhold.ui.screens.daily import Daily
from dawnhold.ui.screens.dropped_pack import offer_to_keep
from dawnhold.ui.screens.game_ui import GameUI, SetupScene
from dawnhold.ui.screens.map_tiles import MapTiles
from dawnhold.ui.screens.rulebook.screen import RulesScreen
from dawnhold.ui.screens.setup.daily_page import DailyPage
from dawnhold.ui.screens.setup.house_rules import POLL_SECONDS, HouseRulesChooser, chosen_line
from dawnhold.ui.screens.setup.levels import Levels
from dawnhold.ui.screens.setup.seats import Seat
from dawnhold.ui.screens.tutorial_offer import start_tutorial
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog, Message, showing_errors
from dawnhold.ui.toolkit.widgets import (
    Button,
    Column,
    Flow,
    PrimaryButton,
    Row,
    Text,
    TextField,
    Widget,
    choice,
    heading,
)


class SetupScreen(Dialog, SetupScene):
    """The base of set-up screens. A game builds `form` from its sections, and sets `options`.

    The tabs for the game's mode and its daily games, and the ladder, are added here.
    """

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
        self.seats = [Seat(number) for number in range(1, seats + 1)]
        self.first_game = not has_played(game.name)
        self.boards = boards_of(game) if isinstance(game, BoardGame) else []
        self.map: Path | None = self.boards[0].path if self.boards else None
        self._tiles = MapTiles()
        self._cards = cards_of(game)
        """All the chosen cards, or the last that were sound while those have a problem."""
        self.rules: Any = self._cards.without_mode
        """Those of the cards that the chosen mode uses."""
        self.house_rules: Verdict | None = None
        self._library = Library(game)
        self.mode = ""
        self.level = 0
        self.daily: DailyPage | None = None
        self._levels = Levels(game.name, game.ladder, game_ui.scoring) if game.ladder else None
        self._last = last_choices.read(game.name)

    @classmethod
    def opened(cls, app: App, game_ui: GameUI) -> Self:
        """Return the screen as it stood when its last game began."""
        screen = cls(app, game_ui)
        screen._recall()
        return screen

    def form(self) -> Widget:
        """Return the game's own sections."""
        raise NotImplementedError

    def follow_cards(self) -> None:
        """Called when `rules` or `mode` has changed, so that a game can drop void choices."""

    def choices(self) -> Choices:
        """Return the choices for this mode. A game adds those that are not in `options`."""
        options = {k: v for k, v in self.options.items() if isinstance(v, bool | int | str)}
        board = next((it.stored_name for it in self.boards if it.path == self.map), "")
        return Choices(options, None if self.level >= self._top else self.level, board)

    def restore(self, choices: Choices) -> None:
        """Take up earlier choices, and pass over any that can no longer be played."""
        self.options = {}
        for name, value in choices.options.items():
            with suppress(DawnholdError):
                read = self.game.read_options({**self.options, name: value, **self._in_mode})
                read.check(self.rules)
                self.options[name] = getattr(read, name)
        self.level = self._top if choices.level is None else choices.level
        self.map = self._board_of(choices) or self.map
        self._use_cards()

    def seat(self, players: Sequence[Player]) -> None:
        """Take up the names and seats of an earlier game."""
        for seat, player in zip(self.seats, players, strict=False):
            seat.take_up(player)

    def choose_mode(self, mode: str) -> None:
        """Turn to the rulebook's game or to the mode, each of which keeps its own choices."""
        self.daily, by_mode = None, self._last.by_mode
        if mode != self.mode:
            by_mode[self.mode] = leaving = self.choices()
            board = self.map
            self._enter(mode, by_mode.get(mode) or Choices(map=leaving.map))
            if self.map and self.map != board:
                self._swap_board_rules(board, self.map)

    def follow_setup(self, setup: Setup) -> None:
        """Turn to a game's mode and board, and put away any house rules that it did not have."""
        if not setup.house_rules or self._why_no_mode():
            self.choose_rules(None)
        self.choose_mode(setup.options.mode)
        if path := setup.map:
            sound = (it for it in self.boards if not it.error)
            listed = next((it for it in sound if loose(it.path).resolve() == path.resolve()), None)
            if listed:
                self.choose_board(listed.path)
            elif not entry_for(path, own=True).error:
                self._bring_board(path)

    def tell_what_differs(self, setup: Setup) -> None:
        """Say so if a game's house rules, board or level could not be taken up."""
        try:
            same_cards = setup.options.cards_in_play(self.rules).plays_like(setup.rules)
        except DawnholdError:  # it names a hero that only its own rules have
            same_cards = False
        if not same_cards:
            self.notify("That game had other house rules. Choose them under House rules.")
        elif setup.map and not setup.map.is_file() and setup.board_seed is None:
            self.notify("That game's board has gone, so another is chosen.")
        elif self.level != (level := level_of(setup.options)):
            self.notify(f"Level {level} is not open yet, so level {self.level} is chosen.")

    def choose_daily(self, daily: Daily) -> None:
        self.daily = DailyPage.of(self.game_ui, daily)

    def choose_rules(self, path: Path | None) -> None:
        """Use a set of house rules as it now stands on disk, or with None the shipped cards."""
        before, self.house_rules = self.house_rules, self._library.verdict(path) if path else None
        if self.house_rules is before:
            return
        self.refresh()
        if cards := self.house_rules.rules if self.house_rules else cards_of(self.game):
            self._cards = cards
            self.boards = [entry.checked_with(cards) for entry in self.boards]
            if any(entry.path == self.map and entry.error for entry in self.boards):
                self.map = next((it.path for it in self.boards if not it.error), self.map)
            if self.mode and self._why_no_mode():
                self.choose_mode("")
            self._use_cards()

    def poll(self) -> None:
        if self.house_rules:
            self.choose_rules(self.house_rules.path)

    def on_file(self, path: Path) -> None:
        """Take up a dropped map or pack, or else a set of house rules."""
        if self.boards and (is_zip(path) or is_map(map_at(path))):
            offer_to_keep(self.app, map_at(path), self._bring_board)
        elif self.attempt(lambda: self._library.bring(path)):
            self.choose_rules(path)

    def choose_board(self, path: Path) -> None:
        """Choose a board. House rules that belong to a board come and go with it."""
        before, self.map = self.map, path
        self._swap_board_rules(before, path)

    def _swap_board_rules(self, before: Path | None, board: Path) -> None:
        with showing_errors(self.app, "The board's house rules cannot be read"):
            if rules := rules_with(board):
                self._library.bring(rules)
                self.choose_rules(rules)
            elif before and self.house_rules and self.house_rules.path == rules_with(before):
                self.choose_rules(None)

    def _bring_board(self, path: Path) -> None:
        entry = entry_for(path, own=True)
        if entry.error or not entry.is_board_for(self.game):
            why = entry.error or f"It is no board for {self.game.title}."
            self.app.push(Message(self.app, f"{entry.name} cannot be played here", why))
            return
        self.boards = [*(it for it in self.boards if it.path != path), entry]
        self.choose_board(path)
        self.refresh()

    def above(self) -> Widget | None:
        line = chosen_line(self.house_rules) if self.house_rules and not self.daily else None
        parts = Column(self._tabs(), line)
        return parts if parts.children else None

    def page(self) -> str:
        return self.daily.today.daily.name if self.daily else self.mode or "body"

    def body(self) -> Widget:
        if self.daily:
            name = Column(TextField("name 1", self.seats[0].name, "Player 1")).sized(320)
            return Column(self.daily.widget(), heading("Player"), Row(name), gap=10)
        if not (self._levels and self.mode):
            return self.form()
        about = Text(self._levels.ladder.about, theme.SMALL, align=0.5)
        return Column(about, self.level_section(), self.form(), gap=12)

    def level_section(self) -> Widget:
        assert self._levels
        choose = partial(setattr, self, "level")
        return self._levels.section(self.rules, self.level, self._top, choose)

    def _tabs(self) -> Widget | None:
        ladder, dailies = self.game.ladder, self.game_ui.dailies
        if not (ladder or dailies):
            return None
        labels: dict[str | Daily, str] = {"": ladder.off_title if ladder else "Rulebook"}
        labels |= {ladder.mode: ladder.title} if ladder else {}
        labels |= {daily: daily.name for daily in dailies}
        chosen = self.daily.today.daily if self.daily else self.mode
        tabs = choice("mode", labels, chosen, self._turn_to)
        tabs.align = 0.5
        if ladder and chosen != ladder.mode:
            tabs.children[1].explains(ladder.about).why_not = self._why_no_mode()
        return tabs

    def _turn_to(self, tab: str | Daily) -> None:
        if isinstance(tab, Daily):
            self.attempt(partial(self.choose_daily, tab))
        else:
            self.choose_mode(tab)

    def option(self, name: str, labels: Mapping[Any, str]) -> Widget:
        """Return the buttons for one of the game's options."""
        chosen = self.options.get(name, self.game.options.model_fields[name].default)
        return choice(name, labels, chosen, partial(self.options.__setitem__, name))

    def board_section(self) -> Widget:
        tiles = Flow(*map(self._board_tile, self.boards), gap=10)
        return Column(heading(self.boards_heading), tiles, gap=8)

    def seat_row(self, number: int) -> Widget:
        return self.seats[number].row(opposed=self.game.opposed)

    def name_of(self, number: int) -> str:
        return self.seats[number].called

    def why_not_begin(self) -> str | None:
        return None

    def buttons(self) -> Sequence[Widget]:
        broken = self.house_rules and self.house_rules.errors
        why_not = "Mend these house rules, or choose others." if broken else self.why_not_begin()
        begin = self.begin
        if self.daily:
            begin, why_not = partial(self._begin_daily, self.daily), None
        fixed = "A daily game has the shipped cards." if self.daily else None
        return [
            Button("Back", self.back, key="escape"),
            Button("How to play", self._read, key="f1"),
            Button("Tutorial", self.closing(self._learn), key="f2"),
            Button("House rules", self._choose_house_rules, key="f3", why_not=fixed),
            PrimaryButton("Begin", begin, key="return", why_not=why_not).sized(240),
        ]

    def begin(self) -> None:
        try:
            setup = set_up(self.game, self.options | self._in_mode, self.map, self.rules)
        except DawnholdError as error:
            self.app.push(Message(self.app, "The game cannot begin", str(error)))
            return
        seats = self.seats[: setup.options.seats]
        self._remember(seats)
        players = [seat.player(seat.called) for seat in seats]
        seed = new_seed(self.game) if self.seed is None else self.seed
        self.game_ui.open_instead(self.app, Match(setup, seed, setup.seated(players)))

    def _begin_daily(self, page: DailyPage) -> None:
        player = Player(self.seats[0].name.text.strip() or "Player 1")
        self.game_ui.open_instead(self.app, Match(page.setup, page.seed, [player]))

    @property
    def _in_mode(self) -> dict[str, object]:
        """Return the options that turn the chosen mode on, at the chosen level."""
        return {self.mode: True, "level": self.level} if self.mode else {}

    @property
    def _top(self) -> int:
        if not (self._levels and self.mode):
            return 0
        changed = bool(self.house_rules and self.house_rules.changes)
        return self._levels.top(self._cards, house_rules=changed)

    def _why_no_mode(self) -> str | None:
        if rungs_of(self._cards):
            return None
        return "These house rules cannot be played in this mode. Open House rules to see why."

    def _use_cards(self) -> None:
        self.rules = self._cards.with_mode if self.mode else self._cards.without_mode
        first = self._levels.ladder.first if self._levels and self.mode else 0
        self.level = max(first, min(self.level, self._top))
        self.follow_cards()

    def _enter(self, mode: str, choices: Choices) -> None:
        self.mode, self.options = mode, {}
        self._use_cards()
        self.restore(choices)

    def _board_of(self, choices: Choices) -> Path | None:
        """Return the board that was chosen, if it can still be played."""
        boards = (it for it in self.boards if it.stored_name == choices.map and not it.error)
        return next((it.path for it in boards), None)

    def _recall(self) -> None:
        last, ladder = self._last, self.game.ladder
        self.seat(last.seats)
        with suppress(DawnholdError, OSError, ValueError):
            board = self._board_of(last.by_mode.get(last.mode, Choices()))
            if path := Path(last.house_rules) if last.house_rules else board and rules_with(board):
                self._library.bring(path)
                self.choose_rules(None if self._library.verdict(path).errors else path)
        in_mode = ladder and last.mode == ladder.mode and not self._why_no_mode()
        if (mode := last.mode if in_mode else "") in last.by_mode:
            self._enter(mode, last.by_mode[mode])

    def _remember(self, seats: Sequence[Seat]) -> None:
        """Store the choices. A board's own house rules are left out, since they come with it."""
        rules = self.house_rules.path if self.house_rules else None
        last = LastChoices(
            self.mode,
            [seat.player(seat.name.text.strip()) for seat in seats],
            str(rules.absolute()) if rules and rules != (self.map and rules_with(self.map)) else "",
            self._last.by_mode | {self.mode: self.choices()},
        )
        last_choices.write(self.game.name, last)

    def _read(self) -> None:
        rules = self.daily.setup.rules if self.daily else self.rules
        self.app.push(RulesScreen(self.app, self.game_ui, rules))

    def _choose_house_rules(self) -> None:
        chosen = self.house_rules.path if self.house_rules else None
        self.app.push(HouseRulesChooser(self.app, self._library, chosen, self.choose_rules))

    def _learn(self) -> None:
        start_tutorial(self.app, self.game_ui)

    def _board_tile(self, entry: MapEntry) -> Widget:
        choose = partial(self.choose_board, entry.path)
        tile = self._tiles.tile(entry, entry.path == self.map, choose, self.compact)
        tile.sized(tile.width() if self.compact else self.board_width)
        tile.why_not = entry.error
        return tile
