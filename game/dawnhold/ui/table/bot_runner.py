"""Asking a bot, in the other process, for the computer's next move or for a hint."""

from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, Future
from typing import TYPE_CHECKING, Any

from dawnhold.bots import Advice, Bot, ask
from dawnhold.catalog import bot_named, search_config_of
from dawnhold.engine.contract import Action, State
from dawnhold.engine.rng import Rng

if TYPE_CHECKING:
    from dawnhold.ui.table.table import Table

COMPUTER_PLAYING = "The computer is playing."


class BotRunner:
    """It has one thought at a time."""

    def __init__(self, table: "Table[Any]") -> None:
        self._table = table
        self._thought: Future[Advice] | None = None
        self._for_hint = False

    @property
    def busy(self) -> bool:
        return self._thought is not None

    @property
    def on_a_hint(self) -> bool:
        return self.busy and self._for_hint

    @property
    def on_a_move(self) -> bool:
        return self.busy and not self._for_hint

    def think(self, among: Sequence[Action], *, for_hint: bool) -> None:
        self.drop()
        self._for_hint = for_hint
        if known := self._table.mode.advice():
            self._thought = Future()
            self._thought.set_result(known)
        else:
            self._thought = self._ask_a_bot(among)

    def drop(self) -> None:
        if self._thought:
            self._thought.cancel()
            self._thought = None

    def deliver(self) -> None:
        """Hand the table the thought, if it has come."""
        table, thought = self._table, self._thought
        if not (thought and thought.done()):
            return
        self._thought = None
        table.refresh()
        if isinstance(thought.exception(), BrokenExecutor):  # somebody ended the process
            table.wake_computer()
        elif self._for_hint:
            table.note("hints")
            table.point_out(thought.result())
        else:
            table.computer_plays(thought.result())

    def _ask_a_bot(self, among: Sequence[Action]) -> Future[Advice]:
        """Hints and hard opponents are the expert's, and all else the greedy player's."""
        match, workers = self._table.match, self._table.app.workers
        game, prompt = match.setup.game, match.prompt()
        expert = self._for_hint or (game.opposed and prompt and match.players[prompt.seat].hard)
        bot = bot_named("expert" if expert else "greedy", game, workers.budget)
        rng = Rng.stream(match.seed, "table", len(match.turns))
        think = search_config_of(game).advise if self._for_hint else _choose
        return workers.submit(think, bot, match.state, rng, among)


def _choose(bot: Bot, state: State, rng: Rng, among: Sequence[Action]) -> Advice:
    """Return the computer's move, without spending time on a reason."""
    return Advice(ask(bot, state, rng, among), "")
