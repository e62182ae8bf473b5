"""The pieces of a game of Vanguard of War, and ways of finding them."""

from dataclasses import dataclass, field

from dawnhold.board.grid import Cell
from dawnhold.engine.copying import Copyable
from dawnhold.engine.deck import Deck
from dawnhold.engine.machine import Machine
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard.board.geometry import Board
from dawnhold.games.vanguard.cards.models import Cards
from dawnhold.games.vanguard.options import VanguardOptions
from dawnhold.games.vanguard.tables.rule_tables import RuleTables, tables_of


@dataclass(slots=True)
class Activation(Copyable):
    """What a hero has done this round. It keeps what was spent, so upgrades count at once."""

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
    """None while slain."""
    damage: int = 0
    essence: int = 0
    items: tuple[str, ...] = ()
    ranked_stats: bool = False
    ranked_skills: bool = False
    turn: Activation = field(default_factory=Activation)


@dataclass(slots=True)
class Wave(Copyable):
    """One Abomination or Overlord, with its Minions."""

    id: int
    """Counted from 0 in each Tier."""
    demon: str
    lane: int
    step: int = 0
    minions: tuple[str, ...] = ()
    damage: int = 0
    held: bool = False
    exposed: int = 0


@dataclass(slots=True, kw_only=True)
class Vanguard(Machine):
    options: VanguardOptions
    rules: Cards
    board: Board
    tables: RuleTables = field(init=False, compare=False, repr=False)
    """What follows from the cards and the board. It is never saved."""

    heroes: list[Hero]
    lanes: list[list[Wave]]
    """The waves in each lane, the one nearest the church first."""
    abominations: Deck[int]
    """Indexes into `rules.spawn`. The Overlord lies beneath them until `overlord_drawn`."""
    exploration: Deck[str]
    hope: Deck[str]
    darkness: Deck[str]

    tier: int = 1
    round: int = 0
    church_damage: int = 0
    ward: int = 0
    ascension: int = 0
    active: str | None = None
    """The hero whose activation is under way."""
    taunter: str | None = None
    queue: list[Wave] = field(default_factory=list)
    """Waves waiting for a free Spawn Point."""
    waves_drawn: int = 0
    overlord_drawn: bool = False
    overlord_slain: bool = False
    searched: tuple[Cell, ...] = ()
    lasting_omens: tuple[str, ...] = ()
    round_omens: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        self.tables = tables_of(self.rules, self.board)

    @property
    def _seats(self) -> int:
        return self.options.seats

    def _redeal(self, seat: int, rng: Rng) -> None:
        self.rng = Rng(rng.next())
        for deck in (self.abominations, self.exploration, self.hope, self.darkness):
            deck.redeal(self.rng)


def hero_named(state: Vanguard, name: str) -> Hero:
    for hero in state.heroes:
        if hero.name == name:
            return hero
    raise KeyError(name)


def living(state: Vanguard) -> list[Hero]:
    return [hero for hero in state.heroes if hero.at is not None]


def first_living(state: Vanguard) -> Hero | None:
    for hero in state.heroes:
        if hero.at is not None:
            return hero
    return None


def in_church(state: Vanguard, hero: Hero) -> bool:
    return hero.at == state.board.church


def heroes_near(state: Vanguard, cell: Cell, reach: int) -> list[Hero]:
    """The heroes within Range of a demon's field. The church shelters those inside."""
    _, ruins = state.tables.around(cell, reach)
    return [hero for hero in state.heroes if hero.at in ruins]


def waves(state: Vanguard) -> list[Wave]:
    """Every wave on the board, in the order of the Onslaught."""
    found = []
    for lane in state.lanes:
        found += lane
    return found


def waves_on(state: Vanguard, cell: Cell) -> list[Wave]:
    if (lane := state.board.lane_of.get(cell)) is not None:
        fields = state.board.lanes[lane]
        for wave in state.lanes[lane]:
            if fields[wave.step] == cell:
                return [wave]
    return []


def field_of(state: Vanguard, wave: Wave) -> Cell:
    return state.board.lanes[wave.lane][wave.step]


def fields_left(state: Vanguard, wave: Wave) -> int:
    return len(state.board.lanes[wave.lane]) - 1 - wave.step


def letter(wave_id: int) -> str:
    """What players call a wave."""
    return chr(ord("A") + wave_id % 26)
