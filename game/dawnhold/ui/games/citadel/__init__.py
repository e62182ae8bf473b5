"""Citadel's table, and the screens on which its decks and citadels are built."""

from dawnhold.games.citadel import CITADEL
from dawnhold.games.citadel.view.view import View
from dawnhold.storage.records import duel_scoring
from dawnhold.ui.games.citadel.action_labels import label
from dawnhold.ui.games.citadel.catalogue import catalogue
from dawnhold.ui.games.citadel.result import terms
from dawnhold.ui.games.citadel.screen import CitadelScreen
from dawnhold.ui.games.citadel.setup import CitadelSetup
from dawnhold.ui.games.citadel.tutorial import TUTORIAL
from dawnhold.ui.screens.game_ui import GameUI


def _progress(view: View) -> str:
    if view.deploying:
        return "Deploying"
    return f"Round {view.round}, {view.sides[0].points} to {view.sides[1].points}"


CITADEL_UI = GameUI(
    game=CITADEL,
    tagline="Build a fortress in secret, then storm the other one.",
    players="2, opposed",
    length="25 min",
    credit="After the rulebook of Citadel.",
    setup=CitadelSetup.opened,
    table=CitadelScreen,
    progress=_progress,
    scoring=duel_scoring("round", lambda match: match.state.view(0).round),
    terms=terms,
    label=label,
    tutorial=TUTORIAL,
    catalogue=catalogue,
)
