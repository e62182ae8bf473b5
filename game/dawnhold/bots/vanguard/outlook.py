"""How a position looks to one hero: its threats, and what each field is worth standing on."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache

from dawnhold.board.grid import FAR, Cell
from dawnhold.bots.vanguard import weights
from dawnhold.bots.vanguard.threats import UNTREATED, Stakes, Threat, Treatment
from dawnhold.engine.odds import hit_chance, hit_odds
from dawnhold.games.vanguard import stats
from dawnhold.games.vanguard.board import Board
from dawnhold.games.vanguard.forecast import Intent, intents
from dawnhold.games.vanguard.state import Hero, Vanguard, living, waves

Treatments = Mapping[int, Treatment]
"""By the id of the wave."""


class Outlook:
    def __init__(self, state: Vanguard, hero: Hero) -> None:
        self.state, self.hero, self.board = state, hero, state.board
        self.health = stats.health(state, hero)
        self.allies = [other for other in living(state) if other is not hero]
        self.coming = () if state.overlord_slain else intents(state)
        self.church_attackers = [intent for intent in self.coming if intent.sights.church]
        self.church_damage = sum(map(expected_hits, self.church_attackers))
        spare = stats.church_health(state) + state.ward - 0.5 * self.church_damage
        self.last_stand = state.tier == state.options.tiers and state.overlord_drawn
        self.stakes = Stakes(
            church=0.3 + weights.DESPERATION / max(1.0, spare),
            essence=weights.ESSENCE * (0.3 if self.last_stand else 1),
            allies_to_act=sum(not other.turn.over for other in self.allies),
        )
        self.threats = {wave.id: Threat(state, wave, self.stakes) for wave in waves(state)}
        self._steps_to_range = _approaches(state.board)
        self._ready: dict[Cell, list[tuple[Intent, float]]] = {}
        self._wanted = {intent.wave.id: self._want(intent) for intent in self.coming}

    def harm(self, damage: int, health: int) -> float:
        """What it costs a hero with that much health to take that much damage."""
        scale = 0.2 if self.state.overlord_slain and len(self.allies) > 1 else 1
        return scale * (
            weights.HERO_HP * min(damage, health) + weights.HERO_FALL * (damage >= health)
        )

    def standing(self, field: Cell, treatments: Treatments, taunting: bool) -> float:
        """The worth of ending the activation there, after treating the waves so."""
        value = -weights.STEP_FROM_CHURCH * self.board.steps(self.board.church, field, False)
        if field != self.board.church:
            value -= self._danger(field, treatments, taunting)
        chances = sorted(
            self._wanted[intent.wave.id] * self._survives(intent, treatments) * readiness
            for intent, readiness in self._ready_on(field)
        )
        return value + weights.READINESS * (sum(chances[-1:]) + 0.4 * sum(chances[-3:-1]))

    def _ready_on(self, field: Cell) -> list[tuple[Intent, float]]:
        if field not in self._ready:
            self._ready[field] = [
                (each, self._readiness(self.hero, field, each)) for each in self.coming
            ]
        return self._ready[field]

    def _survives(self, intent: Intent, treatments: Treatments) -> float:
        treatment = treatments.get(intent.wave.id)
        return self.threats[intent.wave.id].survives(treatment) if treatment else 1

    def _danger(self, field: Cell, treatments: Treatments, taunting: bool) -> float:
        """The blows that the hero would take, less those that a taunt draws off the church."""
        ranges = self.board.ranges(field)
        dice = hits = spared = scourge = 0.0
        for intent in self.coming:
            if ranges[intent.path[-1]] > intent.range:
                continue
            lives = self._survives(intent, treatments)
            lives *= 1 if intent.wave.health > 3 else 0.85**self.stakes.allies_to_act
            scourge += intent.scourge * lives
            if taunting or self._would_pick_hero(intent):
                dice += intent.dice * lives
                hits += expected_hits(intent) * lives
                spared += expected_hits(intent) * lives * intent.sights.church
        if not dice and not scourge:
            return 0
        odds = hit_odds(round(dice), 3 if hits > 0.58 * dice else 4)
        harm = sum(p * self.harm(n + round(scourge), self.health) for n, p in enumerate(odds))
        absorbed = min(spared, self.health + 2, max(0.0, self.church_damage - self.state.ward))
        return harm - absorbed * self.stakes.church

    def _would_pick_hero(self, intent: Intent) -> bool:
        sights = intent.sights
        others = (each for each in self.allies if each.name in sights.heroes and each.turn.over)
        rival = any(
            each.name == sights.taunter or stats.health(self.state, each) > self.health
            for each in others
        )
        return not sights.church and not rival

    def _want(self, intent: Intent) -> float:
        """How much a wave needs this hero next round, given who else is placed for it."""
        threat = self.threats.get(intent.wave.id)
        cost = min(threat.cost(UNTREATED), 8) if threat else 8
        placed = sum(
            self._readiness(ally, ally.at, intent)
            for ally in self.allies
            if ally.at and ally.turn.over
        )
        return cost if intent.wave.health > 3 else cost / (1 + placed)

    def _readiness(self, hero: Hero, field: Cell, intent: Intent) -> float:
        """From 0 to about 1: how much of the next activation could go on attacking that wave."""
        card, side = stats.card_of(self.state, hero), stats.stat_card(self.state, hero)
        steps = self._steps_to_range(field, intent.path[-1], side.range, card.passive.scuttle)
        if not steps and card.passive.braced:
            return 1.35
        return 0.5 ** max(0, steps - side.speed) - 0.01 * min(steps, 9)


def expected_hits(intent: Intent) -> float:
    return intent.dice * hit_chance(intent.accuracy)


@lru_cache(maxsize=4)
def _approaches(board: Board) -> Callable[[Cell, Cell, int, bool], int]:
    @cache
    def steps_to_range(field: Cell, target: Cell, reach: int, scuttle: bool) -> int:
        """The steps from a field to the nearest Ruin within some Range of a target."""
        ranges, church = board.ranges(target), board.church
        walks = {field: 0, **board.walks(field, scuttle)}
        near = (steps for ruin, steps in walks.items() if ruin != church and ranges[ruin] <= reach)
        return next(near, FAR)

    return steps_to_range
