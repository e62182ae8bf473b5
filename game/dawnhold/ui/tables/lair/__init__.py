"""The table of Vastaryous' Lair.

table.py takes input and orders.py says what a click means. layout.py arranges the panels, and
outfitting.py takes their place before the quest. field.py paints the board from shown.py, the
model that events advance, with each figure where seating.py puts it.
"""

from dawnhold.engine.match import Match
from dawnhold.games.lair import LAIR
from dawnhold.ui.tables.lair.catalogue import catalogue
from dawnhold.ui.tables.lair.labels import label
from dawnhold.ui.tables.lair.setup import LairSetup
from dawnhold.ui.tables.lair.sounds import sound_of
from dawnhold.ui.tables.lair.table import LairTable
from dawnhold.ui.tables.lair.tutorial import TUTORIAL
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
    tutorial=TUTORIAL,
    catalogue=catalogue,
    sound=sound_of,
)
