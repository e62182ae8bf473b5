"""Registers the table, set-up screen, tutorial and catalogue of Zones."""

from dawnhold.games.zones import ZONES
from dawnhold.games.zones.view.view import View
from dawnhold.storage.records import duel_scoring
from dawnhold.ui.games.zones.action_labels import label
from dawnhold.ui.games.zones.catalogue import catalogue
from dawnhold.ui.games.zones.screen import ZonesScreen
from dawnhold.ui.games.zones.setup import ZonesSetup
from dawnhold.ui.games.zones.tutorial import TUTORIAL
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.table.duel.result import duel_terms


def _progress(view: View) -> str:
    return f"Turn {view.turn}" if view.turn else "Setting up"


ZONES_UI = GameUI(
    game=ZONES,
    tagline="A card duel on a grid, fought through your units.",
    players="2, opposed",
    length="20 min",
    credit="After a card game by Lonely Star Games. The name, turn and board are ours.",
    setup=ZonesSetup.opened,
    table=ZonesScreen,
    progress=_progress,
    scoring=duel_scoring("turn", lambda match: match.state.view(0).turn),
    terms=duel_terms,
    label=label,
    tutorial=TUTORIAL,
    catalogue=catalogue,
)
