"""Positions for rule tests. Cards are written as on the table, such as "9♥" or "K♠"."""

from dataclasses import replace
from functools import cache

from dawnhold.api import set_up
from dawnhold.bots import ask
from dawnhold.bots.lich import greedy
from dawnhold.engine.match import start
from dawnhold.engine.rng import Rng
from dawnhold.games.lich import LICH
from dawnhold.games.lich.actions import EndRound, Strike, UseItem
from dawnhold.games.lich.cards.pieces import SUITS, Held, PlayingCard
from dawnhold.games.lich.rules.summon import draw_armour, summon
from dawnhold.games.lich.state import add_dice, find_armour, put_monster
from tests.games.helpers import of

RANKS = {"A": 1, "J": 11, "Q": 12, "K": 13, "Skeleton": 4, "Zombie": 5, "Ghoul": 6, "Wraith": 7}


def card(text):
    suit = next(name for name, sign in SUITS.items() if sign == text[-1])
    return PlayingCard(RANKS.get(text[:-1]) or int(text[:-1]), suit)


def cards(text):
    return [card(each) for each in text.split()]


@cache
def setup(difficulty="Standard"):
    return set_up(LICH, {"difficulty": difficulty})


def new(seed=1, difficulty="Standard"):
    return start(setup(difficulty), seed)[0]


def table(*columns, wave=1, dice=(), health=30, deck=None, items=(), defeated=""):
    """The attack step. A column is None or such as "Zombie♠ K♥: 5♠ 4♥", with or without a mentor.

    Any rank above 3 is brittle here. `deck` lists its top card first.
    """
    state = new()
    state.wave, state.health, state.items = wave, health, tuple(map(Held, items))
    state.tally = {"waves": wave - 1}
    state.monster_deck.discards = cards(defeated)
    monsters = [_monster(state, n, text) for n, text in enumerate(columns) if text]
    state.monsters = tuple(monsters)
    worn = [armour.card for monster in monsters for armour in monster.armour]
    rest = [each for each in state.rules.armour_cards if each not in worn]
    state.armour_deck.cards = rest if deck is None else cards(deck)[::-1]
    roll(state, *dice)
    return state


def _monster(state, column, text):
    """Summoned by the real rules, and then given this armour."""
    figures, armour = (cards(part) for part in text.split(":"))
    scratch = new()
    scratch.wave = max(state.wave, 3) if figures[1:] else 1
    scratch.monster_deck.cards += figures[:1]
    scratch.mentor_deck.cards += figures[1:]
    summon(scratch, [])
    monster = replace(scratch.monsters[0], column=column, armour=())
    for each in armour:
        scratch.armour_deck.cards.append(each)
        monster = draw_armour(scratch, monster)
    return monster


def roll(state, *faces):
    state.dice = ()
    add_dice(state, faces)


def faces(state):
    return [die.face for die in state.dice]


def dice(state, *wanted):
    chosen = []
    for face in wanted:
        chosen.append(next(die for die in state.dice if die.face == face and die not in chosen))
    return tuple(sorted(chosen))


def armour(state, text):
    found = find_armour(state, card(text))
    return found and found[1]


def dent(state, text, damage):
    monster, old = find_armour(state, card(text))
    worn = tuple(replace(a, damage=damage) if a == old else a for a in monster.armour)
    put_monster(state, replace(monster, armour=worn))


def play(state, action):
    assert state.why_not(action) is None
    return state.apply(action)


def blow(state, face, text):
    return Strike(dice(state, face)[0], card(text))


def strike(state, face, text):
    return play(state, blow(state, face, text))


def use(state, item, *on, **aim):
    return play(state, UseItem(item, dice(state, *on), **aim))


def end_round(state):
    """End it with nothing reserved."""
    state.dice = ()
    return play(state, EndRound())


def open_armour(state):
    return {str(action.armour) for action in state.legal() if isinstance(action, Strike)}


def kinds(events):
    return [type(event).__name__ for event in events]


def only(events, kind):
    (found,) = of(kind, events)
    return found


def playing(state, bot=greedy):
    """Yield each action before it is played, to the end of the game."""
    rng = Rng(5)
    while not state.result:
        action = ask(bot, state, rng)
        yield action
        state.apply(action)


@cache
def story_of(seed, bot=greedy, difficulty="Standard"):
    """The final state, and every event. No test may change them."""
    state, events = start(setup(difficulty), seed)
    rng = Rng(seed)
    while not state.result:
        events += state.apply(ask(bot, state, rng))
    return state, events
