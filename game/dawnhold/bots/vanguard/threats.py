"""This module prices each wave if it is left alone, and after a plan's impact on it."""

import math
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from dawnhold.bots.vanguard import weights
from dawnhold.bots.vanguard.style import Style
from dawnhold.engine.caching import LazyDict
from dawnhold.engine.odds import hit_chance
from dawnhold.games.vanguard.rules import combat, stats
from dawnhold.games.vanguard.state import Vanguard, Wave, waves


class Roll(NamedTuple):
    dice: int
    accuracy: int
    pierce: int
    seek: bool
    sixes: bool = False

    @staticmethod
    def of(volley: combat.Volley, dice: int) -> "Roll":
        """Return the roll of a volley that has so many dice against its target."""
        return Roll(dice, volley.accuracy, volley.pierce, volley.seek, volley.sixes)


class Impact(NamedTuple):
    """An impact is all that a plan does to one wave. Exposing comes first, driving back last."""

    rolls: tuple[Roll, ...] = ()
    exposed: int = 0
    back: int = 0
    held: bool = False


def sure_hits(hits: int, back: int = 0) -> Impact:
    """Return the impact of hits that need no roll and ignore Armor."""
    return Impact((Roll.of(combat.sure_hits(hits), hits),), back=back)


def _both(first: Impact, second: Impact) -> Impact:
    return Impact(
        first.rolls + second.rolls,
        max(first.exposed, second.exposed),
        first.back + second.back,
        first.held or second.held,
    )


NO_IMPACT = Impact()
Losses = tuple[int, int]
"""Losses are the number of a wave's Minions slain, and the damage that their master takes."""
_Prices = dict[Losses, float]


class Stakes(NamedTuple):
    """The stakes are the weights as one position scales them."""

    church: float
    """This is the price of a point of damage to the church."""
    essence: float
    allies_to_act: int
    style: Style


class Threat(NamedTuple):
    """A threat holds all that a wave's price depends on, so that like waves share appraisals."""

    health: int
    armor: tuple[int, ...]
    """This is the Armor of each Minion in its turn, and then of their master."""
    exposed: int
    dice: tuple[int, ...]
    """The dice, like the speed, are listed for no Minions fallen, for one, and so on."""
    speed: tuple[int, ...]
    accuracy: int
    in_range: tuple[bool, ...]
    """This says, for each step of the lane, whether the wave could attack the church from there."""
    step: int
    held: bool
    overlord: bool
    fleeing: bool

    def onslaughts_to_church(self, fallen: int = 0, back: int = 0, held: bool = False) -> int:
        """Return how many Onslaughts pass before the one in which it attacks the church."""
        step, waits = self.step - back, self.held or held
        last = len(self.in_range) - 1
        for passed in range(len(weights.URGENCY)):
            step += 0 if waits and not passed else max(1, self.speed[fallen])
            if self.in_range[min(step, last)]:
                break
        return passed


def threats(state: Vanguard) -> dict[int, Threat]:
    """Return the threat of each wave on the board, by its id."""
    lashes = stats.lashes(state)
    return {wave.id: _threat(state, wave, lashes) for wave in waves(state)}


def _threat(state: Vanguard, wave: Wave, lashes: int) -> Threat:
    demon = stats.demon(state, wave)
    dice, speed = [stats.wave_dice(state, wave)], [stats.speed_under(state, wave, lashes)]
    if wave.demon in state.tables.demon_powers:
        dice[0] += weights.DEMON_POWER
    armor = []
    for name in wave.minions:
        minion = state.in_force.minions[name]
        dice.append(dice[-1] - minion.dice)
        speed.append(speed[-1] - minion.speed)
        armor.append(stats.armor(state, wave, name))
    return Threat(
        health=stats.wave_health(state, wave),
        armor=(*armor, stats.armor(state, wave)),
        exposed=wave.exposed,
        dice=tuple(dice),
        speed=tuple(speed),
        accuracy=demon.accuracy,
        in_range=state.tables.reaches_church(wave.lane, demon.range),
        step=wave.step,
        held=wave.held,
        overlord=demon.overlord,
        fleeing=state.overlord_slain,
    )


class _Outcomes:
    """These are the chances of each of the losses that a wave survives, after one impact."""

    __slots__ = ("chances", "impact", "losses", "survives", "wave")

    def __init__(self, wave: tuple[tuple[int, ...], int, int], impact: Impact) -> None:
        self.wave, self.impact = wave, impact
        armor, exposed, health = wave
        odds = _loss_odds(armor, max(0, impact.exposed - exposed), health, impact.rolls)
        self.losses, self.chances = tuple(odds), tuple(odds.values())
        self.survives = sum(self.chances)


@lru_cache(maxsize=1024)
def _unharmed(armor: tuple[int, ...], exposed: int, health: int) -> _Outcomes:
    return _Outcomes((armor, exposed, health), NO_IMPACT)


@lru_cache(maxsize=16384)
def _outcomes_after(outcomes: _Outcomes, more: Impact) -> _Outcomes:
    return _Outcomes(outcomes.wave, _both(outcomes.impact, more))


class Appraisal:
    """An appraisal is a wave's expected cost after an impact, and its chance to survive."""

    __slots__ = ("_further", "_outcomes", "_prices", "_stakes", "cost", "survives", "threat")

    def __init__(
        self, threat: Threat, stakes: Stakes, outcomes: _Outcomes, prices: _Prices
    ) -> None:
        self.threat, self._stakes, self._outcomes, self._prices = threat, stakes, outcomes, prices
        self._further: dict[Impact, Appraisal] = {}
        self.survives = outcomes.survives
        self.cost: float = sum(map(mul, outcomes.chances, map(prices.__getitem__, outcomes.losses)))

    def after(self, more: Impact) -> "Appraisal":
        """Return the appraisal of this impact and another."""
        if not (found := self._further.get(more)):  # too many to be worth a `cached` each
            outcomes, prices = _outcomes_after(self._outcomes, more), self._prices
            if more.exposed or more.back or more.held:
                impact = outcomes.impact
                stripped = max(0, impact.exposed - self.threat.exposed)
                prices = _prices(self.threat, self._stakes, stripped, impact.back, impact.held)
            found = self._further[more] = Appraisal(self.threat, self._stakes, outcomes, prices)
        return found


@lru_cache(maxsize=16)
def appraise(threat: Threat, stakes: Stakes) -> Appraisal:
    """Return the appraisal of a wave that is left alone."""
    outcomes = _unharmed(threat.armor, threat.exposed, threat.health)
    return Appraisal(threat, stakes, outcomes, _prices(threat, stakes, 0, 0, False))


def _prices(threat: Threat, stakes: Stakes, stripped: int, back: int, held: bool) -> _Prices:
    """Return what a wave costs after any losses, once it is exposed, driven back and held so."""
    share = min(1.0, weights.SHARED_EXPOSURE * stakes.allies_to_act)
    if threat.fleeing:
        left = len(threat.armor) + threat.health - 1
        return LazyDict(lambda lost: stakes.essence * (1 + 0.1 * (left - sum(lost))))
    if threat.overlord:
        each = (
            stakes.style.overlord * weights.OVERLORD_HP[threat.onslaughts_to_church(0, back, held)]
        )
        scale, escort = math.sqrt(stakes.church), [points + 1 for points in threat.armor[:-1]]
        saved = 2.5 * stakes.allies_to_act * min(stripped, threat.armor[-1]) * share

        def price(lost: Losses) -> float:
            work = max(0, threat.health - lost[1] - saved) + weights.ESCORT * sum(escort[lost[0] :])
            return each * (work + 6) * scale

        return LazyDict(price)
    return {
        losses: stakes.essence + harm * stakes.church * lasts + stakes.style.hit * hits
        for losses, harm, lasts, hits in _stages(
            threat, stripped, share * bool(stripped), back, held
        )
    }


@lru_cache(maxsize=4096)
def _stages(
    threat: Threat, stripped: int, share: float, back: int, held: bool
) -> tuple[tuple[Losses, float, float, float], ...]:
    """Return a wave's harm, its chance to last and the hits that it needs, after any losses."""
    needs = [points + 1 - share * min(stripped, points) for points in threat.armor]
    stages, chance = [], hit_chance(threat.accuracy)
    for fallen, dice in enumerate(threat.dice):
        urgency = weights.URGENCY[threat.onslaughts_to_church(fallen, back, held)]
        for damage in range(threat.health):
            hits = sum(needs[fallen:]) + (threat.health - 1 - damage) * weights.FLESH
            lasts = 1 - math.exp(-(hits + 1) / weights.TOUGHNESS)
            stages.append(((fallen, damage), urgency * dice * chance, lasts, hits))
    return tuple(stages)


@lru_cache(maxsize=4096)
def _loss_odds(
    armor: tuple[int, ...], stripped: int, health: int, rolls: tuple[Roll, ...]
) -> dict[Losses, float]:
    """Return the chance of each outcome in which the master lives."""
    if not rolls:
        return {(0, 0): 1.0}
    roll, minions = rolls[-1], len(armor) - 1
    pierced = [max(0, points - stripped - roll.pierce) for points in armor]
    after: dict[Losses, float] = {}
    for (before, hurt), chance in _loss_odds(armor, stripped, health, rolls[:-1]).items():
        for hits, share in enumerate(combat.odds_of(roll.dice, roll.accuracy, roll.sixes)):
            fallen, damage = before, hurt
            while not roll.seek and fallen < minions and hits > pierced[fallen]:
                hits -= pierced[fallen] + 1
                fallen += 1
            if roll.seek or fallen == minions:
                damage += max(0, hits - pierced[-1])
            if damage < health:
                after[fallen, damage] = after.get((fallen, damage), 0) + chance * share
    return after
