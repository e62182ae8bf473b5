"""The simple plans that a person would try in Zones, as scripted players with their decks.

`python -m tests.bots.zones_plans GAMES SEED [PLAN ...]` plays them against the default computer.
"""

import sys
from dataclasses import replace
from functools import partial

from dawnhold.api import set_up
from dawnhold.bots import ask
from dawnhold.bots.zones import greedy
from dawnhold.bots.zones.style import GREEDY
from dawnhold.engine.match import start
from dawnhold.engine.rng import Rng
from dawnhold.games.zones import ZONES
from dawnhold.games.zones.actions import Move, Play
from dawnhold.games.zones.cards.models import DeckList


def deck(leaders, names):
    """Return a deck with three of each card named, and one of the last."""
    *thrice, once = names.split(", ")
    character, angel, demon = leaders.split(", ")
    cards = {**dict.fromkeys(thrice, 3), once: 1}
    return DeckList(name="Plan", character=character, angel=angel, demon=demon, cards=cards)


WEAPONS = deck(
    "Sable Duelist, Dawn Seraph, Ravager",
    "Greataxe, Warhammer, Doom Cleaver, Dawnblade, Longbow, Smite, Firebolt, Whirlwind, Frenzy, "
    "Whetstone, Hawk Elixir, Firepot, Clover, Rapier",
)
SPELLS = deck(
    "Marsh Witch, Gate Sentinel, Plague Fiend",
    "Smite, Firebolt, Evil Eye, Venom Dart, Wither, Shield Bash, Whirlwind, Frenzy, Firepot, "
    "Longbow, Soul Reaver, Storm Staff, Greataxe, Whetstone",
)
SWARM = deck(
    "Iron Warden, Gate Sentinel, Ravager",
    "Golem, Hound, Archer, Shieldbearer, Gambler, Imp, Scout, Greataxe, Warhammer, Longbow, "
    "Sun Lance, Smite, Frenzy, Whetstone",
)
ARMOUR = deck(
    "Iron Warden, Gate Sentinel, Plague Fiend",
    "Tower Shield, Aegis, Halo, Thorn Mail, Rampart, Golem, Shieldbearer, Healing Draught, "
    "Field Rations, Mind Rot, Miasma, Venom Dart, Longbow, Troll Charm",
)
DRAIN = deck(
    "Iron Warden, Gate Sentinel, Plague Fiend",
    "Mind Rot, Miasma, Venom Dart, Relieve, Sunburst, Shield Bash, Smite, Firebolt, Muster, "
    "Golem, Shieldbearer, Halo, Healing Draught, Adder's Fang",
)
POISON = deck(
    "Marsh Witch, Gate Sentinel, Plague Fiend",
    "Adder's Fang, Flame Brand, Rapier, Plague Mask, Miasma, Venom Dart, Firebolt, Sunder, "
    "Frenzy, Imp, Pyromancer, Golem, Raise the Fallen, Wither",
)
ARCHERS = deck(
    "Iron Warden, Gate Sentinel, Plague Fiend",
    "Archer, Pyromancer, Golem, Acolyte, Longbow, Rapier, Sun Lance, Adder's Fang, Greataxe, "
    "Thorn Mail, Raise the Fallen, Smite, Frenzy, Watchtower",
)

rush = partial(
    greedy,
    style=replace(
        GREEDY, character_damage=5, pull_to_character=2, character_danger=0, unit_danger=0
    ),
)
"""Sends everything at the other Character."""

ambush = partial(greedy, style=replace(GREEDY, pull=0, pull_to_character=0))
"""Waits for the enemy to come, and moves only to strike or to dodge."""


def hide(state, actions, rng):
    """Play as greedy does, but never leave the Start Zones."""
    return greedy(state, [each for each in actions if not isinstance(each, Move)], rng)


def stall(state, actions, rng):
    """Keep away and spare the Deck, so that the other player's runs out first."""
    shy = replace(GREEDY, pull=-0.5, pull_to_character=0, unit_danger=1, card=1, healing=2)
    return greedy(state, actions, rng, shy)


def idle(state, actions, rng):
    """Neither move nor play a card."""
    return greedy(state, [it for it in actions if not isinstance(it, Move | Play)] or actions, rng)


PLANS = {
    "weapons": (WEAPONS, greedy),
    "rush": (WEAPONS, rush),
    "spells": (SPELLS, greedy),
    "swarm": (SWARM, greedy),
    "poison": (POISON, greedy),
    "hide": (ARMOUR, hide),
    "snipe": (ARCHERS, hide),
    "ambush": (ARCHERS, ambush),
    "stall": (DRAIN, stall),
}


def play(own_deck, bot, seeds, against=greedy):
    """Yield the end of a game for each seed, with the plan in the first seat."""
    setup = set_up(ZONES, {"deck": [own_deck]})
    for seed in seeds:
        state, rng = start(setup, seed)[0], Rng.stream(seed, "bots")
        while prompt := state.prompt():
            state.apply(ask((bot, against)[prompt.seat], state, rng))
        yield state


if __name__ == "__main__":
    games, first = map(int, sys.argv[1:3])
    for name in sys.argv[3:] or PLANS:
        wins = turns = 0
        for end in play(*PLANS[name], range(first, first + games)):
            wins, turns = wins + (0 in end.result.winners), turns + end.turn
        print(f"{name}: wins {wins / games:.1%}, in {turns / games:.1f} turns", flush=True)
