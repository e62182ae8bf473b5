"""The functions by which the command line opens the window."""

from functools import partial
from pathlib import Path

from dawnhold.engine.errors import DawnholdError, SaveError
from dawnhold.engine.match import Match
from dawnhold.engine.recording import Recording
from dawnhold.files import backup_of, sweep_drafts
from dawnhold.paths import home
from dawnhold.simulation.running import tune_garbage_collector
from dawnhold.storage.saved_games import open_game, to_continue
from dawnhold.tiled.loader import load
from dawnhold.tiled.map_files import only_map_at
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.screens.maps.preview import PreviewScreen
from dawnhold.ui.screens.menu import Menu, is_save
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.loop import Loop
from dawnhold.ui.toolkit.window import open_window
from dawnhold.ui.toolkit.workers import Workers


def new_app(size: tuple[int, int] | None = None, workers: Workers | None = None) -> App:
    tune_garbage_collector(every=1000)  # so that no one pass holds up a frame
    sweep_drafts(home())
    return App(open_window(size), partial(Menu, game_uis=GAME_UIS), workers or Workers())


def open_menu() -> None:
    app = new_app()
    Loop(app).run(app.push_menu)


def open_match(match: Match, save: Path | None = None) -> None:
    app = new_app()
    Loop(app).run(lambda: GAME_UIS[match.setup.game.name].open(app, match, save))


def open_replay(match: Match) -> None:
    open_match(Recording(match))


def open_save(path: Path | None) -> None:
    path = path or next(iter(to_continue()), None)
    if path is None:
        raise DawnholdError(f"There is no game in progress in {home() / 'saves'}.")
    try:
        match = open_game(path)
    except SaveError as error:
        if not backup_of(path).is_file():
            raise
        advice = f'The file is kept. Its backup opens with: dawnhold resume "{backup_of(path)}"'
        raise SaveError(path, f"{error.cause}\n{advice}") from None
    open_match(match, path)


def open_dropped(path: Path) -> None:
    """Open a save, a map or a pack. One that cannot be read is refused before any window opens."""
    if is_save(path):
        open_save(path)
        return
    path = only_map_at(path)
    load(path, pixels=False)
    app = new_app()

    def drop_on_menu() -> None:
        app.push_menu()
        app.scene.on_file(path)

    Loop(app).run(drop_on_menu)


def open_preview(path: Path, house_rules: Path | None) -> None:
    load(path, pixels=False)  # a map that is broken from the start is refused on the command line
    app = new_app()
    Loop(app).run(lambda: app.push(PreviewScreen(app, GAME_UIS, path, house_rules)))
