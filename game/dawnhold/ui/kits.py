"""The one list of tables, in the menu's order."""

from dawnhold.ui.tables.citadel import CITADEL_KIT
from dawnhold.ui.tables.lair import LAIR_KIT
from dawnhold.ui.tables.lich import LICH_KIT
from dawnhold.ui.tables.vanguard import VANGUARD_KIT
from dawnhold.ui.tables.zones import ZONES_KIT

KITS = {kit.game.name: kit for kit in (VANGUARD_KIT, LICH_KIT, CITADEL_KIT, ZONES_KIT, LAIR_KIT)}
