"""Summing up a save for a list, and opening it to play, replay or review."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache, partial
from pathlib import Path

from dawnhold.api import load_match
from dawnhold.engine import snapshot
from dawnhold.engine.errors import DawnholdError, FileError, SaveError
from dawnhold.engine.game import Player
from dawnhold.engine.match import Match
from dawnhold.engine.recording import Recording
from dawnhold.engine.text import capitalised
from dawnhold.files import backup_of, read_bytes, reason
from dawnhold.storage import saves
from dawnhold.storage.attempts import TRIAL
from dawnhold.storage.saved_games import open_game
from dawnhold.ui.screens import wording
from dawnhold.ui.screens.game_lists import marks
from dawnhold.ui.screens.game_ui import GameUI, GameUIs
from dawnhold.ui.screens.review.screen import ReviewScreen
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Confirm, Message, showing_errors


@dataclass(frozen=True)
class SaveSummary:
    path: Path
    game_ui: GameUI
    name: str | None
    """The name that the player gave to a named save."""
    players: tuple[Player, ...]
    marks: tuple[str, ...]
    """What sets it apart from an ordinary game, such as house rules or hints."""
    changed: datetime
    played: str
    """Which daily game it is, or else its mode and level, or its difficulty."""
    is_daily: bool
    standing: str
    """Where the game stands, or how it ended."""


def summarise(game_uis: GameUIs, path: Path) -> SaveSummary:
    """Sum up a save, which is decoded again only if it has changed. Raises `SaveError`."""
    contents = hashlib.sha256(read_bytes(path, SaveError)).digest()
    try:
        changed = datetime.fromtimestamp(path.stat().st_mtime, UTC)
    except OSError as error:
        raise SaveError(path, f"cannot be read ({reason(error)})") from None
    return _summary(tuple(game_uis.values()), path, changed, contents)


@lru_cache(128)
def _summary(
    game_uis: tuple[GameUI, ...], path: Path, changed: datetime, contents: bytes
) -> SaveSummary:
    """Sum up a save from its snapshot alone, since dealing or replaying it is too slow."""
    save = saves.read(path)
    with saves.opening(save, path) as game:
        game_ui = next(each for each in game_uis if each.game is game)
        state = snapshot.restore(setup := save.setup(game), save.snapshot)
        if not (outcome := state.outcome()):
            standing = capitalised(game_ui.progress(state.view(0)))
        elif game.opposed:  # a duel's reason is worded for its winner
            standing = wording.verdict(save.players, outcome.winners, game)
        else:
            standing = capitalised(outcome.reason)
        daily = game_ui.daily_name(setup, save.seed)
        played = daily or wording.category_of(setup, save.players, game_ui)
    apart = *["trial"] * bool(save.notes.get(TRIAL)), *wording.changes(setup), *marks(save.notes)
    return SaveSummary(
        path, game_ui, save.name, save.players, apart, changed, played, bool(daily), standing
    )


def resume(app: App, game_uis: GameUIs, path: Path) -> None:
    """Continue a save. The file is read now, since another window may have played on in it."""
    _with_match(app, game_uis, path, lambda game_ui, match: game_ui.open(app, match, path))


def replay(app: App, game_uis: GameUIs, path: Path) -> None:
    _with_match(app, game_uis, path, lambda game_ui, match: game_ui.open(app, Recording(match)))


def review(app: App, game_uis: GameUIs, path: Path) -> None:
    def look_back(game_ui: GameUI, match: Match) -> None:
        if not match.outcome():
            raise DawnholdError("It is not over yet.")
        app.push(ReviewScreen(app, game_ui, match))

    _with_match(app, game_uis, path, look_back)


def heading_for(error: FileError) -> str:
    return "A newer save" if error.from_newer else "A damaged save"


def explain(app: App, game_uis: GameUIs, error: FileError) -> None:
    """Say why a save cannot be opened, and offer the backup of a damaged one."""
    text, backup = f"{error}\n\nThe file has been left as it is.", backup_of(error.path)
    if error.from_newer:
        app.push(Message(app, heading_for(error), f"{text} Update Dawnhold to open it."))
        return
    try:
        match = load_match(backup)
    except FileError:
        app.push(Message(app, heading_for(error), text))
        return
    go_on = partial(game_uis[match.setup.game.name].open, app, match, backup)
    text += " Its backup, from one action earlier, is sound."
    app.push(Confirm(app, heading_for(error), text, ("Open the backup", go_on)))


def _with_match(
    app: App, game_uis: GameUIs, path: Path, use: Callable[[GameUI, Match], object]
) -> None:
    with showing_errors(app, "This game cannot be opened"):
        match = open_game(path)
        use(game_uis[match.setup.game.name], match)
