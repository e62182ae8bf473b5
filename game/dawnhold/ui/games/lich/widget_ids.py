"""The ids of the table's widgets, by which arrows and animations find them."""

from pygame import FRect

from dawnhold.ui.toolkit.widgets import Widget

HEALTH = "health"
HORDE = "horde"


def monster(column: int) -> str:
    return f"monster:{column}"


def armour(column: int, slot: int) -> str:
    return f"armour:{column}:{slot}"


def die(id: int) -> str:
    return f"die:{id}"


def seat(id: int) -> str:
    """Where a die lay before it was spent or reserved."""
    return f"seat:{id}"


def item(name: str) -> str:
    return f"item:{name}"


def survey(widget: Widget) -> dict[str, FRect]:
    found = {widget.id: widget.rect} if widget.id else {}
    for child in widget.children:
        found |= survey(child)
    return found
