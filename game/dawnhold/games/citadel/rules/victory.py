"""The three ways to win, and the round limit."""

from dawnhold.engine.contract import Events, Outcome
from dawnhold.games.citadel.events import HoldChanged
from dawnhold.games.citadel.state import (
    Champion,
    Citadel,
    champion_of,
    is_capturing,
    round_limit,
    round_of,
    standing,
)

COMMANDER, CAPTURE, POINTS, ROUND_LIMIT = "commander", "capture", "points", "round-limit"
_REASONS = {
    COMMANDER: "Commander defeated",
    CAPTURE: "Citadel captured",
    POINTS: "Won on points",
    ROUND_LIMIT: "Round limit",
}


def judge(state: Citadel) -> bool:
    """End the game if it is won on the spot. If both win together, the mover comes first."""
    seats = (state.seat, 1 - state.seat)
    for seat in seats:
        if not champion_of(state, 1 - seat, "Commander").hp:
            _end(state, (seat,), COMMANDER)
            return True
    if state.points_at_once:
        leader = max(seats, key=lambda seat: state.sides[seat].points)
        if state.sides[leader].points >= state.rules.numbers.points_to_win:
            _end(state, (leader,), POINTS)
    return state.result is not None


def fall_ends_game(state: Citadel, champion: Champion) -> bool:
    """Return whether a champion's fall would lose its side the game on the spot."""
    points = state.sides[1 - champion.seat].points + state.rules.roles[champion.role].points
    enough = state.points_at_once and points >= state.rules.numbers.points_to_win
    return champion.role == "Commander" or enough


def count_captures(state: Citadel, out: Events) -> None:
    for champion in standing(state, state.seat):
        if is_capturing(state, champion):
            champion.held += 1
            out.append(HoldChanged(champion.who, champion.held))
            if champion.held >= state.rules.numbers.turns_to_capture:
                _end(state, (state.seat,), CAPTURE)


def judge_round(state: Citadel) -> None:
    """End the game on points or at the round limit, once both players have had their turn."""
    points = [side.points for side in state.sides]
    if points[0] != points[1] and max(points) >= state.rules.numbers.points_to_win:
        _end(state, (points.index(max(points)),), POINTS)
    elif (limit := round_limit(state)) and round_of(state) >= limit:
        tallies = [(side.points, sum(each.hp for each in side.champions)) for side in state.sides]
        winners = () if tallies[0] == tallies[1] else (tallies.index(max(tallies)),)
        _end(state, winners, ROUND_LIMIT)


def _end(state: Citadel, winners: tuple[int, ...], code: str) -> None:
    state.result = Outcome(winners, code, state.first, reason=_REASONS[code])
