"""The rest of a Hero Turn after one action, as the greedy player would go on, with no dice."""

from dataclasses import dataclass, field

from dawnhold.bots.lair import turn
from dawnhold.engine.contract import Action
from dawnhold.engine.machine import run_until_decision
from dawnhold.games.lair import actions as do
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.rules import activities, effects, engagement
from dawnhold.games.lair.rules.odds import Odds
from dawnhold.games.lair.state import Lair, active, enemy_with
from dawnhold.games.lair.view import forecast, side_effects

_LONGEST = 8
_LIKELY = 0.5
_CHANCE = ev.ShadowRevealed, ev.LocationRevealed, ev.TreasureFound, ev.SaveRolled


@dataclass
class Plan:
    end: Lair
    """The position after the last step whose outcome can be foreseen."""
    steps: list[tuple[Lair, Action]] = field(default_factory=list)
    """Each action, with the position in which it is taken."""
    harm: dict[int, Odds] = field(default_factory=dict)
    """What the attacks of the first `sure` steps together cost each enemy."""
    sure: int = 0
    """How many steps are certain. The later ones count on the deaths of `fallen`."""
    fallen: list[int] = field(default_factory=list)
    whole: bool = False
    """Whether the plan reaches the end of the turn, with no roll or reveal to cut it short."""
    wins: bool = False


def plan_from(state: Lair, action: Action) -> Plan:
    """Return the plan that an action of a Hero Turn begins."""
    plan = Plan(state)
    while not isinstance(action, do.EndTurn) and len(plan.steps) < _LONGEST:
        before, after = plan.end, plan.end.copy()
        plan.steps.append((before, action))
        plan.sure += not plan.fallen
        if side_effects.certain_death(before, action):
            return plan
        if harm := forecast.harm_done(before, action):
            _attack(after, action)
            goes_on = _wound(after, harm, plan)
        else:
            goes_on = _act(after, action, plan)
        if not goes_on or side_effects.wakes_her(before, action):
            return plan
        plan.end = after
        action = _next(plan)
    plan.whole = isinstance(action, do.EndTurn)
    return plan


def _next(plan: Plan) -> Action:
    """Return greedy's next action, if each survivor has taken its average wounds."""
    guess = plan.end.copy()
    for enemy in guess.enemies:
        if odds := plan.harm.get(enemy.id):
            enemy.wounds += min(odds.health - 1, round(odds.expected))
    undoing = [do.PickUp(it.item) for _, it in plan.steps if isinstance(it, do.Drop)]
    return turn.choose(guess, [it for it in guess.legal() if it not in undoing])


def _act(state: Lair, action: Action, plan: Plan) -> bool:
    """Play an action as if parting attacks missed. Return whether its outcome was foreseeable."""
    leaving = isinstance(action, do.Move)
    evaded = engagement.parting_attackers(state, active(state)) if leaving else []
    for enemy in evaded:
        enemy.airborne = True  # an enemy in the air makes no parting attack
    events = state.apply(action)
    for enemy in evaded:
        enemy.airborne = False
    if state.result:
        plan.wins = state.result.won and not any(isinstance(it, _CHANCE) for it in events)
    return not state.result and not any(it.ends_undo or isinstance(it, ev.Told) for it in events)


def _attack(state: Lair, action: Action) -> None:
    """Pay for an attack, and do all that its card does except the harm."""
    hero, state.turn.begun = active(state), True
    if not isinstance(action, do.Use):
        activities.pay(state, hero, "combat", [])
        state.turn.focused = False
        return
    use = state.rules.uses[action.card]
    effects.use(state, hero, action.card, action.target, [])
    state.steps = [
        step
        for step in state.steps
        if not isinstance(step, effects.TakeEffect)
        or use.effects[step.effect].do not in ("strike", "harm")
    ]
    run_until_decision(state, [])
    state.turn.focused &= not use.strike


def _wound(state: Lair, harm: dict[int, Odds], plan: Plan) -> bool:
    """Add an attack to the plan's odds, and remove whoever has then probably died.

    A survivor's wounds stay off the board, so that later odds are reckoned from its full HP.
    Returns whether the plan can go on.
    """
    if plan.fallen:
        return not active(state).ghost
    for id_, odds in harm.items():
        plan.harm[id_] = plan.harm[id_].then(odds) if id_ in plan.harm else odds
    plan.fallen = [id_ for id_ in harm if plan.harm[id_].kills >= _LIKELY]
    for enemy in filter(None, (enemy_with(state, id_) for id_ in plan.fallen)):
        if enemy.part == "body":
            return False
        state.enemies.remove(enemy)
    return not active(state).ghost
