"""What each wave will cost if it is left alone, and how much of that some treatment would save."""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from dawnhold.bots.vanguard import weights
from dawnhold.engine.odds import hit_chance, hit_odds
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.state import Vanguard, Wave, waves


class Blow(NamedTuple):
    dice: int
    accuracy: int
    pierce: int
    seek: bool


class Treatment(NamedTuple):
    """All that a plan does to one wave. It is exposed first, and driven back last."""

    blows: tuple[Blow, ...] = ()
    exposed: int = 0
    back: int = 0
    held: bool = False

    def plus(self, other: "Treatment") -> "Treatment":
        return Treatment(
            self.blows + other.blows,
            max(self.exposed, other.exposed),
            self.back + other.back,
            self.held or other.held,
        )


UNTREATED = Treatment()
Fate = tuple[int, int]
"""How many of a wave's Minions are slain, and the damage that their master takes."""
_Prices = Callable[[int, int, bool, Fate], float]
"""`_price`, for one threat at some stakes."""


class Stakes(NamedTuple):
    """What the position makes of the weights."""

    church: float
    """The price of a point of damage to the church."""
    essence: float
    allies_to_act: int


class Threat(NamedTuple):
    """All that the price of a wave depends on. Waves that are alike share their appraisals."""

    health: int
    armor: tuple[int, ...]
    """Of each Minion in its turn, and then of their master."""
    exposed: int
    dice: tuple[int, ...]
    """What it rolls once no Minions have fallen, one has, and so on."""
    speed: tuple[int, ...]
    """Likewise."""
    accuracy: int
    in_range: tuple[bool, ...]
    """For each step of its lane, whether it could attack the church from there."""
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
    for name in wave.minions:
        minion = state.rules.minions[name]
        dice.append(dice[-1] - minion.dice)
        speed.append(speed[-1] - minion.speed)
    return Threat(
        health=stats.wave_health(state, wave),
        armor=tuple(stats.armor(state, wave, minion) for minion in (*wave.minions, None)),
        exposed=wave.exposed,
        dice=tuple(dice),
        speed=tuple(speed),
        accuracy=demon.accuracy,
        in_range=state.tables.reaches_church(wave.lane, demon.range),
        step=wave.step,
        held=wave.held,
        overlord=stats.is_overlord(state, wave),
        fleeing=state.overlord_slain,
    )


class Appraisal:
    """What a wave is expected to cost after a treatment, and its chance of living through it."""

    def __init__(self, threat: Threat, prices: _Prices, treatment: Treatment) -> None:
        self.threat, self.treatment, self._prices = threat, treatment, prices
        self._further: dict[Treatment, Appraisal] = {}
        bared = max(0, treatment.exposed - threat.exposed)
        fates = _fates(threat.armor, bared, threat.health, treatment.blows)
        back, held = treatment.back, treatment.held
        self.survives = sum(fates.values())
        self.cost = sum(
            [chance * prices(bared, back, held, fate) for fate, chance in fates.items()]
        )

    def after(self, more: Treatment) -> "Appraisal":
        """Return the appraisal of this treatment and some more."""
        if more not in self._further:  # appraisals are too many to be worth a `cached` each
            self._further[more] = Appraisal(self.threat, self._prices, self.treatment.plus(more))
        return self._further[more]


@lru_cache(maxsize=1024)
def appraise(threat: Threat, stakes: Stakes) -> Appraisal:
    """Return the appraisal of a wave that is left alone."""
    prices = lru_cache(maxsize=4096)(partial(_price, threat, stakes))
    return Appraisal(threat, prices, UNTREATED)


def _price(threat: Threat, stakes: Stakes, bared: int, back: int, held: bool, fate: Fate) -> float:
    """Return what a wave costs once it is exposed, driven back, held and hurt so."""
    fallen, damage = fate
    share = min(1.0, weights.SHARED_EXPOSURE * stakes.allies_to_act)
    if threat.fleeing:
        return stakes.essence * (1 + 0.1 * (len(threat.armor) - fallen))
    if threat.health > 1 or threat.overlord:
        each = weights.OVERLORD_HP[threat.onslaughts_to_church()]
        saved = 2.5 * stakes.allies_to_act * min(bared, threat.armor[-1]) * share
        return each * (max(0, threat.health - damage - saved) + 6) * math.sqrt(stakes.church)
    hits = sum(points + 1 - share * min(bared, points) for points in threat.armor[fallen:])
    urgency = weights.URGENCY[threat.onslaughts_to_church(fallen, back, held)]
    lasts = 1 - math.exp(-(hits + 1) / weights.TOUGHNESS)
    danger = urgency * threat.dice[fallen] * hit_chance(threat.accuracy) * stakes.church * lasts
    return stakes.essence + danger + weights.HIT * hits


@lru_cache(maxsize=4096)
def _fates(
    armor: tuple[int, ...], bared: int, health: int, blows: tuple[Blow, ...]
) -> dict[Fate, float]:
    """Return the chance of each fate in which the master lives."""
    if not blows:
        return {(0, 0): 1.0}
    blow, minions = blows[-1], len(armor) - 1
    pierced = [max(0, points - bared - blow.pierce) for points in armor]
    after: dict[Fate, float] = {}
    for (before, hurt), chance in _fates(armor, bared, health, blows[:-1]).items():
        for hits, share in enumerate(hit_odds(blow.dice, blow.accuracy)):
            fallen, damage = before, hurt
            while not blow.seek and fallen < minions and hits > pierced[fallen]:
                hits -= pierced[fallen] + 1
                fallen += 1
            if blow.seek or fallen == minions:
                damage += max(0, hits - pierced[-1])
            if damage < health:
                after[fallen, damage] = after.get((fallen, damage), 0) + chance * share
    return after
