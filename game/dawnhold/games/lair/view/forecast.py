"""Consequences before commitment: an attack's odds, a move's risks, and the enemies' intents."""

from collections import Counter
from dataclasses import dataclass
from itertools import zip_longest

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.engine.text import count, listed
from dawnhold.games.lair.actions import Spend
from dawnhold.games.lair.board.terrain import Route
from dawnhold.games.lair.cards import effect_types
from dawnhold.games.lair.cards.dice import Blow, Guard
from dawnhold.games.lair.cards.enemy_cards import Line
from dawnhold.games.lair.cards.wording import keyword
from dawnhold.games.lair.rules import (
    behaviour,
    clock,
    combat,
    conditions,
    engagement,
    movement,
    perils,
    powers,
    stats,
)
from dawnhold.games.lair.rules.discovery import is_post, token_waiting
from dawnhold.games.lair.rules.enemy_turn import called_by, enemies_of
from dawnhold.games.lair.rules.hero_turn import waiting
from dawnhold.games.lair.rules.odds import Odds, odds, save_chance
from dawnhold.games.lair.state import (
    Enemy,
    Hero,
    Lair,
    active,
    enemy_with,
    hero_named,
    terrain,
    whole,
)
from dawnhold.games.lair.view.glossary import peril_harm


@dataclass(frozen=True, slots=True)
class Prospect:
    """One of the active hero's attacks, before its dice."""

    blow: Blow
    changes: tuple[tuple[str, int], ...]
    """The hits that the moment adds or takes, which `blow` includes."""
    guards: dict[int, Guard]
    odds: dict[int, Odds]
    """The odds for each enemy struck, the target first, if the icons buy the most hits."""
    afflicts: dict[str, float]


@dataclass(frozen=True, slots=True)
class Intent:
    """What an enemy would do if it acted now."""

    summary: str
    why: str = ""
    victim: str | None = None
    route: tuple[Cell, ...] = ()
    line: Line | None = None
    blows: tuple[Blow, ...] = ()
    """Its attack, or one for each face of the spell that it tosses first."""
    odds: tuple[tuple[str, Odds], ...] = ()
    """The odds for each hero that the enemy would attack."""
    guards: tuple[Guard, ...] = ()
    """Each of those heroes' defences at the moment of the attack."""

    @property
    def blow(self) -> Blow | None:
        return next(iter(self.blows), None)


@dataclass(frozen=True, slots=True)
class Journey:
    """A move that the active hero could make."""

    route: Route
    parting: tuple[tuple[int, Odds], ...]
    """The attack of each enemy left behind, each taken by itself."""
    warnings: tuple[str, ...]
    hurts: bool
    """Whether it draws parting attacks, or crosses ground that harms this hero."""


def leaps(state: Lair, card: str | None) -> bool:
    return card is not None and any(it.do == "leap" for it in state.rules.uses[card].effects)


def harm_done(state: Lair, action: Action) -> dict[int, Odds]:
    """Return what an action may cost each enemy that it strikes or harms, the target first."""
    if isinstance(action, Spend) and isinstance(step := state.steps[-1], combat.BuyExtras):
        sure = step.struck(action).as_blow()
        struck = filter(None, (enemy_with(state, it) for it in step.targets))
        return {it.id: _odds_on(state, sure, it) for it in struck}
    card, target = powers.aimed_at_enemy(state, action)
    if target is None:
        return {}
    use = state.rules.uses[card] if card else None
    harm = prospect(state, card, target).odds if not use or use.strike else {}
    for effect in use.effects if use else ():
        if isinstance(effect, effect_types.Harm):
            fixed = odds(Blow(effect.amount), Guard(0, 0), stats.health(state, target))
            harm[target.id] = harm[target.id].then(fixed) if harm else fixed
    return harm


def prospect(state: Lair, card: str | None, target: Enemy) -> Prospect:
    hero = active(state)
    if leaps(state, card):
        state = state.copy()
        hero, target = active(state), _same(state, target)
        hero.at = target.at
    blow = combat.declared(state, hero, card, target)
    struck = combat.struck_by(state, hero, blow, target)
    guards = {enemy.id: combat.guard(state, enemy) for enemy in struck}
    chances = {it.id: _odds_on(state, blow, it) for it in struck}
    changes = tuple(combat.hit_changes(state, hero, blow, target))
    return Prospect(blow, changes, guards, chances, afflictions(state, blow, target))


def afflictions(state: Lair, blow: Blow, target: Enemy) -> dict[str, float]:
    """Return the chance that the target lives to suffer each condition that a blow carries."""
    harm = _odds_on(state, blow, target)
    lands = (harm.wounds - harm.kills) * (1 - save_chance(stats.save_symbol(state, target)))
    return {it: 0 if conditions.immune(state, target, it) else lands for it in blow.inflicts}


def _same(state: Lair, enemy: Enemy) -> Enemy:
    twin = enemy_with(state, enemy.id)
    assert twin
    return twin


def _odds_on(state: Lair, blow: Blow, target: Hero | Enemy) -> Odds:
    guard, health = combat.guard(state, target), stats.health(state, target)
    return odds(blow, guard, health, enemy=isinstance(target, Hero))


def intent(real: Lair, acting: Enemy) -> Intent:
    state = real.copy()
    return rehearse(state, _same(state, acting))


def rehearse(state: Lair, enemy: Enemy) -> Intent:
    """Return an enemy's intent, and leave it where its activation would, with no dice rolled."""
    if "stun" in enemy.conditions:
        return Intent("Does nothing.", "It is stunned, and loses its next activation.")
    health = stats.health(state, enemy) - ("bleeding" in enemy.conditions)
    if health <= 0:
        return Intent("Dies before it can act.", "It is Bleeding, with 1 HP left.")
    if enemy.part != "head":
        behaviour.set_airborne(state, enemy, False)
    victims, why = behaviour.choose_victim(state, enemy)
    if not victims:
        return Intent("Waits.", "It has no way to any hero.")
    return _going_for(state, enemy, victims[0], f"{victims[0].name} {why}.", health)


def intent_toward(real: Lair, acting: Enemy, victim: str) -> Intent:
    """Return what an activated enemy would do if the players picked this victim."""
    state = real.copy()
    enemy = _same(state, acting)
    return _going_for(state, enemy, hero_named(state, victim), "", stats.health(state, enemy))


def _going_for(state: Lair, enemy: Enemy, victim: Hero, why: str, health: int) -> Intent:
    route, attacks, line = behaviour.plan(state, enemy, victim)
    for part in whole(state, enemy):
        part.at = route[-1] if route else part.at
    if not attacks:
        moves = "Moves her" if enemy.part == "head" else "Moves"
        toward = f"{moves} {count(len(route), 'area')} toward {victim.name}."
        return Intent(toward if route else f"Cannot get at {victim.name}.", why, victim.name, route)
    if _ground_harm(state, route) >= health:
        return Intent(f"Dies on its way to {victim.name}.", why, victim.name, route)
    if enemy.part == "body" and 2 * (health - _ground_harm(state, route)) <= enemy.max_health:
        state.stance = 1
    if line and line.airborne == "before":
        behaviour.set_airborne(state, enemy, True)
    struck = behaviour.struck_by(state, enemy, victim, line)
    blows = _blows(state, enemy, victim, line)
    weapon = line.name if line else state.rules.scrolls[enemy.name].weapon
    opening = f"Moves {len(route)} and attacks" if route else "Attacks"
    threats = [(hero.name, _mean([_odds_on(state, it, hero) for it in blows])) for hero in struck]
    guards = tuple(combat.guard(state, hero) for hero in struck)
    if line and line.airborne == "after":
        behaviour.set_airborne(state, enemy, True)
    summary = f"{opening} {listed(hero.name for hero in struck)} with {weapon}."
    return Intent(summary, why, victim.name, route, line, tuple(blows), tuple(threats), guards)


def _ground_harm(state: Lair, route: tuple[Cell, ...]) -> int:
    caltrops = state.rules.numbers.caltrops_wounds
    return sum(terrain(state).has("deadly", at) + caltrops * (at in state.caltrops) for at in route)


def _blows(state: Lair, enemy: Enemy, victim: Hero, line: Line | None) -> list[Blow]:
    """Return an enemy's attack, or one for each face of the spell that it tosses first."""
    head = state.rules.heads.get(enemy.name)
    if not (line and line.toss and head and head.spell):
        return [combat.enemy_blow(state, enemy, victim, line)]
    others = tuple(cast for cast in state.spells if cast[0] != enemy.name)
    blows = []
    for face in range(len(head.spell.faces)):
        state.spells = (*others, (enemy.name, face))
        blows.append(combat.enemy_blow(state, enemy, victim, line))
    return blows


def _mean(cases: list[Odds]) -> Odds:
    columns = zip_longest(*(case.chances for case in cases), fillvalue=0.0)
    return Odds(tuple(sum(column) / len(cases) for column in columns), cases[0].health)


def chances_to_act(state: Lair) -> dict[int, float]:
    """Return each enemy's chance to act if the turn ended now, the highest rank first."""
    calls, held = encounter_calls(state), enemies_of(state, state.active)
    return {
        it.id: sum(n for ids, n in calls.items() if it.id in ids) / calls.total() for it in held
    }


def is_last_turn(state: Lair) -> bool:
    """Return whether no living hero's turn follows the active hero's before time runs out."""
    return state.round == clock.last_round(state) and waiting(state) == [active(state)]


def encounter_calls(state: Lair) -> Counter[tuple[int, ...]]:
    """Count the Encounter cards that may come next, by the enemies that each would call."""
    held, deck = enemies_of(state, state.active), state.encounters
    cards = (state.rules.encounters[name] for name in deck.cards or deck.discards)
    return Counter(tuple(enemy.id for enemy in called_by(card, held)) for card in cards)


def journey(state: Lair, to: Cell) -> Journey:
    hero = active(state)
    route = movement.routes(state, hero)[to]
    parting = tuple(
        (enemy.id, _odds_on(state, combat.enemy_blow(state, enemy, hero), hero))
        for enemy in engagement.parting_attackers(state, hero)
    )
    warnings = ["Bleeding: lose 1 HP."] * movement.bleeds(state, hero)
    warnings += ground_warnings(state, route.cells) + discoveries(state, route)
    if engagement.engaging(state, to):
        warnings.append("Engages the enemies there.")
    return Journey(route, parting, tuple(warnings), bool(parting or _hazards(state, route.cells)))


def ground_warnings(state: Lair, cells: tuple[Cell, ...], *, stays: bool = True) -> list[str]:
    """Return what entering these areas, and staying in the last, would do to the active hero."""
    return _hazards(state, cells) + (peril_warnings(state, cells[-1]) if cells and stays else [])


def _hazards(state: Lair, cells: tuple[Cell, ...]) -> list[str]:
    land, bonus = terrain(state), stats.sheet(state, active(state)).bonus
    ground, warnings = () if bonus.flying else cells, []
    if "fire" not in bonus.immune and any(land.has("lava", at) for at in ground):
        warnings.append(f"Lava: take Fire {state.board.quest.act}.")
    if deadly := sum(land.has("deadly", at) for at in ground):
        warnings.append(f"Deadly ground: lose {deadly} HP.")
    return warnings


def peril_warnings(state: Lair, at: Cell) -> list[str]:
    """Return `peril_at` as a sentence that names the peril and the hero, if it would do harm."""
    peril, harm = state.board.quest.peril, peril_at(state, at)
    if not (peril and harm):
        return []
    return [f"{peril.name}: {state.active} {harm} there when the round ends."]


def peril_at(state: Lair, at: Cell) -> str | None:
    """Return what the quest's peril would do to the active hero for ending the round in an area."""
    if not any(harm := perils.harm(state, active(state))):
        return None
    after = state.copy()
    after.told += tuple(filter(None, [token_waiting(state, at)]))
    return peril_harm(*harm) if at in perils.marked(after) else None


def discoveries(state: Lair, route: Route) -> list[str]:
    """Return what first comes to light on the way. A post is a secret, and gives no warning."""
    land, blockers = terrain(state), engagement.areas_of(state.enemies)
    flying = stats.flying(state, active(state))
    for at in route.cells:
        found, short = [], at != route.cells[-1]
        if short and (token := token_waiting(state, at)) and not is_post(token):
            found.append(f"{keyword(token)} is on the way. The move stops short there.")
        if not land.in_sight(at, flying, blockers).keys().isdisjoint(state.shadows):
            stop = " The move stops short when it does." * (short and not found)
            found.append(f"A shadow comes into sight.{stop}")
        if found:
            return found
    return []
