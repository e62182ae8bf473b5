"""The kinds of effect that the tests tell apart."""

from dawnhold.ui.toolkit.sound import EFFECTS

ATTACKS = EFFECTS[EFFECTS.index("swing") : EFFECTS.index("breath") + 1]
IMPACTS = ("shove", "armour", "block", "hit", "kill", "burst")
