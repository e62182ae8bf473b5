"""An evaluation prices a position for one hero: its threats, and each field as a place to stand."""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import repeat
from operator import itemgetter, mul

from dawnhold.board.grid import FAR, Cell
from dawnhold.bots.vanguard import weights
from dawnhold.bots.vanguard.style import GREEDY, Style
from dawnhold.bots.vanguard.threats import Appraisal, Stakes, appraise, sure_hits, threats
from dawnhold.engine.caching import LazyDict, cached, per_item
from dawnhold.engine.odds import hit_chance, hit_odds
from dawnhold.games.vanguard.cards.effect_types import Gain
from dawnhold.games.vanguard.events import WaveHit
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.rules.combat import Volley
from dawnhold.games.vanguard.rules.targets import Play, waves_named
from dawnhold.games.vanguard.state import Hero, Vanguard, living
from dawnhold.games.vanguard.tables.rule_tables import RuleTables
from dawnhold.games.vanguard.view.forecast import Intent, intents

Appraisals = Mapping[int, Appraisal]
"""Appraisals are keyed by the id of the wave."""
Readiness = Sequence[float]
"""Readiness is the share of a hero's next activation that could be spent attacking a wave on one
field, for each field of `standing_room` on which it could begin. It runs from 0 to about 1."""
_BRACED = 1.35
"""This is the readiness of a hero who rolls more dice for not having to move."""


class Evaluation:
    """This is one hero's pricing of a position, in the units of `weights`.

    It keeps no part of the state, and does not depend on where the hero is or what they have spent.
    """

    def __init__(self, state: Vanguard, hero: Hero, style: Style = GREEDY) -> None:
        self.style = style
        self.board, self.health = state.board, stats.health(state, hero)
        allies = [other for other in living(state) if other is not hero]
        done = [ally for ally in allies if ally.turn.over]
        self.coming = () if state.overlord_slain else intents(state)
        self.church_damage = sum([expected_hits(it) for it in self.coming if it.sights.church])
        spare = stats.church_health(state) + state.ward - 0.5 * self.church_damage
        self.last_stand = state.tier == state.options.tiers and state.overlord_drawn
        self.stakes = Stakes(
            church=0.3 + style.desperation / max(1.0, spare),
            essence=style.essence * (0.3 if self.last_stand else 1),
            allies_to_act=len(allies) - len(done),
            style=style,
        )
        self.baseline = {id: appraise(each, self.stakes) for id, each in threats(state).items()}
        for intent in self.coming if state.devices else ():
            for hit in intent.events:
                if isinstance(hit, WaveHit) and (trapped := self.baseline.get(hit.wave.id)):
                    self.baseline[hit.wave.id] = trapped.after(sure_hits(hit.hits))
        self.volleys: dict[object, Volley] = {}
        """This caches the hero's attacks. Their origins go stale, except for a turned wave's."""
        self._marks = dict(state.marks)
        self._caution = 0.2 if state.overlord_slain and len(allies) > 1 else 1
        self.remoteness = _remoteness(state.tables)
        self.prizes = {it.at: _net_worth(state, it.prize, style) for it in state.sites if it.prize}
        if self.prizes:
            scuttle = stats.numbers(state, hero).scuttle
            self.remoteness = _with_prizes(state.tables, tuple(self.prizes.items()), scuttle)
        readiest = _BRACED if stats.numbers(state, hero).braced else 1
        self._most_absorbed = min(self.health + 2, max(0.0, self.church_damage - state.ward))
        stops = [intent.path[-1] for intent in self.coming]
        self._ready = _readiness_of(state, hero, stops)
        self._decoys = {
            ally.name
            for ally in done
            if ally.name == state.taunter or stats.health(state, ally) > self.health
        }
        """These allies have acted, and a wave would pick any of them before the hero."""
        numbers, cover = self.board.standing_room, [0.0] * len(stops)
        for ally in done:
            assert ally.at
            for wave, ready in enumerate(_readiness_of(state, ally, stops)):
                cover[wave] += ready[numbers[ally.at]]
        self._wanted = list(map(self._want, self.coming, cover))
        self._best_prospects = readiest * _prospects(self._needs(self.baseline))

    def harm(self, damage: int) -> float:
        """Return what it costs the hero to take that much damage."""
        return _expected_harm(0, 4, damage, self.health, self._caution, self.style.hero_fall)

    def standing(self, field: Cell, appraisals: Appraisals, taunting: bool) -> float:
        """Return the worth of ending the activation there, with the waves as appraised."""
        value = -self.remoteness[field]
        if field != self.board.church:
            value -= self._danger(field, appraisals, taunting)
        readiness = map(itemgetter(self.board.standing_room[field]), self._ready)
        return value + _prospects(map(mul, self._needs(appraisals), readiness))

    def best_standing(self, taunting: bool) -> float:
        """Return a ceiling on `standing` for any field and plan, before remoteness is taken off."""
        return self._best_prospects + taunting * self._most_absorbed * self.stakes.church

    def _needs(self, appraisals: Appraisals) -> list[float]:
        """Return how much each coming wave will need this hero next round."""
        return [
            want * appraisals[id].survives if id in appraisals else want
            for id, want in self._wanted
        ]

    def _danger(self, field: Cell, appraisals: Appraisals, taunting: bool) -> float:
        """Return the cost of the hits that the hero would take, less those drawn off the church."""
        ranges = self.board.ranges(field)
        dice = hits = spared = 0.0
        scourge: float = self._marks.get(field, 0)
        for intent in self.coming:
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
        accuracy = 3 if hits > 0.58 * dice else 4
        harm = _expected_harm(
            round(dice), accuracy, round(scourge), self.health, self._caution, self.style.hero_fall
        )
        absorbed = min(spared, self._most_absorbed)
        return harm - absorbed * self.stakes.church

    def _want(self, intent: Intent, cover: float) -> tuple[int, float]:
        """Return a wave's id, and how much it needs this hero given how ready the allies are."""
        appraisal = self.baseline.get(intent.wave.id)
        cost = min(appraisal.cost, 8) if appraisal else 8
        return intent.wave.id, cost if intent.wave.health > 3 else cost / (1 + cover)


@lru_cache(maxsize=1024)
def _expected_harm(
    dice: int, accuracy: int, damage: int, health: int, caution: float, fall: float
) -> float:
    """Return what it costs a hero with that much health to take some damage, and a roll's hits."""
    return sum(
        chance * (caution * (weights.HERO_HP * min(n, health) + fall * (n >= health)))
        for n, chance in enumerate(hit_odds(dice, accuracy), damage)
    )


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


def _net_worth(state: Vanguard, name: str, style: Style) -> float:
    """Return a prize's worth less its toll, which weighs more the more the Overlord has gained."""
    assert state.rules.crusade
    toll = state.rules.crusade.prize_toll * style.toll * (1 + state.toll / 12)
    return _prize_worth(state, name, style) - toll


def _prize_worth(state: Vanguard, name: str, style: Style) -> float:
    """Return a shown prize's worth. What pays off later is worth less as the game runs out."""
    left = state.options.tiers - state.tier + max(0.3, 1 - state.round / 12)
    lasting = round(0.3 + left / 3, 1)
    if not (prize := state.rules.prizes.get(name)):
        return weights.RELIC * lasting
    worth, each = 0.0, {"essence": style.essence * 1.3, "ascension": weights.ASCENSION, "ap": 0.5}
    for effect in prize.effects:
        if isinstance(effect, Gain):
            heroes = len(state.heroes) if effect.to == "heroes" else 1
            worth += each[effect.what] * effect.amount * heroes * lasting
        elif effect.do == "heal" and effect.to == "church":
            worth += min(effect.amount, state.church_damage) * 1.2
        elif effect.do == "strike":
            worth += 0.5 * effect.hits * len(waves_named(state, effect.to, Play(name)))
    return worth


@cached(weigh=per_item(100))
def _with_prizes(
    tables: RuleTables, prizes: tuple[tuple[Cell, float], ...], scuttle: bool
) -> dict[Cell, float]:
    """Return each field's remoteness, less the pull of the prize that pulls hardest there."""
    pulls: dict[Cell, float] = {}
    for ruin, worth in prizes:
        for field, steps in ((ruin, 0), *tables.walks(ruin, scuttle, 12).items()):
            pulls[field] = max(pulls.get(field, 0), weights.LURE * worth * 0.8**steps)
    return {field: cost - pulls.get(field, 0) for field, cost in _remoteness(tables).items()}


def _readiness_of(state: Vanguard, hero: Hero, targets: list[Cell]) -> list[Readiness]:
    own, side = stats.numbers(state, hero), stats.stat_card(state, hero)
    reach, speed = side.range, side.speed
    if state.tables.crusade:  # its modifiers last, where an Event's are gone by the next round
        reach, speed = stats.reach(state, stats.basic_attack(state, hero)), own.speed
    mover = reach, speed, own.scuttle, own.braced > 0
    return [_readiness(state.tables, target, *mover) for target in targets]


@cached(weigh=per_item(8))
def _readiness(
    tables: RuleTables, target: Cell, reach: int, speed: int, scuttle: bool, braced: bool
) -> Readiness:
    shares = LazyDict[int, float](lambda n: 0.5 ** max(0, n - speed) - 0.01 * min(n, 9))
    if braced:
        shares[0] = _BRACED
    return array("d", map(shares.__getitem__, _steps_to_attack(tables, target, reach, scuttle)))


@cached(weigh=per_item(2))
def _steps_to_attack(tables: RuleTables, target: Cell, reach: int, scuttle: bool) -> Sequence[int]:
    """Return the steps from each field of `standing_room` to a Ruin in Range of a target."""
    board, (_, ruins) = tables.board, tables.around(target, reach)
    walks = {field: steps for field, steps, _ in board.spread(list(ruins), scuttle)}
    return array("H", map(walks.get, board.standing_room, repeat(FAR)))
