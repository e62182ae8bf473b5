"""The greedy player's choice of one action in a Hero Turn."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from dawnhold.board.grid import FAR
from dawnhold.bots.lair import aid, blows, stealth
from dawnhold.bots.lair.aims import Aim, aim_of
from dawnhold.bots.lair.evaluation import Evaluation
from dawnhold.engine.contract import Action
from dawnhold.games.lair import actions as do
from dawnhold.games.lair.actions import Dash, EndTurn, Focus, Move, Use
from dawnhold.games.lair.rules import auto_equip, combat, hero_actions, powers, stats
from dawnhold.games.lair.state import Lair, active, living

_PRESSING, _WORTHWHILE = 1.5, 0.7


def choose(state: Lair, actions: Sequence[Action]) -> Action:
    return toward(aim_of(state), state, stealth.quiet_actions(state, actions))


def toward(aim: Aim, state: Lair, actions: Sequence[Action]) -> Action:
    """Return the best of these actions for a party with this aim."""
    hero = active(state)
    evaluation = Evaluation(state, hero, aim)
    if other_action := next(_urgent_actions(evaluation, actions), None):
        return other_action
    aids = [it for it in actions if isinstance(it, Use) and not isinstance(it.target, int)]
    toll = float("bleeding" in hero.conditions)
    if toll and stats.health(state, hero) == 1 and EndTurn() in actions:
        cure = _best(aids, lambda use: _free_cure(evaluation, use), 0)
        return cure or EndTurn()
    mend = {use: aid.mending_worth(evaluation, use) - toll for use in aids}
    if use := _best(aids, mend.__getitem__, _PRESSING):
        return use
    best = evaluation.best(may_dash=Dash() in actions and not toll)
    if use := _best(
        aids, lambda it: aid.edge_worth(evaluation, best, it) - toll, _WORTHWHILE - 0.3
    ):
        return use
    attack = _attack(evaluation, actions, toll)
    fire_first = not state.turn.moved and evaluation.here.attacks >= best.attacks - 0.3
    winning = best.worth - evaluation.here.worth > blows.VICTORY / 2
    if attack and (best.at == hero.at or (fire_first and not winning)):
        return attack
    other_action = next(_spare_actions(evaluation, actions), None)
    if other_action and not evaluation.foes and not winning:
        return other_action
    if (move := Dash() if best.dash else Move(best.at)) in actions:
        return move
    ending = EndTurn() if EndTurn() in actions else actions[-1]
    return _best(aids, mend.__getitem__, 0.2) or attack or other_action or ending


def _free_cure(evaluation: Evaluation, use: Use) -> float:
    return aid.mending_worth(evaluation, use) * (
        evaluation.state.rules.uses[use.card].cost == "free"
    )


def _best(uses: Iterable[Use], worth: Callable[[Use], float], above: float) -> Use | None:
    worths = {use: worth(use) for use in uses}
    use = max(worths, key=worths.__getitem__, default=None)
    return use if use and worths[use] > above else None


def _attack(evaluation: Evaluation, actions: Sequence[Action], toll: float) -> Action | None:
    """Return the best attack on offer, or Focus before it. One that costs no Combat goes first."""
    state, hero = evaluation.state, evaluation.hero
    choices: list[tuple[bool, float, Action]] = []
    for action in actions:
        card, enemy = powers.aimed_at_enemy(state, action)
        if enemy is None:
            continue
        worth = blows.attack_worth(state, hero, card, enemy) - toll
        spare = card is not None and state.rules.uses[card].cost != "combat"
        if worth > (_WORTHWHILE if spare else 0.01):
            choices.append((spare, worth, action))
    if not choices:
        return None
    spare, _, action = max(choices, key=lambda choice: choice[:2])
    return Focus() if not spare and not toll and Focus() in actions else action


_SAFE_HEALTH = 5
"""The least HP with which a trap is worth the risk."""


def _urgent_actions(evaluation: Evaluation, actions: Sequence[Action]) -> Iterator[Action]:
    """Yield the Actions and free actions that come before any move or attack."""
    for action in actions:
        match action:
            case do.StandUp() | do.Deed():
                yield action
            case do.PickUp(item=item) if item in evaluation.state.rules.uses or _gain(
                evaluation, item
            ):
                yield action
            case do.Equip() if not evaluation.foes and _gain(evaluation, action.item):
                yield action
            case do.OpenDoor() if _leads_on(evaluation, action):
                yield action


def _gain(evaluation: Evaluation, item: str) -> bool:
    state = evaluation.state
    return item in state.rules.items and auto_equip.gain(state, evaluation.hero, item) > 0.01


def _leads_on(evaluation: Evaluation, door: do.OpenDoor) -> bool:
    state, hero, steps = evaluation.state, evaluation.hero, evaluation.aim.steps
    if evaluation.foes and not evaluation.hurried and not evaluation.aim.last:
        return False
    locked = hero_actions.cost(state, hero, door) != "free"
    return steps.get(door.toward, FAR) < steps.get(hero.at, FAR) - 2 * locked


def _spare_actions(evaluation: Evaluation, actions: Sequence[Action]) -> Iterator[Action]:
    """Yield the things worth doing with an Action that nothing else needs."""
    state, hero = evaluation.state, evaluation.hero
    if "bleeding" in hero.conditions:
        return
    beside = [stats.health(state, other) for other in living(state) if other.at == hero.at]
    for action in actions:
        match action:
            case do.Search() | do.OpenShrine():
                yield action
            case do.ForceChest() if min(beside) >= _SAFE_HEALTH:
                yield action
            case do.Provoke() if _toughest(evaluation):
                yield action


def _toughest(evaluation: Evaluation) -> bool:
    state = evaluation.state
    best = max(
        living(state), key=lambda it: stats.health(state, it) + 3 * combat.guard(state, it).armor
    )
    return best is evaluation.hero
