"""Choosing which of the sounds that are asked for are heard."""

from typing import Literal, get_args

from dawnhold.ui.toolkit.sound.speaker import Speaker

Effect = Literal[
    "step", "page", "card", "turn", "magic", "gain", "essence", "dice",
    # An attack as it is loosed. Every impact is weightier, so it is heard however soon it follows.
    "swing", "thrust", "lunge", "arrow", "shot", "smash", "acid", "frost", "shadow", "holy", "fire",
    "rocket", "lightning", "storm", "breath",
    "shove", "armour", "block", "strike", "hit", "kill", "burst",
    "crumble", "summon", "omen", "roar", "boss_death", "defeat", "victory", "ruin", "sunrise",
]  # fmt: skip
EFFECTS: tuple[Effect, ...] = get_args(Effect)
"""From the slightest to the weightiest."""

_CROWDED = 0.12
"""For this many seconds after a sound begins, only a weightier one may."""
_LOUDNESS_LAW = 0.6
"""Loudness grows as this power of amplitude, so that half the volume sounds half as loud."""


def _gain(volume: float) -> float:
    return float(volume ** (1 / _LOUDNESS_LAW))


class Sound:
    """Plays the music, and the weightiest effect of each frame: a skip asks for dozens."""

    def __init__(self) -> None:
        self.speaker: Speaker | None = None
        """The app's loop connects one, so a window that a tool or a test drives is silent."""
        self._asked: set[Effect] = set()
        self._last: Effect = EFFECTS[0]
        self._since = _CROWDED
        self._music: tuple[str, float] | None = None
        """The tune that the speaker was last asked for, and its volume."""

    def play(self, effect: Effect | None) -> None:
        if effect:
            self._asked.add(effect)

    def keep_playing(self, tune: str, volume: float) -> None:
        """Have this tune repeat, in place of any other. The speaker is told only of a change."""
        wanted = (tune, volume) if volume else None
        if self.speaker and wanted != self._music:
            self._music = wanted
            self.speaker.start()
            self.speaker.loop(tune, _gain(volume))

    def update(self, seconds: float, volume: float) -> None:
        """Play the effect chosen for this frame."""
        self._since += seconds
        effect = self._choose()
        if self.speaker and volume:
            self.speaker.start()
            if effect:
                self.speaker.play(effect, _gain(volume))

    def close(self) -> None:
        if self.speaker:
            self.speaker.close()

    def _choose(self) -> Effect | None:
        effect = max(self._asked, key=EFFECTS.index, default=None)
        self._asked.clear()
        if not effect:
            return None
        if self._since < _CROWDED and EFFECTS.index(effect) <= EFFECTS.index(self._last):
            return None
        self._last, self._since = effect, 0
        return effect
