"""Builds a hint: the plan that follows from an action, and the words for it."""

from collections.abc import Iterator, Sequence

from dawnhold.board.grid import FAR
from dawnhold.bots import Advice
from dawnhold.bots.zones import greedy
from dawnhold.bots.zones.card_values import STARTERS
from dawnhold.bots.zones.gains import gains, risk
from dawnhold.bots.zones.style import EXPERT
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng
from dawnhold.engine.text import capitalised, count, in_order, listed
from dawnhold.games.zones import actions
from dawnhold.games.zones.actions import Attack, EndTurn, Move, Play, UnitAction, Use
from dawnhold.games.zones.cards.models import EQUIPMENT
from dawnhold.games.zones.events import Attached, Played
from dawnhold.games.zones.pieces import unit_name
from dawnhold.games.zones.rules.equipment import AttachCard
from dawnhold.games.zones.rules.fortifications import stack_zone
from dawnhold.games.zones.rules.playing import ExtraPlay
from dawnhold.games.zones.rules.turns import Main
from dawnhold.games.zones.state import Zones, find, unit_at, units_of
from dawnhold.games.zones.view.danger import dangers
from dawnhold.games.zones.view.forecast import branches
from dawnhold.games.zones.view.odds import endings_of, options

_LONGEST_PLAN = 4
_ROOM = 160
"""A reason should stay within this many characters, so that the panel stays small."""

Plan = list[tuple[Zones, Action]]
"""A plan pairs each action with the position in which it is likeliest to be played."""


def explain(state: Zones, action: Action, among: Sequence[Action]) -> Advice:
    """Return any legal action as a hint, with what its unit does next and what that achieves."""
    prompt = state.prompt()
    assert prompt
    seat = prompt.seat
    match action:
        case actions.PlaceAngel():
            return Advice(action, _start(state, seat, action))
        case actions.KeepHand() | actions.Redraw():
            return Advice(action, _opening_hand(state, seat, action))
        case actions.Discard() | actions.Remove():
            return Advice(action, _card_given_up(state, seat, action))
        case EndTurn():
            undone = "".join(_left_undone(state, seat))
            return Advice(action, f"End the turn{undone}. {_worst_danger(state, seat)}.")
    plan = _plan(state, seat, action)
    steps = [step for _, step in plan]
    description = _describe_plan(plan, seat)
    reason = f"{description}: {gains(state, seat, steps, _ROOM - len(description))}."
    return Advice(action, capitalised(reason), tuple(steps[1:]))


def _plan(start: Zones, seat: int, action: Action) -> Plan:
    """Finish, in the expert's style, the turn of the unit that acts or the friend that it helps."""
    plan, unit = [(start, action)], _unit_to_follow(start, seat, action)
    while True:
        state = max(endings_of(*plan[-1]), key=lambda ending: ending.chance).state
        offered = options(state)
        prompt = state.prompt() if offered else None
        if not prompt or prompt.seat != seat:
            return plan
        if not isinstance(state.steps[-1], Main):
            offered = [each for each in offered if _is_known(start, state, seat, each)]
        elif len(plan) < _LONGEST_PLAN:
            offered = [each for each in offered if _can_follow(state, unit, each)]
        else:
            return plan
        if not offered or isinstance(action := greedy(state, offered, Rng(0), EXPERT), EndTurn):
            return plan
        plan.append((state, action))


def _unit_to_follow(state: Zones, seat: int, action: Action) -> str | None:
    if isinstance(action, Play | Use):
        friend = unit_at(state, action.target)
        if friend and friend.seat == seat:
            return friend.id
    step = state.steps[-1]
    if isinstance(step, AttachCard):
        return step.bearer
    return action.unit if isinstance(action, UnitAction) else None


def _can_follow(state: Zones, unit: str | None, action: Action) -> bool:
    """Return whether an action continues a unit's plan. Bringing out a card starts a new one."""
    if isinstance(action, Play | Use) and state.rules.faces[action.card].brings:
        return False
    return not isinstance(action, UnitAction) or action.unit == unit


def _is_known(start: Zones, state: Zones, seat: int, action: Action) -> bool:
    """Return False for a card that only this guess at the Deck has put among the discards."""
    step = state.steps[-1]
    dug_up = isinstance(step, ExtraPlay) and step.pile == "discards"
    return not dug_up or action.card_used() in start.sides[seat].deck.discards


def _describe_plan(plan: Plan, seat: int) -> str:
    """Return a plan in words, such as "Ravager moves to c3, then attacks Hound"."""
    start, parts = plan[0][0], list[str]()
    doer = last_target = None
    for state, action in plan:
        if not isinstance(action, UnitAction):
            parts.append(_choice(action, first=not parts))
            continue
        target = _target(start, state, seat, action)
        phrase = _action_phrase(state, action, "it" if target == last_target else target)
        unit = find(start, action.unit)
        if unit and unit.id != doer:
            phrase = f"{unit_name(unit, start.units, start.board, seat)} {phrase}"
        parts.append(phrase + _brought(state, action))
        doer, last_target = action.unit, target
    return in_order(parts)


def _brought(state: Zones, action: Action) -> str:
    """Return words such as " to bring out Hound", if that is the only choice and is not asked."""
    for event in next(branches(state, action)).happened:
        if isinstance(event, Attached) or (isinstance(event, Played) and event.by_effect):
            return "" if event.card == action.card_used() else f" to bring out {event.card}"
    return ""


def _choice(action: Action, *, first: bool) -> str:
    """Return the answer to an effect's question, as an order if it opens the sentence."""
    if isinstance(action, actions.Equip):
        return f"{'attach' if first else 'attaches'} {action.card}"
    card = action.card if isinstance(action, actions.Break) else "nothing"
    return f"{'break' if first else 'breaks'} {card}"


def _action_phrase(state: Zones, action: UnitAction, target: str) -> str:
    if isinstance(action, Move):
        return f"moves to {state.board.label(action.to)}"
    if not isinstance(action, Play | Use):
        return f"attacks {target}"
    card, unit = state.rules.faces[action.card], find(state, action.unit)
    assert unit
    on_itself = action.target in (None, unit.at)
    if isinstance(action, Use):
        phrase = f"uses {'its Power' if card.name == unit.card else card.name}"
    elif action.target and card.kind in ("Supporter", "Fortification"):
        return f"plays {card.name} at {state.board.label(action.target)}"
    else:
        phrase = f"{'equips' if on_itself and card.kind in EQUIPMENT else 'plays'} {card.name}"
    return phrase if on_itself else f"{phrase} on {target}"


def _target(start: Zones, state: Zones, seat: int, action: UnitAction) -> str:
    """Return the name of the unit or the enemy stack that an action is aimed at, if any."""
    zone = action.target if isinstance(action, Attack | Play | Use) else None
    if unit := unit_at(state, zone):
        return unit_name(find(start, unit.id) or unit, start.units, start.board, seat)
    return "their Fortifications" if zone and zone == stack_zone(state, 1 - seat) else ""


def _start(state: Zones, seat: int, action: actions.PlaceAngel) -> str:
    deck, board = state.options.deck[seat], state.board
    other = next(zone for zone in board.starts[seat][::2] if zone != action.at)
    foes = units_of(state, 1 - seat)
    foe = next((unit for unit in foes if unit.kind == "Demon"), foes[0])
    angel, demon = (board.distances(zone).get(foe.at, FAR) for zone in (action.at, other))
    facing = f"{deck.angel} starts at {board.label(action.at)}, {count(angel, 'step')} from their "
    why = "Their Demon has no side yet"
    if foe.kind == "Demon":
        health = state.rules.faces[deck.angel].health
        why = f"That Demon has Attack {foe.totals.attack}, and your Angel {health} Health"
    return f"{facing}{foe.kind}, and {deck.demon} at {board.label(other)}, {demon} away. {why}."


def _opening_hand(state: Zones, seat: int, action: Action) -> str:
    side, faces = state.sides[seat], state.rules.faces
    held, left = (
        sum(faces[name].kind in STARTERS for name in pile) for pile in (side.hand, side.deck.cards)
    )
    usual = len(side.hand) * (held + left) / (len(side.hand) + len(side.deck.cards))
    return (
        f"{'Keep' if isinstance(action, actions.KeepHand) else 'Redraw'}: Supporters and Weapons"
        f" start you off, and this hand has {held}. A new one has {usual:.1f} on average."
    )


def _card_given_up(state: Zones, seat: int, action: actions.Discard | actions.Remove) -> str:
    side, card = state.sides[seat], state.rules.faces[action.card]
    if isinstance(action, actions.Remove):
        others = count(len(side.deck.discards) - 1, "other discard")
        return f"Give the Hex {card.name}: that keeps {others} for your cards to bring back."
    held, coming = side.hand.count(card.name) - 1, side.deck.cards.count(card.name)
    facts = [f"you hold {held} more"] if held else []
    facts += [f"your Deck has {coming} more"] if coming else []
    if card.cost:
        facts.append(f"it costs {card.cost} with {len(side.deck.cards)} left in your Deck")
    kept = f"that keeps your other {count(len(side.hand) - 1, 'card')}"
    return f"Discard {card.name}: {listed(facts) or kept}."


def _left_undone(state: Zones, seat: int) -> Iterator[str]:
    legal = state.legal()
    if attackers := {each.unit for each in legal if isinstance(each, Attack)}:
        yield f", passing up {count(len(attackers), 'attack')}"
    else:
        yield ": no unit can attack from where it stands"
    if cards := {each.card for each in legal if isinstance(each, Play)}:
        deck = len(state.sides[seat].deck.cards)
        yield f". You keep {count(len(cards), 'playable card')} and the {deck} in your Deck"


def _worst_danger(state: Zones, seat: int) -> str:
    ours = units_of(state, seat)
    found = dangers(state, ours)
    if not (exposed := [unit for unit in ours if unit.id in found]):
        return f"No enemy is one move from attacking your {count(len(ours), 'unit')}"
    lethal = [unit for unit in exposed if unit.kind == "Character" and found[unit.id].falls]
    unit = max(lethal or exposed, key=lambda unit: (found[unit.id].falls, found[unit.id].harm))
    name = unit_name(unit, state.units, state.board, seat)
    return f"Next turn your {name.removeprefix('your ')} {risk(found[unit.id])}"
