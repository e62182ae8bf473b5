"""Positions in the Hunt. Rule tests bring their own cards, so that tuning cannot break them."""

from functools import cache

from dawnhold.api import cards_of, set_up
from dawnhold.engine.match import start
from dawnhold.games.lich import LICH
from dawnhold.games.lich.cards.gear import Gear
from dawnhold.games.lich.cards.models import Curse, Hunter
from dawnhold.games.lich.cards.pieces import Held
from dawnhold.games.lich.rules.player_phase import prepare
from dawnhold.games.lich.rules.summon import summon
from tests.games.lich.positions import table

SHIPPED = cards_of(LICH)
HUNTERS = [hunter.name for hunter in SHIPPED.hunter]
ITEMS = [item.name for item in SHIPPED.hunt_item]


@cache
def hunt_setup(hunter="", level=0):
    return set_up(LICH, {"hunt": True, "hunter": hunter, "level": level})


def new_hunt(seed=1, hunter="", level=0):
    """At the first pick."""
    return start(hunt_setup(hunter, level), seed)[0]


def holding(items, seed=1, hunter="", level=0, health=None):
    """At the first attack, with these shipped items besides the first on offer."""
    state = new_hunt(seed, hunter, level)
    state.items += tuple(Held(name) for name in items if name != state.offers[0])
    state.offered += tuple(items)
    if health:
        state.health = state.max_health = health
    state.apply(state.legal()[0])
    return state


def gear(*always, name="Charm", **fields):
    return Gear(name=name, always=always, **fields)


def fight(*columns, items=(), curses=(), **position):
    """As `table`, but in the Hunt, with a hunter who has no powers and holds these `Gear`."""
    state = table(*columns, **position)
    own = {"hunter": (Hunter(name="Nobody"),), "hunt_item": tuple(items), "curse": tuple(curses)}
    state.rules, state.options = SHIPPED.model_copy(update=own), hunt_setup().options
    state.items = tuple(Held(item.name) for item in items)
    return state


def curse(name, *always, of=None):
    return Curse(name=name, phylactery=of, always=always)


def against_the_lich(items=(), curses=(), health=30):
    """At the first attack of the last fight."""
    state = fight("Skeleton♠: 8♥", items=items, curses=curses, health=health)
    state.wave, state.round, state.tally = 5, 0, {"waves": 4}
    summon(state, [])
    prepare(state, [])
    return state
