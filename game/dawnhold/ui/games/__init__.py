"""One package for each game's table.

In each, table.py holds what is selected and what clicks and keys do, and imports no panel. The
panels, the board and the playback read that table, and screen.py puts them together on top of it.
"""

from dawnhold.ui.games.citadel import CITADEL_UI
from dawnhold.ui.games.lair import LAIR_UI
from dawnhold.ui.games.lich import LICH_UI
from dawnhold.ui.games.vanguard import VANGUARD_UI
from dawnhold.ui.games.zones import ZONES_UI

GAME_UIS = {
    game_ui.game.name: game_ui for game_ui in (VANGUARD_UI, LICH_UI, CITADEL_UI, ZONES_UI, LAIR_UI)
}
