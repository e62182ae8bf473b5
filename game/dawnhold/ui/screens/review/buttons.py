"""The ways into a replay and a review."""

from typing import TYPE_CHECKING

from dawnhold.engine.match import Match
from dawnhold.engine.recording import Recording, why_no_replay
from dawnhold.ui.screens.review.screen import ReviewScreen
from dawnhold.ui.toolkit.widgets import Button, Widget

if TYPE_CHECKING:
    from dawnhold.ui.toolkit.app import App


def replay_button(app: "App", match: Match) -> Widget:
    why_not = why_no_replay(match)
    return Button("Replay", lambda: app.open(Recording(match)), key="p", why_not=why_not)


def review_button(app: "App", match: Match) -> Widget:
    why_not = why_no_replay(match)
    return Button("Review", lambda: app.push(ReviewScreen(app, match)), key="v", why_not=why_not)
