"""A way back to a position that was never copied."""

from dawnhold.engine.contract import Action, value
from dawnhold.engine.machine import Machine


@value
class Bookmark:
    """A position, noted as an earlier one that is kept unchanged and the actions played since."""

    kept: Machine
    since: tuple[Action, ...] = ()

    def position(self) -> Machine:
        """Return the kept position, or a copy of it on which the actions are played again."""
        state = self.kept.copy() if self.since else self.kept
        for action in self.since:
            state.apply(action)
        return state
