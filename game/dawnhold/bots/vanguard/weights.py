"""The weights are what things are worth to the greedy bot, in damage to a sound church.

Those that the expert sets otherwise are in `style`.
"""

URGENCY = (1.0, 0.62, 0.4, 0.28, 0.22)
"""This share of a wave's attack counts, by the Onslaughts before it reaches the church."""
TOUGHNESS = 3.0
"""A wave that takes this many hits to slay outlives the others' turns two times in three."""
OVERLORD_HP = (1.1, 0.85, 0.6, 0.45, 0.4)
"""Each of the Overlord's HP costs this, by the Onslaughts before he reaches the church."""
SHARED_EXPOSURE = 0.25
"""Each hero still to act makes use of this share of an exposed wave's lost Armor."""

HERO_HP = 0.3
REVIVAL = 7.0
EXPLORING_FOR_ASCENSION = 0.2

READINESS = 0.16
"""Being placed to attack a wave next round is worth this share of the wave's cost."""
STEP_FROM_CHURCH = 0.07

FLESH = 0.8
"""An Abomination's extra HP is this much work. It is less than Armor, since no hit is wasted."""
ESCORT = 0.8
"""A hit on an Overlord's Minions is worth this share of a hit on him."""
DEMON_POWER = 2
"""A demon with a power is as urgent as if it had this many more dice."""
TURRET_HIT = 0.3
"""Each hit that a turret can expect in the rounds to come is worth this."""
RELIC = 8.0
ASCENSION = 5.0
LURE = 0.3
"""Ending on a prize's Ruin is worth this share of the prize, and a step away is worth less."""
