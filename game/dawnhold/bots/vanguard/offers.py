"""This module lists the candidates that are open to a hero on each field.

Targets are fewer than fields. So it asks the rules once what a power could be aimed at if its Range
had no limit, and then finds the fields in Range of each target. Asking on every field takes a
greedy game about 15% longer.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property

from dawnhold.board.grid import FAR, Cell
from dawnhold.bots.vanguard import candidates
from dawnhold.bots.vanguard.candidates import Candidate
from dawnhold.bots.vanguard.evaluation import Evaluation
from dawnhold.engine.contract import Action
from dawnhold.games.vanguard.actions import Explore, Use
from dawnhold.games.vanguard.cards.hero_cards import Power
from dawnhold.games.vanguard.rules import aiming, combat, powers, stats
from dawnhold.games.vanguard.rules.exploring import unexplored
from dawnhold.games.vanguard.state import Hero, Vanguard, Wave, field_of, hero_named, waves
from dawnhold.games.vanguard.tables.hero_powers import HeroPower

Offer = dict[Candidate, Action]
"""An offer is the candidates that are open on a field, each with an action that does it."""
Stance = tuple[bool, tuple[int, ...]]
"""A stance says whether a field costs a hero's bracing, and which waves are Veiled from it."""
_Aim = tuple[Use, Power, set[Cell], list[Wave]]
"""An aim is a use, its card, the Ruins that allow it, and the waves that it strikes."""


class Offers:
    """This class finds the offers under one evaluation, and appraises each use only once."""

    def __init__(self, evaluation: Evaluation) -> None:
        self._evaluation = evaluation
        self._known: dict[object, dict[Cell, Offer]] = {}
        self._by_effect: dict[tuple[object, ...], Candidate | None] = {}

    @cached_property
    def _trodden(self) -> set[Cell]:
        """Return the lane fields that the next Onslaught covers. A trap elsewhere gains nothing."""
        return {field for intent in self._evaluation.coming for field in intent.path}

    def at(self, state: Vanguard, hero: Hero, places: set[Cell]) -> dict[Cell, Offer]:
        """Return what a hero could do on each of these fields, and perhaps on others."""
        usable = powers.usable(state, hero, stats.ap_left(state, hero))
        explore = candidates.exploring(self._evaluation, state, hero)
        braced = stats.numbers(state, hero).braced and not hero.turn.moved
        heals_self = hero.damage and any(power.aim == "hero" for power in usable)
        stands = hero.at if braced or heals_self else None
        # The key is all that an offer depends on, and that the evaluation does not.
        key = *usable, explore, state.searched, hero.essence, braced, stands
        known = self._known.setdefault(key, {})
        if new := places - known.keys():
            known |= self._find(state, hero, usable, explore, new)
        return known

    def _find(
        self,
        state: Vanguard,
        hero: Hero,
        usable: Sequence[HeroPower],
        explore: Candidate,
        places: set[Cell],
    ) -> dict[Cell, Offer]:
        found: dict[Cell, Offer] = {place: {} for place in places}
        ruins = places - {state.board.church}
        stances = _by_stance(state, hero, ruins).items()
        for use, card, origins, struck in _aims(state, hero, usable, ruins) if ruins else ():
            if not struck and card.aim == "path" and use.target not in self._trodden:
                continue
            for stance, alike in stances:
                here = origins & alike
                if here and (candidate := self._candidate(state, hero, card, use, struck, stance)):
                    for place in here:
                        found[place].setdefault(candidate, use)
        for power in usable:
            for place in ruins if power.builds else ():
                turret = candidates.use(self._evaluation, state, hero, power.card, place, (), ())
                if turret:
                    found[place][turret] = power.unaimed
        action, prizes = Explore(hero.name), self._evaluation.prizes
        for place in unexplored(state, ruins):
            prize = candidates.prize(self._evaluation, state, place) if place in prizes else None
            found[place][prize or explore] = action
        if state.board.church in found:
            found[state.board.church].update(candidates.revivals(state, hero))
        if trades := dict(candidates.trades(state, hero)):
            for offer in found.values():
                offer |= trades
        return found

    def _candidate(
        self, state: Vanguard, hero: Hero, card: Power, use: Use, struck: list[Wave], stance: Stance
    ) -> Candidate | None:
        moved, veiled = stance
        marks: tuple[object, ...] = ()
        for wave in struck:
            marks += wave.id, wave.id in veiled and bool(card.attack)
        effect = use.power, marks, None if marks and not card.reads_target else use.target, moved
        if effect not in self._by_effect:
            if moved and not hero.turn.moved:
                hero = hero.copy()
                hero.turn.moved = True
            candidate = candidates.use(
                self._evaluation, state, hero, card, use.target, struck, veiled
            )
            self._by_effect[effect] = candidate
        return self._by_effect[effect]


def _by_stance(state: Vanguard, hero: Hero, ruins: set[Cell]) -> dict[Stance, set[Cell]]:
    braced = bool(stats.numbers(state, hero).braced)
    groups: dict[Stance, set[Cell]] = {(braced, ()): ruins}
    if braced and not hero.turn.moved and hero.at in ruins:
        groups = {(True, ()): ruins - {hero.at}, (False, ()): ruins & {hero.at}}
    for wave in waves(state):
        if stats.demon(state, wave).veiled:
            far = {at for at in ruins if combat.is_veiled_from(state, at, wave)}
            groups = {
                (moved, hidden): part
                for (moved, before), alike in groups.items()
                for hidden, part in ((before, alike - far), ((*before, wave.id), alike & far))
                if part
            }
    return groups


def _aims(
    state: Vanguard, hero: Hero, usable: Sequence[HeroPower], ruins: set[Cell]
) -> Iterator[_Aim]:
    """Yield each use that some of these Ruins allow, in the order of the legal actions."""
    tables = state.tables

    def near(field: Cell, reach: int) -> set[Cell]:
        return ruins if reach >= FAR else ruins & tables.around(field, reach)[1]

    for power in usable:
        card, reach = power.card, power.reach
        if power.aim == "ground" or power.builds:
            continue  # a leap is an approach, and a turret is priced on each Ruin
        if power.aim == "nothing" or combat.sweeps(card):
            zones = [near(field_of(state, it), reach) for it in waves(state) if power.attack]
            yield from _aims_by_zone(state, hero, power, ruins, zones)
            continue
        unlimited = tables.hero_power(hero.name, card, FAR)
        for use in aiming.ways_to_use(state, hero, tables.church, (unlimited,)):
            if use.first:
                continue
            target = use.target
            field = hero_named(state, target).at if isinstance(target, str) else target
            if field and (origins := near(field, reach)):
                yield power.at[target], card, origins, combat.struck(state, field, card, target)


def _aims_by_zone(
    state: Vanguard, hero: Hero, power: HeroPower, ruins: set[Cell], zones: list[set[Cell]]
) -> Iterator[_Aim]:
    """Yield the aims of a power that does the same from Ruins that lie in the same zones."""
    groups = [ruins]
    for zone in zones:
        groups = [part for alike in groups for part in (alike & zone, alike - zone) if part]
    for origins in groups:
        place = next(iter(origins))
        for use in aiming.ways_to_use(state, hero, place, [power]):
            if not use.first:
                yield use, power.card, origins, combat.struck(state, place, power.card, use.target)
