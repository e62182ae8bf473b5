"""Vanguard of War's table.

table.py takes input and orders.py says what a click means. layout.py arranges the panels, and
field.py paints the board from shown.py, the model that events advance.
"""

from dawnhold.engine.match import Match
from dawnhold.games.vanguard import VANGUARD
from dawnhold.ui.tables.vanguard.labels import label
from dawnhold.ui.tables.vanguard.setup import VanguardSetup
from dawnhold.ui.tables.vanguard.table import VanguardTable
from dawnhold.ui.tabletop.kit import Kit


def _progress(match: Match) -> str:
    view = match.state.view(0)
    return f"Tier {view.tier}, round {view.round}"


VANGUARD_KIT = Kit(
    game=VANGUARD,
    tagline="Four heroes hold a church against waves of demons.",
    players="1–4, together",
    length="15 min a Tier",
    setup=VanguardSetup,
    table=VanguardTable,
    progress=_progress,
    label=label,
    keys={
        "Tab": "Select the next hero. Looking at a hero does not start their activation",
        "Click, Enter": "On a Ruin, move there. On a wave, attack it. On a hero, select them",
        "1 to 9": "Pick an attack, a skill or a consumable",
        "W": "Put the cursor on the next wave, or on the next target",
        "X": "Explore this Ruin. In the church: revive a hero",
        "G, U": "Trade a consumable, and upgrade a card",
        "M": "Switch which kind of Minion attacks hit first",
        "Space": "End the activation. For the last hero, end Defense",
        "E": "End Defense for everyone",
        "L": "Let fleeing demons go",
        "T": "Show or hide the demons' arrows",
        "D": "The decks, their discards, and the demons' stat cards",
    },
)
