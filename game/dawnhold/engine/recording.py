"""A match as something to watch: any of its positions at once, and no way to change it."""

from dataclasses import replace

from dawnhold.engine.contract import Action, Events
from dawnhold.engine.errors import DawnholdError, IllegalActionError
from dawnhold.engine.match import Match

WATCH_ONLY = "This is a replay. Play on from here to try a move of your own."


def why_no_replay(match: Match) -> str | None:
    """Say why there is nothing to watch, if the whole history had to be stepped over."""
    if match.turns or match.replayable:
        return None
    return f"It cannot be replayed: it was {match.gaps[0].cause}."


def what_is_stepped_over(match: Match) -> str | None:
    """Tell a player what a replay of this match leaves out, if anything."""
    if match.replayable:
        return None
    unsure = (gap for gap in match.gaps if not gap.earlier_rules)
    cause = next(unsure, match.gaps[0]).cause
    return why_no_replay(match) or f"The replay steps over part of this game, which was {cause}."


class Recording(Match):
    """It stands at one position of the `original`, and knows nothing beyond that one's last."""

    def __init__(self, original: Match) -> None:
        if why_not := why_no_replay(original):
            raise DawnholdError(why_not)
        watched = [replace(player, computer=False) for player in original.players]
        super().__init__(original.setup, original.seed, watched)
        self.original = original
        self.notes = dict(original.notes)
        self.script = tuple(original.turns)
        self.opening, self._state = original.opening, original.origin.copy()
        self.positions = [self._state]
        """The position before each turn of `script`, and then the last one."""
        for turn in self.script:
            self.positions.append((turn.gap.position if turn.gap else self.positions[-1]).copy())
            if not turn.gap:
                self.positions[-1].apply(turn.action)

    def seek(self, length: int) -> None:
        """Stand after that many actions, or at the nearer end."""
        self.turns = list(self.script[: max(0, length)])
        self._state = self.positions[len(self.turns)]

    def apply(self, action: Action) -> Events:
        raise IllegalActionError(WATCH_ONLY)

    def branch(self) -> Match:
        """A new game that goes on from here. Going back to do so counts as a rewind."""
        match = self.original.copy()
        match.rewind(len(self.turns))
        if len(self.turns) < len(self.script):
            for note in ("rewinds", "branches"):
                match.notes[note] = match.notes.get(note, 0) + 1
        return match
