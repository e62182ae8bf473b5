"""The warning that a player has enough points, and will win as the round ends."""

from dawnhold.engine.text import count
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


def warning(table: CitadelTable) -> str | None:
    """Return a sentence that says who is about to win, and what can still be done about it."""
    if (seat := leader(table)) is None:
        return None
    points, names = table.display.points, table.names
    lead, chaser = f"{names[seat]} has {points[seat]} points", names[1 - seat]
    if not is_due(table):
        return f"{lead}, and wins by leading as this round ends."
    if table.display.mover == seat:
        return f"{lead}. {chaser} gets one last turn."
    gap = count(points[seat] - points[1 - seat], "point")
    return f"Last turn! {lead}. {chaser} must make up {gap}, or defeat the Commander."
