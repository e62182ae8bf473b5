"""This module lists a power's targets, and the Minions that could be hit first."""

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
    useless_too: bool = False,
) -> list[Use]:
    """Return a use for each target in Range, and for each Minion there that could be hit first.

    Without `useless_too`, a target is left out if the power would do nothing to it.
    """
    found: list[Use] = []
    out_of_turn = state.tables.out_of_turn
    for power in powers:
        card = power.card
        match card.aim:
            case "wave":
                for lane, aims in power.on_lanes(origin):
                    for wave in state.lanes[lane]:
                        if (use := aims.get(wave.step)) is None:
                            continue
                        if card.attack or useless_too or would_matter(state, hero, card, (wave,)):
                            found.append(use)
                            if wave.minions and (kinds := out_of_turn(wave.minions)):
                                found += power.with_first(use.target, kinds)
            case "hero":
                found += _friends(state, hero, origin, power, useless_too)
            case "ground":
                found += vacant(state, power.on_ground(origin)).values()
            case "field":
                found += _splashes(state, origin, power)
            case "lane":
                found += _lines(state, origin, power)
            case "nothing":
                struck = combat.struck(state, origin, card, None) if card.attack else []
                if useless_too or would_matter(state, hero, card, struck):
                    found.append(power.on(None))
                    if struck:
                        found += power.with_first(None, _out_of_turn(state, struck))
    return found


def _friends(
    state: Vanguard, hero: Hero, origin: Cell, power: HeroPower, useless_too: bool
) -> list[Use]:
    found, near = [], power.on_ground(origin)
    for other in state.heroes:
        if other.at in near and (
            useless_too or would_matter(state, hero, power.card, (), (other,))
        ):
            found.append(power.on(other.name))
    return found


def _splashes(state: Vanguard, origin: Cell, power: HeroPower) -> list[Use]:
    """Return the uses of a Splash attack, on each centre from which it would strike a wave."""
    centres: dict[Cell, Use] = {}
    kinds: dict[Cell, frozenset[str]] = {}
    around = power.around_lanes(origin)
    for wave in waves(state):
        if near := around.get(field_of(state, wave)):
            centres |= near
            if early := state.tables.out_of_turn(wave.minions):
                for centre in near:
                    kinds[centre] = kinds[centre] | early if centre in kinds else early
    if not kinds:
        return list(centres.values())
    found = []
    for centre, use in centres.items():
        found.append(use)
        if centre in kinds:
            found += power.with_first(centre, kinds[centre])
    return found


def _lines(state: Vanguard, origin: Cell, power: HeroPower) -> list[Use]:
    """Return the uses of a Line attack. A lane is named by its foremost wave in Range."""
    found: list[Use] = []
    for lane in filter(None, state.lanes):
        if struck := combat.struck(state, origin, power.card, field_of(state, lane[0])):
            name = field_of(state, struck[0])
            found += power.on(name), *power.with_first(name, _out_of_turn(state, struck))
    return found


def _out_of_turn(state: Vanguard, struck: list[Wave]) -> frozenset[str]:
    return frozenset(kind for wave in struck for kind in state.tables.out_of_turn(wave.minions))
