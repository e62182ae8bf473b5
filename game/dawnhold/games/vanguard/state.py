"""This module holds the state of a game of Vanguard of War, and finds the pieces in it."""

from dataclasses import dataclass, field

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import value
from dawnhold.engine.copying import Copyable
from dawnhold.engine.deck import Deck
from dawnhold.engine.machine import Machine
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard.board.geometry import Board
from dawnhold.games.vanguard.cards.demon_cards import DemonCard, SpawnCard
from dawnhold.games.vanguard.cards.models import Cards
from dawnhold.games.vanguard.events import Device, Figure, Site
from dawnhold.games.vanguard.options import VanguardOptions
from dawnhold.games.vanguard.tables.in_force import InForce, in_force_of
from dawnhold.games.vanguard.tables.rule_tables import RuleTables, tables_of


@dataclass(slots=True)
class Activation(Copyable):
    """An activation records what a hero has spent this round, so that upgrades count at once."""

    speed_spent: int = 0
    ap_spent: int = 0
    ap_gained: int = 0
    acted: bool = False
    """The Move phase is over."""
    moved: bool = False
    skills_used: tuple[str, ...] = ()
    over: bool = False


@dataclass(slots=True)
class Hero(Copyable):
    name: str
    seat: int
    at: Cell | None
    """A slain hero is at None."""
    damage: int = 0
    essence: int = 0
    items: tuple[str, ...] = ()
    ranked_stats: bool = False
    ranked_skills: bool = False
    turn: Activation = field(default_factory=Activation)
    guard: int = 0
    learned: str | None = None
    """In the Crusade, the hero chose the ranked skill of this name."""


@dataclass(slots=True)
class Wave(Copyable):
    """A wave is one Abomination or Overlord, with its Minions."""

    id: int
    """Ids count from 0 in each Tier."""
    demon: str
    lane: int
    step: int = 0
    minions: tuple[str, ...] = ()
    damage: int = 0
    held: bool = False
    exposed: int = 0
    wounded: bool = False


@value
class Victory:
    """A victory records how things stood when a Crusade's Overlord was slain."""

    round: int
    church: int


@dataclass(slots=True, kw_only=True)
class Vanguard(Machine):
    options: VanguardOptions
    rules: Cards
    board: Board
    tables: RuleTables = field(init=False, compare=False, repr=False)
    """The tables follow from the cards and the board, and are never saved."""
    in_force: InForce = field(init=False, compare=False, repr=False)
    """These numbers follow from the Tier and the cards in force. `recount` updates them."""

    heroes: list[Hero]
    lanes: list[list[Wave]]
    """Each lane lists its waves, the one nearest the church first."""
    abominations: Deck[int]
    """The cards are indexes into `rules.spawn`. The Overlord comes after the last of them."""
    exploration: Deck[str]
    hope: Deck[str]
    darkness: Deck[str]

    tier: int = 1
    round: int = 0
    church_damage: int = 0
    ward: int = 0
    ascension: int = 0
    active: str | None = None
    """This hero's activation is under way."""
    taunter: str | None = None
    queue: list[Wave] = field(default_factory=list)
    """These waves wait for a free Spawn Point."""
    waves_drawn: int = 0
    overlord_drawn: bool = False
    overlord_slain: bool = False
    searched: tuple[Cell, ...] = ()
    lasting_omens: tuple[str, ...] = ()
    round_omens: tuple[str, ...] = ()
    devices: tuple[Device, ...] = ()
    marks: tuple[tuple[Cell, int], ...] = ()
    """The next Onslaught shells these Ruins, each for so much damage."""

    # Only the Crusade uses these.
    kinds: tuple[str, ...] = ()
    """These Abominations take the places of those that the spawn cards name, in order."""
    overlords: tuple[str, ...] = ()
    relics: tuple[str, ...] = ()
    walls: int = 0
    sites: tuple[Site, ...] = ()
    prizes_taken: int = 0
    toll: int = 0
    """This Tier's prizes have given its Overlord this much more HP."""
    victories: tuple[Victory, ...] = ()

    def __post_init__(self) -> None:
        self.tables = tables_of(self.rules, self.board)
        recount(self)

    @property
    def _seats(self) -> int:
        return self.options.seats

    def _redeal(self, seat: int, rng: Rng) -> None:
        self.rng = Rng(rng.next())
        for deck in (self.abominations, self.exploration, self.hope, self.darkness):
            deck.redeal(self.rng)


def recount(state: Vanguard) -> None:
    """Bring `in_force` up to date with the Tier, the Events, the relics and the demons' powers."""
    rules, cards = state.rules, state.relics
    for power in state.tables.auras:
        if any(it.demon == power.demon and it.wounded >= power.wounded for it in waves(state)):
            cards += (power.name,)
    omens, level = state.lasting_omens + state.round_omens, state.options.level
    state.in_force = in_force_of(rules, state.tier, omens, level, cards, state.walls, state.toll)


def overlord_of(state: Vanguard, tier: int) -> DemonCard:
    rules = state.rules
    return rules.demons[state.overlords[tier - 1]] if state.overlords else rules.overlord


def spawn_cards(state: Vanguard) -> tuple[SpawnCard, ...]:
    """Return the Abomination deck's cards, with the kinds that this game has drawn."""
    return state.tables.spawn_cards(state.kinds)


def hero_named(state: Vanguard, name: str) -> Hero:
    return state.heroes[state.tables.hero_numbers[name]]


def living(state: Vanguard) -> list[Hero]:
    return [hero for hero in state.heroes if hero.at is not None]


def in_church(state: Vanguard, hero: Hero) -> bool:
    return hero.at == state.tables.church


def heroes_near(state: Vanguard, cell: Cell, reach: int) -> list[Hero]:
    """Return the heroes within Range of a demon's field. The church shelters those inside."""
    _, ruins = state.tables.around(cell, reach)
    return [hero for hero in state.heroes if hero.at in ruins]


def waves(state: Vanguard) -> list[Wave]:
    """Return every wave on the board, in the order of the Onslaught."""
    found = []
    for lane in state.lanes:
        found += lane
    return found


def field_of(state: Vanguard, wave: Wave) -> Cell:
    return state.board.lanes[wave.lane][wave.step]


def fields_left(state: Vanguard, wave: Wave) -> int:
    return len(state.board.lanes[wave.lane]) - 1 - wave.step


def letter(wave_id: int) -> str:
    """Return the letter by which players know a wave."""
    return chr(ord("A") + wave_id % 26)


def wave_name(wave: Wave | Figure) -> str:
    return f"{wave.demon} {letter(wave.id)}"
