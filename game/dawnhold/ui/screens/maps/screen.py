"""The Maps screen: the shipped boards and the player's own, with no terminal needed."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from dawnhold.api import new_seed
from dawnhold.board.reading import BoardGame
from dawnhold.custom_maps import packs, starter
from dawnhold.custom_maps.desktop import tiled_program
from dawnhold.custom_maps.library import MapEntry, entry_for, own_maps
from dawnhold.custom_maps.report import board_games
from dawnhold.custom_maps.watch import own_stamps
from dawnhold.files import set_aside
from dawnhold.paths import own_maps_folder
from dawnhold.tiled.map_files import link_to, remember
from dawnhold.tiled.zips import is_zip
from dawnhold.ui.screens.dropped_pack import offer_to_keep
from dawnhold.ui.screens.game_ui import GameUIs
from dawnhold.ui.screens.map_tiles import MapTiles
from dawnhold.ui.screens.maps import actions
from dawnhold.ui.screens.maps.preview import PreviewScreen
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Confirm, Dialog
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

_Start = Callable[[Path, str], Path]
"""A way to start a map. It writes one of some name into a folder, and returns its file."""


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
        self.own = own_maps()
        self._stamps = own_stamps(entry.path for entry in self.own)
        self.chosen: MapEntry
        self._show(next(iter(self.games)))

    def on_return(self) -> None:
        self.poll()

    def poll(self) -> None:
        before, self._stamps = self._stamps, own_stamps(entry.path for entry in self.own)
        if before == self._stamps:
            return
        self.own = own_maps()
        self.refresh()
        same = (entry for entry in self.own if entry.path == self.chosen.path)
        self.chosen = next(same, self.shipped[0] if self.chosen.own else self.chosen)

    def on_file(self, path: Path) -> None:
        offer_to_keep(self.app, path, self._preview)

    def _preview(self, path: Path) -> None:
        self.app.push(PreviewScreen(self.app, self.game_uis, path))

    def above(self) -> Widget | None:
        titles = {name: game.title for name, game in self.games.items()}
        return Centre(choice("game", titles, self.game.name, self._show))

    def body(self) -> Widget:
        own = [e for e in self.own if not e.report or e.report.game in (None, self.game)]
        empty = "None yet. Choose New, copy a board, or drop a map or a pack on this window."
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
        ours = None if chosen.own else "This is a shipped board. Copy it first."
        fixed = ours or chosen.unreadable or (actions.PACKED if is_zip(chosen.path) else None)
        return [
            Button("Close", self.back, key="escape"),
            Button("New", self._new, key="n"),
            Button("Copy", self._copy, key="c", why_not=chosen.unreadable),
            Button("Rename", self._rename, key="r", why_not=fixed),
            Button("Delete", self._delete, key="d", why_not=ours),
            actions.export_button(self, chosen.path, chosen.unreadable),
            actions.tiled_button(self, chosen.path, self.has_tiled),
            actions.folder_button(self, chosen.path.parent if chosen.own else own_maps_folder()),
            Button("Preview", partial(self._preview, chosen.path), key="p", on=True),
        ]

    def _show(self, name: str) -> None:
        self.game: BoardGame = self.games[name]
        boards, sources = self.game.shipped_maps(), starter.sources(self.game)
        paths = [path for stem, path in (boards | sources).items() if stem not in starter.STARTERS]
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
            self._preview(entry.path)
        self.chosen = entry

    def _new(self) -> None:
        starts: dict[_Start, str] = {
            partial(self._copy_of, starter.source_named(self.game, None)): "A playable map",
            partial(self._copy_of, starter.source_named(self.game, starter.BLANK)): "A blank map",
        }
        if self.game.generator:
            starts[self._generated] = "A generated map"
        self._ask_name("My Board", starts)

    def _copy_of(self, source: Path, folder: Path, name: str) -> Path:
        return starter.new_map(self.game, folder, source, name)

    def _generated(self, folder: Path, name: str) -> Path:
        return starter.generated_map(self.game, folder, new_seed(self.game), name)

    def _copy(self) -> None:
        chosen = self.chosen
        if is_zip(chosen.path):
            self.attempt(lambda: self._made(packs.keep(chosen.path)))
        elif chosen.own:
            self.attempt(lambda: self._made(starter.copy_beside(chosen.path, chosen.name)))
        else:
            name = f"My {chosen.name.removeprefix('The ')}"
            self._ask_name(name, {partial(self._copy_of, chosen.path): chosen.name})

    def _rename(self) -> None:
        def rename(name: str) -> None:
            self.attempt(lambda: starter.rename(self.chosen.path, name))
            self.poll()

        self.app.push(_Naming(self.app, "Rename", self.chosen.name, rename))

    def _delete(self) -> None:
        """Set a map's file aside, once asked. One that lies elsewhere is only unlisted."""
        chosen = self.chosen
        verb, file = (
            ("Remove", link_to(chosen.path)) if chosen.elsewhere else ("Delete", chosen.path)
        )
        text = f'Its file is kept as {chosen.place}.deleted. Take ".deleted" off to have it back.'
        if chosen.elsewhere:
            text = f"It is only taken off this list. Its files stay in {chosen.path.parent}."

        def delete() -> None:
            self.attempt(lambda: set_aside(file))
            self.poll()

        self.app.push(Confirm(self.app, f"{verb} {chosen.name}?", text, (verb, delete)))

    def _ask_name(self, suggested: str, starts: Mapping[_Start, str]) -> None:
        def make(name: str) -> None:
            folder = starter.unused_folder(own_maps_folder(), name)
            self.attempt(lambda: self._made(list(starts)[dialog.way](folder, name)))

        dialog = _Naming(self.app, "Create", suggested, make, list(starts.values()))
        self.app.push(dialog)

    def _made(self, path: Path) -> None:
        remember(path)
        self.chosen = entry_for(path, own=True)
        self._preview(path)
        self.app.scene.notify("Open it in Tiled and paint. This window follows every save.")


class _Naming(Dialog):
    first_focus = "name"
    width = 680

    def __init__(
        self,
        app: App,
        verb: str,
        suggested: str,
        make: Callable[[str], None],
        ways: Sequence[str] = (),
    ) -> None:
        super().__init__(app)
        self.ways, self.way = dict(enumerate(ways)), 0
        """What a new map can start from, and which of them is chosen."""
        self.verb, self.heading = verb, f"{verb} a map"
        self.suggested, self.typed, self.make = suggested, Typed(suggested, longest=32), make

    def body(self) -> Widget:
        page = Column(Text("What is it called?", colour=theme.TEXT), TextField("name", self.typed))
        if len(self.ways) < 2:
            return page
        ways = choice("start", self.ways, self.way, partial(setattr, self, "way"))
        return Column(page, Text("What does it start from?", colour=theme.TEXT), ways)

    def buttons(self) -> Sequence[Widget]:
        make = self.closing(lambda: self.make(self.typed.text.strip() or self.suggested))
        return [
            Button("Cancel", self.back, key="escape"),
            Button(self.verb, make, key="return", on=True),
        ]
