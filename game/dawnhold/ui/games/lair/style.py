"""The colours, shapes and portraits by which figures and their tokens are known."""

import math
import re

from dawnhold.games.lair.cards.effect_types import Colour
from dawnhold.games.lair.cards.hero_cards import HeroCard
from dawnhold.games.lair.cards.models import Cards
from dawnhold.games.lair.events import Mark
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art, vector

GHOST = "#9fe8e0"
_HEROES = {
    "Brannoch": "#e8a55c",
    "Maren": "#f5e29a",
    "Sylwen": "#8fdc9a",
    "Orrin": "#c0a0ff",
    "Kestrel": "#7cd6ee",
}
_STYLES = {"might": "#e0b08a", "finesse": "#b5dc8f", "arcane": "#e0a0f0", "faith": "#f0d8b8"}
_SPIKES = vector.line(
    (50 + reach * math.sin(n * math.pi / 8), 50 - reach * math.cos(n * math.pi / 8))
    for n, reach in enumerate((49, 39) * 8)
)
RANK_COLOURS: dict[Colour, str] = {
    "white": "#e6ebf2",
    "green": "#74d45c",
    "blue": "#6c9cff",
    "red": "#ff6a5a",
    "purple": "#d08cff",
}
_SHIELD = "M10 12L50 3L90 12V52Q86 82 50 97Q14 82 10 52Z"
RANK_SHAPES: dict[Colour, str] = {
    "white": "M50 2L98 50L50 98L2 50Z",
    "green": _SHIELD,
    "blue": art.HEXAGON,
    "red": f"{_SPIKES}Z",
    "purple": "M6 8L28 20L50 3L72 20L94 8V74L50 97L6 74Z",
}
MARKS: dict[Mark, tuple[str, str, str]] = {
    "fire": ("Fire", "fire", theme.EMBER),
    "bleeding": ("Bleeding", "droplet", theme.BLOOD),
    "poison": ("Poison", "poison-cloud", "#9fdc7c"),
    "slow": ("Slow", "snail", theme.SKY),
    "stun": ("Stun", "player-thunder-struck", theme.GOLD),
    "k.o.": ("K.O.", "falling", theme.PAPER),
    "airborne": ("Airborne", "feathered-wing", theme.SKY),
    "shields": ("Magic Shield", "shield", theme.ARCANE),
    "charges": ("Charge", "lightning-bolt", theme.GOLD),
    "break": ("Break", "cracked-shield", theme.EMBER),
}
"""Each token's keyword, icon and colour."""
COUNTED: tuple[Mark, ...] = ("fire", "shields", "charges", "break")


def hero_colour(card: HeroCard) -> str:
    return _HEROES.get(card.name, _STYLES[card.styles[0]])


def portrait(name: str, rules: Cards) -> str:
    """Return a figure's portrait. One that house rules add has no file, and is drawn hooded."""
    if head := rules.heads.get(name):
        name = f"head {head.colour}"
    elif name in (rules.dragon.queen.name, rules.dragon.whelp.name):
        name = "vastaryous" if name == rules.dragon.queen.name else "whelp"
    return f"lair/{re.sub(r'[^a-z0-9]+', '-', name.lower())}"
