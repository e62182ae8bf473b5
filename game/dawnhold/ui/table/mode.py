"""What a table is being used for: a game, a lesson or a replay."""

from dawnhold.bots import Advice
from dawnhold.engine.contract import Action


class Mode:
    """Ordinary play, in which nothing stands between the player and the game.

    A lesson's `TutorialMode` and a replay's `ReplayMode` step in where they override this.
    """

    saves = True
    asks_first = True
    """Whether a doubtful order is confirmed before it is played."""

    @property
    def strip_height(self) -> float:
        """The height of the mode's own words or controls, over or under the table."""
        return 0

    @property
    def step(self) -> object:
        """A value that changes when there is something new to be read."""
        return None

    def allow(self, action: Action) -> Action | None:
        """Return the action to play for this one, or say why not and return None."""
        return action

    def advice(self) -> Advice | None:
        """Return what a hint or the computer is to choose, if it is not left to a bot."""
        return None

    def why_not_undo(self) -> str | None:
        return None

    def why_not_hint(self) -> str | None:
        return None

    def on_undo(self) -> None:
        """Note that an action is about to be taken back."""

    def on_hint(self) -> None:
        """Note that a hint has been given."""

    def on_decision(self) -> None:
        """Note that all has been shown, and the game waits."""

    def on_key(self, key: str) -> bool:
        """Handle a key before the table does, wherever the focus is. Return whether it was used."""
        return False

    def only_hurries(self, key: str | None) -> bool:
        """Return whether a key, or with None a click, is used up by cutting an animation short."""
        return True

    def update(self, seconds: float) -> None:
        """Let time pass."""
