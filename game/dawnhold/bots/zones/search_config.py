"""Configures the search for Zones. It judges a position as each turn begins."""

from collections.abc import Hashable, Sequence

from dawnhold.bots.search_config import Features, SearchConfig, by_kind
from dawnhold.bots.zones import greedy
from dawnhold.bots.zones.evaluation import Evaluation
from dawnhold.bots.zones.hints import explain
from dawnhold.engine.contract import Action
from dawnhold.games.zones import ZONES
from dawnhold.games.zones.actions import Play, UnitAction, Use
from dawnhold.games.zones.state import Zones, character_of


def features(state: Zones) -> Features:
    prompt = state.prompt()
    assert prompt
    found = {"stage: to move": 1.0}
    for seat, whose in ((prompt.seat, "own"), (1 - prompt.seat, "their")):
        found |= {f"{name} ({whose})": value for name, value in _side(state, seat).items()}
    return found


def _side(state: Zones, seat: int) -> Features:
    now, side, character = Evaluation(state, seat), state.sides[seat], character_of(state, seat)
    dangers = {unit.id: now.harm(unit, unit.at) / max(1, unit.health) for unit in now.ours}
    others = [unit for unit in now.ours if unit is not character]
    return {
        "character: health": character.health / 20,
        "character: frailty": 5 / (character.health + 3),
        "character: resist": character.totals.resist / 2,
        "character: peril": min(1.5, dangers[character.id]),
        "character: mortal peril": float(dangers[character.id] >= 1),
        "units: number": len(others) / 3,
        "units: health": sum(unit.health for unit in others) / 20,
        "units: attack": sum(unit.totals.attack for unit in now.ours) / 10,
        "units: lasting attack": sum(u.totals.attack * min(u.health, 10) for u in now.ours) / 100,
        "units: resist": sum(unit.totals.resist for unit in others) / 3,
        "units: reach": sum(unit.totals.reach - 1 for unit in now.ours) / 3,
        "units: movement": sum(unit.totals.movement - 1 for unit in now.ours) / 3,
        "units: luck": sum(unit.totals.luck for unit in now.ours) / 10,
        "units: statuses": sum(len(unit.statuses) for unit in now.ours) / 2,
        "ground: exposed": sum(min(1, dangers[u.id]) * (1 + u.totals.attack) for u in others) / 10,
        "ground: out of the fight": sum(
            min(4, max(0, now.gap(u.at) - u.totals.reach - 1)) * u.totals.attack for u in now.ours
        )
        / 20,
        "ground: fortified": float(side.stack is not None),
        "cards: hand": min(len(side.hand), 6) / 5,
        "cards: deck": len(side.deck.cards) / 20,
        "cards: running out": 3 / (len(side.deck.cards) + 3),
    }


def alternatives(state: Zones, actions: Sequence[Action], choice: Action) -> list[list[Action]]:
    """Return the other actions of the unit that greedy would use, grouped by kind."""
    unit = choice.unit if isinstance(choice, UnitAction) else None

    def kind(action: Action) -> Hashable:
        if not isinstance(action, UnitAction):
            return action
        if unit not in (None, action.unit):
            return None
        return (action.tag, action.card) if isinstance(action, Play | Use) else action

    return by_kind(actions, kind)


def dice_of(state: Zones, action: Action) -> Hashable:
    return type(action).__name__, getattr(action, "unit", "")


SEARCH_CONFIG: SearchConfig[Zones] = SearchConfig(
    game=ZONES,
    greedy=greedy,
    explain=explain,
    features=features,
    alternatives=alternatives,
    dice_of=dice_of,
    budget=500,
)
