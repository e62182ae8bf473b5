"""What `simulate` found, as JSON values and as tables."""

from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from dawnhold.engine.game import Setup
from dawnhold.engine.text import count
from dawnhold.simulation.playing import Tally, wilson

Figures = dict[str, Any]


def figures_of(tally: Tally, setup: Setup, bot: str, against: str, seed: int) -> Figures:
    figures = {
        "game": setup.game.name,
        "bot": bot,
        "seed": seed,
        **_record(tally.wins, tally.games),
        "decisions": tally.decisions,
        "endings": dict(sorted(tally.endings.items())),
        "cards_used": dict(sorted(tally.cards.items())),
        "cards": {
            card: _record(tally.card_wins[card], games)
            for card, games in sorted(tally.card_games.items())
        },
    }
    if setup.game.opposed:
        figures["against"] = against
        figures["first_player_wins"] = tally.first_player_wins
        figures["first_player_win_rate"] = tally.first_player_wins / tally.games
        figures["seat_wins"] = [tally.seat_wins[seat] for seat in range(setup.options.seats)]
    return figures


def _record(wins: int, games: int) -> Figures:
    return {"games": games, "wins": wins, "win_rate": wins / games, "interval": wilson(wins, games)}


def print_tables(figures: Figures, title: str) -> None:
    console = Console(markup=False, emoji=False, highlight=False)  # a card's name is only text
    against = f" against {figures['against']}" if "against" in figures else ""
    games = count(figures["games"], "game")
    console.print(f"{title}: {figures['bot']}{against} won {figures['wins']} of {games}")
    console.print(f"A game took {figures['decisions'] / figures['games']:.0f} decisions.")
    for table in (_winners(figures), _endings(figures), _cards(figures)):
        if table.rows:
            console.print()
            console.print(table)


def _winners(figures: Figures) -> Table:
    winners = {figures["bot"]: figures["wins"]}
    if "against" in figures:
        winners["The first player"] = figures["first_player_wins"]
        winners |= {f"Seat {seat}": wins for seat, wins in enumerate(figures["seat_wins"], 1)}
    table = _table("Winner", "Games", "Win rate", "95% interval")
    for winner, wins in winners.items():
        table.add_row(winner, *_share(wins, figures["games"]))
    return table


def _endings(figures: Figures) -> Table:
    table = _table("Ending", "Games", "Share", "95% interval")
    for reason, games in sorted(figures["endings"].items(), key=lambda each: -each[1]):
        table.add_row(reason, *_share(games, figures["games"]))
    return table


def _cards(figures: Figures) -> Table:
    table = _table("Card", "Uses", "Games", "Won", "Win rate", "95% interval")
    for card, used in sorted(figures["cards"].items(), key=lambda each: -each[1]["games"]):
        uses, games = figures["cards_used"][card], used["games"]
        table.add_row(card, str(uses), str(games), *_share(used["wins"], games))
    return table


def _table(subject: str, *numbers: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column(subject, overflow="fold")
    for heading in numbers:
        table.add_column(heading, justify="right", no_wrap=True)
    return table


def _share(part: int, whole: int) -> tuple[str, str, str]:
    low, high = wilson(part, whole)
    return str(part), f"{part / whole:.1%}", f"{low:.1%} to {high:6.1%}"
