"""This module lists a power's targets, and the Minions that could be hit first."""

from collections.abc import Iterable, Sequence

from dawnhold.board.grid import Cell
from dawnhold.games.vanguard.actions import Target, Use
from dawnhold.games.vanguard.rules import combat
from dawnhold.games.vanguard.rules.effects import is_affected, would_matter
from dawnhold.games.vanguard.rules.movement import vacant
from dawnhold.games.vanguard.state import Hero, Vanguard, Wave, field_of, waves
from dawnhold.games.vanguard.tables.hero_powers import HeroPower, Kinds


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
    present, ranges = waves(state), state.board.lane_ranges(origin)
    for power in powers:
        match power.aim:
            case "wave":
                for wave in present:
                    if ranges[wave.lane][wave.step] > power.reach:
                        continue
                    use = power.on_lanes[wave.lane][wave.step]
                    if power.turns:
                        struck = combat.struck(state, origin, power.card, use.target)
                        found += _on_several(state, power, use.target, struck)
                    elif power.attack is not None:
                        found.append(use)
                        if kinds := state.tables.out_of_turn[wave.minions]:
                            found += power.firsts[use.target, kinds]
                    elif useless_too or (
                        would_matter(state, hero, power, (wave,))
                        if power.hindrance is None
                        else is_affected(state, power.hindrance, wave)
                    ):
                        found.append(use)
            case "field":
                found += _splashes(state, origin, power, present, ranges)
            case "nothing":
                found += _unaimed(state, hero, origin, power, useless_too)
            case "hero":
                found += _friends(state, hero, origin, power, useless_too)
            case "ground":
                found += vacant(state, power.on_ground(origin)).values()
            case "lane":
                found += _lines(state, origin, power)
            case "path":
                found += _paths(state, origin, power)
    return found


def _on_several(
    state: Vanguard, power: HeroPower, target: Target, struck: list[Wave]
) -> Sequence[Use]:
    """Return the uses of an attack on one target that strikes all of these waves."""
    kinds: Kinds = frozenset()
    for wave in struck:
        kinds |= state.tables.out_of_turn[wave.minions]
    return power.at[target], *power.firsts[target, kinds]


def _unaimed(
    state: Vanguard, hero: Hero, origin: Cell, power: HeroPower, useless_too: bool
) -> Sequence[Use]:
    """Return the uses of a power with no target. If it attacks, it strikes all in Range."""
    if power.attack is None:
        matters = useless_too or power.always_matters or would_matter(state, hero, power, ())
        return (power.unaimed,) if matters else ()
    struck = combat.struck(state, origin, power.card, None)
    if useless_too or would_matter(state, hero, power, struck):
        return _on_several(state, power, None, struck)
    return ()


def _paths(state: Vanguard, origin: Cell, power: HeroPower) -> list[Use]:
    """Return the uses on lane fields that are no Spawn Point, and have no wave and no trap."""
    taken = {device.at for device in state.devices} | {field_of(state, it) for it in waves(state)}
    return [use for use in power.on_paths(origin) if use.target not in taken]


def _friends(
    state: Vanguard, hero: Hero, origin: Cell, power: HeroPower, useless_too: bool
) -> list[Use]:
    found, near = [], power.on_ground(origin)
    for other in state.heroes:
        if other.at in near and (useless_too or would_matter(state, hero, power, (), (other,))):
            found.append(power.at[other.name])
    return found


def _splashes(
    state: Vanguard,
    origin: Cell,
    power: HeroPower,
    present: list[Wave],
    ranges: Sequence[Sequence[int]],
) -> list[Use]:
    """Return the uses of a Splash attack, on each centre from which it would strike a wave."""
    board, reach = state.board, power.reach
    centres: dict[Cell, Kinds] = {}
    for wave in present:
        if (distance := ranges[wave.lane][wave.step]) <= reach + 1:
            kinds, near = state.tables.out_of_turn[wave.minions], board.ranges(origin)
            for centre in board.splashes[field_of(state, wave)]:
                if distance < reach or near[centre] <= reach:
                    centres[centre] = centres[centre] | kinds if centre in centres else kinds
    found: list[Use] = []
    for centre, kinds in centres.items():
        found.append(power.at[centre])
        if kinds:
            found += power.firsts[centre, kinds]
    return found


def _lines(state: Vanguard, origin: Cell, power: HeroPower) -> list[Use]:
    """Return the uses of a Line attack. A lane is named by its foremost wave in Range."""
    found: list[Use] = []
    for lane in filter(None, state.lanes):
        if struck := combat.struck(state, origin, power.card, field_of(state, lane[0])):
            found += _on_several(state, power, field_of(state, struck[0]), struck)
    return found
