"""The Enemy Turn: an Encounter card, and the activations that it calls for."""

from collections.abc import Sequence

from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt
from dawnhold.engine.machine import Automatic, Decision, push_steps
from dawnhold.games.lair.actions import Victim
from dawnhold.games.lair.cards.enemy_cards import Encounter
from dawnhold.games.lair.events import Activated, EncounterDrawn, Marked
from dawnhold.games.lair.rules import behaviour, combat, conditions, dragon, movement, stats
from dawnhold.games.lair.rules.discovery import settle
from dawnhold.games.lair.rules.wounds import alive
from dawnhold.games.lair.state import Enemy, Hero, Lair, active, enemy_with, hero_named

FALLBACK = 2


def enemies_of(state: Lair, hero: str) -> list[Enemy]:
    """Return a hero's enemies and the shared body, the highest rank first, then the oldest."""
    held = [enemy for enemy in state.enemies if enemy.hero == hero or enemy.part == "body"]
    return sorted(held, key=lambda enemy: -stats.RANKS.index(enemy.rank))


def called_by(card: Encounter, held: list[Enemy]) -> list[Enemy]:
    if card.activates == "none":
        return []
    found = [enemy for enemy in held if not card.colours or enemy.rank in card.colours]
    if card.activates == "one of each":
        found = [e for n, e in enumerate(found) if n == 0 or e.rank != found[n - 1].rank]
    elif card.activates == "two highest":
        found = found[:FALLBACK]
    return found or held[:FALLBACK]


@tagged("lair.enemy-turn")
class EnemyTurn(Automatic[Lair]):
    def run(self, state: Lair, out: Events) -> None:
        held = enemies_of(state, state.active)
        name = state.encounters.draw(state.rng) if held else None
        if name is None:
            return
        card = state.rules.encounters[name]
        state.encounters.discard(name)
        if card.reshuffle:
            state.encounters.reshuffle(state.rng)
        acting = tuple(enemy.id for enemy in called_by(card, held))
        out.append(EncounterDrawn(name, state.active, acting))
        push_steps(state, *map(Activate, acting))


@tagged("lair.activate")
class Activate(Automatic[Lair]):
    enemy: int

    def run(self, state: Lair, out: Events) -> None:
        enemy = enemy_with(state, self.enemy)
        if enemy is None:
            return
        if "stun" in enemy.conditions:
            out.append(Activated(enemy.id, None, None, stunned=True))
            conditions.end(enemy, "stun", out)
            return
        if enemy.part != "head":
            _fly(state, enemy, False, out)
        if conditions.bleed(state, enemy, out):
            victims = behaviour.choose_victim(state, enemy).victims
            if len(victims) > 1 and not behaviour.comes_to_the_same(state, enemy, victims):
                push_steps(state, PickVictim(enemy.id, tuple(hero.name for hero in victims)))
                return
            if victims:
                _act(state, enemy, victims[0], out)
            else:
                out.append(Activated(enemy.id, None, None))
        settle(state, out)


@tagged("lair.pick-victim")
class PickVictim(Decision[Lair]):
    enemy: int
    heroes: tuple[str, ...]

    def prompt(self, state: Lair) -> Prompt:
        enemy = enemy_with(state, self.enemy)
        assert enemy
        return Prompt(active(state).seat, f"{enemy.name} cannot decide. Who does it go for?")

    def options(self, state: Lair) -> Sequence[Action]:
        return [Victim(hero) for hero in self.heroes]

    def resolve(self, state: Lair, action: Action, out: Events) -> None:
        enemy = enemy_with(state, self.enemy)
        assert enemy
        assert isinstance(action, Victim)
        _act(state, enemy, hero_named(state, action.hero), out)
        settle(state, out)


def _act(state: Lair, enemy: Enemy, victim: Hero, out: Events) -> None:
    route, attacks, line = behaviour.plan(state, enemy, victim)
    out.append(Activated(enemy.id, victim.name, line.name if line else None))
    for cell in route:
        movement.enter(state, enemy, cell, "walk", out)
        if not alive(state, enemy):
            return
    if not attacks:
        return
    if line:
        enemy.charges -= 1
        out.append(Marked(enemy.id, "charges", enemy.charges))
        if line.toss:
            dragon.toss(state, enemy, out)
        if line.airborne == "before":
            _fly(state, enemy, True, out)
    combat.enemy_attacks(state, enemy, behaviour.struck_by(state, enemy, victim, line), out, line)
    if line and line.airborne == "after":
        _fly(state, enemy, True, out)


def _fly(state: Lair, enemy: Enemy, airborne: bool, out: Events) -> None:
    if enemy.airborne != airborne:
        bearer = behaviour.set_airborne(state, enemy, airborne)
        out.append(Marked(bearer.id, "airborne", int(airborne)))
