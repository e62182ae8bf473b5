"""The dialogs that every table has."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from dawnhold.api import new_seed
from dawnhold.engine.game import Setup
from dawnhold.engine.match import Match
from dawnhold.engine.recording import NO_REPLAY, Recording
from dawnhold.ui import theme
from dawnhold.ui.records.news import news_of
from dawnhold.ui.records.wording import marks
from dawnhold.ui.replay.review import ReviewScreen
from dawnhold.ui.rich import Rich, brief
from dawnhold.ui.saves.naming import SaveAs
from dawnhold.ui.screens.dialog import Dialog, Do
from dawnhold.ui.screens.rules import RulesScreen
from dawnhold.ui.screens.settings import SettingsScreen
from dawnhold.ui.tabletop.chronicle import Chronicle
from dawnhold.ui.widgets import (
    Button,
    Centre,
    Chip,
    Column,
    Flow,
    KeyCap,
    Label,
    Panel,
    Pressable,
    PrimaryButton,
    Text,
    Widget,
    caption,
)

if TYPE_CHECKING:
    from dawnhold.ui.app import App


class Pause(Dialog):
    heading = "Paused"
    width = 380
    first_focus = "Resume"

    def __init__(self, app: "App", match: Match, *, learning: bool = False) -> None:
        super().__init__(app)
        self.match, self.learning = match, learning

    def body(self) -> Widget:
        app, setup = self.app, self.match.setup
        unsaved = "Not saved until the tutorial ends." if self.learning else None
        saved = f"Saved after every action. {_seed(app, self.match)}."
        return Column(
            Button("Resume", self.back, key="escape"),
            Button("Save as", lambda: app.push(SaveAs(app, self.match)), key="f5", why_not=unsaved),
            Button("Rules", lambda: app.push(RulesScreen(app, setup.game, setup.rules)), key="f1"),
            _replay_button(app, self.match),
            Button("Settings", lambda: app.push(SettingsScreen(app)), key="s"),
            Button("Leave the table", self.closing(app.pop), key="m"),
            Button("Quit", app.quit, key="q"),
            caption(unsaved or saved, align=0.5),
            gap=8,
        )

    def buttons(self) -> Sequence[Widget]:
        return []


class ChronicleScreen(Dialog):
    heading = "Chronicle"
    width = 680
    tall = log = True

    def __init__(self, app: "App", chronicle: Chronicle) -> None:
        super().__init__(app)
        self.lines = chronicle.whole()

    def body(self) -> Widget:
        return self.lines


class HandOver(Dialog):
    """Between opponents, when nothing on the table is secret."""

    heading = "Change of player"
    advice = ""

    def __init__(self, app: "App", match: Match, seat: int) -> None:
        super().__init__(app)
        self.name = brief(match.players[seat].name)

    def body(self) -> Widget:
        turn = Text(f"{self.name} is next", 30, theme.TEXT, "semibold", 0.5)
        return Column(turn, Text(self.advice, align=0.5) if self.advice else None)

    def buttons(self) -> Sequence[Widget]:
        return [PrimaryButton("Ready", self.app.pop, key="return").sized(240)]


class Curtain(HandOver):
    """Hides the table until its next player is alone with it."""

    advice = "What comes next is for their eyes only."

    def __init__(self, app: "App", match: Match, seat: int) -> None:
        super().__init__(app, match, seat)
        self.backdrop = match.setup.game.name

    def back(self) -> None:
        """Only Ready lifts it."""


@dataclass(frozen=True)
class Option:
    id: str
    face: Widget
    choose: Do


class Picker(Dialog):
    """A choice among a few things. Escape only sets it aside, to look at the table."""

    def __init__(
        self,
        app: "App",
        heading: str,
        question: Rich,
        options: Callable[[], Sequence[Option]],
        hint: Do | None = None,
    ) -> None:
        super().__init__(app)
        self.heading, self.question, self.options, self.hint = heading, question, options, hint

    def body(self) -> Widget:
        tiles = [self._tile(number, each) for number, each in enumerate(self.options(), start=1)]
        self.width = max(520.0, min(sum(tile.width() + 10 for tile in tiles) + 70, 1000))
        question = Text(self.question, colour=theme.TEXT, align=0.5)
        return Column(question, Flow(*tiles, gap=10, align=0.5), gap=12)

    def buttons(self) -> Sequence[Widget | None]:
        hint = Button("Hint", self.closing(self.hint), key="h") if self.hint else None
        return [Button("Back to the table", self.back, key="escape"), hint]

    def _tile(self, number: int, option: Option) -> Widget:
        key = str(number) if number < 10 else None
        face = Column(option.face.grows(), Centre(KeyCap(key)) if key else None)
        return Pressable(option.id, face, self.closing(option.choose), key=key, padding=8)


@dataclass(frozen=True)
class Result:
    """A game's story in numbers."""

    headline: str
    good: bool
    story: Rich
    figures: Sequence[tuple[object, str]]
    """Each a value and what it counts."""
    details: Callable[[], Widget] | None = None
    offers: Sequence[tuple[str, str, Do]] = ()
    """Further buttons: a label, a key, and what to do. One with Enter takes it from Play again."""
    next_seed: int | None = None
    """For Play again. A new one at random if there is none."""
    again: str = "Play again"
    next_setup: Callable[[], Setup] | None = None
    """For Play again, if the same set-up will not do."""


class ResultScreen(Dialog):
    width = 920

    def __init__(self, app: "App", match: Match, result: Result) -> None:
        super().__init__(app)
        self.match, self.result = match, result
        self.heading = result.headline
        self.heading_colour = theme.GOLD if result.good else theme.EMBER
        self.news = news_of(match, app.kits[match.setup.game.name].scoring)

    def above(self) -> Widget | None:
        feats = [Chip(feat, theme.GOLD, "trophy", 16, solid=True) for feat in self.news.feats]
        if self.news.trouble:
            return caption(self.news.trouble, theme.EMBER, 0.5)
        return Flow(*feats, align=0.5) if feats else None

    def body(self) -> Widget:
        result = self.result
        small_print = _seed(self.app, self.match), *marks(self.match.notes), self.news.remark
        return Column(
            Text(result.story, 18, theme.TEXT, align=0.5),
            Flow(*(_figure(value, name) for value, name in result.figures), gap=8, align=0.5),
            result.details() if result.details else None,
            caption("  ·  ".join(filter(None, small_print)), align=0.5),
            gap=14,
        )

    def buttons(self) -> Sequence[Widget]:
        offers = self.result.offers
        again = "n" if any(key == "return" for _, key, _ in offers) else "return"
        ways_on = (*offers, (self.result.again, again, self._again))
        return [
            Button("See the table", self.back, key="escape"),
            Button("Leave", self.closing(self.app.pop), key="m"),
            _replay_button(self.app, self.match),
            Button("Review", self._review, key="v", why_not=_why_no_replay(self.match)),
            *(
                Button(name, self.closing(do), key=key, on=key == "return")
                for name, key, do in ways_on
            ),
        ]

    def _review(self) -> None:
        self.app.push(ReviewScreen(self.app, self.match))

    def _again(self) -> None:
        result, match = self.result, self.match
        setup = result.next_setup() if result.next_setup else match.setup
        seed = new_seed() if result.next_seed is None else result.next_seed
        self.app.reopen(Match(setup, seed, match.players))


def _replay_button(app: "App", match: Match) -> Widget:
    why_not = _why_no_replay(match)
    return Button("Replay", lambda: app.open(Recording(match)), key="p", why_not=why_not)


def _why_no_replay(match: Match) -> str | None:
    return None if match.replayable else NO_REPLAY


def _seed(app: "App", match: Match) -> str:
    return f"{app.kits[match.setup.game.name].seed_name} {match.seed}"


def _figure(value: object, name: str) -> Widget:
    number = Label(str(value), 30, theme.TEXT, "bold", 0.5)
    return Panel(Column(number, caption(name, align=0.5), gap=0), theme.WELL, 8).sized(134)
