"""What each wave will cost if it is left alone, and how much of that some treatment would save."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from dawnhold.bots.vanguard import weights
from dawnhold.engine.odds import hit_chance, hit_odds
from dawnhold.games.vanguard import stats
from dawnhold.games.vanguard.cards import MinionCard
from dawnhold.games.vanguard.state import Vanguard, Wave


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


@dataclass(frozen=True)
class Stakes:
    """What the position makes of the weights."""

    church: float
    """The price of a point of damage to the church."""
    essence: float
    allies_to_act: int


class Threat:
    def __init__(self, state: Vanguard, wave: Wave, stakes: Stakes) -> None:
        self.state, self.wave, self.stakes = state, wave, stakes
        self.health = stats.wave_health(state, wave)
        self.armor = [stats.armor(state, wave, minion) for minion in (*wave.minions, None)]
        self._known: dict[Treatment, tuple[float, float]] = {}
        self._costs: dict[tuple[int, int, int, bool], float] = {}

    def cost(self, treatment: Treatment = UNTREATED) -> float:
        return self._appraise(treatment)[0]

    def survives(self, treatment: Treatment) -> float:
        return self._appraise(treatment)[1]

    def onslaughts_to_church(self, fallen: int = 0, back: int = 0, held: bool = False) -> int:
        """How many Onslaughts pass before the one in which it attacks the church."""
        speed = max(1, self._speed - sum(card.speed for card in self._minions[:fallen]))
        step, waits = self.wave.step - back, self.wave.held or held
        last = len(self._in_range) - 1
        for passed in range(len(weights.URGENCY)):
            step += 0 if waits and not passed else speed
            if self._in_range[min(step, last)]:
                break
        return passed

    @cached_property
    def _minions(self) -> list[MinionCard]:
        return [self.state.rules.minions[name] for name in self.wave.minions]

    @cached_property
    def _speed(self) -> int:
        return stats.wave_speed(self.state, self.wave)

    @cached_property
    def _attack(self) -> tuple[int, float]:
        accuracy = stats.wave_accuracy(self.state, self.wave)
        return stats.wave_dice(self.state, self.wave), hit_chance(accuracy)

    @cached_property
    def _in_range(self) -> list[bool]:
        """For each step of its lane, whether it could attack the church from there."""
        board, reach = self.state.board, stats.wave_range(self.state, self.wave)
        ranges = board.ranges(board.church)
        return [ranges[field] <= reach for field in board.lanes[self.wave.lane]]

    def _appraise(self, treatment: Treatment) -> tuple[float, float]:
        if (known := self._known.get(treatment)) is None:
            bared = max(0, treatment.exposed - self.wave.exposed)
            fates = {(0, 0): 1.0}
            for blow in treatment.blows:
                fates = self._after(fates, blow, bared)
            cost = sum(
                chance * self._cost(fallen, damage, bared, treatment)
                for (fallen, damage), chance in fates.items()
            )
            known = self._known[treatment] = cost, sum(fates.values())
        return known

    def _after(
        self, fates: dict[tuple[int, int], float], blow: Blow, bared: int
    ) -> dict[tuple[int, int], float]:
        """The chance of each count of Minions slain and damage taken, while its master lives."""
        armor = [max(0, points - bared - blow.pierce) for points in self.armor]
        minions = len(armor) - 1
        after: dict[tuple[int, int], float] = {}
        for (before, hurt), chance in fates.items():
            for hits, share in enumerate(hit_odds(blow.dice, blow.accuracy)):
                fallen, damage = before, hurt
                while not blow.seek and fallen < minions and hits > armor[fallen]:
                    hits -= armor[fallen] + 1
                    fallen += 1
                if blow.seek or fallen == minions:
                    damage += max(0, hits - armor[-1])
                if damage < self.health:
                    after[fallen, damage] = after.get((fallen, damage), 0) + chance * share
        return after

    def _cost(self, fallen: int, damage: int, bared: int, treatment: Treatment) -> float:
        stakes = self.stakes
        share = min(1.0, weights.SHARED_EXPOSURE * stakes.allies_to_act)
        if self.state.overlord_slain:
            return stakes.essence * (1 + 0.1 * (len(self.armor) - fallen))
        if self.health > 1 or stats.is_overlord(self.state, self.wave):
            each = weights.OVERLORD_HP[self.onslaughts_to_church()]
            saved = 2.5 * stakes.allies_to_act * min(bared, self.armor[-1]) * share
            return each * (max(0, self.health - damage - saved) + 6) * math.sqrt(stakes.church)
        key = fallen, bared, treatment.back, treatment.held
        if key not in self._costs:
            hits = sum(points + 1 - share * min(bared, points) for points in self.armor[fallen:])
            dice, chance = self._attack
            dice -= sum(card.dice for card in self._minions[:fallen])
            urgency = weights.URGENCY[self.onslaughts_to_church(fallen, *key[2:])]
            lasts = 1 - math.exp(-(hits + 1) / weights.TOUGHNESS)
            danger = urgency * dice * chance * stakes.church * lasts
            self._costs[key] = stakes.essence + danger + weights.HIT * hits
        return self._costs[key]
