"""Names the colours, shapes and icons of the seats, kinds of card, stats and statuses."""

from dawnhold.games.zones.cards.effect_types import Kind, Status
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art

SEAT_COLOURS = ("#8fb4ff", "#ff8f78")
SEAT_SHAPES = (art.CIRCLE, art.HEXAGON)
"""Each seat has a shape, so that colour alone never tells the sides apart."""

KIND_COLOURS: dict[Kind, str] = {
    "Character": theme.GOLD,
    "Angel": "#bfe0ff",
    "Demon": "#ff7a6b",
    "Supporter": "#7fb0f5",
    "Weapon": "#f09a5a",
    "Accessory": "#e6cf72",
    "Action": theme.ARCANE,
    "Item": "#74d9a8",
    "Fortification": "#b9c2d4",
}
STATS = {
    "health": ("hearts", theme.BLOOD),
    "attack": ("broadsword", theme.GOLD),
    "luck": ("clover", "#8fdc7c"),
    "resist": ("shield", theme.STEEL),
    "reach": ("archery-target", theme.SKY),
    "movement": ("shoe-prints", theme.SKY),
}
STATUSES: dict[Status, tuple[str, str]] = {
    "Burn": ("fire", "#ff9a4a"),
    "Hex": ("skull", theme.ARCANE),
    "Poison": ("droplet", "#9fdc5c"),
    "Blind": ("bleeding-eye", "#e4e0d4"),
}
ACTION_ICONS = "shoe-prints", "broadsword", "spades-card"
"""These icons stand for a unit's move, its attack and its play."""
