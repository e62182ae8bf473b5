"""Configures the search for Citadel. It judges a position as each turn begins."""

from collections.abc import Hashable, Sequence
from functools import partial

from dawnhold.bots.citadel import easy, greedy
from dawnhold.bots.citadel.evaluation import Evaluation
from dawnhold.bots.citadel.hints import explain
from dawnhold.bots.citadel.style import EXPERT, RIVALS
from dawnhold.bots.search_config import Features, SearchConfig, both_sides, by_kind, leads, logistic
from dawnhold.bots.styles import Forgetful
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng
from dawnhold.games.citadel import CITADEL
from dawnhold.games.citadel.actions import Attack, Move, Use
from dawnhold.games.citadel.state import Citadel, champion_of, is_capturing, square_of


def own_play(state: Citadel, actions: Sequence[Action], rng: Rng) -> Action:
    return greedy(state, actions, rng, EXPERT)


def features(state: Citadel) -> Features:
    """Return the mover's lead in each kind of strength, and each side's threats apart."""
    if not state.turn:
        return {}
    turned = state.copy()
    turned.seat = 1 - state.seat
    own, their = Evaluation(state), Evaluation(turned)
    return {
        "stage: to move": 1.0,
        "stage: went first": float(state.seat == state.first),
        **leads(_strength(own), _strength(their)),
        **both_sides(_threats(own), _threats(their)),
    }


def _strength(evaluation: Evaluation) -> Features:
    state, allies = evaluation.state, evaluation.allies
    side, roles = state.sides[state.seat], state.rules.roles
    target = state.rules.numbers.points_to_win
    commander = champion_of(state, state.seat, "Commander")
    others = [it for it in allies if it is not commander]
    points = min(1.3, side.points / target)
    turns_left = 5 * max(0, 1 - max(each.points for each in state.sides) / target)
    lasting_income = sum(roles[it.role].income * it.hp**0.5 for it in others)
    return {
        "points: near the end": 2 * points / (1 + turns_left),
        "points: enough": float(side.points >= target),
        "points: waiting wins soon": evaluation.ahead * points,
        "points: to come": lasting_income * turns_left / 150,
        "commander: HP": (commander.hp / 20) ** 0.5,
        "forces: HP by points": sum(roles[it.role].points * it.hp for it in others) / 1000,
        "forces: in the fight": sum(evaluation.distance(square_of(it)) <= 6 for it in allies) / 3,
    }


def _threats(evaluation: Evaluation) -> Features:
    """Return the features whose worth depends on who moves next."""
    state, allies = evaluation.state, evaluation.allies
    perils = {it.role: evaluation.danger(it)(square_of(it)) / it.hp for it in allies}
    roles = state.rules.roles
    losses = [(logistic(4 * (peril - 1)), roles[role].points) for role, peril in perils.items()]
    # A loss decides the game if it leaves the enemy within a turn's income of the target.
    needed = 0.9 * state.rules.numbers.points_to_win - state.sides[1 - state.seat].points
    found = {
        "safety: worst loss": max(chance * points / 30 for chance, points in losses),
        "safety: deciding loss": max((it for it, points in losses if points >= needed), default=0),
        "citadel: barred": float({it.at for it in allies}.issuperset(evaluation.doorway)),
    }
    raiders = [it for it in allies if is_capturing(state, it)]
    for held in (0, 1):
        lasting = [max(0.1, 1 - perils[it.role] / 2) for it in raiders if min(it.held, 1) == held]
        found[f"citadel: raiders who have held {held}"] = min(1.5, sum(lasting))
    return found


def alternatives(state: Citadel, actions: Sequence[Action], choice: Action) -> list[list[Action]]:
    """Return the other actions of the champion who would act, grouped by kind."""
    if not state.turn or choice.card_used() in state.rules.weapons:
        return []
    if isinstance(choice, Use):  # After a move or an attack, the line would use the card anyway.
        actions = [each for each in actions if isinstance(each, Use)]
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
        banner = next((it for it in state.board.banners if action.to in it.squares), None)
        return None if action.way or role is None else (place, banner)

    return by_kind(actions, kind)


def dice_of(state: Citadel, action: Action) -> Hashable:
    return state.seat, type(action).__name__, getattr(action, "champion", "")


SEARCH_CONFIG: SearchConfig[Citadel] = SearchConfig(
    game=CITADEL,
    greedy=greedy,
    own_play=own_play,
    styles={
        "easy": Forgetful(easy, overlooks=0.8),
        **{name: partial(greedy, style=style) for name, style in RIVALS.items()},
    },
    explain=explain,
    features=features,
    alternatives=alternatives,
    dice_of=dice_of,
    budget=500,
)
