"""The warning that points will decide the game as this round ends."""

from dawnhold.engine.text import count
from dawnhold.games.citadel.view.view import View
from dawnhold.ui.games.citadel.table import CitadelTable


def leader(table: CitadelTable) -> int | None:
    """Return the seat that would win on points if the round ended now, if either would."""
    view, points = table.panel_view, table.display.points
    enough = max(points) >= view.rules.numbers.points_to_win and points[0] != points[1]
    if not enough or view.outcome or view.points_at_once:
        return None
    return points.index(max(points))


def is_due(table: CitadelTable) -> bool:
    """Return whether the first player leads with enough points, so the other has one turn."""
    return leader(table) == table.view.first


def reckoning(table: CitadelTable, view: View) -> str | None:
    """Return a clause such as "Bo wins as this round ends, with 105 points to 90", if it holds."""
    if not view.reckoning:
        return None
    winners, (low, high) = view.reckoning.outcome.winners, sorted(view.reckoning.points)
    verdict = f"{table.names[winners[0]]} wins" if winners else "it is a draw"
    margin = f"{high} points to {low}" if high > low else f"{high} points each"
    margin += " and more HP left" * (high == low and bool(winners))
    return f"{verdict} as this round ends, with {margin}"


def warning(table: CitadelTable) -> str | None:
    """Return a sentence that says who is about to win, and what can still be done about it."""
    view, seat = table.panel_view, leader(table)
    if view.reckoning and seat not in view.reckoning.outcome.winners:
        return f"Last round! As things stand, {reckoning(table, view)}."
    if seat is None:
        return None
    points, names = table.display.points, table.names
    lead, chaser = f"{names[seat]} has {points[seat]} points", names[1 - seat]
    if not is_due(table):
        return f"{lead}, and wins by leading as this round ends."
    if table.display.mover == seat:
        return f"{lead}. {chaser} gets one last turn."
    gap = count(points[seat] - points[1 - seat], "point")
    return f"Last turn! {lead}. {chaser} must make up {gap}, or defeat the Commander."
