"""The screens between two opponents' turns, and at a game's end."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from dawnhold.api import new_seed, set_up_next_level, set_up_rematch
from dawnhold.engine.errors import DawnholdError
from dawnhold.engine.game import Setup
from dawnhold.engine.ladder import level_of
from dawnhold.engine.match import Match
from dawnhold.storage.attempts import TRIAL
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.screens.records.achievements import news_of
from dawnhold.ui.screens.review.screen import replay_button, review_button
from dawnhold.ui.screens.wording import line_to_copy
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog, Message
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.cache import sprite
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.paint.fonts import em_width
from dawnhold.ui.toolkit.rich_text import Rich, brief, strong
from dawnhold.ui.toolkit.scene import Scene
from dawnhold.ui.toolkit.sound import Effect
from dawnhold.ui.toolkit.widgets import (
    Button,
    Chip,
    Column,
    Do,
    Drawn,
    Flow,
    Label,
    Panel,
    PrimaryButton,
    Row,
    Text,
    Widget,
    caption,
)


class HandOver(Dialog):
    """Announces the next opponent, when nothing on the table is secret."""

    heading = "Change of player"
    advice = ""

    def __init__(self, app: App, match: Match, seat: int) -> None:
        super().__init__(app)
        self.name = brief(match.players[seat].name)

    def body(self) -> Widget:
        turn = Text(f"{self.name} is next", theme.FIGURE, theme.TEXT, "semibold", 0.5)
        return Column(turn, Text(self.advice, align=0.5) if self.advice else None)

    def buttons(self) -> Sequence[Widget]:
        return [PrimaryButton("Ready", self.app.pop, key="return").sized(240)]


class Curtain(HandOver):
    """Hides the table until its next player is alone with it."""

    advice = "What comes next is for their eyes only."

    def __init__(self, app: App, match: Match, seat: int, unpainted: Scene | None = None) -> None:
        """`unpainted` is a table that opens behind the curtain, and so has no sprites yet."""
        super().__init__(app, match, seat)
        self.backdrop, self._unpainted = match.setup.game.name, unpainted

    def after_frame(self) -> None:
        """Paint a new table off the screen while the curtain is read, so that it lifts at once."""
        if self._unpainted and not self.dirty:
            unseen = Canvas(self.app.window.get_surface().copy(), self.app.scale)
            self._unpainted.draw(unseen, on_top=False)
            self._unpainted = None

    def back(self) -> None:
        """Ignore Escape, since only Ready lifts the curtain."""


@dataclass(frozen=True)
class Result:
    """What the result screen says of a finished game."""

    headline: str
    good: bool
    story: Rich
    figures: Sequence[tuple[object, str]]
    """Pairs of a value and what it counts."""
    details: Callable[[], Widget] | None = None
    offers: Sequence[tuple[str, str, Do]] = ()
    """Further buttons: a label, a key, and what to do. One with Enter takes it from Play again."""
    next_seed: int | None = None
    """The seed for Play again, or None for a random one."""
    again: str = "Play again"
    next_setup: Callable[[], Setup] | None = None
    """Makes the set-up for Play again, if the same one will not do."""
    ending: str = ""
    """How it ended, for the line to copy, if there is more to say than "won" or "lost"."""
    picture: str | None = None
    """The name of an SVG in assets/, about 880 by 260, over whose foot the headline is written."""
    sound: Effect | None = None
    """What is heard as the game ends, in place of the usual victory or defeat."""


def counted(number: int, one: str, many: str = "") -> tuple[int, str]:
    """Return one of a result's figures, with its noun in the singular or the plural."""
    return number, one if number == 1 else many or f"{one}s"


class ResultScreen(Dialog):
    width = 920

    def __init__(self, app: App, game_ui: GameUI, match: Match, result: Result) -> None:
        super().__init__(app)
        self.match, self.result = match, result
        self.heading = result.headline
        self.heading_colour = theme.GOLD if result.good else theme.EMBER
        self.game_ui = game_ui
        self.news = news_of(match, self.game_ui.scoring)
        self.line = line_to_copy(game_ui, match, result.ending)

    def head(self) -> Widget:
        if not self.result.picture:
            return super().head()
        picture = Drawn(partial(self._draw_picture, self.result.picture))
        return picture.sized(None, 120 if self.compact else 260)

    def _draw_picture(self, name: str, canvas: Canvas, rect: FRect) -> None:
        canvas.put(_fading_out(name, *canvas.pixels(rect).size), rect.center)
        canvas.box(rect, edge=theme.BRASS, radius=1)
        size = theme.TITLE if self.compact else theme.BANNER
        size = min(size, int((rect.width - 40) / max(1.0, em_width(self.heading, "display"))))
        at = rect.centerx, rect.bottom - size * 0.7
        canvas.text(self.heading, at, size, self.heading_colour, "display", 0.5, outlined=True)

    def above(self) -> Widget | None:
        feats = [
            Chip(feat, theme.GOLD, "trophy", theme.BODY, solid=True) for feat in self.news.feats
        ]
        if self.news.error:
            return caption(self.news.error, theme.EMBER, 0.5)
        return Flow(*feats, align=0.5) if feats else None

    def body(self) -> Widget:
        result, news = self.result, self.news
        copy = Button("Copy", self._copy, key="c")
        standing = strong(news.comparison), " " * bool(news.comparison), news.remark
        return Column(
            Text(result.story, theme.LARGE, theme.TEXT, align=0.5),
            self._next_level_panel(),
            Flow(*(_figure(value, name) for value, name in result.figures), gap=8, align=0.5),
            result.details() if result.details else None,
            Text(standing, theme.SMALL, align=0.5),
            Panel(Row(caption(self.line, theme.TEXT).grows(), copy), theme.WELL, (14, 6)),
            gap=12,
        )

    def buttons(self) -> Sequence[Widget]:
        offers = self.result.offers
        taken = self.news.next_rung or any(key == "return" for _, key, _ in offers)
        ways_on = (*offers, (self.result.again, "n" if taken else "return", self._again))
        return [
            Button("See the table", self.back, key="escape"),
            Button("Leave", self.closing(self.app.pop), key="m"),
            replay_button(self.app, self.game_ui, self.match),
            review_button(self.app, self.game_ui, self.match),
            *(
                Button(name, self.closing(do), key=key, on=key == "return")
                for name, key, do in ways_on
            ),
        ]

    def _next_level_panel(self) -> Widget | None:
        if not (rung := self.news.next_rung):
            return None
        setup = self.match.setup
        climb = self.closing(partial(self._begin, partial(set_up_next_level, setup), None))
        name = strong(f"Level {level_of(setup.options) + 1}: {rung.name}. ", theme.GOLD)
        words = Text((name, rung.about), colour=theme.TEXT).grows()
        button = Button("Next level", climb, key="return", on=True)
        return Panel(Row(words, button), theme.WELL, (14, 6))

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(self.line)
        except pygame.error as error:
            self.notify(f"The clipboard would not take it: {error}")
        else:
            self.notify("The line has been copied.")

    def _again(self) -> None:
        same = partial(set_up_rematch, self.match.setup)
        self._begin(self.result.next_setup or same, self.result.next_seed)

    def _begin(self, set_up: Callable[[], Setup], seed: int | None) -> None:
        try:
            setup = set_up()
        except DawnholdError as error:  # house rules may have spoilt a campaign's next board
            self.app.push(Message(self.app, "The game cannot begin", str(error)))
            return
        seed = new_seed(setup.game) if seed is None else seed
        match = Match(setup, seed, setup.seated(self.match.players))
        if self.match.notes.get(TRIAL):
            match.notes[TRIAL] = 1
        self.game_ui.open_instead(self.app, match)


@sprite
def _fading_out(name: str, width: int, height: int) -> pygame.Surface:
    """Return an illustration that darkens toward its foot, so that words can be read on it."""
    picture = art.illustration(name, width, height).copy()
    shade = pygame.Surface((1, 4)).convert()
    for row, light in enumerate((255, 180, 110, 70)):
        shade.set_at((0, row), (light, light, light))
    shade = pygame.transform.smoothscale(shade, (width, min(height, width // 11)))
    picture.blit(shade, (0, height - shade.height), special_flags=pygame.BLEND_RGB_MULT)
    return picture


def _figure(value: object, name: str) -> Widget:
    number = Label(str(value), theme.FIGURE, theme.TEXT, "bold", 0.5)
    return Panel(Column(number, caption(name, align=0.5), gap=0), theme.WELL, 8).sized(134)
