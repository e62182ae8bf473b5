"""This module says what follows a roll: what its kills set off, and whether Defense then ends."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from dawnhold.engine.contract import Event
from dawnhold.engine.deck import Deck
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard.actions import Explore, Use
from dawnhold.games.vanguard.events import Fired, HeroHealth
from dawnhold.games.vanguard.rules import combat, defense, effects, exploring
from dawnhold.games.vanguard.rules.targets import Play
from dawnhold.games.vanguard.state import Hero, Vanguard, Wave, hero_named, waves
from dawnhold.games.vanguard.view.odds import attack_odds

_OVERKILL = 999


class Misses(Rng):
    """These dice never hit."""

    def roll(self, dice: int, sides: int = 6) -> tuple[int, ...]:
        return (0,) * dice


@dataclass(frozen=True, slots=True)
class FollowUp:
    """A follow-up is what relics and passives do because of an action, such as a kill."""

    events: tuple[Event, ...]

    @property
    def cards(self) -> list[str]:
        return list(dict.fromkeys(it.card for it in self.events if isinstance(it, Fired)))

    @property
    def harm(self) -> Counter[str]:
        """Return the damage to each hero, such as the blast of a second Volatile wave."""
        harm = Counter[str]()
        for event in self.events:
            if isinstance(event, HeroHealth) and event.change < 0:
                harm[event.hero] -= event.change
        return harm


def of_kills(state: Vanguard, use: Use, slain: Collection[int]) -> FollowUp:
    """Return what is set off if an attack slays those of its targets that have these ids."""
    state = state.copy()
    state.rng = Misses(0)
    return FollowUp(_slay(state, hero_named(state, use.hero), _struck(state, use), slain))


def cards_set_off(state: Vanguard, use: Use) -> list[str]:
    """Return the relics and passives that a power without dice sets off."""
    state, out = state.copy(), list[Event]()
    state.rng = Misses(0)
    defense.perform(state, hero_named(state, use.hero), use, out)
    return FollowUp(tuple(out)).cards


def ends_defense(state: Vanguard, action: Use | Explore, slain: Collection[int] = ()) -> bool:
    """Return whether the demons move as soon as an action is over, if it slays just these waves."""
    state, out = state.copy(), list[Event]()
    state.rng, state.exploration = Misses(0), Deck([])
    hero = hero_named(state, action.hero)
    struck = _struck(state, action) if isinstance(action, Use) else ()
    draws = isinstance(action, Explore) and not exploring.prize_at(state, hero.at)
    defense.perform(state, hero, action, out)
    if draws:  # the deck is empty, so the rules have skipped this
        effects.fire(state, "explore", Play("", hero), out)
    _slay(state, hero, struck, slain)
    steps = len(state.steps)
    defense.AfterAction().run(state, out)
    return len(state.steps) == steps and not (state.result or defense.tier_is_won(state))


def _struck(state: Vanguard, use: Use) -> tuple[Wave, ...]:
    odds = attack_odds(state, use)
    ids = [each.wave.id for each in odds.waves] if odds else []
    return tuple(wave for wave in waves(state) if wave.id in ids)


def _slay(
    state: Vanguard, hero: Hero, struck: tuple[Wave, ...], slain: Collection[int]
) -> tuple[Event, ...]:
    """Slay some of an attack's targets, and return only the events that this sets off."""
    fallen = [wave for wave in struck if wave.id in slain and combat.stands(state, wave)]
    out: list[Event] = []
    for wave in fallen:
        combat.strike(state, wave, _OVERKILL, hero, [])
    for wave in fallen:
        effects.fire(state, "slay", Play(hero.name, hero, waves=(wave,), spared=struck), out)
    return tuple(out)
