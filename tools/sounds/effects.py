"""Each effect's length, level and room. What has a pitch is in D, so overlapping sounds agree."""

from collections.abc import Callable
from typing import NamedTuple
from zlib import crc32

from numpy.random import RandomState

from dawnhold.ui.toolkit.sound import Effect
from sounds import attacks, impacts, moments, tabletop
from sounds.acoustics import Wave, filtered, in_room, mix, onset, times
from sounds.measures import loudness

_LEAD_IN = 0.008
"""Vorbis smears a sharp attack backwards, and this much silence keeps that off the first sample."""
_YARD = 0.5, 0.2
_NAVE = 1.8, 0.4


class Recipe(NamedTuple):
    make: Callable[[RandomState], Wave]
    seconds: float
    loudness: float
    """See `measures.loudness`. The more often a sound is heard, the softer it is."""
    room: tuple[float, float] | None = None
    """The length and strength of its reverberation."""


RECIPES: dict[Effect, Recipe] = {
    "step": Recipe(tabletop.step, 0.1, -34),
    "page": Recipe(tabletop.page, 0.55, -32),
    "card": Recipe(tabletop.card, 0.22, -30),
    "turn": Recipe(tabletop.turn, 0.8, -28),
    "magic": Recipe(tabletop.magic, 0.6, -27),
    "gain": Recipe(tabletop.gain, 0.6, -27),
    "essence": Recipe(tabletop.essence, 0.65, -30, _YARD),
    "dice": Recipe(tabletop.dice, 0.48, -26),
    "swing": Recipe(attacks.swing, 0.4, -29, _YARD),
    "thrust": Recipe(attacks.thrust, 0.3, -29, _YARD),
    "lunge": Recipe(attacks.lunge, 0.4, -29, _YARD),
    "arrow": Recipe(attacks.arrow, 0.42, -29, _YARD),
    "shot": Recipe(attacks.shot, 0.4, -29, _YARD),
    "smash": Recipe(attacks.smash, 0.5, -30, _YARD),
    "acid": Recipe(attacks.acid, 0.65, -29, _YARD),
    "frost": Recipe(attacks.frost, 0.7, -30, _YARD),
    "shadow": Recipe(attacks.shadow, 0.75, -29, _NAVE),
    "holy": Recipe(attacks.holy, 0.8, -29, _NAVE),
    "fire": Recipe(attacks.fire, 0.75, -29, _YARD),
    "rocket": Recipe(attacks.rocket, 0.7, -29, _YARD),
    "lightning": Recipe(attacks.lightning, 0.5, -28, _YARD),
    "storm": Recipe(attacks.storm, 0.8, -29, _YARD),
    "breath": Recipe(attacks.breath, 1.7, -26, _YARD),
    "shove": Recipe(impacts.shove, 0.45, -28, _YARD),
    "armour": Recipe(impacts.armour, 0.5, -27, _YARD),
    "block": Recipe(impacts.block, 0.35, -27, _YARD),
    "strike": Recipe(impacts.strike, 0.5, -27, _YARD),
    "hit": Recipe(impacts.hit, 0.33, -26, _YARD),
    "kill": Recipe(impacts.kill, 0.6, -25, _YARD),
    "burst": Recipe(impacts.burst, 0.7, -25, _YARD),
    "crumble": Recipe(moments.crumble, 1.3, -26, _YARD),
    "summon": Recipe(moments.summon, 1.6, -26, _NAVE),
    "omen": Recipe(moments.omen, 2.6, -26, _NAVE),
    "roar": Recipe(moments.roar, 2.0, -23, _NAVE),
    "boss_death": Recipe(moments.boss_death, 3.0, -23, _NAVE),
    "defeat": Recipe(moments.defeat, 1.9, -24),
    "victory": Recipe(moments.victory, 1.9, -21),
    "ruin": Recipe(moments.ruin, 4.0, -26, _NAVE),
    "sunrise": Recipe(moments.sunrise, 4.0, -22, _NAVE),
}


def synthesise(effect: Effect) -> Wave:
    """Return an effect in its room, without rumble or hiss, faded at both ends and at its level."""
    make, seconds, wanted, room = RECIPES[effect]
    time, rng = times(seconds), RandomState(crc32(effect.encode()))
    raw = in_room(rng, make(rng), *room) if room else make(rng)
    wave = filtered(mix((_LEAD_IN, 1, raw), (0, 0, time)), 60, 4500)[: len(time)]
    wave *= onset(time, _LEAD_IN) * onset(time[::-1], seconds / 5)
    return wave * float(10 ** ((wanted - loudness(wave)) / 20))
