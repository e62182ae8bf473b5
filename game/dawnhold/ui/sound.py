"""Sound effects."""

from typing import Literal

Effect = Literal["dice", "hit", "kill", "card", "victory", "defeat"]


class Sound:
    def play(self, effect: Effect | None) -> None:
        pass
