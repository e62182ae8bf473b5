"""This module says whom an effect's `to` means, when a card is played."""

from dawnhold.engine.contract import value
from dawnhold.games.vanguard.actions import Target
from dawnhold.games.vanguard.cards.effect_types import NEARBY
from dawnhold.games.vanguard.cards.hero_cards import Power
from dawnhold.games.vanguard.rules import combat, stats
from dawnhold.games.vanguard.state import Hero, Vanguard, Wave, field_of, fields_left, living, waves


@value
class Play:
    """A play is a card being resolved. An Event has no hero, and only a used power has a target."""

    card: str
    hero: Hero | None = None
    power: Power | None = None
    target: Target = None
    first: str | None = None
    waves: tuple[Wave, ...] = ()
    """In a trigger, these are the waves concerned."""
    chain: tuple[str, ...] = ()
    """These relics and passives led to this play, and it cannot set them off again."""
    spared: tuple[Wave, ...] = ()
    """The attack that led to this play struck these waves, so its odds are all that they suffer."""


def heroes_named(state: Vanguard, to: str, play: Play) -> list[Hero]:
    """Return the living heroes whom an effect's `to` means."""
    if to == "heroes":
        return living(state)
    if to == "others":
        return [hero for hero in living(state) if hero is not play.hero]
    name = play.target if to == "hero" else play.hero and play.hero.name
    return [hero for hero in state.heroes if hero.name == name and hero.at is not None]


def waves_named(state: Vanguard, to: str, play: Play) -> list[Wave]:
    """Return the waves that an effect's `to` means."""
    if to == "wave":
        if play.hero is None or play.hero.at is None or play.power is None:
            return [wave for wave in play.waves if combat.stands(state, wave)]
        return combat.struck(state, play.hero.at, play.power, play.target)
    if to == "nearby":
        centres = play.waves or waves_named(state, "wave", play)
        near = [combat.waves_near(state, field_of(state, wave), NEARBY) for wave in centres]
        others = (wave for wave in waves(state) if wave not in centres)
        return [wave for wave in others if any(wave in each for each in near)]
    if to == "waves":
        return [wave for lane in state.lanes for wave in reversed(lane)]  # rearmost first
    among = [wave for wave in waves(state) if to == "lead" or not stats.is_overlord(state, wave)]
    return sorted(among, key=lambda wave: fields_left(state, wave))[:1]
