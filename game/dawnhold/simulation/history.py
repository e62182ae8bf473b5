"""A recorded game in a form that is small enough to send to another process."""

from collections.abc import Iterator
from typing import Any

from dawnhold.bots.search_config import SearchConfig
from dawnhold.engine.recording import Recording


class History:
    """A game's actions, and the position at each round's start from which to replay them."""

    def __init__(self, config: SearchConfig, recording: Recording) -> None:
        self.seed = recording.seed
        self.actions = [turn.action for turn in recording.script]
        self.starts: dict[int, Any] = {}
        """The position after so many actions, wherever a round begins or a gap ends."""
        last_round, script = None, recording.script
        for turn, state in enumerate(recording.positions[:-1]):
            if config.game.round_of(state) != last_round or script[turn - 1].gap:
                self.starts[turn], last_round = state, config.game.round_of(state)

    def position(self, turn: int) -> Any:
        """Return the position after that many actions."""
        start = max(each for each in self.starts if each <= turn)
        state = self.starts[start].copy()
        for action in self.actions[start:turn]:
            state.apply(action)
        return state

    def decisions(self) -> Iterator[tuple[int, Any]]:
        """Yield each action's number, and the position before it. The position is reused."""
        for turn, action in enumerate(self.actions):
            if turn in self.starts:
                state = self.starts[turn].copy()
            yield turn, state
            state.apply(action)
