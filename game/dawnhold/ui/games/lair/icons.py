"""Icons for what has no `icon` of its own: keepsakes, bare hands, and cards of house rules."""

from functools import lru_cache

from dawnhold.engine.text import folded
from dawnhold.ui.toolkit.paint.fonts import icon_glyphs

_NOT_CARDS = {"Bare hands": "hand", "Magic Key": "key", "Wyrm's Egg": "egg", "Chapel Bell": "bell"}
_KINDS = {
    "weapon": "broadsword",
    "armour": "shield",
    "trinket": "gem",
    "consumable": "flask",
    "power": "slash-ring",
    "talent": "trefoil-lily",
    "event": "book",
    "encounter": "crossed-swords",
    "keepsake": "emerald",
}


def icon_of(name: str, kind: str) -> str:
    """Return an icon that suits a name, or else the icon of its kind."""
    return _NOT_CARDS.get(name) or _suggested(name) or _KINDS[kind]


@lru_cache(maxsize=200)
def _suggested(name: str) -> str | None:
    """Return the plainest icon that is named after its noun: "Axe of Storms" gets an axe."""
    before, _, after = folded(name).partition(" of ")
    for word in (*before.split()[::-1], *after.split()[::-1]):
        fitting = (icon for icon in icon_glyphs() if icon.rpartition("-")[2] == word)
        if icon := min(fitting, key=len, default=None):
            return icon
    return None
