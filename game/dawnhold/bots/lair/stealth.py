"""Limits the greedy player's noise and detours while the dragon sleeps."""

from collections.abc import Callable, Sequence

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.games.lair.actions import Dash, ForceChest
from dawnhold.games.lair.board.quest import NOISE
from dawnhold.games.lair.cards.story_effect_types import Give
from dawnhold.games.lair.rules import clock, goals, hero_actions, slumber, stats
from dawnhold.games.lair.state import Lair, active, living

Errands = Callable[[Lair], list[Cell]]
"""Returns the places to visit before the dragon's."""
_WOUNDS_A_COMBAT = 6
_COMBATS_A_SHADOW = 4
_COMBATS_A_GUARD = 6
_ROUNDS_TO_SLAY_HER = 6
_GATHERED = 2
"""The steps within which a hero can join the fight in its first round."""


def keepsakes(state: Lair) -> list[Cell]:
    """Return the places that give a keepsake, once the way to the sleeping dragon is open."""
    quest = state.board.quest
    if not slumber.limit(state) or NOISE in state.told:
        return []
    if any(it.lock == "magic" and n not in state.opened for n, it in enumerate(state.board.doors)):
        return []
    giving = (it.key for it in quest.trigger if any(isinstance(e, Give) for e in it.effects))
    return [state.tokens[key] for key in giving if key in state.tokens and key not in state.told]


def affordable_errands(state: Lair) -> list[Cell]:
    """Return the `keepsakes`, as long as there is noise and time to spare for them."""
    places = keepsakes(state)
    affordable = places and _in_time(state) and _spare_noise(state) > _noise_of_errands(state)
    return places if affordable else []


def _noise_of_errands(state: Lair) -> int:
    """Return the noise of forcing every locked door, and of a fight behind each."""
    doors = enumerate(state.board.doors)
    locked = sum(door.lock == "locked" and n not in state.opened for n, door in doors)
    fight = _COMBATS_A_GUARD * slumber.loudness(state, "combat")
    return locked * (slumber.loudness(state, "force") + fight)


def shunned(state: Lair) -> frozenset[Cell]:
    """Return the areas that would wake the dragon, until the party has gathered near them."""
    if not slumber.limit(state) or not _in_time(state):
        return frozenset()
    areas = filter(None, map(state.tokens.get, state.board.quest.dragon_keys))
    others = [hero.at for hero in living(state) if hero.name != state.active]
    land = goals.passable(state)
    return frozenset(at for at in areas if not land.steps(at, _GATHERED).keys() >= {*others})


def _in_time(state: Lair) -> bool:
    return clock.last_round_if_hurried(state) - state.round >= _ROUNDS_TO_SLAY_HER


def quiet_actions(state: Lair, actions: Sequence[Action]) -> Sequence[Action]:
    """Return the actions without a Dash or a forced chest whose noise cannot be spared."""
    if not slumber.limit(state):
        return actions
    hero, spare = active(state), _spare_noise(state)
    spare -= _noise_of_errands(state) if affordable_errands(state) else 0
    optional = (it for it in actions if isinstance(it, Dash | ForceChest))
    loud = [it for it in optional if 2 * hero_actions.noise_of(state, hero, it) >= spare]
    return [action for action in actions if action not in loud] or actions


def _spare_noise(state: Lair) -> float:
    """Return the noise that would be left after slaying every enemy, seen or not."""
    combats = sum(stats.health(state, enemy) for enemy in state.enemies) / _WOUNDS_A_COMBAT
    combats += _COMBATS_A_SHADOW * len(state.shadows)
    return slumber.limit(state) - state.noise - combats * slumber.loudness(state, "combat")
