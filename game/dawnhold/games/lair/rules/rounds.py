"""A round: the Time Phase, the Battle Phase and the Event Phase."""

from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Events
from dawnhold.engine.machine import Automatic, push_steps
from dawnhold.games.lair.events import EventDiscarded, PhaseBegan
from dawnhold.games.lair.rules import clock, conditions, dragon, goals, perils, stats
from dawnhold.games.lair.rules.discovery import settle
from dawnhold.games.lair.rules.hero_turn import NextTurn
from dawnhold.games.lair.rules.ranks import OfferRites
from dawnhold.games.lair.rules.story_effects import default_scene, resolve_event
from dawnhold.games.lair.rules.wounds import heal
from dawnhold.games.lair.state import Figure, Hero, Lair, Phase, body, living


def _begin(state: Lair, phase: Phase, out: Events) -> None:
    state.phase = phase
    out.append(PhaseBegan(state.round, phase))


@tagged("lair.time-phase")
class TimePhase(Automatic[Lair]):
    def run(self, state: Lair, out: Events) -> None:
        state.round += 1
        _begin(state, "Time", out)
        dragon.regrow(state, out)
        figures: list[Figure] = [*living(state), *state.enemies]
        for figure in figures:
            conditions.burn_and_poison(state, figure, out)
        if trunk := body(state):
            for face in stats.spell_faces(state):
                heal(state, trunk, face.body_heals, face.name, out)
        for enemy in state.enemies:
            conditions.age(enemy, out)
        for hero in state.heroes:
            _refresh(state, hero, out)
        # The party has only just been outfitted when the first round begins.
        push_steps(state, *([OfferRites()] if state.round > 1 else []), BattlePhase())
        settle(state, out)


def _refresh(state: Lair, hero: Hero, out: Events) -> None:
    hero.done = False
    hero.cooldowns = {power: left - 1 for power, left in hero.cooldowns.items() if left > 1}
    if not hero.ghost:
        heal(state, hero, stats.sheet(state, hero).bonus.recovery, "recovery", out)
        conditions.age(hero, out)
        hero.boons = ()
        stats.prevent_death(state, hero)
        conditions.set_shields(hero, stats.sheet(state, hero).bonus.shields, out)


@tagged("lair.battle-phase")
class BattlePhase(Automatic[Lair]):
    def run(self, state: Lair, out: Events) -> None:
        _begin(state, "Battle", out)
        perils.crack_the_roof(state)
        push_steps(state, NextTurn(), EventPhase(), TimePhase())
        settle(state, out)


@tagged("lair.event-phase")
class EventPhase(Automatic[Lair]):
    """The quest's peril strikes. Then the top Event is revealed, or discarded if it is face up."""

    def run(self, state: Lair, out: Events) -> None:
        if perils.strike(state, out):
            settle(state, out)
        if not state.result:
            _turn_the_deck(state, out)
        if not (state.result or state.event_up) and clock.hurried(state):
            _turn_the_deck(state, out)


def _turn_the_deck(state: Lair, out: Events) -> None:
    _begin(state, "Event", out)
    deck = state.board.quest.events
    state.event_up = not state.event_up
    if state.event_up:
        state.events_revealed += 1
        resolve_event(state, deck[state.events_revealed - 1], default_scene(state), out)
        settle(state, out)
    else:
        out.append(EventDiscarded(len(deck) - state.events_revealed))
        goals.judge(state, out_of_time=state.events_revealed == len(deck))
