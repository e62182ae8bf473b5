"""Arrows and animations find the table's widgets by these ids."""

from pygame import FRect

from dawnhold.ui.toolkit.widgets import Widget

HEALTH = "health"
HORDE = "horde"
HARDSHIPS = "hardships"
CURSES = "curses"
THIS_CURSE, NEXT_CURSE = "this curse", "next curse"


def monster(column: int) -> str:
    return f"monster:{column}"


def armour(column: int, slot: int) -> str:
    return f"armour:{column}:{slot}"


def die(id: int) -> str:
    return f"die:{id}"


def die_place(id: int) -> str:
    """Return the id of the place where a die lay before it was spent or reserved."""
    return f"seat:{id}"


def item(name: str) -> str:
    """Return the id of the place that shows a card: an item, the hunter or a curse."""
    return f"item:{name}"


def rects_by_id(widget: Widget) -> dict[str, FRect]:
    found = {widget.id: widget.rect} if widget.id else {}
    for child in widget.children:
        found |= rects_by_id(child)
    return found
