"""A match as something to watch: any of its positions at once, and no way to change it."""

from dataclasses import replace

from dawnhold.engine.contract import Action, Events
from dawnhold.engine.errors import DawnholdError, IllegalActionError
from dawnhold.engine.match import Match

NO_REPLAY = "Its history no longer leads to its position, so it cannot be replayed."
WATCH_ONLY = "This is a replay. Play on from here to try a move of your own."


class Recording(Match):
    """It stands at one position of the `original`, and knows nothing beyond that one's last."""

    def __init__(self, original: Match) -> None:
        if not original.replayable:
            raise DawnholdError(NO_REPLAY)
        watched = [replace(player, computer=False) for player in original.players]
        super().__init__(original.setup, original.seed, watched)
        self.original = original
        self.notes = dict(original.notes)
        self.script = tuple(original.turns)
        self.positions = [self._state]
        for turn in self.script:
            self.positions.append(self.positions[-1].copy())
            self.positions[-1].apply(turn.action)

    def seek(self, length: int) -> None:
        """Stand after that many actions, or at the nearer end."""
        self.turns = list(self.script[: max(0, length)])
        self._state = self.positions[len(self.turns)]

    def apply(self, action: Action) -> Events:
        raise IllegalActionError(WATCH_ONLY)

    def branch(self) -> Match:
        """A new game that goes on from here. Going back to do so counts as a rewind."""
        match = Match(self.setup, self.seed, self.original.players)
        match.notes = dict(self.original.notes)
        if len(self.turns) < len(self.script):
            for note in ("rewinds", "branches"):
                match.notes[note] = match.notes.get(note, 0) + 1
        for action in self.actions:
            match.apply(action)
        return match
