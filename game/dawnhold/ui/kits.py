"""The one list of tables, in the menu's order."""

from dawnhold.ui.tables.vanguard import VANGUARD_KIT

KITS = {kit.game.name: kit for kit in (VANGUARD_KIT,)}
