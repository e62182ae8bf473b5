"""Effects and music. `tools/build_sounds.py` makes the files, in assets/sounds/."""

from dawnhold.ui.toolkit.sound.cues import EFFECTS, Effect, Sound
from dawnhold.ui.toolkit.sound.speaker import Speaker, has_tune

__all__ = ["EFFECTS", "Effect", "Sound", "Speaker", "has_tune"]
