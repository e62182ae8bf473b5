"""These models give the shape of the Crusade's skills, prizes and numbers."""

from dawnhold.engine.cards import (
    Data,
    Name,
)
from dawnhold.games.vanguard.cards.effect_types import (
    Amount,
    Small,
)
from dawnhold.games.vanguard.cards.hero_cards import Power


class RankedSkill(Power):
    """In the Crusade, a hero who upgrades the skill card may learn this in place of their own."""

    hero: Name
    """The hero of this name may learn it."""


class Prize(Power):
    """A prize is shown on a far Ruin in the Crusade. It resolves at once for whoever explores."""


class CrusadeNumbers(Data):
    """These are the Crusade's numbers."""

    relics_offered: Amount
    """A camp offers this many relics, of which one is taken."""
    alms: Small = 0
    """A camp between Tiers has this much shared Essence, which pays for consumables and walls."""
    wares: Small
    """A camp has this many consumables for sale."""
    ware_essence: Amount
    """A consumable costs this much Essence."""
    wall_essence: Amount
    """Fortifying the church by 1 HP costs this much Essence."""
    skill_essence: Small
    """Upgrading a skill card costs this much Essence, and no Ascension."""
    relic_prizes: Small
    """Each Tier shows this many relics on Ruins."""
    prizes: Small
    """Each Tier shows this many other prizes."""
    prize_toll: Small
    """Each prize or relic taken from a Ruin gives that Tier's Overlord this much more HP."""
    caches: Small
    """Each Tier, this many other Ruins hold a hidden Exploration card. The rest are empty."""
