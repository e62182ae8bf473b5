"""Replays of a match, which can be watched but not changed."""

from dataclasses import replace

from dawnhold.engine.contract import Action, Events
from dawnhold.engine.errors import DawnholdError, IllegalActionError
from dawnhold.engine.match import Match

WATCH_ONLY = "This is a replay. Play on from here to try a move of your own."


def why_no_replay(match: Match) -> str | None:
    """Return why there is nothing to watch, if the whole history had to be stepped over."""
    if match.turns or match.replayable:
        return None
    return f"It cannot be replayed: it was {match.gaps[0].cause}."


def what_is_stepped_over(match: Match) -> str | None:
    """Return a sentence on what a replay of this match leaves out, if it leaves out anything."""
    if match.replayable:
        return None
    unsure = (gap for gap in match.gaps if not gap.earlier_rules)
    cause = next(unsure, match.gaps[0]).cause
    return why_no_replay(match) or f"The replay steps over part of this game, which was {cause}."


class Recording(Match):
    """A read-only match that can stand at any position that the `original` has been through."""

    def __init__(self, original: Match) -> None:
        if why_not := why_no_replay(original):
            raise DawnholdError(why_not)
        watched = [replace(player, computer=False) for player in original.players]
        super().__init__(original.setup, original.seed, watched)
        self.original = original
        self.notes = dict(original.notes)
        self.script = tuple(original.turns)
        self.opening = original.opening
        self.positions = [original.origin.copy()]
        """The position before each turn of `script`, and then the last one."""
        for turn in self.script:
            self.positions.append((turn.gap.position if turn.gap else self.positions[-1]).copy())
            if not turn.gap:
                self.positions[-1].apply(turn.action)
        self.seek(0)

    def seek(self, length: int) -> None:
        """Go to the position after that many actions, or to the nearer end of the game."""
        self._history().turns = list(self.script[: max(0, length)])
        self._stand_at(self.positions[len(self.turns)])

    def apply(self, action: Action) -> Events:
        raise IllegalActionError(WATCH_ONLY)

    def branch(self) -> Match:
        """Return a new match that goes on from here. Going back to do so counts as a rewind."""
        match = self.original.copy()
        match.rewind(len(self.turns))
        if len(self.turns) < len(self.script):
            for note in ("rewinds", "branches"):
                match.notes[note] = match.notes.get(note, 0) + 1
        return match
