"""Saying in words what a playtest has shown of a board."""

from collections.abc import Iterator

from dawnhold.board.reading import BoardGame
from dawnhold.simulation.playing import Tally, wilson
from dawnhold.simulation.playtest import ENOUGH, Playtest


def remarks(playtest: Playtest) -> Iterator[str]:
    """Yield sentences on how hard or fair the board is, and why. None claims more than is shown."""
    game, new = playtest.setup.game, playtest.new
    assert isinstance(game, BoardGame)
    if new.games < ENOUGH:
        return
    if game.opposed:
        yield from _fairness(new)
    else:
        yield from _compared(new, playtest.default, "the default board")
        yield from _compared(new, playtest.before, "before your last change")
    if total := new.blame.total():
        source, harm = new.blame.most_common(1)[0]
        yield f"{source} deals the most, {harm / total:.0%} of {game.harm}."
    ended, what = (new.endings, "ending") if game.opposed else (new.losses, "loss")
    for reason, number in ended.most_common(1):
        yield f"The commonest {what} is “{reason}”: {number} of {ended.total()}."


def _fairness(tally: Tally) -> Iterator[str]:
    first, second = tally.seat_wins[0], tally.seat_wins[1]
    if side := _majority(first, first + second):
        yield f"The board favours side {1 if side > 0 else 2}."
    else:
        yield "Neither side is clearly favoured so far."
    if mover := _majority(tally.first_player_wins, first + second):
        yield f"Whoever moves {'first' if mover > 0 else 'second'} wins more often."


def _majority(wins: int, games: int) -> int:
    """Return 1 if a rate is clearly above a half, -1 if clearly below, and otherwise 0."""
    low, high = wilson(min(wins, games), games)
    return (low > 0.5) - (high < 0.5)


def _compared(new: Tally, other: Tally | None, name: str) -> Iterator[str]:
    """Compare two win rates by Newcombe's 95% interval for their difference."""
    if not other or other.games < ENOUGH:
        return
    (easy, of_easy), (hard, of_hard) = sorted(
        ((it.seat_wins[0] / it.games, it) for it in (new, other)), key=lambda it: -it[0]
    )
    below = easy - wilson(of_easy.seat_wins[0], of_easy.games)[0]
    above = wilson(of_hard.seat_wins[0], of_hard.games)[1] - hard
    if (easy - hard) ** 2 > below**2 + above**2:
        yield f"It is {'easier' if of_easy is new else 'harder'} than {name}."
    else:
        yield f"It is not clearly harder or easier than {name}."
