"""The pieces of a quest, and ways of finding them."""

from dataclasses import dataclass, field
from typing import Literal, TypeVar

from dawnhold.board.grid import Cell
from dawnhold.engine.copying import Copyable
from dawnhold.engine.deck import Deck
from dawnhold.engine.machine import Machine
from dawnhold.engine.rng import Rng
from dawnhold.games.lair.board.geometry import Board
from dawnhold.games.lair.board.terrain import Overlays, Terrain
from dawnhold.games.lair.cards.effect_types import Colour, Condition
from dawnhold.games.lair.cards.hero_cards import FIRST_RANK
from dawnhold.games.lair.cards.models import Cards
from dawnhold.games.lair.options import LairOptions
from dawnhold.games.lair.tables.rule_tables import RuleTables, tables_of

T = TypeVar("T")
FRONT, BACK = 2, 1
"""The sides of a condition's token: the Time Phases that it will take to go."""
Part = Literal["body", "head"]
Shadow = Literal["citizen", "enemy", "two_enemies", "champion", "quest"]
Phase = Literal["Outfitting", "Time", "Battle", "Event"]


@dataclass(slots=True)
class Hero(Copyable):
    name: str
    seat: int
    at: Cell
    talents: tuple[str, ...]
    weapon: str | None
    armour: str | None
    trinket: str | None = None
    pack: tuple[str, ...] = ()
    rank: int = FIRST_RANK
    keepsakes: tuple[str, ...] = ()
    crowns: int = 0
    ghost: bool = False
    done: bool = False
    """Whether the hero has had this round's turn."""
    wounds: int = 0
    fire: int = 0
    shields: int = 0
    boons: tuple[str, ...] = ()
    """The powers and consumables whose bonus they have until the next Time Phase."""
    spent: tuple[str, ...] = ()
    """Legendary Powers used in this quest."""
    conditions: dict[Condition, int] = field(default_factory=dict)
    cooldowns: dict[str, int] = field(default_factory=dict)
    """The Time Phases until each used power is ready."""


@dataclass(slots=True)
class Enemy(Copyable):
    id: int
    """The enemy's number, counted from 1 in each quest."""
    name: str
    rank: Colour
    at: Cell
    max_health: int
    charges: int
    part: Part | None = None
    """The part of the dragon that this is. All her parts share `at` and `airborne`."""
    card: int | None = None
    """Its place in the quest's `enemy_cards`, if it is one of them."""
    group: str | None = None
    hero: str | None = None
    """The hero that the enemy is assigned to. The body is shared by all."""
    wounds: int = 0
    fire: int = 0
    airborne: bool = False
    conditions: dict[Condition, int] = field(default_factory=dict)


@dataclass(slots=True)
class Turn(Copyable):
    """What the active hero has done so far."""

    begun: bool = False
    moved: int = 0
    move_over: bool = False
    combats: int = 0
    actions: int = 0
    once: tuple[str, ...] = ()
    """Which of Dash, Focus and Provoke are used, and whether the Movement has been tried."""
    dashed: bool = False
    focused: bool = False


@dataclass(slots=True, kw_only=True)
class Lair(Machine):
    """A quest in progress.

    Face-down tokens are drawn from their piles when they are turned, which comes to the same as
    dealing them at set-up, and leaves nothing hidden but the order of decks.
    """

    options: LairOptions
    rules: Cards
    board: Board
    tables: RuleTables = field(init=False, compare=False, repr=False)
    """The tables follow from the set-up, and are never saved."""

    heroes: list[Hero]
    active: str
    """The hero whose turn it is, or was last."""
    soul_points: int
    crowns: int
    """The party's purse, which is spent before a quest."""
    breaks: dict[str, int]
    """Break tokens, by the armour that they lie on."""
    treasures: Deck[str]
    enemy_deck: Deck[int]
    encounters: Deck[str]
    reserve: Deck[Shadow]
    face_down: list[Deck[str]]
    shadows: tuple[Cell, ...]
    tokens: dict[str, Cell]
    """The named tokens on the map, and those that were: `told` says which are spent."""
    gates: tuple[Cell, ...]
    """The areas of the open gates."""
    shrines: tuple[Cell, ...]
    """The areas of the open Shrines."""
    searches: tuple[Cell, ...]
    chests: tuple[Cell, ...]

    round: int = 0
    phase: Phase = "Outfitting"
    turn: Turn = field(default_factory=Turn)
    enemies: list[Enemy] = field(default_factory=list)
    arrivals: int = 0
    events_revealed: int = 0
    event_up: bool = False
    night: bool = False
    opened: tuple[int, ...] = ()
    overlays: Overlays = ()
    caltrops: tuple[Cell, ...] = ()
    floor: tuple[tuple[Cell, str], ...] = ()
    """Items and keepsakes that lie about."""
    coins: tuple[tuple[Cell, int], ...] = ()
    told: tuple[str, ...] = ()
    """The keys of the tokens and triggers that have been resolved."""
    groups: tuple[str, ...] = ()
    """The groups of enemies that have come into play."""
    heads: tuple[str, ...] = ()
    """The Heads that take part, living or dead."""
    stance: int = 0
    menace: str | None = None
    spells: tuple[tuple[str, int], ...] = ()
    """Each Head whose spell is on the map, with the face that it shows."""
    stash: tuple[str, ...] = ()
    """What is still to be shared out before the quest."""
    bought: tuple[str, ...] = ()
    noise: int = 0
    cracked: Cell | None = None
    """The area over which a collapsing roof will fall next."""
    flooded: int = 0
    """How many steps a flood has spread."""

    def __post_init__(self) -> None:
        self.tables = tables_of(self.board, self.rules, self.options.difficulty, len(self.heroes))

    @property
    def _seats(self) -> int:
        return self.options.seats

    def _redeal(self, seat: int, rng: Rng) -> None:
        self.rng = Rng(rng.next())
        self.enemy_deck.redeal(self.rng)
        self.reserve.redeal(self.rng)
        for deck in (self.treasures, self.encounters, *self.face_down):
            deck.redeal(self.rng)


Figure = Hero | Enemy
Who = str | int
"""A hero's name or an enemy's id."""


def who(figure: Figure) -> Who:
    return figure.name if isinstance(figure, Hero) else figure.id


def hero_named(state: Lair, name: str) -> Hero:
    for hero in state.heroes:
        if hero.name == name:
            return hero
    raise KeyError(name)


def active(state: Lair) -> Hero:
    return hero_named(state, state.active)


def living(state: Lair) -> list[Hero]:
    return [hero for hero in state.heroes if not hero.ghost]


def heroes_at(state: Lair, cell: Cell) -> list[Hero]:
    return [hero for hero in state.heroes if hero.at == cell and not hero.ghost]


def enemy_with(state: Lair, id_: object) -> Enemy | None:
    for enemy in state.enemies:
        if enemy.id == id_:
            return enemy
    return None


def body(state: Lair) -> Enemy | None:
    for enemy in state.enemies:
        if enemy.part == "body":
            return enemy
    return None


def whole(state: Lair, enemy: Enemy) -> list[Enemy]:
    """Return the enemies that are one figure with this one."""
    return [each for each in state.enemies if each.part] if enemy.part else [enemy]


def terrain(state: Lair) -> Terrain:
    return state.tables.terrains.get(state.opened, state.overlays)


def without(cards: tuple[T, ...], card: T) -> tuple[T, ...]:
    """Return the cards without one copy of a card."""
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]
