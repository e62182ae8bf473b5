"""How each game is scored in the records."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from dawnhold.engine.match import Match

OPPONENTS = {"normal": "Normal opponent", "hard": "Hard opponent"}


@dataclass(frozen=True, kw_only=True)
class Scoring:
    """A game's difficulties, and how its score is worked out and worded."""

    difficulties: Mapping[str, str]
    """The names by their codes, easiest first. Records store the codes, which never change."""
    difficulty: Callable[[Match], str]
    """The code of a match's difficulty, or the name of one that the player made up."""
    score: Callable[[Match], int]
    """The score of a game that has ended. In a duel it is the winner's."""
    worded: Callable[[int], str]
    """Words a score with its unit."""
    losses_score: bool = False
    lower_is_better: bool = False

    def worth(self, score: int) -> int:
        return -score if self.lower_is_better else score


def opponent(match: Match) -> str:
    """Return the code of a duel's difficulty."""
    return "hard" if any(it.computer and it.hard for it in match.players) else "normal"
