"""Zones' greedy player arms, steps up, strikes, brings in help, and finds better ground."""

from collections.abc import Sequence

from dawnhold.bots.zones import turn
from dawnhold.bots.zones.card_values import STARTERS, card_worth, equipment_worth, play_worth
from dawnhold.bots.zones.evaluation import Evaluation
from dawnhold.bots.zones.style import GREEDY, Style
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng
from dawnhold.games.zones import actions
from dawnhold.games.zones.rules.equipment import AttachCard
from dawnhold.games.zones.rules.turns import Main
from dawnhold.games.zones.state import Zones


def greedy(state: Zones, actions: Sequence[Action], rng: Rng, style: Style = GREEDY) -> Action:
    prompt = state.prompt()
    assert prompt
    now = Evaluation(state, prompt.seat, style)
    if isinstance(state.steps[-1], Main):
        return turn.best_action(now, actions)
    return max(actions, key=lambda each: _answer_worth(now, each))


def _answer_worth(now: Evaluation, action: Action) -> float:
    faces = now.state.rules.faces
    match action:
        case actions.PlaceAngel():
            demons = [foe.at for foe in now.foes if foe.kind == "Demon"]
            return -sum(now.state.board.distances(action.at).get(zone, 0) for zone in demons)
        case actions.KeepHand():
            starters = sum(card.kind in STARTERS for card in now.hand)
            return starters - now.style.starters
        case actions.Discard():
            card = faces[action.card]
            return now.hand.count(card) + card.cost * now.card_price(now.seat) - card_worth(card)
        case actions.Break():
            return 1 + card_worth(faces[action.card])
        case actions.Remove():
            return -card_worth(faces[action.card])
        case actions.Equip():
            step = now.state.steps[-1]
            assert isinstance(step, AttachCard)
            return equipment_worth(now, now.units[step.bearer], faces[action.card])
        case actions.Play():
            return play_worth(now, now.units[action.unit], faces[action.card], action.target)
    return 0
