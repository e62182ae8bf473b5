"""Asking a bot, in the other process, for the computer's next move or for a hint."""

from collections.abc import Sequence
from concurrent.futures import Future

from dawnhold.bots import Advice, Bot, ask
from dawnhold.catalog import bot_named, bot_of_seat, search_config_of
from dawnhold.engine.contract import Action, State
from dawnhold.engine.match import Match
from dawnhold.engine.rng import Rng
from dawnhold.ui.toolkit.app import App

COMPUTER_PLAYING = "The computer is playing."


class BotRunner:
    """Runs one request to a bot at a time."""

    def __init__(self, app: App, match: Match) -> None:
        self._app, self._match = app, match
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

    def think(self, among: Sequence[Action], known: Advice | None, *, for_hint: bool) -> None:
        """Begin choosing among actions. A `known` answer is used in place of a bot's."""
        self.drop()
        self._for_hint = for_hint
        if known:
            self._thought = Future()
            self._thought.set_result(known)
        else:
            self._thought = self._ask_a_bot(among)

    def drop(self) -> None:
        if self._thought:
            self._thought.cancel()
            self._thought = None

    def take_answer(self) -> Future[Advice] | None:
        """Return the bot's answer and forget it, or return None if there is none yet."""
        if not (self._thought and self._thought.done()):
            return None
        answer, self._thought = self._thought, None
        return answer

    def _ask_a_bot(self, among: Sequence[Action]) -> Future[Advice]:
        """Ask the expert for a hint or the seat's own bot for its move."""
        match, workers = self._match, self._app.workers
        game, prompt = match.setup.game, match.prompt()
        name = "expert" if self._for_hint or not prompt else bot_of_seat(match, prompt.seat)
        bot = bot_named(name, game, workers.budget)
        rng = Rng.stream(match.seed, "table", len(match.turns))
        think = search_config_of(game).advise if self._for_hint else _choose
        return workers.submit(think, bot, match.state, rng, among)


def _choose(bot: Bot, state: State, rng: Rng, among: Sequence[Action]) -> Advice:
    """Return the computer's move, without spending time on a reason."""
    return Advice(ask(bot, state, rng, among), "")
