"""This module builds the face of an item's card."""

from dawnhold.games.lich.cards.gear import Gear
from dawnhold.games.lich.cards.wording import item_text
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import CardFace

_ITEM_COLOUR = "#c9a04e"


def item_face(item: Gear, kind: str = "Item", colour: str = _ITEM_COLOUR) -> CardFace:
    """Return an item's card, on which a curse stands apart in the colour of a threat."""
    text, cursed, curse = item_text(item).partition("Cursed: ")
    if not cursed:
        return CardFace(item.name, kind, text, colour, icon=item.icon)
    words = text.strip(), strong(f"\n{cursed}{curse}", theme.EMBER)
    return CardFace(item.name, "Cursed item", words, theme.ARCANE, icon=item.icon)
