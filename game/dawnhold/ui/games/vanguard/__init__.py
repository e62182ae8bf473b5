"""This package is Vanguard of War's table."""

from dawnhold.engine.match import Match
from dawnhold.games.vanguard import VANGUARD
from dawnhold.games.vanguard.view.view import View
from dawnhold.storage.records import Scoring
from dawnhold.ui.games.vanguard.action_labels import label
from dawnhold.ui.games.vanguard.catalogue import catalogue
from dawnhold.ui.games.vanguard.screen import VanguardScreen
from dawnhold.ui.games.vanguard.setup import VanguardSetup
from dawnhold.ui.games.vanguard.tutorial import TUTORIAL
from dawnhold.ui.screens.game_ui import GameUI


def _progress(view: View) -> str:
    return f"Tier {view.tier}, round {view.round}"


def _difficulty(match: Match) -> str:
    options = match.setup.options
    return f"{options.tiers}{'-hard' if options.hard_mode else ''}"


VANGUARD_UI = GameUI(
    game=VANGUARD,
    tagline="Four heroes hold a church against waves of demons.",
    players="1–4, together",
    length="15 min a Tier",
    credit="After Vanguard of War, by Archon Studio.",
    setup=VanguardSetup.opened,
    table=VanguardScreen,
    progress=_progress,
    scoring=Scoring(
        difficulties={
            "1": "1 Tier",
            "2": "2 Tiers",
            "2-hard": "2 Tiers, Hard Mode",
            "3": "3 Tiers",
            "3-hard": "3 Tiers, Hard Mode",
        },
        difficulty=_difficulty,
        score=lambda match: match.state.view(0).church_health,
        worded=lambda health: f"{health} church health",
        board=lambda match: match.setup.board.name,
        cast=lambda match: match.state.view(0).heroes,
        cast_noun="Hero",
    ),
    label=label,
    tutorial=TUTORIAL,
    catalogue=catalogue,
)
