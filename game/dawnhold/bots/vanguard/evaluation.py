"""An evaluation prices a position for one hero: its threats, and each field as a place to stand."""

from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import repeat
from operator import mul

from dawnhold.board.grid import FAR, Cell
from dawnhold.bots.vanguard import weights
from dawnhold.bots.vanguard.threats import Appraisal, Stakes, appraise, threats
from dawnhold.engine.caching import cached
from dawnhold.engine.odds import hit_chance, hit_odds
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.state import Hero, Vanguard, living
from dawnhold.games.vanguard.tables.rule_tables import RuleTables
from dawnhold.games.vanguard.view.forecast import Intent, intents

Appraisals = Mapping[int, Appraisal]
"""Appraisals are keyed by the id of the wave."""
Readiness = Callable[[Cell, Cell], float]
"""Readiness is the share of a hero's next activation, begun on one field, that could be spent
attacking a wave on another. It runs from 0 to about 1."""
_BRACED = 1.35
"""This is the readiness of a hero who rolls more dice for not having to move."""


class Evaluation:
    """This is one hero's pricing of a position, in the units of `weights`.

    It keeps no part of the state, and does not depend on where the hero is or what they have spent.
    """

    def __init__(self, state: Vanguard, hero: Hero) -> None:
        self.board, self.health = state.board, stats.health(state, hero)
        allies = [other for other in living(state) if other is not hero]
        done = [ally for ally in allies if ally.turn.over]
        self._coming = () if state.overlord_slain else intents(state)
        self.church_damage = sum([expected_hits(it) for it in self._coming if it.sights.church])
        spare = stats.church_health(state) + state.ward - 0.5 * self.church_damage
        self.last_stand = state.tier == state.options.tiers and state.overlord_drawn
        self.stakes = Stakes(
            church=0.3 + weights.DESPERATION / max(1.0, spare),
            essence=weights.ESSENCE * (0.3 if self.last_stand else 1),
            allies_to_act=len(allies) - len(done),
        )
        self.baseline = {id: appraise(each, self.stakes) for id, each in threats(state).items()}
        self._caution = 0.2 if state.overlord_slain and len(allies) > 1 else 1
        self.remoteness = _remoteness(state.tables)
        self._readiest = _BRACED if stats.card_of(state, hero).passive.braced else 1
        self._most_absorbed = min(self.health + 2, max(0.0, self.church_damage - state.ward))
        self._ready = _readiness_of(state, hero)
        self._decoys = {
            ally.name
            for ally in done
            if ally.name == state.taunter or stats.health(state, ally) > self.health
        }
        """These allies have acted, and a wave would pick any of them before the hero."""
        placed = [partial(_readiness_of(state, ally), ally.at) for ally in done if ally.at]
        self._wanted = [(intent.wave.id, self._want(intent, placed)) for intent in self._coming]

    def harm(self, damage: int, health: int) -> float:
        """Return what it costs a hero with that much health to take that much damage."""
        return self._caution * (
            weights.HERO_HP * min(damage, health) + weights.HERO_FALL * (damage >= health)
        )

    def standing(self, field: Cell, appraisals: Appraisals, taunting: bool) -> float:
        """Return the worth of ending the activation there, with the waves as appraised."""
        value = -self.remoteness[field]
        if field != self.board.church:
            value -= self._danger(field, appraisals, taunting)
        readiness = [self._ready(field, intent.path[-1]) for intent in self._coming]
        return value + _prospects(map(mul, self._needs(appraisals), readiness))

    def best_standing(self, appraisals: Appraisals, taunting: bool) -> float:
        """Return a ceiling on `standing` for any field, before its remoteness is taken off.

        No attack raises it, so the ceiling of the baseline holds for every plan.
        """
        spared = self._most_absorbed * self.stakes.church if taunting else 0
        return spared + self._readiest * _prospects(self._needs(appraisals))

    def _needs(self, appraisals: Appraisals) -> list[float]:
        """Return how much each coming wave will need this hero next round."""
        return [
            want * appraisals[id].survives if id in appraisals else want
            for id, want in self._wanted
        ]

    def _danger(self, field: Cell, appraisals: Appraisals, taunting: bool) -> float:
        """Return the cost of the hits that the hero would take, less those drawn off the church."""
        ranges = self.board.ranges(field)
        dice = hits = spared = scourge = 0.0
        for intent in self._coming:
            if ranges[intent.path[-1]] > intent.range:
                continue
            lives, sights = _survives(intent, appraisals), intent.sights
            lives *= 1 if intent.wave.health > 3 else 0.85**self.stakes.allies_to_act
            scourge += intent.scourge * lives
            if taunting or (not sights.church and self._decoys.isdisjoint(sights.heroes)):
                dice += intent.dice * lives
                hits += expected_hits(intent) * lives
                spared += expected_hits(intent) * lives * sights.church
        if not dice and not scourge:
            return 0
        odds = hit_odds(round(dice), 3 if hits > 0.58 * dice else 4)
        harm = sum(p * self.harm(n + round(scourge), self.health) for n, p in enumerate(odds))
        absorbed = min(spared, self._most_absorbed)
        return harm - absorbed * self.stakes.church

    def _want(self, intent: Intent, placed: Sequence[Callable[[Cell], float]]) -> float:
        """Return how much a wave needs this hero next round, given who else is placed for it."""
        appraisal = self.baseline.get(intent.wave.id)
        cost = min(appraisal.cost, 8) if appraisal else 8
        if intent.wave.health > 3:
            return cost
        return cost / (1 + sum([ready(intent.path[-1]) for ready in placed]))


def _survives(intent: Intent, appraisals: Appraisals) -> float:
    appraisal = appraisals.get(intent.wave.id)
    return appraisal.survives if appraisal else 1


def _prospects(chances: Iterable[float]) -> float:
    """Return the worth of next round's chances to attack, of which the best three count."""
    third, second, best = (0, 0, 0, *sorted(chances))[-3:]
    return weights.READINESS * (best + 0.4 * (third + second))


def expected_hits(intent: Intent) -> float:
    return intent.dice * hit_chance(intent.accuracy)


@cached(1)
def _remoteness(tables: RuleTables) -> dict[Cell, float]:
    """Return what it costs to stand on each field, for its distance from the church."""
    board = tables.board
    steps = {board.church: 0, **board.walks(board.church, False)}
    return {at: weights.STEP_FROM_CHURCH * steps.get(at, FAR) for at in board.standing_room}


def _readiness_of(state: Vanguard, hero: Hero) -> Readiness:
    passive, side = stats.card_of(state, hero).passive, stats.stat_card(state, hero)
    return _readiness(state.tables, side.range, side.speed, passive.scuttle, passive.braced > 0)


@cached(32)
def _readiness(
    tables: RuleTables, reach: int, speed: int, scuttle: bool, braced: bool
) -> Readiness:
    numbers = tables.board.standing_room

    @lru_cache(maxsize=4096)
    def readiness(field: Cell, target: Cell) -> float:
        steps = _steps_to_attack(tables, target, reach, scuttle)[numbers[field]]
        if not steps and braced:
            return _BRACED
        return 0.5 ** max(0, steps - speed) - 0.01 * min(steps, 9)

    return readiness


@cached(1024)
def _steps_to_attack(tables: RuleTables, target: Cell, reach: int, scuttle: bool) -> Sequence[int]:
    """Return the steps from each field of `standing_room` to a Ruin within Range of a target."""
    board, (_, ruins) = tables.board, tables.around(target, reach)
    walks = {field: steps for field, steps, _ in board.spread(list(ruins), scuttle)}
    return array("I", map(walks.get, board.standing_room, repeat(FAR)))
