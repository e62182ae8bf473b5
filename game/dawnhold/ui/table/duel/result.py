"""The parts of the result screen that are the same in both duels."""

from collections.abc import Callable, Iterator, Sequence

from dawnhold.engine.match import Match
from dawnhold.engine.text import clipped
from dawnhold.ui.table.dialogs import Result
from dawnhold.ui.toolkit.rich_text import Rich, brief
from dawnhold.ui.toolkit.sound import Effect
from dawnhold.ui.toolkit.widgets import Widget

_SIDES = "blue", "red"


def duel_terms(match: Match) -> Iterator[str]:
    """Yield the computer's deck, unless a rival brought it, and the seat if it was the second."""
    decks = [clipped(deck.name, 40) for deck in match.setup.options.deck]
    match match.people():
        case [seat] if not match.setup.rival:
            yield f"against {decks[1 - seat]}" + ", from the second seat" * seat
        case []:
            yield " against ".join(decks)


def duel_result(
    match: Match, story: Rich, figures: Sequence[tuple[object, str]], details: Callable[[], Widget]
) -> Result:
    """Return a finished duel's result. It is a defeat only if the computer has beaten a person."""
    outcome, people = match.outcome(), match.people()
    assert outcome
    if not outcome.winners:
        headline, scene = "A draw", "draw"
    elif (winner := outcome.winners[0]) in people or not people:
        headline = "Victory" if len(people) == 1 else f"{brief(match.players[winner].name)} wins"
        scene = f"victory-{_SIDES[winner]}"
    else:
        headline, scene = "Defeat", "defeat"
    lost, picture = scene == "defeat", f"pages/{match.setup.game.name}-{scene}"
    sound: Effect | None = "ruin" if lost else None
    return Result(headline, not lost, story, figures, details, picture=picture, sound=sound)
