"""What a table is being used for: a game, a lesson or a replay."""

from dawnhold.bots import Advice
from dawnhold.engine.contract import Action


class Mode:
    """Ordinary play, in which nothing stands between the player and the game.

    A lesson's `TutorialMode` and a replay's `ReplayMode` step in where they override this.
    """

    saves = True

    @property
    def strip_height(self) -> float:
        """Of its own words or controls, over or under the table."""
        return 0

    @property
    def step(self) -> object:
        """Changes when there is something new to be read."""
        return None

    def allow(self, action: Action) -> Action | None:
        """The action to play for this one. With None, it has said why not."""
        return action

    def advice(self) -> Advice | None:
        """What a hint or the computer is to choose, in place of a bot's choice."""
        return None

    def why_not_undo(self) -> str | None:
        return None

    def why_not_hint(self) -> str | None:
        return None

    def on_undo(self) -> None:
        """An action is about to be taken back."""

    def on_hint(self) -> None:
        """A hint has been given."""

    def on_decision(self) -> None:
        """All has been shown, and the game waits."""

    def on_key(self, key: str) -> bool:
        """Offered each key before the table, wherever the focus is. Returns whether it took it."""
        return False

    def only_hurries(self, key: str | None) -> bool:
        """Whether this key, or with None this click, is used up by cutting an animation short."""
        return True

    def update(self, seconds: float) -> None:
        """Time has passed."""
