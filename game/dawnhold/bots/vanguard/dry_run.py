"""A dry run plays a plan through without dice, and tracks the exact odds of its attacks."""

from collections import defaultdict
from dataclasses import replace

from dawnhold.engine.contract import Action, Event
from dawnhold.games.vanguard.actions import Explore, HeroAction, Use
from dawnhold.games.vanguard.cards import effect_types
from dawnhold.games.vanguard.events import WaveHit
from dawnhold.games.vanguard.rules import combat, defense, effects, exploring, powers, stats
from dawnhold.games.vanguard.rules.paying import spend
from dawnhold.games.vanguard.rules.targets import Play, waves_named
from dawnhold.games.vanguard.state import (
    Hero,
    Vanguard,
    Wave,
    field_of,
    hero_named,
    heroes_near,
    recount,
    waves,
)
from dawnhold.games.vanguard.view.follow_ups import Misses

Survival = dict[tuple[tuple[str, ...], int], float]
"""This maps a wave's Minions and damage to their chance. The remaining chance is its death."""
_ROUNDING = 1e-12


class DryRun:
    """A dry run takes one hero's actions on a copy where attacks miss and no card is drawn."""

    def __init__(self, state: Vanguard, hero: str) -> None:
        self.before, self.after = state, state.copy()
        self.after.rng = Misses(0)
        self.hero = hero_named(self.after, hero)
        self.actions: list[Action] = []
        self.survival: dict[int, Survival] = {}
        """Each attacked wave's survival is keyed by its id."""
        self._beside: set[tuple[int, str]] = set()
        """This pairs each wave's id with each hero who stands beside the wave as it is attacked."""

    def take(self, action: Action) -> None:
        """Add a legal action to the plan."""
        self.actions.append(action)
        state, hero = self.after, self.hero
        state.active = hero.name
        if isinstance(action, Use):
            self._count_attacks(action)
        if isinstance(action, Explore) and not exploring.prize_at(state, hero.at):
            assert hero.at
            spend(hero, 1, [])
            state.searched += (hero.at,)
        elif isinstance(action, HeroAction):
            out: list[Event] = []
            defense.perform(state, hero, action, out)
            self._count_strikes(out)

    def can_count(self, action: Action) -> bool:
        """Return whether the plan's odds would still be exact with one more action.

        They would not if an attack so far may have changed this one's dice, or hit its targets.
        """
        if not self.survival or not isinstance(action, Use):
            return True
        state = self.after
        power = powers.power_named(state, self.hero, action.power)
        if not (power and self.hero.at):
            return False
        if power.reads_target:
            return False
        answers = state.in_force.answers("slay", self.hero.name)
        auras = [it for power in state.tables.auras if not power.wounded for it in power.modify]
        if any(it.do != "gain" for it in answers) or any(it.stat == "armor" for it in auras):
            struck = combat.struck(state, self.hero.at, power, action.target)
            return not struck or len({*self.survival, *(wave.id for wave in struck)}) == 1
        return True

    def attacked(self) -> list[Wave]:
        """Return the waves that the plan attacks."""
        return [wave for wave in waves(self.after) if wave.id in self.survival]

    def slays(self, wave: Wave) -> float:
        """Return the chance that the whole plan slays an attacked wave."""
        chance = 1 - sum(self.survival[wave.id].values())
        return chance if chance > _ROUNDING else 0

    def blast_on(self, hero: Hero) -> int:
        """Return the most damage that Volatile waves, slain by the plan, could do to a hero."""
        return sum(
            stats.printed(self.after, wave).passives.volatile
            for wave in self.attacked()
            if self.slays(wave) and (wave.id, hero.name) in self._beside
        )

    def _count_attacks(self, use: Use) -> None:
        state = self.after.copy()
        state.rng = Misses(0)
        hero = hero_named(state, use.hero)
        power = powers.power_named(state, hero, use.power)
        assert power
        play = Play(power.name, hero, power, use.target, use.first)
        for effect in power.effects:
            if isinstance(effect, effect_types.Attack) and effect.to != "self":
                volley = combat.volley_of(state, hero, power, effect, use.first, use.target)
                for wave in waves_named(state, effect.to, play):
                    so_far = self.survival.get(wave.id, {(wave.minions, wave.damage): 1.0})
                    self.survival[wave.id] = _survival(state, wave, volley, so_far)
                    near = heroes_near(state, field_of(state, wave), 1)
                    self._beside |= {(wave.id, each.name) for each in near}
            else:
                effects.resolve(state, [effect], play, [])

    def _count_strikes(self, events: list[Event]) -> None:
        """Count the hits that need no roll, on the waves that the plan has already attacked."""
        hits = [it for it in events if isinstance(it, WaveHit) and it.hits]
        for wave in self.attacked():
            for volley in (combat.sure_hits(it.hits) for it in hits if it.wave.id == wave.id):
                self.survival[wave.id] = _survival(self.after, wave, volley, self.survival[wave.id])


def _survival(state: Vanguard, wave: Wave, volley: combat.Volley, so_far: Survival) -> Survival:
    """Return what is left of a wave after one more attack."""
    odds = combat.odds_of(combat.dice_against(state, volley, wave), volley.accuracy, volley.sixes)
    after: Survival = defaultdict(float)
    for (minions, damage), chance in so_far.items():
        hurt = replace(wave, minions=minions, damage=damage)
        then = _once_wounded(state, wave) if combat.changes_at(state, wave, damage) else state
        for hits, share in enumerate(odds):
            wounds = combat.wounds(then, hurt, hits, volley)
            if not wounds.slain:
                left = list(minions)
                for minion in wounds.minions:
                    left.remove(minion)
                after[tuple(left), damage + wounds.damage] += chance * share
    return after


def _once_wounded(state: Vanguard, wave: Wave) -> Vanguard:
    """Return a copy of a state, with the numbers that hold once a wave has lost half its HP."""
    state = state.copy()
    next(each for each in waves(state) if each.id == wave.id).wounded = True
    recount(state)
    return state
