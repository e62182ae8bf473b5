"""dawnhold simulate GAME"""

import json
import os
from contextlib import nullcontext
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from dawnhold.catalog import BOTS, bot_named
from dawnhold.cli.per_game import for_each_game
from dawnhold.engine.errors import OptionError
from dawnhold.engine.game import Setup
from dawnhold.engine.words import listed
from dawnhold.simulation.playing import Trial
from dawnhold.simulation.running import process_pool, run
from dawnhold.simulation.tally import Tally


def simulate(
    setup: Setup,
    bot: Annotated[str, typer.Option(help=f"{listed(BOTS, 'or')}.")] = "greedy",
    against: Annotated[
        str | None, typer.Option(help="The opposing bot, in a duel. Default: the same.")
    ] = None,
    games: Annotated[int, typer.Option(min=1)] = 100,
    seed: Annotated[int, typer.Option(help="The first game's seed.")] = 0,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes. Default: one a core.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Let a bot play many games, and report how it fared."""
    game = setup.game
    if against and not game.opposed:
        raise OptionError(f"{game.title} has no opponent for --against.")
    trial = Trial(setup, bot_named(bot, game), bot_named(against or bot, game), seed)
    tally = Tally()
    try:
        _play(trial, games, min(games, jobs or os.cpu_count() or 1), tally)
    finally:  # after Ctrl-C or a crashed game too
        if tally.games:
            figures = _figures(tally, setup, bot, against or bot, seed)
            print(json.dumps(figures) if as_json else _report(figures, game.title))


def _play(trial: Trial, games: int, jobs: int, tally: Tally) -> None:
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with (
        Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as progress,
        process_pool(jobs) if jobs > 1 else nullcontext() as executor,
    ):
        bar = progress.add_task("Playing", total=games)
        for batch in run(trial, games, executor, jobs):
            tally.add(batch)
            progress.advance(bar, batch.games)


def _figures(tally: Tally, setup: Setup, bot: str, against: str, seed: int) -> dict[str, Any]:
    figures = {
        "game": setup.game.name,
        "bot": bot,
        "seed": seed,
        "games": tally.games,
        "wins": tally.wins,
        "win_rate": tally.win_rate,
        "interval": tally.interval,
        "decisions": tally.decisions,
        "endings": dict(sorted(tally.endings.items())),
        "cards_used": dict(sorted(tally.cards.items())),
    }
    if setup.game.opposed:
        figures["against"] = against
        figures["first_player_win_rate"] = tally.first_player_wins / max(1, tally.games)
        figures["seat_wins"] = [tally.seat_wins[seat] for seat in range(setup.options.seats)]
    return figures


def _report(figures: dict[str, Any], title: str) -> str:
    low, high = figures["interval"]
    against = f" against {figures['against']}" if "against" in figures else ""
    lines = [
        f"{title}: {figures['bot']}{against} won {figures['wins']} of {figures['games']} games",
        f"  win rate   {figures['win_rate']:.1%} (95% interval {low:.1%} to {high:.1%})",
        f"  decisions  {figures['decisions'] / max(1, figures['games']):.0f} a game",
    ]
    if against:
        lines.append(f"  the first player won {figures['first_player_win_rate']:.1%}")
    lines += [f"  {games:>9}  {reason}" for reason, games in figures["endings"].items()]
    return "\n".join(lines)


app = for_each_game(simulate)
