"""Sound effects. `tools/build_sounds.py` makes the files, in assets/sounds/."""

from dawnhold.ui.toolkit.sound.cues import EFFECTS, Effect, Sound
from dawnhold.ui.toolkit.sound.speaker import Speaker

__all__ = ["EFFECTS", "Effect", "Sound", "Speaker"]
