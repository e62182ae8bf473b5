"""The review of a finished game: was it the dice, or a choice?"""

from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Future
from functools import partial

from pygame import Vector2

from dawnhold.engine.match import Match
from dawnhold.engine.recording import Recording, why_no_replay
from dawnhold.engine.text import capitalised
from dawnhold.simulation.regrets import Regret
from dawnhold.simulation.review import Review
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.screens.review import dice
from dawnhold.ui.screens.review.plot import Plot, draw_number
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Button,
    Centre,
    Column,
    Drawn,
    Label,
    Meter,
    Pressable,
    Row,
    Text,
    Widget,
    caption,
    heading,
)
from dawnhold.ui.toolkit.workers import Workers

_ESTIMATES = "Chances and costs are estimates, from games that the computer played on to the end."
_NOTHING = "No decision was clearly a mistake."


class ReviewRunner:
    """Runs a review in the worker process, one slice after another."""

    def __init__(self, workers: Workers, recording: Recording, seat: int) -> None:
        self.review = Review(recording, seat)
        self._workers = workers
        self._slice: Future[Review] | None = None

    def update(self) -> bool:
        """Keep the work going, and return whether there is something new to show."""
        if not self._slice:
            if not self.review.done:
                self._slice = self._workers.submit(self.review.advanced)
            return False
        if not self._slice.done():
            return False
        done, self._slice = self._slice, None
        if not isinstance(done.exception(), BrokenExecutor):
            self.review = done.result()
        return True

    def drop(self) -> None:
        """Cancel the slice in hand. The next `update` takes the work up again."""
        if self._slice:
            self._slice.cancel()
            self._slice = None


class ReviewScreen(Dialog):
    heading = "Review"
    width = 1240
    tall = True

    def __init__(
        self,
        app: App,
        game_ui: GameUI,
        match: Match,
        show_position: Callable[[int, int], None] | None = None,
    ) -> None:
        """Opened over a replay, it is given `show_position` to move that to a seat and a turn."""
        super().__init__(app)
        self.game_ui, self.match, self._show_position = game_ui, match, show_position
        self.backdrop = self.match.setup.game.name
        self._recording = Recording(match)
        self._sides: dict[int, ReviewRunner] = {}
        self.seat = 0
        self.choose_side(next(iter(self.match.people()), 0))

    @property
    def work(self) -> ReviewRunner:
        return self._sides[self.seat]

    def choose_side(self, seat: int) -> None:
        self.on_close()
        self.seat = self._side_of(seat)
        if self.seat not in self._sides:
            self._sides[self.seat] = ReviewRunner(self.app.workers, self._recording, self.seat)
        self.refresh()

    def regrets_of(self, seat: int) -> Sequence[Regret]:
        work = self._sides.get(self._side_of(seat))
        return work.review.regrets if work else ()

    def watch(self, turn: int) -> None:
        """Open the replay after that many actions."""
        if self._show_position:
            self.app.pop()
            self._show_position(self.seat, turn)
        else:
            self.on_close()
            self.game_ui.open(self.app, Recording(self.match)).show_position(self.seat, turn)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.work.update():
            self.refresh()

    def on_close(self) -> None:
        for work in self._sides.values():
            work.drop()

    def body(self) -> Widget:
        opposed, name = self.match.setup.game.opposed, self.match.players[self.seat].name
        whose = Label(name, theme.SMALL, face="semibold") if opposed else None
        chances = Column(heading("Chance of winning", whose), self._plot(), gap=2)
        decisions = Column(heading("Costliest decisions"), *self._decisions())
        rolls = Column(heading("The dice"), self.cached("dice", 0, partial(dice.panel, self.match)))
        if self.compact:
            left = Column(chances, rolls, gap=8).sized(390)
            return Row(left, decisions.grows(), gap=20, align=0)
        return Column(chances, Row(decisions.grows(), rolls.sized(370), gap=28, align=0), gap=10)

    def above(self) -> Widget:
        return caption(_ESTIMATES, align=0.5)

    def buttons(self) -> Sequence[Widget | None]:
        side = Button("The other side", partial(self.choose_side, 1 - self.seat), key="s")
        return [
            Button("Close", self.back, key="escape"),
            side if self.match.setup.game.opposed else None,
            None if self._show_position else Button("Replay", partial(self.watch, 0), key="p"),
        ]

    def _side_of(self, seat: int) -> int:
        return seat if self.match.setup.game.opposed else 0

    def _plot(self) -> Widget:
        review, height = self.work.review, 200 if self.compact else 310
        if not review.chances:
            return Centre(caption("Going over the game…")).sized(height=height)
        flagged = [regret.turn for regret in review.regrets]
        return Plot(review.chances, flagged, self.watch).sized(height=height)

    def _decisions(self) -> list[Widget]:
        review = self.work.review
        rows = [self._regret(*each) for each in enumerate(review.regrets, start=1)]
        if not review.done:
            task = "Weighing decisions…" if review.settled else "Sharpening the chances first…"
            meter = Meter(review.progress, theme.GOLD).grows()
            return [*rows, Row(Label(task, theme.SMALL, theme.MUTED), meter, gap=12)]
        if not rows:
            return [Text(_NOTHING, colour=theme.TEXT)]
        return rows if rows[2:] else [*rows, caption("No other was clearly a mistake.")]

    def _regret(self, number: int, regret: Regret) -> Widget:
        return self.cached(
            f"regret {number}", (self.seat, regret), lambda: self._row(number, regret)
        )

    def _row(self, number: int, regret: Regret) -> Widget:
        game_ui, then = self.game_ui, self._recording
        then.seek(regret.turn)
        when = capitalised(game_ui.progress(then.state.view(0)))
        cost, margin = round(100 * regret.cost.mean), max(1, round(200 * regret.cost.error))
        price = Label(f"cost {cost} ± {margin} wins in 100", theme.SMALL, theme.EMBER, "semibold")
        words = Column(
            Row(
                Label(
                    when,
                    theme.SMALL,
                    theme.GOLD,
                    "semibold",
                ).grows(),
                price,
            ),
            Text(("Played: ", strong(game_ui.label(then, regret.played))), theme.SMALL),
            Text(
                ("The expert: ", strong(game_ui.label(then, regret.better.action), theme.SOUL)),
                theme.SMALL,
            ),
            caption(regret.better.reason),
            gap=0,
        )
        badge = Drawn(lambda canvas, rect: draw_number(canvas, Vector2(rect.center), number))
        row = Row(badge.sized(24, 24), words.grows(), gap=12)
        watch = partial(self.watch, regret.turn)
        button = Pressable(f"decision {number}", row, watch, key=str(number))
        return button.explains(f"See it on the table ({number})")


def replay_button(app: App, game_ui: GameUI, match: Match) -> Widget:
    why_not = why_no_replay(match)
    return Button("Replay", lambda: game_ui.open(app, Recording(match)), key="p", why_not=why_not)


def review_button(app: App, game_ui: GameUI, match: Match) -> Widget:
    why_not = why_no_replay(match)
    return Button(
        "Review", lambda: app.push(ReviewScreen(app, game_ui, match)), key="v", why_not=why_not
    )
