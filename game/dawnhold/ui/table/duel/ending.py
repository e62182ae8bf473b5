"""The headline and the picture of a finished duel."""

from dawnhold.engine.match import Match
from dawnhold.ui.table.dialogs import lost_to_computer
from dawnhold.ui.toolkit.rich_text import brief

_SIDES = "blue", "red"


def headline(match: Match) -> str:
    """Return the result as one person would hear it, or with two at the table, who won."""
    if (winner := _winner(match)) is None:
        return "A draw"
    if len(match.people()) != 1:
        return f"{brief(match.players[winner].name)} wins"
    return "Defeat" if lost_to_computer(match) else "Victory"


def picture(match: Match) -> str:
    """Return the name of the result's illustration. A victory flies the winner's colours."""
    winner = _winner(match)
    if winner is None:
        scene = "draw"
    else:
        scene = "defeat" if lost_to_computer(match) else f"victory-{_SIDES[winner]}"
    return f"pages/{match.setup.game.name}-{scene}"


def _winner(match: Match) -> int | None:
    outcome = match.outcome()
    return outcome.winners[0] if outcome and outcome.winners else None
