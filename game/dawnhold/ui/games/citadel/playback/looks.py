"""Says how each card looks: as it names, or else as suits what it does."""

from dawnhold.engine.cards import Look, default_look
from dawnhold.games.citadel.cards.models import Archetype, ChampionCard, Power, Usable, Weapon
from dawnhold.ui.games.citadel.faces import kind_of
from dawnhold.ui.table.staging import LOOKS
from dawnhold.ui.toolkit.sound import Effect

_UNARMED: dict[Archetype, Look] = {"Warrior": "swing", "Rogue": "thrust", "Academic": "lightning"}


def of_attack(champion: ChampionCard, weapon: Weapon | None) -> Look:
    if not weapon:
        return champion.look or _UNARMED[champion.archetype]
    return weapon.look or ("thrust" if weapon.range == 2 else default_look(weapon.range))


def of_harm(power: Power) -> Look:
    """Return the look of a trap, or of a power that is aimed at an enemy."""
    if power.look:
        return power.look
    if power.trap:
        return "acid" if power.trap.poisons else "thrust"
    if power.harm:
        return "rocket" if power.to == "blast" else "lightning"
    return "acid" if any(effect.do == "poison" for effect in power.effects) else "shadow"


def of_help(card: Usable) -> tuple[str, Effect]:
    """Return the colour and the sound of a card that strikes nobody."""
    if card.look:
        return LOOKS[card.look].colours.main, LOOKS[card.look].sound
    return kind_of(card)[1], "armour" if isinstance(card, Weapon) else "magic"
