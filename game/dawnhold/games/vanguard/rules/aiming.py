"""This module lists a power's targets, and the Minions that could be hit first."""

from collections.abc import Iterable, Sequence

from dawnhold.board.grid import Cell
from dawnhold.games.vanguard.actions import Use
from dawnhold.games.vanguard.rules import combat
from dawnhold.games.vanguard.rules.effects import is_affected, would_matter
from dawnhold.games.vanguard.rules.movement import vacant
from dawnhold.games.vanguard.state import Hero, Vanguard, Wave, field_of, waves
from dawnhold.games.vanguard.tables.hero_powers import Aimed, HeroPower, Kinds

_NO_KINDS: Kinds = frozenset()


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
    lanes, out_of_turn = state.lanes, state.tables.out_of_turn
    for power in powers:
        match power.aim:
            case "wave":
                if power.turns:
                    found += _turnings(state, origin, power)
                    continue
                always, hindrance = useless_too or power.attack is not None, power.hindrance
                for lane, aims in power.everywhere or power.on_lanes(origin):
                    for wave in lanes[lane]:
                        if wave.step not in aims:
                            continue
                        if always or (
                            would_matter(state, hero, power, (wave,))
                            if hindrance is None
                            else is_affected(state, hindrance, wave)
                        ):
                            found += aims[wave.step].ways[out_of_turn[wave.minions]]
            case "field":
                found += _splashes(state, origin, power)
            case "nothing":
                if power.attack is not None:
                    found += _bursts(state, hero, origin, power, useless_too)
                elif useless_too or power.always_matters or would_matter(state, hero, power, ()):
                    found.append(power.unaimed)
            case "hero":
                found += _friends(state, hero, origin, power, useless_too)
            case "ground":
                found += vacant(state, power.on_ground(origin)).values()
            case "lane":
                found += _lines(state, origin, power)
            case "path":
                found += _paths(state, origin, power)
    return found


def _bursts(
    state: Vanguard, hero: Hero, origin: Cell, power: HeroPower, useless_too: bool
) -> Sequence[Use]:
    """Return the uses of an attack on all the waves in Range."""
    struck = combat.struck(state, origin, power.card, None)
    if useless_too or would_matter(state, hero, power, struck):
        return power.at(None).ways[_out_of_turn(state, struck)]
    return ()


def _turnings(state: Vanguard, origin: Cell, power: HeroPower) -> list[Use]:
    """Return the uses that turn a wave on the others near it, or else on itself."""
    found: list[Use] = []
    for lane, aims in power.on_lanes(origin):
        for wave in state.lanes[lane]:
            if wave.step in aims:
                struck = combat.struck(state, origin, power.card, field_of(state, wave))
                found += aims[wave.step].ways[_out_of_turn(state, struck)]
    return found


def _paths(state: Vanguard, origin: Cell, power: HeroPower) -> list[Use]:
    """Return the uses on lane fields that are no Spawn Point, and have no wave and no trap."""
    taken = {device.at for device in state.devices} | {field_of(state, it) for it in waves(state)}
    aims = (aim for _, steps in power.on_lanes(origin) for step, aim in steps.items() if step)
    return [aim.use for aim in aims if aim.use.target not in taken]


def _friends(
    state: Vanguard, hero: Hero, origin: Cell, power: HeroPower, useless_too: bool
) -> list[Use]:
    found, near = [], power.on_ground(origin)
    for other in state.heroes:
        if other.at in near and (useless_too or would_matter(state, hero, power, (), (other,))):
            found.append(power.at(other.name).use)
    return found


def _splashes(state: Vanguard, origin: Cell, power: HeroPower) -> list[Use]:
    """Return the uses of a Splash attack, on each centre from which it would strike a wave."""
    centres: dict[Aimed, Kinds] = {}
    for lane, splashes in power.around_lanes(origin):
        for wave in state.lanes[lane]:
            if wave.step in splashes:
                kinds = state.tables.out_of_turn[wave.minions]
                for centre in splashes[wave.step]:
                    if not centres.setdefault(centre, kinds) >= kinds:
                        centres[centre] |= kinds
    found: list[Use] = []
    for centre, kinds in centres.items():
        found += centre.ways[kinds]
    return found


def _lines(state: Vanguard, origin: Cell, power: HeroPower) -> list[Use]:
    """Return the uses of a Line attack. A lane is named by its foremost wave in Range."""
    found: list[Use] = []
    for lane in filter(None, state.lanes):
        if struck := combat.struck(state, origin, power.card, field_of(state, lane[0])):
            found += power.at(field_of(state, struck[0])).ways[_out_of_turn(state, struck)]
    return found


def _out_of_turn(state: Vanguard, struck: list[Wave]) -> Kinds:
    kinds = _NO_KINDS
    for wave in struck:
        kinds |= state.tables.out_of_turn[wave.minions]
    return kinds
