"""Totals over many games. They add up in any order, so the number of workers never matters."""

import math
from collections import Counter
from dataclasses import dataclass, field

from dawnhold.board.grid import Cell

_Z_95 = 1.959964


@dataclass
class Tally:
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

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.wins += other.wins
        self.first_player_wins += other.first_player_wins
        self.seat_wins += other.seat_wins
        self.decisions += other.decisions
        self.endings += other.endings
        self.cards += other.cards
        self.card_games += other.card_games
        self.card_wins += other.card_wins
        self.fighting += other.fighting


def wilson(wins: int, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a win rate, which stays accurate near 0 and 1."""
    if not games:
        return 0.0, 1.0
    z2, rate = _Z_95**2, wins / games
    centre = (wins + z2 / 2) / (games + z2)
    spread = _Z_95 * math.sqrt(wins * (1 - rate) + z2 / 4) / (games + z2)
    return (centre - spread if wins else 0.0), (centre + spread if wins < games else 1.0)
