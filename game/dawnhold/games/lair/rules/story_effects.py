"""Carrying out Event cards and the quest's story, from cards/story_effect_types.py."""

from dataclasses import dataclass
from typing import assert_never

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Events
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.board.quest import event_number
from dawnhold.games.lair.cards import story_effect_types as story
from dawnhold.games.lair.cards.models import MANY
from dawnhold.games.lair.rules import conditions, dragon, enemies, loot, perils
from dawnhold.games.lair.rules.wounds import heal, hurt
from dawnhold.games.lair.state import Figure, Hero, Lair, heroes_at, living, terrain


@dataclass(frozen=True, slots=True)
class Scene:
    """Where something happens, and the hero who brought it about."""

    hero: Hero
    at: Cell


def default_scene(state: Lair) -> Scene:
    """Return the scene for what no hero brought about: the hero with the most room for gifts."""
    hero = min(state.heroes, key=lambda hero: (hero.ghost, len(hero.pack)))
    return Scene(hero, hero.at)


def tell(state: Lair, key: str, scene: Scene, out: Events) -> None:
    """Resolve a token or an occasion, unless it has been already."""
    trigger = state.board.quest.triggers.get(key)
    if key in state.told or not (trigger or key in state.tokens):
        return
    state.told += (key,)
    if key in state.tokens:
        out.append(ev.TokenResolved(key, state.tokens[key]))
    if trigger:
        out.append(ev.Told(trigger.title, trigger.story))
        for effect in trigger.effects:
            apply_effect(state, effect, scene, trigger.title, out)
    if key in state.tokens:
        perils.begin(state, key, out)
        _turn_up(state, key, Scene(scene.hero, state.tokens[key]), out)


def _turn_up(state: Lair, location: str, scene: Scene, out: Events) -> None:
    """Turn up and resolve what lies face down at a Location, if anything does."""
    for dealt, pile in zip(state.board.quest.face_down, state.face_down, strict=True):
        if location in dealt.to and pile.cards:
            card = pile.cards.pop()
            pile.discard(card)
            out.append(ev.LocationRevealed(location, scene.at, card))
            if (number := event_number(card)) is not None:
                resolve_event(state, number, scene, out)
            else:
                state.tokens[card] = scene.at


def resolve_event(state: Lair, number: int, scene: Scene, out: Events) -> None:
    card = state.rules.events[number]
    out.append(ev.EventRevealed(number, card.name))
    for effect in card.effects:
        if state.board.quest.events_spawn or not isinstance(effect, story.Spawn):
            apply_effect(state, effect, scene, card.name, out)


def apply_effect(
    state: Lair, effect: story.StoryEffect, scene: Scene, source: str, out: Events
) -> None:
    match effect.do:
        case "heal":
            for figure in _whom(state, effect.who, scene):
                heal(state, figure, effect.amount, source, out)
        case "hazard":
            apply_hazard(state, effect, scene, source, out)
        case "reward":
            _reward(state, effect, scene, out)
        case "give":
            state.floor += ((scene.hero.at, effect.keepsake),)
            if not scene.hero.ghost:
                loot.pass_on(state, effect.keepsake, None, scene.hero, out)
        case "spawn":
            _spawn(state, effect, scene, out)
        case "open gate":
            _open_gate(state, out)
        case "place":
            _place(state, effect, scene, out)
        case "charge":
            for enemy in state.enemies:
                dragon.add_charge(state, enemy, out)
        case "day" | "night":
            _set_daylight(state, effect.do == "night", scene, out)
        case "unlock":
            _unlock(state, out)
        case "wake":
            dragon.wake(state, _where(state, effect.at, scene) or scene.at, out)
        case "call":
            tell(state, effect.token, scene, out)
        case _:
            assert_never(effect)


def apply_hazard(state: Lair, hazard: story.Hazard, scene: Scene, source: str, out: Events) -> None:
    for hero in _whom(state, hazard.who, scene):
        at_stake = filter(None, ("fire" if hazard.fire else None, hazard.inflict))
        safe = not hazard.wounds and all(conditions.immune(state, hero, it) for it in at_stake)
        if not safe and not conditions.saves(state, hero, source, out):
            hurt(state, hero, hazard.wounds, source, out)
            conditions.burn(state, hero, hazard.fire, out)
            if hazard.inflict:
                conditions.suffer(state, hero, hazard.inflict, out)


def _whom(state: Lair, who: str, scene: Scene) -> list[Figure]:
    if who == "enemies":
        return [*state.enemies]
    return [*heroes_at(state, scene.at)] if who == "here" else [*living(state)]


def _where(state: Lair, place: str, scene: Scene) -> Cell | None:
    """Return a place's area, or None if no gate is open or the token is still face down."""
    if place == "gate":
        return state.rng.choice(state.gates) if state.gates else None
    if place == "hero":
        return state.rng.choice(living(state) or state.heroes).at
    return scene.at if place == "here" else state.tokens.get(place)


def _reward(state: Lair, reward: story.Reward, scene: Scene, out: Events) -> None:
    for _ in range(reward.treasures):
        loot.draw_treasure(state, scene.hero.at, scene.hero, out)
    if scene.hero.ghost:
        loot.drop_crowns(state, scene.hero.at, reward.crowns, out)
    else:
        loot.add_crowns(scene.hero, reward.crowns, out)
    loot.add_soul_points(state, reward.soul_points, out)


def _spawn(state: Lair, spawn: story.Spawn, scene: Scene, out: Events) -> None:
    if spawn.group:
        enemies.enlist(state, spawn.group)
    at = _where(state, spawn.at, scene)
    if at is None:
        return
    for _ in range(spawn.many if len(living(state)) >= MANY else spawn.few):
        if spawn.enemy:
            rank = spawn.rank or state.rules.enemies[spawn.enemy].rank
            enemies.bring(state, spawn.enemy, rank, at, out, group=spawn.group)
        else:
            enemies.draw(state, at, out, spawn.group)


def _open_gate(state: Lair, out: Events) -> None:
    if closed := [gate.at for gate in state.board.gates if gate.at not in state.gates]:
        state.gates += (state.rng.choice(closed),)
        out.append(ev.GateOpened(state.gates[-1]))


def _place(state: Lair, place: story.Place, scene: Scene, out: Events) -> None:
    at = _where(state, place.at, scene)
    if at is not None and not terrain(state).has(place.hindrance, at):
        state.overlays += ((place.hindrance, at),)
        out.append(ev.OverlayPlaced(place.hindrance, at))


def _set_daylight(state: Lair, night: bool, scene: Scene, out: Events) -> None:
    if state.night != night:
        state.night = night
        out.append(ev.DaylightChanged(night))
    tell(state, "night" if night else "day", scene, out)


def open_door(state: Lair, door: int, hero: Hero | None, out: Events) -> None:
    state.opened = tuple(sorted((*state.opened, door)))
    out.append(ev.DoorOpened(door, hero.name if hero else None))


def _unlock(state: Lair, out: Events) -> None:
    for number, door in enumerate(state.board.doors):
        if door.lock == "magic" and number not in state.opened:
            open_door(state, number, None, out)
