"""The danger is what ending Defense now will cost, counting the waves and Events still to come."""

from dataclasses import dataclass
from itertools import compress, takewhile

import numpy as np
from numpy.typing import NDArray

from dawnhold.engine.text import percent
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.rules.onslaught import CHURCH
from dawnhold.games.vanguard.state import Vanguard
from dawnhold.games.vanguard.view.arrivals import Arrivals, arrivals, health_now, may_blast
from dawnhold.games.vanguard.view.forecast import Forecast

LEAST_DAMAGE = 0.05
"""Less damage than this would be printed as 0.0, so it is not mentioned."""
_ROLLS = 12
"""The dice are rolled this often for each deal of the unseen cards."""


@dataclass(frozen=True, slots=True)
class Danger:
    """This is the harm that the next Onslaught may do to the church and the heroes."""

    damage: dict[str, float]
    """The church and each hero can expect this much damage."""
    falls: dict[str, float]
    """These are the chances that the church falls, and that each hero is slain."""
    defeat: float
    """This is the chance that the game is lost, with the church or with the last hero."""
    exact: bool
    """The numbers are exact unless unseen cards or blasts matter. They then come from a sample."""
    blasted: tuple[str, ...] = ()
    """A turret's or a relic's kill may hurt these heroes, as the next Defense begins."""

    def chance_text(self, chance: float, about: str = "about ") -> str:
        """Word one of its chances, with no more precision than it has."""
        if self.exact:
            return percent(chance)
        if not 0.01 <= chance <= 0.99:
            return "<1%" if chance < 0.01 else ">99%"
        return f"{about}{chance:.0%}"

    def at_risk(self) -> list[str]:
        """Return whoever may fall, the likeliest first."""
        return sorted(filter(self.falls.get, self.falls), key=lambda name: -self.falls[name])


def needs_sample(state: Vanguard, forecast: Forecast) -> bool:
    """Return whether anything that the forecast leaves out could add to the danger."""
    demons = (intent.wave.demon for intent in forecast.intents)
    return forecast.unseen_cards or (not forecast.fleeing and may_blast(state, demons))


def danger(state: Vanguard, forecast: Forecast) -> Danger:
    """Return the forecast's own numbers, unless unseen cards or blasts can change them."""
    if needs_sample(state, forecast):
        sample = arrivals(state)
        sights = _sights(state, sample)
        changed = forecast.unseen_cards and _cards_matter(state, forecast, sample, sights)
        if changed or sights[sample.blasts].any():
            return _roll(state, sample, sights)
    return Danger(forecast.damage, forecast.falls, forecast.defeat, exact=True)


def _sights(state: Vanguard, sample: Arrivals) -> NDArray[np.bool_]:
    """Return whether each strike reaches the church and each hero. The last row is for none."""
    rows = []
    for strike in sample.strikes:
        church, ruins = state.tables.around(strike.field, strike.range)
        rows.append([church and strike.dice > 0, *(hero.at in ruins for hero in state.heroes)])
    return np.array([*rows, [False] * (1 + len(state.heroes))])


def _cards_matter(
    state: Vanguard, forecast: Forecast, sample: Arrivals, sights: NDArray[np.bool_]
) -> bool:
    """Return whether any deal leads to other attacks, or other HP, than the forecast expects."""
    foreseen = [
        (each.path[-1], each.range, each.dice, each.accuracy, each.scourge)
        for each in forecast.intents
        if each.sights.church or each.sights.heroes
    ]
    lands = [any(row) for row in sights.tolist()]
    for row in sample.order.tolist():
        if [sample.strikes[number] for number in row if lands[number]] != foreseen:
            return True
    now = health_now(state)
    return bool((sample.health != now).any() if foreseen else (sample.health < now).any())


def _roll(state: Vanguard, sample: Arrivals, sights: NDArray[np.bool_]) -> Danger:
    """Roll the attacks of every deal many times over, all at once, as `onslaught` does one."""
    names = [CHURCH, *(hero.name for hero in state.heroes)]
    numbers = np.array([*(strike[2:] for strike in sample.strikes), (0, 6, 0)], np.int16)
    priority = np.array([2000, *(4000 * (name == state.taunter) for name in names[1:])], np.int16)
    start = np.repeat(sample.health, _ROLLS, axis=0)
    ward, health = start[:, 0].copy(), start[:, 1:].copy()
    lands = sights.sum(axis=1) > 0
    for turn, strikes in enumerate(np.repeat(sample.order, _ROLLS, axis=0).T):
        rows = np.flatnonzero(lands[strikes] & (health[:, 0] > 0))
        if not rows.size:
            continue
        rng, hp = np.random.default_rng(turn), health[rows]
        seen, (dice, accuracy, scourge) = sights[strikes[rows]], numbers[strikes[rows]].T
        # A taunting hero; else the church; else the hero with most HP, a tie going by lot.
        rank = np.where(seen & (hp > 0), priority + hp + rng.random(hp.shape), 0)
        target = rank.argmax(axis=1)
        hits = rng.binomial(dice, (7 - accuracy) / 6) * rank.any(axis=1) * hp[:, 1:].any(axis=1)
        warded = np.minimum(ward[rows], hits) * (target == 0)
        ward[rows] -= warded
        hp[np.arange(len(rows)), target] -= hits - warded
        hp[:, 1:] -= seen[:, 1:] * (scourge * (hp[:, 0] > 0))[:, None]
        health[rows] = np.maximum(hp, 0)
    now = np.array(health_now(state)[1:])
    damage = np.maximum(start[:, 1:], now) - health
    blasts = (sights[sample.blasts] * numbers[sample.blasts, 2:]).sum(axis=1)[:, 1:]
    left = _as_defense_begins(state, start[:, 2:], health[:, 1:]) * (health[:, :1] > 0)
    taken = np.minimum(np.repeat(blasts, _ROLLS, axis=0), left)
    damage[:, 1:] += taken
    health[:, 1:][(taken == left) & (taken > 0)] = 0
    return Danger(
        dict(zip(names, damage.mean(axis=0).tolist(), strict=True)),
        dict(zip(names, ((health == 0) & (now > 0)).mean(axis=0).tolist(), strict=True)),
        float(((health[:, 0] == 0) | ~health[:, 1:].any(axis=1)).mean()),
        exact=False,
        blasted=tuple(compress(names[1:], taken.any(axis=0))),
    )


def _as_defense_begins(
    state: Vanguard, before: NDArray[np.int16], after: NDArray[np.int16]
) -> NDArray[np.int16]:
    """Return the heroes' HP once guards have lapsed, from their HP on either side of an Onslaught.

    A relic's healing counts only if it comes before everything that could slay a wave.
    """
    first = takewhile(lambda it: it.do == "heal", state.in_force.answers("defense"))
    healing = sum(it.amount for it in first if it.do == "heal" and it.to == "heroes")
    own = np.minimum(after, before - [hero.guard for hero in state.heroes])
    most = [stats.numbers(state, hero).hp for hero in state.heroes]
    return np.where(after > 0, np.minimum(own + healing, most), 0)
