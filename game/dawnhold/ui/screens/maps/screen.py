"""The Maps screen: the shipped boards and the player's own, with no terminal needed."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from dawnhold.board.reading import BoardGame
from dawnhold.custom_maps import starter
from dawnhold.custom_maps.desktop import tiled_program
from dawnhold.custom_maps.library import MapEntry, entry_for, own_maps
from dawnhold.custom_maps.report import board_games
from dawnhold.custom_maps.watch import stamps
from dawnhold.paths import own_maps_folder
from dawnhold.ui.screens.game_ui import GameUIs
from dawnhold.ui.screens.map_tiles import MapTiles
from dawnhold.ui.screens.maps import actions
from dawnhold.ui.screens.maps.preview import PreviewScreen
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog
from dawnhold.ui.toolkit.widgets import (
    Button,
    Centre,
    Column,
    Flow,
    Text,
    TextField,
    Typed,
    Widget,
    caption,
    choice,
    heading,
)


class MapsScreen(Dialog):
    backdrop = "menu"
    heading = "Maps"
    width = 1180
    tall = True
    poll_seconds = 1.0

    def __init__(self, app: App, game_uis: GameUIs) -> None:
        super().__init__(app)
        self.game_uis = game_uis
        self.games = board_games()
        self.has_tiled = tiled_program() is not None
        self.tiles = MapTiles()
        self.own, self._stamps = own_maps(), stamps(own_maps_folder())
        self.chosen: MapEntry
        self._show(next(iter(self.games)))

    def on_return(self) -> None:
        self.poll()

    def poll(self) -> None:
        before, self._stamps = self._stamps, stamps(own_maps_folder())
        if before == self._stamps:
            return
        self.own, self.tiles = own_maps(), MapTiles()
        self.refresh()
        same = (entry for entry in self.own if entry.path == self.chosen.path)
        self.chosen = next(same, self.shipped[0] if self.chosen.own else self.chosen)

    def on_file(self, path: Path) -> None:
        self.app.push(PreviewScreen(self.app, self.game_uis, path))

    def above(self) -> Widget | None:
        titles = {name: game.title for name, game in self.games.items()}
        return Centre(choice("game", titles, self.game.name, self._show))

    def body(self) -> Widget:
        own = [e for e in self.own if not e.report or e.report.game in (None, self.game)]
        empty = (
            "None yet. Press New, or copy a board. You can also drop a Tiled map on this window."
        )
        return Column(
            heading("Your maps"),
            self._tiles(own) if own else Text(empty),
            heading("Shipped with the game"),
            self._tiles(self.shipped),
            caption(f"Maps in {own_maps_folder()} are offered when you set up a game."),
            gap=10,
        )

    def buttons(self) -> Sequence[Widget]:
        chosen = self.chosen
        return [
            Button("Close", self.back, key="escape"),
            Button("New", self._new, key="n"),
            Button("Copy this board", self._copy, key="c", why_not=chosen.unreadable),
            actions.tiled_button(self, chosen.path, self.has_tiled),
            actions.folder_button(self, chosen.path.parent if chosen.own else own_maps_folder()),
            Button("Preview", partial(self.on_file, chosen.path), key="p", on=True),
        ]

    def _show(self, name: str) -> None:
        self.game: BoardGame = self.games[name]
        boards, sources = self.game.shipped_maps(), starter.sources(self.game)
        paths = [path for stem, path in (boards | sources).items() if stem != "starter"]
        self.shipped = [entry_for(path, own=False) for path in paths]
        self.chosen = self.shipped[0]

    def _tiles(self, entries: Sequence[MapEntry]) -> Widget:
        tiles = (
            self.tiles.tile(
                entry, entry.path == self.chosen.path, partial(self._pick, entry), self.compact
            )
            for entry in entries
        )
        return Flow(*tiles, gap=10)

    def _pick(self, entry: MapEntry) -> None:
        """Choose a map, or open it on a second click."""
        if entry.path == self.chosen.path:
            self.on_file(entry.path)
        self.chosen = entry

    def _new(self) -> None:
        self._ask_name("My Board", starter.source_named(self.game, None))

    def _copy(self) -> None:
        chosen = self.chosen
        if chosen.own:
            self.attempt(lambda: self._made(starter.copy_beside(chosen.path, chosen.name)))
        else:
            self._ask_name(f"My {chosen.name.removeprefix('The ')}", chosen.path)

    def _ask_name(self, suggested: str, source: Path) -> None:
        def make(name: str) -> None:
            folder = starter.unused_folder(own_maps_folder(), name)
            self.attempt(lambda: self._made(starter.new_map(self.game, folder, source, name)))

        self.app.push(_Naming(self.app, suggested, make))

    def _made(self, path: Path) -> None:
        self.chosen = entry_for(path, own=True)
        self.on_file(path)
        self.app.scene.notify("Open it in Tiled and paint. This window follows every save.")


class _Naming(Dialog):
    heading = "A new map"
    first_focus = "name"

    def __init__(self, app: App, suggested: str, make: Callable[[str], None]) -> None:
        super().__init__(app)
        self.suggested, self.typed, self.make = suggested, Typed(suggested, longest=32), make

    def body(self) -> Widget:
        return Column(Text("What is it called?", colour=theme.TEXT), TextField("name", self.typed))

    def buttons(self) -> Sequence[Widget]:
        make = self.closing(lambda: self.make(self.typed.text.strip() or self.suggested))
        return [
            Button("Cancel", self.back, key="escape"),
            Button("Create", make, key="return", on=True),
        ]
