"""What a game tells the records about itself."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from dawnhold.engine.match import Match

OPPONENTS = {"normal": "Normal opponent", "hard": "Hard opponent"}


@dataclass(frozen=True, kw_only=True)
class Scoring:
    difficulties: Mapping[str, str]
    """Their names by their codes, easiest first. Records store the codes, which never change."""
    difficulty: Callable[[Match], str]
    """The code of a match's difficulty, or the name of one that the player made up."""
    score: Callable[[Match], int]
    """Of a game that has ended. In a duel it is the winner's."""
    worded: Callable[[int], str]
    """A score with its unit."""
    losses_score: bool = False
    lower_is_better: bool = False

    def worth(self, score: int) -> int:
        return -score if self.lower_is_better else score


def opponent(match: Match) -> str:
    """A duel's difficulty."""
    return "hard" if any(it.computer and it.hard for it in match.players) else "normal"
