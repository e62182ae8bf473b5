"""The steps and cues from which each game writes its tutorial."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pygame import FRect

from dawnhold.api import set_up
from dawnhold.board.grid import Cell
from dawnhold.board.reading import BoardGame
from dawnhold.engine.contract import Action
from dawnhold.engine.game import Game, Player
from dawnhold.engine.match import Match
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.prompts import prompt

Mark = str | Cell | Callable[[Any, Frame], FRect]
"""A widget by its id, a cell, or whatever a function finds on a table's board."""
ARROW_KEYS = "arrows"
ARROWS_AND_ENTER = ARROW_KEYS, "return"


@dataclass(frozen=True)
class Cue:
    """What to choose next, and the keys that do it."""

    words: str
    mark: Mark
    keys: tuple[str, ...]
    """Each but the last may have to be pressed several times, to get to the mark."""


def put_away(name: str, widget: str) -> Cue:
    """Return the cue for a learner who has picked up the wrong thing."""
    return Cue(f"Choose {name} again to put it away", widget, ("escape",))


@dataclass(frozen=True)
class Step:
    """A step that only gives an idea to read."""

    topic: str
    text: str | Callable[[Any], str]
    """Made from the view as the step begins. *Stars* stress a word."""
    shows: Sequence[Mark] = field(default=(), kw_only=True)


@dataclass(frozen=True)
class Do(Step):
    """A step in which the learner plays some actions."""

    script: Sequence[Action]
    """In order, by whoever is to decide: the player, or the computer in reply."""


class TakeBack(Step):
    """A step in which the learner undoes the last action."""


class FollowHint(Step):
    """A step that asks for a real hint. Any action may then be played, so no `Do` may follow."""


@dataclass(frozen=True, kw_only=True)
class Tutorial:
    """A game's tutorial. It is an ordinary match with known dice, so it saves and replays."""

    teaches: str
    """Ends the sentence "In a few minutes you will …"."""
    options: Mapping[str, object] = field(default_factory=dict)
    board: str | None = None
    seed: int
    opening: Sequence[Action] = ()
    steps: Sequence[Step]
    cue: Callable[[Any, Action], Cue]
    """How to get on with an action, from whatever the table has selected."""
    gist: Callable[[Action], Hashable] = lambda action: action
    """Equal for actions that a learner could not tell apart. The script's own is then played."""

    def deal(self, game: Game) -> Match:
        """Return the match, with the shipped cards and board, and the computer as any opponent."""
        board = (
            game.shipped_maps()[self.board] if isinstance(game, BoardGame) and self.board else None
        )
        setup = set_up(game, self.options, board)
        rivals = [Player(f"Computer {n + 1}", True) for n in range(1, setup.options.seats)]
        match = Match(setup, self.seed, [Player("Player 1"), *rivals])
        match.notes["tutorial"] = 1
        for action in self.opening:
            match.apply(action)
        return match


def closing_steps(advice: str) -> tuple[Step, ...]:
    """Return the steps that end every tutorial: where to find help, and how to win from here."""
    return (
        FollowHint(
            "Hints",
            "When in doubt, ask. A *hint* shows a strong move, and the reason for it.",
            shows=["hint"],
        ),
        Step(
            "The rules",
            lambda _: (
                "Point at anything to have it explained. "
                f"*{prompt('f1')}* opens the rules and every card."
            ),
            shows=["Rules"],
        ),
        Step("Over to you", advice),
    )
