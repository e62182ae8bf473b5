"""These notes introduce each new thing in a player's first Crusade."""

from collections.abc import Iterator

from dawnhold.games.vanguard.actions import Upgrade
from dawnhold.games.vanguard.cards import wording
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard import all_out, lineup
from dawnhold.ui.table.coach import Note


def notes_for(view: View) -> Iterator[Note]:
    """Yield the notes that fit a Defense, the most pressing first."""
    if view.marks:
        yield "Marked Ruins", "The next Onslaught shells every Ruin with a red target. Step off it."
    for wave in view.waves.values():
        power = lineup.wounded_power(view.rules, wave.figure.demon)
        if power and not wave.figure.wounded:
            yield f"The {power.demon} changes at half HP", wording.influence_text(power, view.rules)
    if all_out.overlord_in(view):
        yield (
            all_out.NAME,
            "That button spends a hero's AP on Basic Attacks against the Overlord.",
        )
    yield from _passives(view)
    if any(view.sites.values()) and view.rules.crusade:
        yield (
            "Prizes",
            "Only a Ruin with a prize or a lantern can be explored. Each prize that you take "
            f"gives this Tier's Overlord {view.rules.crusade.prize_toll} more HP. Those that you "
            "leave are gone when the Tier ends.",
        )
    if any(isinstance(action, Upgrade) and action.skill for action in view.legal):
        yield "A new skill", "A hero can now learn one of two skills. That takes no Ascension."
    for wave in view.waves.values():
        for power in wave.powers:
            if not power.wounded:
                yield f"{power.demon}: {power.name}", wording.influence_text(power, view.rules)
    if view.relics:
        yield "Relics", "Your relics lie under the heroes, and light up when they act."
    if view.tier < view.options.tiers and any(hero.essence for hero in view.heroes.values()):
        yield (
            "Essence",
            "At the camp after this Tier, alms and spare Essence buy consumables and walls.",
        )


def _passives(view: View) -> Iterator[Note]:
    """Yield the passives that reach beyond their own hero, once they can be seen at work."""
    exposed = any(
        it.figure.exposed and view.exposure_matters(it.figure) for it in view.waves.values()
    )
    standing = any(it.standing and view.abilities(name)[0].aims for name, it in view.heroes.items())
    for name, hero in view.heroes.items():
        passive = hero.card.passive
        heading, text = f"{name}: {passive.name}", wording.influence_text(passive, view.rules)
        if standing and passive.name in view.in_force.bracing:
            yield heading, text
        elif exposed and hero.at and "Expose" in text:
            yield heading, f"{text} Its cracked shield shows the Armor that is left."
