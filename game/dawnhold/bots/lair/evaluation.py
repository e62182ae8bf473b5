"""Where the active hero would best stand for the rest of this turn."""

from typing import NamedTuple

from dawnhold.board.grid import Cell
from dawnhold.bots.lair import blows
from dawnhold.bots.lair.aims import HAZARD_STEPS, Aim
from dawnhold.games.lair.board.terrain import STAY, Route
from dawnhold.games.lair.rules import activities, engagement, movement, perils, powers, stats
from dawnhold.games.lair.state import Enemy, Hero, Lair, living, terrain

NEAR = 4
"""Enemies this few steps from a hero are fought, unless time is short."""
_STEP, _HURRIED_STEP, _LAST_STEP = 0.5, 1.0, 1.5
_STRAY = 3
_PERIL = 0.6
"""The worth of each HP that the quest's peril would take, to a hero who can spare it."""
_WIDEST = 20
"""A wider gap to the nearest foe counts as this many steps."""


class Placement(NamedTuple):
    worth: float
    attacks: float
    at: Cell
    dash: bool = False


class Evaluation:
    """Rates the areas that a hero could stand in, by moving the hero there and back."""

    def __init__(self, state: Lair, hero: Hero, aim: Aim) -> None:
        self.state, self.hero, self.aim = state, hero, aim
        self._land = land = terrain(state)
        self._friends = [other.at for other in living(state) if other is not hero]
        party = [land.steps(at, NEAR) for at in (hero.at, *self._friends)]
        self.foes = [it for it in state.enemies if any(it.at in near for near in party)]
        self._from_foes = [land.steps(at, _WIDEST) for at in engagement.areas_of(self.foes)]
        self._from_friends = [land.steps(at) for at in self._friends]
        self._reach = stats.reach(state, hero, None)
        self._combats = activities.combats_left(state, hero)
        self._cards: list[str | None] = [None] + [
            card
            for card in powers.cards_of(state, hero)
            if (use := state.rules.uses[card]).aim == "enemy"
            and use.cost == "combat"
            and not powers.why_not_ready(state, hero, card)
        ]
        self._worths: dict[tuple[str | None, int, bool], float] = {}
        self.hurried = aim.spare_rounds < 2 and not any(foe.part for foe in self.foes)
        self._step = _LAST_STEP if aim.last else _HURRIED_STEP if self.hurried else _STEP
        self._marked = perils.marked(state)
        self.here = self._placement(hero.at, STAY)

    def best(self, may_dash: bool) -> Placement:
        state, hero = self.state, self.hero
        routes = movement.routes(state, hero)
        stands = [self._placement(at, route) for at, route in routes.items()]
        if may_dash:
            state.turn.dashed = True
            further = movement.routes(state, hero).items()
            state.turn.dashed = False
            dashes = (self._placement(at, route) for at, route in further if at not in routes)
            stands += [it._replace(worth=it.worth - 0.3, dash=True) for it in dashes]
        bleeds = "bleeding" in hero.conditions and not state.turn.moved
        leaving = self.parting_cost() + 0.05 + bleeds
        moved = (it._replace(worth=it.worth - leaving) for it in stands)
        return max((self.here, *moved), key=lambda placement: placement.worth)

    def after_leap(self, to: Cell) -> Placement:
        return self._placement(to, Route((to,), 0, self._land.hazards(to)))

    def parting_cost(self) -> float:
        attackers = engagement.parting_attackers(self.state, self.hero)
        wounds = sum(blows.threat(self.state, enemy, self.hero) for enemy in attackers)
        return wounds * (3 if wounds >= stats.health(self.state, self.hero) - 2 else 1.2)

    def _placement(self, at: Cell, route: Route) -> Placement:
        state, aim = self.state, self.aim
        attacks = self._attacks(at) if state.enemies and self._combats else 0.0
        worth = attacks - route.hazards * HAZARD_STEPS * self._step
        if aim.shunned and not aim.shunned.isdisjoint(route.cells):
            worth -= blows.VICTORY
        if at in self._marked:
            worth -= self._peril()
        fighting = self.foes and not self.hurried and not aim.last
        if fighting:
            gap = min([steps.get(at, _WIDEST) for steps in self._from_foes])
            worth -= _STEP * max(0, gap - self._reach)
            worth -= 0.05 * aim.steps.get(at, 0) + self._exposure(at)
        else:
            worth -= self._step * aim.steps.get(at, 0)
            worth += blows.VICTORY * (aim.last and at == aim.at and self._may_finish())
            worth += self._finds(at)
        if self._friends:
            apart = min([steps.get(at, _STRAY) for steps in self._from_friends])
            worth += 0.15 * (apart == 0) - 0.3 * min(3, max(0, apart - _STRAY))
        return Placement(worth, attacks, at)

    def _peril(self) -> float:
        """Return the cost of ending the round in a marked area."""
        wounds, fire = perils.harm(self.state, self.hero)
        lost = wounds + max(0, fire - self.hero.fire)
        return lost * (3 if lost >= stats.health(self.state, self.hero) else _PERIL)

    def _may_finish(self) -> bool:
        others = any(hero.keepsakes for hero in living(self.state) if hero is not self.hero)
        return bool(self.hero.keepsakes) or not others

    def _finds(self, at: Cell) -> float:
        """Return the worth of an area's loot, which justifies a detour of a step or two."""
        state = self.state
        if self.hurried or len(self.hero.pack) >= state.rules.numbers.inventory:
            return 0
        acts = activities.actions_left(state, self.hero) > 0
        lying = any(cell == at for cell, _ in state.floor)
        return 1.2 * lying + acts * (0.7 * (at in state.searches) + 1.2 * (at in state.chests))

    def _exposure(self, at: Cell) -> float:
        """Return the cost of standing among enemies, which is higher for a wounded hero."""
        crowd = sum(foe.at == at for foe in self.foes)
        return 0.1 * crowd * 10 / stats.health(self.state, self.hero)

    def _attacks(self, at: Cell) -> float:
        """Return the worth of the best Combats from an area, counting each power once."""
        hero = self.hero
        origin, hero.at = hero.at, at
        view = powers.vantage(self.state, hero)
        best = {card: self._best_attack(card, view) for card in self._cards if view.foes}
        hero.at = origin
        if not best:
            return 0.0
        choices = sorted([*best.values(), *[best[None]] * (self._combats - 1)], reverse=True)
        return sum(max(0, worth) * 0.8**n for n, worth in enumerate(choices[: self._combats]))

    def _best_attack(self, card: str | None, view: powers.Vantage) -> float:
        reach = view.own.aims[card].reach
        targets = powers.foes_within(self.state, self.hero, card, reach, view)
        return max([self._worth(card, enemy) for enemy in targets]) if targets else 0

    def _worth(self, card: str | None, enemy: Enemy) -> float:
        key = card, enemy.id, self.hero.at == enemy.at
        if key not in self._worths:
            self._worths[key] = blows.attack_worth(self.state, self.hero, card, enemy)
        return self._worths[key]
