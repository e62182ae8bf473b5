"""Positions for rule tests, with plain cards that no rebalancing can change."""

from dataclasses import replace
from functools import cache

from dawnhold.api import set_up
from dawnhold.board.grid import Cell
from dawnhold.engine.deck import Deck
from dawnhold.games.zones import ZONES
from dawnhold.games.zones.actions import Attack, EndTurn, Move, Play, Use
from dawnhold.games.zones.cards.models import Cards
from dawnhold.games.zones.pieces import Affliction, Stack
from dawnhold.games.zones.rules import totals
from dawnhold.games.zones.rules.playing import summon
from dawnhold.games.zones.rules.turns import Main
from dawnhold.games.zones.state import Side, Zones, find, put, unit_at
from tests.dice import Loaded


def does(name, *effects, **more):
    return {"name": name, "effects": effects, **more}


PLAIN = {
    "character": [{"name": name, "health": 20, "attack": 3, "luck": 2} for name in ("Hero", "Foe")],
    "angel": [{"name": "Angel", "health": 10, "attack": 2}],
    "demon": [{"name": "Demon", "health": 9, "attack": 4, "luck": 2}],
    "supporter": [
        {"name": "Pawn", "cost": 3, "health": 4, "attack": 2},
        {"name": "Guard", "health": 7, "attack": 1, "resist": 1, "luck": 3},
        {"name": "Page", "health": 2, "traits": ["guard"]},
        {"name": "Wall", "health": 9, "resist": 5},
        does("Zapper", {"do": "damage", "amount": 1}, when="used", health=3),
    ],
    "weapon": [
        {"name": "Sword", "cost": 2, "attack": 1},
        {"name": "Axe", "attack": 2},
        {"name": "Bow", "reach": 1},
        {"name": "Cursed Blade", "grade": "Cursed", "attack": 3},
        {"name": "Holy Blade", "grade": "Blessed", "attack": 3},
        does("Wand", {"do": "damage", "amount": 1}, when="used"),
    ],
    "accessory": [
        {"name": "Mail", "cost": 1, "health": 2},
        {"name": "Charm", "luck": 6},
        {"name": "Plate", "resist": 1},
    ],
    "action": [
        does("Bolt", {"do": "damage", "amount": 3}),
        does("Blast", {"do": "damage", "to": "enemies", "amount": 2}),
        does("Pact", {"do": "damage", "to": "characters", "amount": 3}),
        does("Shatter", {"do": "shatter"}),
        does("Shove", {"do": "push", "zones": 2}),
        does("Order", {"do": "play", "to": "other friend", "kinds": ["Supporter", "Item"]}),
        does("Again", {"do": "play", "to": "friend", "kinds": ["Weapon"], "ignoring": True}),
        *(does(s, {"do": "inflict", "status": s}) for s in ("Burn", "Hex", "Poison", "Blind")),
    ],
    "item": [
        does("Salve", {"do": "heal", "amount": 3}),
        does("Bomb", {"do": "damage", "amount": 2}),
        does("Oil", {"do": "boost", "stat": "attack", "amount": 1}),
    ],
    "fortification": [
        {"name": "Flag", "cost": 2, "attack": 1},
        {"name": "Altar", "health": 2, "resist": 1},
        {"name": "Pyre", "health": -1},
    ],
}


@cache
def setup(board=None):
    shipped = set_up(ZONES, {}, board)
    cards = shipped.rules.model_dump()
    cards |= {kind: [*cards[kind], *more] for kind, more in PLAIN.items()}
    return replace(shipped, rules=Cards.model_validate(cards))


def at(label):
    return label and Cell("abcdefg".index(label[0]), 5 - int(label[1]))


class Duel:
    """Seat 0 to act in turn 3. Units are named by the zones they stand in."""

    def __init__(self, hero="c1", foe="e5", hand=(), deck=10, board=None):
        shared = setup(board)
        self.state = Zones(
            options=shared.options,
            rules=shared.rules,
            board=shared.board,
            rng=Loaded(*[6] * 20),
            sides=[Side(Deck(["Pawn"] * deck), list(hand)), Side(Deck(["Pawn"] * 10))],
            first=0,
            active=0,
            turn=3,
            steps=[Main()],
        )
        self.ours, self.theirs = self.state.sides
        self.friend("Hero", hero).enemy("Foe", foe)

    def friend(self, card, zone, seat=0, **changes):
        summon(self.state, seat, card, at(zone), [], waiting=False)
        return self.set(zone, **changes)

    def enemy(self, card, zone, **changes):
        return self.friend(card, zone, seat=1, **changes)

    def set(self, zone, statuses=(), **changes):
        if statuses:
            changes["statuses"] = tuple(Affliction(status, 2) for status in statuses)
        put(self.state, replace(self[zone], **changes))
        totals.recount(self.state, [])
        return self

    def fortify(self, zone, *cards, seat=0):
        self.state.sides[seat].stack = Stack(at(zone), cards)
        totals.recount(self.state, [])
        return self

    def roll(self, *faces):
        self.state.rng = Loaded(*faces, *[6] * 20)
        return self

    def __getitem__(self, zone):
        return unit_at(self.state, at(zone))

    def named(self, unit_id):
        return find(self.state, unit_id)

    @property
    def view(self):
        return self.state.view(0)

    def moving(self, zone, to):
        return Move(self[zone].id, at(to))

    def attacking(self, zone, target):
        return Attack(self[zone].id, at(target))

    def playing(self, zone, card, target=None):
        return Play(self[zone].id, card, at(target))

    def using(self, zone, card, target=None):
        return Use(self[zone].id, card, at(target))

    def do(self, action):
        assert action in self.state.legal(), self.state.why_not(action)
        return self.state.apply(action)

    def move(self, *what):
        return self.do(self.moving(*what))

    def attack(self, *what):
        return self.do(self.attacking(*what))

    def play(self, *what):
        return self.do(self.playing(*what))

    def end(self):
        return self.do(EndTurn())

    def allows(self, action):
        return action in self.state.legal()

    def refuses(self, action, because):
        return not self.allows(action) and because in self.state.why_not(action)

    def labels(self, zones):
        return {self.state.board.label(zone) for zone in zones}
