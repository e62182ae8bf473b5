"""The live preview, which follows a map as it is saved and can try it out."""

from functools import partial
from pathlib import Path

from dawnhold.api import new_seed, set_up
from dawnhold.board.grid import Cell, Grid
from dawnhold.board.reading import Overlay
from dawnhold.cardfiles.toml import name_of
from dawnhold.custom_maps.desktop import tiled_program
from dawnhold.custom_maps.report import MapReport
from dawnhold.custom_maps.watch import Watch
from dawnhold.engine.game import Player, Setup
from dawnhold.engine.match import Match
from dawnhold.simulation.playtest import Playtest
from dawnhold.storage.attempts import TRIAL
from dawnhold.tiled.map_files import map_at, maps_in
from dawnhold.tiled.model import Layer
from dawnhold.tiled.zips import is_zip
from dawnhold.ui.screens.dropped_pack import offer_to_keep
from dawnhold.ui.screens.game_ui import GameUIs
from dawnhold.ui.screens.maps import layout, markup
from dawnhold.ui.screens.maps.layout import HEAT
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.board_art import BoardArt
from dawnhold.ui.toolkit.board_view import Camera, Frame, draw_brackets
from dawnhold.ui.toolkit.focus import next_in_ring
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.scene import Scene
from dawnhold.ui.toolkit.widgets import Widget

NO_OVERLAY = "None"


class PreviewScreen(Scene):
    backdrop = "vanguard"
    first_focus = "board"
    poll_seconds = 0.2

    def __init__(
        self, app: App, game_uis: GameUIs, path: Path, house_rules: Path | None = None
    ) -> None:
        super().__init__(app)
        self.game_uis = game_uis
        self.watch = Watch(map_at(path), house_rules)
        self.camera = Camera(Grid(1, 1))
        self.art = BoardArt(None)
        self.switched: dict[tuple[int, str], bool] = {}
        """The layers that the player has shown or hidden, by their place and name."""
        self.overlay = ""
        self.playtest: Playtest | None = None
        self.has_tiled = tiled_program() is not None
        self.reloads = 0
        self._show_reloaded()

    @property
    def tune(self) -> None:
        return None

    @property
    def report(self) -> MapReport | None:
        return self.watch.report

    @property
    def cell(self) -> Cell | None:
        """The cell pointed at, unless a save has just cut it off the map."""
        cell = self.hovered
        return cell if isinstance(cell, Cell) and cell in self.camera.grid else None

    def build(self) -> Widget:
        return layout.build(self)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.playtest and self.playtest.poll():
            self.refresh()

    def poll(self) -> None:
        if self.watch.poll():
            self._show_reloaded()

    def on_file(self, path: Path) -> None:
        """Open another map, or check this one against a folder of house rules."""
        if any(map(name_of, path.glob("*"))) and not maps_in(path):
            self._reopen(self.watch.path, path)
        else:
            rules = None if is_zip(path) else self.watch.house_rules
            offer_to_keep(self.app, path, partial(self._reopen, house_rules=rules))

    def _reopen(self, path: Path, house_rules: Path | None) -> None:
        self.app.pop()
        self.app.push(PreviewScreen(self.app, self.game_uis, path, house_rules))

    def on_close(self) -> None:
        if self.playtest:
            self.playtest.stop()

    def right_click(self) -> None:
        """Do nothing, since a right click is easily meant as a pan."""

    # Layers and overlays

    def is_shown(self, number: int, layer: Layer) -> bool:
        return self.switched.get((number, layer.name), layer.look.visible)

    def switch_layer(self, number: int, layer: Layer) -> None:
        self.switched[number, layer.name] = not self.is_shown(number, layer)
        self._show_layers()

    def overlays(self) -> dict[str, Overlay | None]:
        """Return the overlays by name. A loadout's map has no heat, as it is no battlefield."""
        report = self.report
        own = report.game.overlays if report and report.game and report.board else ()
        heat = [HEAT] if self.playtest and report and report.board else []
        return {NO_OVERLAY: None, **{each.name: each for each in own}, **dict.fromkeys(heat)}

    def next_overlay(self) -> None:
        self.overlay = next_in_ring(self.overlay, list(self.overlays()))

    def on_key(self, key: str) -> bool:
        if key == "v":
            self.next_overlay()
        return key == "v"

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        report = self.report
        assert report
        self.art.draw(canvas, frame)
        markup.draw_objects(canvas, frame, report, self.art.layers)
        if self.overlay == HEAT and self.playtest:
            markup.draw_heat(canvas, frame, self.playtest.new.fighting)
        if overlay := self.overlays().get(self.overlay):
            markup.draw_overlay(canvas, frame, report, overlay, self.cell)
        markup.draw_problems(canvas, frame, report.problems)
        if self.cell and frame.size >= 4:
            draw_brackets(canvas, frame.rect(self.cell))

    # Trying it out

    def why_not_try(self) -> str | None:
        if self.watch.error or not self.report:
            return "The map cannot be read just now."
        return None if self.report.playable else f"{self.report.verdict}."

    def play(self) -> None:
        """Start a game on the map. In a duel the computer takes the other seat."""

        def start() -> None:
            setup = self._setup()
            others = [Player("Computer", computer=True)] * (setup.options.seats - 1)
            match = Match(setup, new_seed(setup.game), [Player("Player 1"), *others])
            match.notes[TRIAL] = 1
            self.game_uis[setup.game.name].open(self.app, match, trying=True)

        self.attempt(start)

    def switch_playtest(self) -> None:
        def start() -> None:
            self.playtest = Playtest(*self._setups(), self.app.workers.submit)
            if HEAT in self.overlays():
                self.overlay = HEAT

        if self.playtest and not self.playtest.stopped:
            self.playtest.stop()
        else:
            self.attempt(start)

    def _setup(self) -> Setup:
        assert self.report
        assert self.report.game
        return set_up(self.report.game, *self.report.play_options(), self.watch.house_rules)

    def _setups(self) -> tuple[Setup, Setup]:
        """Return the set-ups that a playtest compares: this map's, and the default board's."""
        setup = self._setup()
        return setup, set_up(setup.game, {}, rules=self.watch.house_rules)

    def _show_reloaded(self) -> None:
        """Show the map as just read. The camera stays put unless the map's size changed."""
        self.refresh()
        report = self.report
        if not report or report.tiled is self.art.tiled:
            return
        tiled, grid = report.tiled, self.camera.grid
        aspect = min(max(tiled.tile_height / tiled.tile_width, 1 / 8), 8)
        if (grid.width, grid.height, self.camera.aspect) != (tiled.width, tiled.height, aspect):
            self.camera = Camera(Grid(tiled.width, tiled.height), aspect, closes_in=False)
        self.art = BoardArt(tiled)
        if self.playtest and self.playtest.stopped:
            self.playtest = None
        if (playtest := self.playtest) and report.playable:
            self.attempt(lambda: playtest.follow(*self._setups()))
        self.reloads += 1
        self._show_layers()
        if not self.overlay or (self.overlay == HEAT and HEAT not in self.overlays()):
            self.overlay = [*self.overlays(), ""][1]

    def _show_layers(self) -> None:
        layers = enumerate(self.art.tiled.layers if self.art.tiled else ())
        self.art.layers = [layer for number, layer in layers if self.is_shown(number, layer)]
