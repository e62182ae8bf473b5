"""The `simulate` command."""

import json
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from dawnhold.bots import Bot
from dawnhold.catalog import BOTS, bot_named
from dawnhold.cli.figures import figures_of, print_tables
from dawnhold.cli.per_game import for_each_game
from dawnhold.engine.errors import OptionError
from dawnhold.engine.game import Game, Setup
from dawnhold.engine.text import listed, plain
from dawnhold.simulation.cluster import cluster_workers
from dawnhold.simulation.playing import Tally, Trial
from dawnhold.simulation.running import (
    Workers,
    local_workers,
    run,
    tune_garbage_collector,
    usable_cores,
)

_SEARCHER = "expert"


def simulate(
    setup: Setup,
    bot: Annotated[
        str, typer.Option("--bot", metavar="BOT", help=f"{listed(BOTS, 'or')}; in a duel, easy.")
    ] = "greedy",
    against: Annotated[
        str | None,
        typer.Option(
            metavar="BOT", help="The other bot, in a duel. Default: the same, or the rival."
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="Games to play.")] = 100,
    seed: Annotated[int, typer.Option(metavar="N", help="The first game's seed.")] = 0,
    budget: Annotated[
        int | None,
        typer.Option(min=1, metavar="STEPS", help=f"Steps that {_SEARCHER} simulates a decision."),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Processes. Default: one a usable core.")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this dask scheduler's workers.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Let a bot play many games, and report how it fared."""
    usual = setup.rival.plays if setup.rival else bot
    game, bot, against_bot = setup.game, plain(bot), plain(against or usual)
    if against and not game.opposed:
        raise OptionError(f"{game.title} has no opponent for --against.")
    trial = Trial(setup, _bot(bot, game, budget), _bot(against_bot, game, budget), seed)
    if budget and _SEARCHER not in (bot, against_bot):
        raise OptionError(f"--budget is only for the bot {_SEARCHER}.")
    if jobs and cluster is not None:
        raise OptionError("--jobs is for this machine, so it does not go with --cluster.")
    jobs = min(games, jobs or usable_cores())
    tally = Tally()
    tune_garbage_collector()
    with local_workers(jobs) if cluster is None else cluster_workers(cluster) as workers:
        try:
            _play(trial, games, workers, tally)
        finally:  # after Ctrl-C or a crashed game too
            if tally.games:
                figures = figures_of(tally, setup, bot, against_bot, seed)
                if as_json:
                    print(json.dumps(figures | ({"budget": budget} if budget else {})))
                else:
                    print_tables(figures, game.title)


def _bot(name: str, game: Game, budget: int | None) -> Bot:
    return bot_named(name, game, budget if name == _SEARCHER else None)


def _play(trial: Trial, games: int, workers: Workers, tally: Tally) -> None:
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as progress:
        bar = progress.add_task("Playing", total=games)
        for batch in run(trial, games, workers.executor, workers.number):
            tally.add(batch)
            progress.advance(bar, batch.games)


app = for_each_game(simulate)
