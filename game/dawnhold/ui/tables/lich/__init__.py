"""The table of Lich's Horde.

table.py takes input, and hand.py says what a click means. layout.py arranges the parts, which
draw shown.py, the model that events advance. scenery.py and plates.py hold their pictures.
"""

from dawnhold.engine.match import Match
from dawnhold.games.lich import LICH
from dawnhold.ui.tables.lich.catalogue import catalogue
from dawnhold.ui.tables.lich.setup import LichSetup
from dawnhold.ui.tables.lich.sounds import sound_of
from dawnhold.ui.tables.lich.story import action_name
from dawnhold.ui.tables.lich.table import LichTable
from dawnhold.ui.tables.lich.tutorial import TUTORIAL
from dawnhold.ui.tabletop.kit import Kit


def _progress(match: Match) -> str:
    view = match.state.view(0)
    return f"Wave {view.wave}, {view.health} health"


LICH_KIT = Kit(
    game=LICH,
    tagline="Dice against armour, from dusk until dawn.",
    players="Solo",
    length="10 min",
    setup=LichSetup,
    table=LichTable,
    progress=_progress,
    label=lambda match, action: action_name(match.state.view(0), action),
    seed_name="Deal",
    tutorial=TUTORIAL,
    catalogue=catalogue,
    sound=sound_of,
)
