"""Configures the search for Zones. It judges a position as each turn begins."""

from collections.abc import Hashable, Sequence
from functools import partial

from dawnhold.bots import deciding_seat
from dawnhold.bots.search_config import Features, SearchConfig, both_sides, by_kind, leads, logistic
from dawnhold.bots.styles import Forgetful
from dawnhold.bots.zones import greedy
from dawnhold.bots.zones.evaluation import Evaluation
from dawnhold.bots.zones.hints import explain
from dawnhold.bots.zones.style import EASY, EXPERT, RIVALS
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng
from dawnhold.games.zones import ZONES
from dawnhold.games.zones.actions import Play, UnitAction, Use
from dawnhold.games.zones.state import Zones, character_of, unit_at


def own_play(state: Zones, actions: Sequence[Action], rng: Rng) -> Action:
    return greedy(state, actions, rng, EXPERT)


def features(state: Zones) -> Features:
    """Return the mover's lead in each kind of strength, and each side's threats apart."""
    seat = deciding_seat(state)
    own, their = Evaluation(state, seat), Evaluation(state, 1 - seat)
    return {
        "stage: to move": 1.0,
        **leads(_strength(own), _strength(their)),
        **both_sides(_threats(own), _threats(their)),
    }


def _strength(now: Evaluation) -> Features:
    side, character = now.state.sides[now.seat], character_of(now.state, now.seat)
    return {
        "character: health": (max(0, character.health) / 5) ** 0.5,
        "units: equipment": sum(len(unit.equipment) for unit in now.ours) / 3,
        "units: guards": sum("guard" in unit.traits for unit in now.ours) / 2,
        "units: lasting attack": sum(u.totals.attack * max(0, u.health) ** 0.5 for u in now.ours)
        / 30,
        "units: luck": sum(unit.totals.luck for unit in now.ours) / 10,
        "units: statuses": sum(len(unit.statuses) for unit in now.ours) / 2,
        "ground: out of the fight": sum(
            min(4, max(0, now.gap(u.at) - u.totals.reach - 1)) * u.totals.attack for u in now.ours
        )
        / 20,
        "cards: hand": min(len(side.hand), 6) / 5,
        "cards: deck": len(side.deck.cards) / 20,
        "cards: running out": 3 / (len(side.deck.cards) + 3),
    }


def _threats(now: Evaluation) -> Features:
    """Return the features whose worth depends on who moves next."""
    character = character_of(now.state, now.seat)
    harm = now.harm(character, character.at)
    exposed = [
        min(1, now.harm(unit, unit.at) / max(1, unit.health)) * (1 + unit.totals.attack)
        for unit in now.ours
        if unit is not character
    ]
    return {
        "character: frailty": 5 / (character.health + 3),
        "character: peril": min(1.5, harm / max(1, character.health)),
        "character: may fall": logistic((harm + 2 - character.health) / 2),
        "ground: most exposed": max(exposed, default=0) / 5,
    }


def alternatives(state: Zones, actions: Sequence[Action], choice: Action) -> list[list[Action]]:
    """Return the other actions of the unit that would act, grouped by kind."""
    unit = choice.unit if isinstance(choice, UnitAction) else None

    def kind(action: Action) -> Hashable:
        if not isinstance(action, UnitAction):
            return action
        if unit not in (None, action.unit):
            return None
        if not isinstance(action, Play | Use):
            return action
        # Only a card that was to be played is tried on every unit that it could be aimed at.
        aimed = action.card == choice.card_used() and unit_at(state, action.target)
        return action if aimed else (action.tag, action.card)

    return by_kind(actions, kind)


def dice_of(state: Zones, action: Action) -> Hashable:
    return type(action).__name__, getattr(action, "unit", "")


SEARCH_CONFIG: SearchConfig[Zones] = SearchConfig(
    game=ZONES,
    greedy=greedy,
    own_play=own_play,
    styles={
        "easy": Forgetful(partial(greedy, style=EASY), overlooks=0.7),
        **{name: partial(greedy, style=style) for name, style in RIVALS.items()},
    },
    explain=explain,
    features=features,
    alternatives=alternatives,
    dice_of=dice_of,
    budget=600,
)
