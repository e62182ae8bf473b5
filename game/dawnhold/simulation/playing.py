"""Playing numbered games between bots, and totalling them."""

import gc
import math
from collections import Counter
from dataclasses import dataclass, field

from dawnhold.board.grid import Cell
from dawnhold.board.reading import BoardGame
from dawnhold.bots import Bot, ask
from dawnhold.engine.errors import DawnholdError
from dawnhold.engine.game import Setup
from dawnhold.engine.match import start
from dawnhold.engine.rng import Rng

_Z_95 = 1.959964
_BOARDS_BETWEEN_COLLECTIONS = 5
"""A generated board's caches take some 10 MB, which only the garbage collector can free."""


@dataclass
class Tally:
    """Totals that add up in any order, so the number of workers never matters."""

    games: int = 0
    wins: int = 0
    first_player_wins: int = 0
    seat_wins: Counter[int] = field(default_factory=Counter)
    decisions: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    cards: Counter[str] = field(default_factory=Counter)
    """How often the bot under test used each card."""
    card_games: Counter[str] = field(default_factory=Counter)
    """In how many games the bot used each card."""
    card_wins: Counter[str] = field(default_factory=Counter)
    """How many of those games the bot won."""
    fighting: Counter[Cell] = field(default_factory=Counter)
    blame: Counter[str] = field(default_factory=Counter)
    """The harm that each part of the board did to the players."""
    losses: Counter[str] = field(default_factory=Counter)
    """The endings of the games that nobody won."""

    def add(self, other: "Tally") -> None:
        for name, amount in vars(other).items():
            setattr(self, name, getattr(self, name) + amount)


@dataclass(frozen=True)
class Trial:
    """A set-up and its bots. Game `n` has the seed `seed + n`, as `dawnhold play` takes it."""

    setup: Setup
    bot: Bot
    against: Bot | None = None
    """The opponent, in a game that has one. Seats swap every other game, unless it is a rival."""
    seed: int = 0


def play_games(trial: Trial, numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        try:
            _play(trial, number, tally)
        except Exception as error:
            crash = f"The game with seed {trial.seed + number} crashed: {error!r}"
            raise DawnholdError(crash) from error
        if trial.setup.board_seed is not None and (number + 1) % _BOARDS_BETWEEN_COLLECTIONS == 0:
            gc.collect()
    return tally


def _play(trial: Trial, number: int, tally: Tally) -> None:
    game, seed = trial.setup.game, trial.seed + number
    own_seat = number % 2 if game.opposed and not trial.setup.rival else 0
    own_seats = [own_seat] if game.opposed else range(trial.setup.options.seats)
    setup = trial.setup.for_seed(seed)
    state, _ = start(setup, seed)
    rng = Rng.stream(seed, "bots")
    used = Counter[str]()
    while prompt := state.prompt():
        own = not game.opposed or prompt.seat == own_seat
        action = ask(trial.bot if own else trial.against or trial.bot, state, rng)
        events = state.apply(action)
        tally.decisions += 1
        if own and (card := action.card_used()):
            used[card] += 1
        if isinstance(game, BoardGame):
            tally.fighting.update(cell for event in events for cell in game.fighting(event))
            for source, harm in game.blame(setup.board, events):
                tally.blame[source] += harm
    outcome = state.outcome()
    assert outcome
    won = own_seat in outcome.winners
    used.update(card for seat in own_seats for card in game.worn(state, seat))
    tally.games += 1
    tally.wins += won
    tally.cards.update(used)
    tally.card_games.update(used.keys())
    tally.card_wins.update(used.keys() if won else ())
    tally.first_player_wins += outcome.first in outcome.winners
    tally.seat_wins.update(outcome.winners)
    tally.endings[outcome.reason] += 1
    tally.losses.update([] if outcome.winners else [outcome.reason])


def wilson(wins: int, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a win rate, which stays accurate near 0 and 1."""
    if not games:
        return 0.0, 1.0
    z2, rate = _Z_95**2, wins / games
    centre = (wins + z2 / 2) / (games + z2)
    spread = _Z_95 * math.sqrt(wins * (1 - rate) + z2 / 4) / (games + z2)
    return (centre - spread if wins else 0.0), (centre + spread if wins < games else 1.0)
