"""Tells the search how to play Citadel. A position is judged as each turn begins."""

from collections.abc import Hashable, Sequence

from dawnhold.bots.citadel import greedy
from dawnhold.bots.citadel.evaluation import Evaluation
from dawnhold.bots.citadel.hints import explain
from dawnhold.bots.search_config import Features, SearchConfig, by_kind
from dawnhold.engine.contract import Action
from dawnhold.games.citadel import CITADEL
from dawnhold.games.citadel.actions import Attack, Move, Use
from dawnhold.games.citadel.state import Citadel, champion_of, is_capturing, square_of


def features(state: Citadel) -> Features:
    if not state.turn:
        return {}
    found = {"stage: to move": 1.0, "stage: went first": float(state.seat == state.first)}
    own = state.seat
    for seat, whose in ((own, "own"), (1 - own, "their")):
        seen = state.copy()
        seen.seat = seat
        found |= {f"{name} ({whose})": value for name, value in _side(seen).items()}
    return found


def _side(state: Citadel) -> Features:
    evaluation, side = Evaluation(state), state.sides[state.seat]
    target = state.rules.numbers.points_to_win
    commander = champion_of(state, state.seat, "Commander")
    steps = evaluation.floor.steps(evaluation.floor.command_room(1 - state.seat).squares[0])
    perils = {it.role: evaluation.danger(it)(square_of(it)) / it.hp for it in evaluation.allies}
    raiders = [it for it in evaluation.allies if is_capturing(state, it)]
    blows = (
        max(evaluation.mean_damage(it, foe) for foe in evaluation.enemies)
        for it in evaluation.allies
    )
    found = {
        "points: so far": min(side.points, 1.3 * target) / target,
        "points: squared": min(side.points / target, 1.3) ** 2,
        "points: enough": float(side.points >= target),
        "points: waiting wins": float(evaluation.ahead),
        "points: waiting wins soon": evaluation.ahead * min(1, side.points / target),
        "commander: frailty": 10 / (commander.hp + 5),
        "commander: peril": min(2.0, perils["Commander"]),
        "commander: mortal peril": max(0.0, min(2.0, perils["Commander"]) - 0.7),
        "citadel: nearest raider": 1 / (2 + min(steps[square_of(it)] for it in evaluation.allies)),
        "citadel: barred": float(
            {it.at for it in evaluation.allies}.issuperset(evaluation.doorway)
        ),
        "forces: cards": len(side.hand) / 6,
        "forces: blows": sum(blows) / 30,
    }
    for held in (0, 1):
        lasting = [max(0.1, 1 - perils[it.role] / 2) for it in raiders if min(it.held, 1) == held]
        found[f"citadel: raiders who have held {held}"] = min(1.5, sum(lasting))
    for champion in evaluation.allies:
        found[f"forces: {champion.role}"] = 1
        found[f"forces: {champion.role}'s HP"] = (champion.hp / 20) ** 0.5
        if champion.role != "Commander":
            found[f"safety: {champion.role}"] = min(1.5, perils[champion.role])
    return found


def alternatives(state: Citadel, actions: Sequence[Action], choice: Action) -> list[list[Action]]:
    """Return the other actions of the champion whom greedy would use, grouped by kind."""
    if not state.turn:
        return []
    evaluation, role = Evaluation(state), getattr(choice, "champion", None)

    def kind(action: Action) -> Hashable:
        if not isinstance(action, Move | Attack | Use) or role not in (None, action.champion):
            return None
        if isinstance(action, Attack):
            return action
        if isinstance(action, Use):
            return action.champion, action.card
        champion = champion_of(state, state.seat, action.champion)
        room, reach = evaluation.floor.room_at[action.to], evaluation.stats(champion).range
        near = (
            foe.role
            for foe in evaluation.enemies
            if evaluation.floor.steps(square_of(foe))[action.to] <= reach
        )
        place = ("command", room.seat) if room.kind == "command" else next(near, "elsewhere")
        return None if action.way or role is None else place

    return by_kind(actions, kind)


def dice_of(state: Citadel, action: Action) -> Hashable:
    return state.seat, type(action).__name__, getattr(action, "champion", "")


SEARCH_CONFIG: SearchConfig[Citadel] = SearchConfig(
    game=CITADEL,
    greedy=greedy,
    explain=explain,
    features=features,
    alternatives=alternatives,
    dice_of=dice_of,
    budget=500,
)
