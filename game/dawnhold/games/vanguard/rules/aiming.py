"""Choosing a power's target, and the Minion to hit first."""

from collections.abc import Iterable

from dawnhold.board.grid import Cell
from dawnhold.games.vanguard.actions import Use
from dawnhold.games.vanguard.rules import combat
from dawnhold.games.vanguard.rules.effects import would_matter
from dawnhold.games.vanguard.rules.movement import vacant
from dawnhold.games.vanguard.state import Hero, Vanguard, Wave, field_of, waves
from dawnhold.games.vanguard.tables.hero_powers import HeroPower


def ways_to_use(
    state: Vanguard,
    hero: Hero,
    origin: Cell,
    powers: Iterable[HeroPower],
    *,
    idle_too: bool = False,
) -> list[Use]:
    """Each target in Range, and after it each kind of Minion there that could be hit out of turn.

    Without `idle_too`, a target is left out if the power would do nothing to it.
    """
    found: list[Use] = []
    sooner = state.tables.sooner
    for power in powers:
        card = power.card
        match card.aim:
            case "wave":
                for lane, aims in power.on_lanes(origin):
                    for wave in state.lanes[lane]:
                        if (use := aims[wave.step]) is None:
                            continue
                        if card.attack or idle_too or would_matter(state, hero, card, (wave,)):
                            found.append(use)
                            if wave.minions and (kinds := sooner(wave.minions)):
                                found += power.firsts(use.target, kinds)
            case "hero":
                found += _friends(state, hero, origin, power, idle_too)
            case "ground":
                found += vacant(state, power.on_ground(origin)).values()
            case "field":
                found += _splashes(state, origin, power)
            case "lane":
                found += _lines(state, origin, power)
            case "nothing":
                struck = combat.struck(state, origin, card, None) if card.attack else []
                if idle_too or would_matter(state, hero, card, struck):
                    found.append(power.on(None))
                    if struck:
                        found += power.firsts(None, _sooner(state, struck))
    return found


def _friends(
    state: Vanguard, hero: Hero, origin: Cell, power: HeroPower, idle_too: bool
) -> list[Use]:
    found, near = [], power.on_ground(origin)
    for other in state.heroes:
        if other.at in near and (idle_too or would_matter(state, hero, power.card, (), (other,))):
            found.append(power.on(other.name))
    return found


def _splashes(state: Vanguard, origin: Cell, power: HeroPower) -> Iterable[Use]:
    centres: dict[Cell, Use] = {}
    kinds: dict[Cell, frozenset[str]] = {}
    around = power.around_lanes(origin)
    for wave in waves(state):
        if near := around[wave.lane][wave.step]:
            centres |= near
            if sooner := state.tables.sooner(wave.minions):
                for centre in near:
                    kinds[centre] = kinds[centre] | sooner if centre in kinds else sooner
    if not kinds:
        return centres.values()
    found = []
    for centre, use in centres.items():
        found.append(use)
        if centre in kinds:
            found += power.firsts(centre, kinds[centre])
    return found


def _lines(state: Vanguard, origin: Cell, power: HeroPower) -> list[Use]:
    """A lane is named by its foremost wave in Range."""
    found: list[Use] = []
    for lane in filter(None, state.lanes):
        if struck := combat.struck(state, origin, power.card, field_of(state, lane[0])):
            name = field_of(state, struck[0])
            found += power.on(name), *power.firsts(name, _sooner(state, struck))
    return found


def _sooner(state: Vanguard, struck: list[Wave]) -> frozenset[str]:
    return frozenset(kind for wave in struck for kind in state.tables.sooner(wave.minions))
