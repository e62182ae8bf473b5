"""Panels that open over another scene."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from dawnhold.engine.errors import DawnholdError
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.rich_text import Rich
from dawnhold.ui.toolkit.scene import Scene
from dawnhold.ui.toolkit.widgets import (
    Button,
    Centre,
    Column,
    Do,
    Flow,
    Pad,
    Panel,
    Text,
    Widget,
    title,
)


class Dialog(Scene):
    """A centred panel with a heading, a scrolling body and a row of buttons."""

    backdrop: str | None = None
    heading = ""
    heading_colour = theme.GOLD
    width = 520.0
    tall = False
    """Whether it always takes the screen's height, so that it does not jump about."""
    log = False

    def head(self) -> Widget:
        """Return the top of the panel, which shows the heading."""
        return title(self.heading, theme.TITLE, self.heading_colour, 0.5)

    def above(self) -> Widget | None:
        """Return what stays in view over the body, such as tabs."""
        return None

    def body(self) -> Widget:
        """Return the dialog's content, which scrolls if it must."""
        raise NotImplementedError

    def buttons(self) -> Sequence[Widget | None]:
        return [Button("Close", self.back, key="escape")]

    def page(self) -> str:
        """Return the name of the present page. Each page has a scroll position of its own."""
        return "body"

    def closing(self, action: Do) -> Do:
        """Return an action that closes the dialog and then does `action`."""

        def close_and_act() -> None:
            self.app.pop()
            action()

        return close_and_act

    def build(self) -> Widget:
        buttons = [button for button in self.buttons() if button]
        content = Column(
            self.head(),
            self.above(),
            self.scroll(self.page(), Pad(self.body(), 4), log=self.log).grows(),
            Flow(*buttons, gap=10, align=0.5) if buttons else None,
            gap=12,
        )
        panel = Panel(content, theme.FEATURE, (22, 18))
        return Pad(Centre(panel.sized(self.width, 900 if self.tall else None)), 16)


class Message(Dialog):
    def __init__(self, app: App, heading: str, text: Rich) -> None:
        super().__init__(app)
        self.heading, self.text = heading, text

    def body(self) -> Widget:
        return Centre(Text(self.text, colour=theme.TEXT))


class Confirm(Message):
    """A question, to which Enter says yes and Escape says no."""

    def __init__(
        self,
        app: App,
        heading: str,
        text: Rich,
        yes: tuple[str, Do],
        no: tuple[str, Do] | None = None,
    ) -> None:
        super().__init__(app, heading, text)
        self.yes, self.no = yes, no or ("Not yet", lambda: None)

    def buttons(self) -> Sequence[Widget]:
        return [
            Button(self.no[0], self.back, key="escape", id="No"),
            Button(self.yes[0], self.closing(self.yes[1]), key="return", on=True, id="Yes"),
        ]

    def back(self) -> None:
        self.closing(self.no[1])()


@contextmanager
def showing_errors(app: App, heading: str) -> Iterator[None]:
    """End the block at a `DawnholdError`, and show that in a dialog under this heading."""
    try:
        yield
    except DawnholdError as error:
        app.push(Message(app, heading, str(error)))
