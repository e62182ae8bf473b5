"""The pieces of a game of Citadel, and ways of finding them."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from dawnhold.board.grid import Cell
from dawnhold.engine.copying import Copyable
from dawnhold.engine.machine import Machine
from dawnhold.engine.rng import Rng
from dawnhold.games.citadel.board.building import Rows
from dawnhold.games.citadel.board.geometry import Board, Floor
from dawnhold.games.citadel.cards.models import ROLES, Cards, Role


class Who(NamedTuple):
    """A champion's id for the whole game."""

    seat: int
    role: Role


_WHO = [{role: Who(seat, role) for role in ROLES} for seat in (0, 1)]


class Lasting(NamedTuple):
    """The boon of a power or a Summon, while it is in force."""

    card: str
    ends: int
    """The number of the turn at whose start the boon ends."""


@dataclass(slots=True)
class Champion(Copyable):
    seat: int
    role: Role
    name: str
    ability: str
    hp: int
    at: Cell | None = None
    """The champion's square, or None before it is deployed and after it falls."""
    poisoned: bool = False
    weapon: str | None = None
    lasting: tuple[Lasting, ...] = ()
    spent: tuple[str, ...] = ()
    """The once-a-game powers that the champion has used."""
    held: int = 0
    """The turns that the champion has begun in the enemy's Command room without leaving it."""
    stride: int = 0
    """This turn's move die."""
    moved: bool = False
    used_effect: bool = False
    attacked: bool = False

    @property
    def who(self) -> Who:
        return _WHO[self.seat][self.role]


@dataclass(slots=True)
class Side(Copyable):
    champions: list[Champion]
    """The side's champions in the order of `ROLES`, the fallen included."""
    hand: tuple[str, ...]
    discards: tuple[str, ...] = ()
    summon: Lasting | None = None
    points: int = 0


@dataclass(frozen=True, slots=True)
class Trap:
    """A hidden trap. Its seat and its card identify it, since a deck holds no card twice."""

    seat: int
    card: str
    at: Cell
    among: tuple[Cell, ...]
    """The squares where the trap may be, as far as the enemy knows."""


@dataclass(slots=True, kw_only=True)
class Citadel(Machine):
    """The state of a game. It omits the options, which would show a bot the hidden citadel."""

    rules: Cards
    board: Board

    plans: tuple[Rows, Rows]
    floor: Floor = field(init=False, compare=False, repr=False)
    """The floor follows from the board and the plans, and is never saved."""
    sides: list[Side]
    points_at_once: bool
    traps: tuple[Trap, ...] = ()
    turn: int = 0
    """The number of the turn, counting both players' from 1. It is 0 until the reveal."""
    seat: int = 0
    """The seat that is deploying, or whose turn it is."""
    first: int = 0
    by_the_book: bool = False
    """Whether the game has no banners and no round limit."""
    holders: tuple[int, ...] = ()
    """The seat that holds each of the board's banners, from the coin toss on."""

    def __post_init__(self) -> None:
        self.floor = self.board.floor(self.plans)

    @property
    def _seats(self) -> int:
        return len(self.sides)

    def _redeal(self, seat: int, rng: Rng) -> None:
        self.rng = Rng(rng.next())
        self.traps = _guess_traps(self.traps, 1 - seat, self.rng)
        if not self.turn:
            _guess_citadel(self, 1 - seat)


def _guess_traps(traps: tuple[Trap, ...], seat: int, rng: Rng) -> tuple[Trap, ...]:
    """Hide one seat's traps again at random. As in the rules, no two of them share a square."""
    while True:
        guess = tuple(
            replace(trap, at=rng.choice(trap.among)) if trap.seat == seat else trap
            for trap in traps
        )
        if len({(trap.seat, trap.at) for trap in guess}) == len(guess):
            return guess


def _guess_citadel(state: Citadel, seat: int) -> None:
    """Put a plain citadel in place of an unseen one, with a champion to a room."""
    plain = (".SSS.", ".SSS.", "..C..")
    state.plans = (plain, state.plans[1]) if seat == 0 else (state.plans[0], plain)
    state.floor = state.board.floor(state.plans)
    rooms = reversed(state.floor.citadel(seat))
    for champion, room in zip(state.sides[seat].champions, rooms, strict=False):
        champion.at = champion.at and state.rng.choice(room.squares)


def round_of(state: Citadel) -> int:
    return (state.turn + 1) // 2


def round_limit(state: Citadel) -> int | None:
    """Return the last round, or None in a game by the book."""
    return None if state.by_the_book else state.rules.numbers.round_limit


def champion_of(state: Citadel, seat: int, role: Role) -> Champion:
    return state.sides[seat].champions[ROLES.index(role)]


def standing(state: Citadel, seat: int) -> list[Champion]:
    """Return a player's champions who are on the field."""
    return [champion for champion in state.sides[seat].champions if champion.at]


def occupants(state: Citadel) -> dict[Cell, Champion]:
    return {each.at: each for side in state.sides for each in side.champions if each.at}


def square_of(champion: Champion) -> Cell:
    assert champion.at, "only a champion on the field has a square"
    return champion.at


def steps_between(state: Citadel, one: Champion, other: Champion) -> int:
    return state.floor.steps(square_of(one))[square_of(other)]


def is_capturing(state: Citadel, champion: Champion) -> bool:
    """Return whether a champion stands in the enemy's Command room."""
    room = champion.at and state.floor.room_at[champion.at]
    return room is not None and room.kind == "command" and room.seat != champion.seat
