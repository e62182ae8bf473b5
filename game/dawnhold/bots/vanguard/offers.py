"""This module lists the candidates that are open to a hero on each field.

Targets are fewer than fields, so it starts from each target and finds the fields in Range of it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from dawnhold.board.grid import FAR, Cell
from dawnhold.bots.vanguard import candidates
from dawnhold.bots.vanguard.candidates import Candidate
from dawnhold.bots.vanguard.evaluation import Evaluation
from dawnhold.engine.contract import Action
from dawnhold.games.vanguard.actions import Explore, Use
from dawnhold.games.vanguard.rules import aiming, combat, powers, stats
from dawnhold.games.vanguard.state import Hero, Vanguard, hero_named, waves
from dawnhold.games.vanguard.tables.hero_powers import HeroPower

T = TypeVar("T")
Offer = dict[Candidate, Action]
"""An offer is the candidates that are open on a field, each with an action that does it."""
Stance = tuple[bool, tuple[int, ...]]
"""A stance says whether a field costs a hero's bracing, and which waves are Veiled from it."""


class Offers:
    """This class finds the offers under one evaluation, and appraises each use only once."""

    def __init__(self, evaluation: Evaluation) -> None:
        self._evaluation = evaluation
        self._by_aim: dict[tuple[str, object, Stance, Cell | None], Candidate | None] = {}
        self._by_effect: dict[tuple[str, object, bool], Candidate | None] = {}

    def at(self, state: Vanguard, hero: Hero, places: Iterable[Cell]) -> dict[Cell, Offer]:
        """Return what a hero could do on each of these fields, once there."""
        found: dict[Cell, Offer] = {place: {} for place in places}
        ruins = found.keys() - {state.board.church}
        usable = powers.usable(state, hero, stats.ap_left(state, hero))
        stances = _by_stance(state, hero, ruins).items()
        for power in usable if ruins else ():
            for use, origins in _aims(state, hero, power, ruins):
                for stance, alike in stances:
                    here = origins & alike
                    if here and (candidate := self._of(state, hero, power, use, here, stance)):
                        for place in here:
                            found[place].setdefault(candidate, use)
        if unsearched := ruins.difference(state.searched):
            candidate = candidates.exploring(self._evaluation, state, hero)
            explore = Explore(hero.name)
            for place in unsearched:
                found[place][candidate] = explore
        if state.board.church in found:
            found[state.board.church].update(candidates.revivals(state, hero))
        if trades := dict(candidates.trades(state, hero)):
            for offer in found.values():
                offer |= trades
        return found

    def _of(
        self,
        state: Vanguard,
        hero: Hero,
        power: HeroPower,
        use: Use,
        places: set[Cell],
        stance: Stance,
    ) -> Candidate | None:
        """Return the candidate of a use, which does the same from each of these places."""
        card, (moved, veiled) = power.card, stance
        aim = use.power, use.target, stance, min(places) if _sweeps(power) else None
        if aim not in self._by_aim:
            struck = combat.struck(state, next(iter(places)), card, use.target)
            marks = tuple([(wave.id, bool(card.attack) and wave.id in veiled) for wave in struck])
            effect = use.power, marks or use.target, moved
            if effect not in self._by_effect:
                if moved:
                    hero = hero.copy()
                    hero.turn.moved = True
                self._by_effect[effect] = candidates.use(
                    self._evaluation, state, hero, card, use.target, struck, veiled
                )
            self._by_aim[aim] = self._by_effect[effect]
        return self._by_aim[aim]


def _by_stance(state: Vanguard, hero: Hero, ruins: set[Cell]) -> dict[Stance, set[Cell]]:
    veiled = [wave for wave in waves(state) if stats.demon(state, wave).veiled]
    groups = (
        {(): ruins}
        if not veiled
        else _grouped(
            ruins,
            lambda at: tuple([it.id for it in veiled if combat.is_veiled_from(state, at, it)]),
        )
    )
    braced = bool(stats.card_of(state, hero).passive.braced)
    if not braced or hero.turn.moved:
        return {(braced, hidden): alike for hidden, alike in groups.items()}
    stances = {(True, hidden): alike - {hero.at} for hidden, alike in groups.items()}
    return stances | {(False, hidden): alike & {hero.at} for hidden, alike in groups.items()}


def _sweeps(power: HeroPower) -> bool:
    """Return whether the waves that a power strikes depend on where the hero stands."""
    return power.card.aim in ("lane", "nothing") and bool(power.card.attack)


def _aims(
    state: Vanguard, hero: Hero, power: HeroPower, ruins: set[Cell]
) -> Iterator[tuple[Use, set[Cell]]]:
    """Yield each use of a power that some of these Ruins allow, with those Ruins."""
    card = power.card
    if _sweeps(power):
        groups = _grouped(ruins, lambda it: tuple(map(id, combat.struck(state, it, card, None))))
        for alike in groups.values():
            uses = aiming.ways_to_use(state, hero, min(alike), [power])
            yield from ((use, alike) for use in uses if not use.first)
    elif card.aim != "ground":
        for use in aiming.ways_to_use(state, hero, state.board.church, [power.unlimited]):
            if use.first:
                continue
            at = hero_named(state, use.target).at if isinstance(use.target, str) else use.target
            if not at or power.reach == FAR:
                yield use, ruins
            elif origins := ruins & state.tables.around(at, power.reach)[1]:
                yield use, origins


def _grouped(places: set[Cell], key: Callable[[Cell], T]) -> dict[T, set[Cell]]:
    groups: dict[T, set[Cell]] = defaultdict(set)
    for place in places:
        groups[key(place)].add(place)
    return groups
