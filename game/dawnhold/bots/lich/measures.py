"""This module measures positions for the network, many at a time, as a round is about to begin.

The positions are different endings of one state's roll. An array's last axis counts them, and the
axes before it are the column and then the armour's slot.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from dawnhold.bots.lich.hands import Faces
from dawnhold.bots.lich.network import Inputs, Numbers
from dawnhold.bots.lich.prices import HIT, NEW_CARD, OVERSHOOT, PIP, REGROWTH, WAIT
from dawnhold.engine.caching import cached
from dawnhold.games.lich.cards.effect_types import Heal
from dawnhold.games.lich.cards.models import COLUMNS, SLOTS, WAVES, Cards
from dawnhold.games.lich.cards.pieces import SIDES, Armour, Held, Monster, Skill, Trait
from dawnhold.games.lich.rules.monster_phase import damage_of
from dawnhold.games.lich.state import Lich, worn_by

ITEM_KINDS = (
    *("heal", "heal for a die", "heal after a kill", "guard", "pin", "smash"),
    *("disenchant", "roll", "reroll", "nudge", "flip", "copy"),
)
_POWERS: tuple[Skill | Trait, ...]
_POWERS = ("Repair", "Amplify", "Protect", "Regeneration", "Resistive", "Imposing")
_PIPS_A_CARD = 14
"""Spare dice of this many pips are reckoned to destroy one card of a monster that rises again."""
_USUAL_DICE = 5
"""The network was fitted with this many dice. Under house rules, work is scaled to match."""


@cached(1)
def measurable(rules: Cards) -> bool:
    """Return whether the network knows all that these cards do. It does not know the Hunt's."""
    plain = (it.verb in ITEM_KINDS and it.uses == 1 and not it.costs_health for it in rules.item)
    return bool(rules.fixed_powers) and all(plain)


class Horde:
    """A horde holds a state's monsters as arrays, and measures what a roll may leave of them."""

    def __init__(self, state: Lich) -> None:
        self.state, rules = state, state.rules
        self.left = self._by_slot(lambda armour: armour.left)
        self._defence = self._by_slot(lambda armour: armour.defence)
        self._enchanted = self._by_slot(lambda armour: armour.enchanted)
        self._spot = self._by_slot(lambda armour: armour.durable * armour.card.rank)
        self._damage = self._by_column(lambda monster: damage_of(state, [monster])[0])
        self._armour_count = self._by_column(lambda monster: rules.monsters[monster.card].armour)
        self._pinned = self._by_column(lambda monster: monster.pinned)
        self._powers = np.zeros((len(_POWERS), COLUMNS, 1))
        for monster in state.monsters:
            self._powers[:, monster.column, 0] = [monster.has(power) for power in _POWERS]

    def before_roll(self, kept: Faces, items: Sequence[Sequence[Held]]) -> Inputs:
        """Return the measures of the monsters as they stand, once for each set of items."""
        left = self.left.repeat(len(items), axis=-1)
        held = np.array([self._items(each, 0) for each in items]).T
        return self._measure(left, np.zeros_like(left[:, 0]), [kept] * len(items), held)

    def after_round(
        self, left: Numbers, kept: Sequence[Faces], spare_pips: Numbers
    ) -> tuple[Numbers, Inputs]:
        """Return the damage of each ending's monster phase, and the measures of what follows it.

        `left` is what each armour card still needs, and `spare_pips` go on a monster that rises
        again. The damage is infinite in an Overrun.
        """
        state, numbers = self.state, self.state.rules.numbers
        repair, _, _, regeneration, resistive, _ = self._powers
        cards, free = (left > 0).sum(axis=1), 1 - self._pinned
        risen = resistive * (cards == 0)
        attacks = free * np.where(cards, self._damage, risen * numbers.damage)
        damage = np.maximum(attacks.sum(axis=0) - state.guard, 0)
        grown = free * regeneration * (cards > 0) * (cards < numbers.most_armour)
        damage[grown.sum(axis=0) > len(state.armour_deck.cards)] = np.inf
        unseen = grown + risen * np.maximum(self._armour_count - spare_pips / _PIPS_A_CARD, 0.5)
        left = np.where((free * repair)[:, None], self._defence * (left > 0), left)
        held = np.array(self._items(state.items, 1))[:, None]
        return damage, self._measure(left, unseen, kept, held)

    def _measure(
        self, left: Numbers, unseen: Numbers, kept: Sequence[Faces], held: Numbers
    ) -> Inputs:
        """Return the measures, scaled to lie near 1. An `unseen` card counts as an average one."""
        state, rules = self.state, self.state.rules
        durable_ranks, brittle_ranks = rules.armour.durable, rules.armour.brittle
        reserve = np.array([_face_counts(faces) for faces in kept], dtype=float).T
        reserve_pips = np.arange(1, SIDES + 1) @ reserve
        worn = left.any(axis=1)
        stands = worn | (unseen > 0)
        repair, amplify, protect, regeneration, resistive, imposing = powers = self._powers * worn
        damage = np.where(worn, self._damage / rules.numbers.damage, stands)

        share = unseen / (len(durable_ranks) + len(brittle_ranks))
        # Enchanting doubles a quarter of the cards, or half of them under Amplify.
        enchanting = 1.25 + 0.25 * amplify
        brittle = left * (self._spot == 0)
        pips = brittle.sum(axis=1) + share * enchanting * sum(brittle_ranks)
        brittle_cards = (brittle > 0).sum(axis=1) + share * len(brittle_ranks)
        durable = left - brittle
        # The axes are column, face and position.
        needs = (self._spot.transpose(0, 2, 1) == np.arange(1, SIDES + 1)[:, None]) @ durable
        missing = np.maximum(needs - reserve, 0)
        unseen_hits = share * enchanting * len(durable_ranks)
        hits, to_roll = needs.sum(axis=1) + unseen_hits, missing.sum(axis=1) + unseen_hits
        all_needs = needs.sum(axis=0)
        all_missing = np.maximum(all_needs - reserve, 0)

        pace = _USUAL_DICE / rules.numbers.dice
        second_life = resistive * self._armour_count
        work = pace * (PIP * pips + OVERSHOOT * brittle_cards + HIT * hits + NEW_CARD * second_life)
        wait = pace * WAIT * to_roll
        threat = damage + REGROWTH * regeneration
        # Of two monsters, one waits for the other, in whichever order costs less.
        delay = threat * work[:, None]
        queue = np.minimum(delay, delay.transpose(1, 0, 2)).sum(axis=1)
        covers = _beside(imposing) * (1 - imposing)
        monsters = [
            stands,
            *powers,
            damage / 2,
            second_life / 2,
            pace * pips / 16,
            pace * np.maximum(pips - reserve_pips, 0) / 16,
            pace * np.maximum(pips - reserve_pips - 14 / pace, 0) / 16,
            brittle_cards / 2,
            brittle.max(axis=1) / 10,
            np.minimum(brittle, 4).sum(axis=1) / 8,
            ((brittle > 0) * self._enchanted).sum(axis=1),
            (durable > 1).sum(axis=1),
            (durable > 1).sum(axis=1) * repair,
            hits / 2,
            pace * to_roll / 2,
            pace * missing.max(axis=1),
            ((needs > 0) * (all_missing - missing)).sum(axis=1) / 2,
            protect * np.minimum(hits, 1) * pips / 16,
            regeneration * (brittle_cards + hits) / 2,
            regeneration * max(0, 8 - len(state.armour_deck.cards)) / 4,
            unseen.clip(0, 1),
            work,
            threat * work / 4,
            threat * wait / 4,
            queue / 8,
            covers,
            threat * _beside(imposing * (work + wait)) * (1 - imposing) / 4,
            imposing * _beside(threat * (1 - imposing)) / 4,
        ]
        fighting = stands.any(axis=0)
        weak_spots = reserve[[rank - 1 for rank in durable_ranks]]
        player = [
            *(np.full(len(kept), state.wave == wave) for wave in range(1, WAVES + 1)),
            fighting,
            stands.sum(axis=0) / 2,
            threat.sum(axis=0) / 6,
            work.sum(axis=0) / 3,
            reserve.sum(axis=0) / 2,
            reserve_pips / 6,
            weak_spots.sum(axis=0),
            (weak_spots > 0).sum(axis=0),
            (all_needs - all_missing).sum(axis=0),
            all_missing.sum(axis=0) / 4,
            all_missing.max(axis=0) / 2,
            *(held * fighting),
        ]
        return Inputs(np.array(monsters), np.array(player))

    def _items(self, items: Sequence[Held], phases: int) -> list[float]:
        """Return how many items of each kind are face up, and then how soon they are ready."""
        face_up, soon = dict.fromkeys(ITEM_KINDS, 0.0), dict.fromkeys(ITEM_KINDS, 0.0)
        for held in items:
            if not held.face_down:
                effect = self.state.rules.items[held.name].effect
                kind: str = effect.do if effect else ""
                if isinstance(effect, Heal) and (effect.costs_die or effect.after_kill):
                    kind = "heal for a die" if effect.costs_die else "heal after a kill"
                face_up[kind] += 1
                soon[kind] += 1 / (1 + max(0, held.turned - phases))
        return [*face_up.values(), *soon.values()]

    def _by_slot(self, measure: Callable[[Armour], float]) -> Numbers:
        found = np.zeros((COLUMNS, SLOTS, 1))
        for monster, armour in worn_by(self.state.monsters):
            found[monster.column, armour.slot, 0] = measure(armour)
        return found

    def _by_column(self, measure: Callable[[Monster], float]) -> Numbers:
        found = np.zeros((COLUMNS, 1))
        for monster in self.state.monsters:
            found[monster.column, 0] = measure(monster)
        return found


@lru_cache(maxsize=256)
def _face_counts(faces: Faces) -> list[int]:
    return [faces.count(face) for face in range(1, SIDES + 1)]


def _beside(by_column: Numbers) -> Numbers:
    """Return, for each column, the sum of its neighbours' values."""
    found = np.zeros_like(by_column)
    found[1:] += by_column[:-1]
    found[:-1] += by_column[1:]
    return found
