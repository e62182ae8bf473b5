"""The ways into a replay and a review."""

from typing import TYPE_CHECKING

from dawnhold.engine.match import Match
from dawnhold.engine.recording import NO_REPLAY, Recording
from dawnhold.ui.replay.review import ReviewScreen
from dawnhold.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from dawnhold.ui.app import App


def replay_button(app: "App", match: Match) -> Widget:
    return Button("Replay", lambda: app.open(Recording(match)), key="p", why_not=_why_not(match))


def review_button(app: "App", match: Match) -> Widget:
    why_not = _why_not(match)
    return Button("Review", lambda: app.push(ReviewScreen(app, match)), key="v", why_not=why_not)


def _why_not(match: Match) -> str | None:
    return None if match.replayable else NO_REPLAY
