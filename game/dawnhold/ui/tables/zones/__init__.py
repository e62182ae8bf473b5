"""The table of Zones.

table.py takes input and orders.py says what a click means. layout.py arranges the panels, and
field.py paints the board from shown.py, the model that events advance.
"""

from dawnhold.engine.match import Match
from dawnhold.games.zones import ZONES
from dawnhold.ui.tables.zones.setup import ZonesSetup
from dawnhold.ui.tables.zones.story import described
from dawnhold.ui.tables.zones.table import ZonesTable
from dawnhold.ui.tabletop.kit import Kit


def _progress(match: Match) -> str:
    turn = match.state.view(0).turn
    return f"Turn {turn}" if turn else "Setting up"


ZONES_KIT = Kit(
    game=ZONES,
    tagline="A card duel on a grid, fought through your units.",
    players="2, opposed",
    length="20 min",
    setup=ZonesSetup,
    table=ZonesTable,
    progress=_progress,
    label=lambda match, action: described(action, match.state.view(0)),
    keys={
        "Tab": "Select your next unit. With a card picked, the next unit that can play it",
        "Click, Enter": "On a unit, select it. On a lit zone, move, attack or play there",
        "1 to 9, 0": "Pick a card. With the mouse you can also drag it to its target",
        "W": "Put the cursor on the next target, or on the next enemy",
        "P, O": "Aim the selected unit's first or second Power",
        "I": "Lay out every card of the unit pointed at",
        "Space": "End the turn, or keep your opening hand",
        "R": "Redraw your opening hand",
        "T": "Show or hide the zones that the enemy could attack",
        "D": "Both Decks and Discard Piles",
    },
)
