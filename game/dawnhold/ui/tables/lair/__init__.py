"""The table of Vastaryous' Lair.

table.py takes input and orders.py says what a click means. layout.py arranges the panels, and
outfitting.py takes their place before the quest. field.py paints the board from shown.py, the
model that events advance, with each figure where seating.py puts it.
"""

from dawnhold.engine.match import Match
from dawnhold.games.lair import LAIR
from dawnhold.ui.tables.lair.labels import label
from dawnhold.ui.tables.lair.setup import LairSetup
from dawnhold.ui.tables.lair.table import LairTable
from dawnhold.ui.tabletop.kit import Kit


def _progress(match: Match) -> str:
    view = match.state.view(0)
    return f"round {view.round} of {view.quest.rounds}" if view.round else "setting out"


LAIR_KIT = Kit(
    game=LAIR,
    tagline="Four quests through a volcano, to a dragon with four Heads.",
    players="1–5, together",
    length="60 min",
    setup=LairSetup,
    table=LairTable,
    progress=_progress,
    label=label,
    keys={
        "Tab": "The next hero. Until something is done, they take the turn",
        "Click, Enter": "On an area, move there. On an enemy, attack it, or close in. "
        "On a door, open it",
        "W": "Put the cursor on the next target or enemy",
        "1 to 9, 0": "Pick the weapon, a power or a consumable, or answer a question",
        "R, F, P": "Dash or stand up, Focus, and Provoke",
        "X": "Search, force a chest or a door, or do whatever else the area offers",
        "I": "Items: equip, hand over, pick up and drop",
        "L": "Show lines of sight from the area pointed at",
        "D": "The decks and their discards",
        "Space": "End the turn, or let a computer partner act. Before the quest, set out",
        "A, U, T, B": "Before the quest: share out for me, rank up, change Talent, and repair",
    },
)
