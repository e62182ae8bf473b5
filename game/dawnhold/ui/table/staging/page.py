"""An illustrated page over the table, for a briefing, a summary or an ending."""

from collections.abc import Sequence

from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog
from dawnhold.ui.toolkit.rich_text import Rich
from dawnhold.ui.toolkit.widgets import (
    Button,
    Centre,
    Column,
    Do,
    Flow,
    Illustration,
    Pad,
    Panel,
    Text,
    Widget,
    title,
)


class Page(Dialog):
    """A picture above a heading, text and widgets. Enter or Escape closes it, and calls `then`.

    The picture is a widget, or the name of an SVG in assets/, which is cropped to about 3 by 1.
    """

    width = 900.0
    picture_heights = 300, 160
    """The picture has the first height, or with large text the second."""

    def __init__(
        self,
        app: App,
        picture: str | Widget,
        heading: str,
        text: Rich = "",
        widgets: Sequence[Widget] = (),
        *,
        colour: str = theme.GOLD,
        button: str = "Go on",
        then: Do = lambda: None,
    ) -> None:
        super().__init__(app)
        self.picture = Illustration(picture, 3) if isinstance(picture, str) else picture
        self.heading, self.heading_colour = heading, colour
        self.text, self.widgets, self.button, self.then = text, widgets, button, then

    def body(self) -> Widget:
        story = Text(self.text, theme.LARGE, theme.TEXT) if self.text else None
        return Column(story, *self.widgets, gap=12)

    def buttons(self) -> Sequence[Widget | None]:
        return [Button(self.button, self.back, key="return", on=True, id="Go on")]

    def back(self) -> None:
        self.closing(self.then)()

    def build(self) -> Widget:
        words = Column(
            title(
                self.heading,
                theme.TITLE if self.compact else theme.BANNER,
                self.heading_colour,
                0.5,
            ),
            self.scroll(self.page(), Pad(self.body(), 4)).grows(),
            Flow(*filter(None, self.buttons()), gap=10, align=0.5),
            gap=10,
        )
        picture = self.picture.sized(None, self.picture_heights[self.compact])
        content = Column(picture, Pad(words, (24, 10)).grows(), gap=4)
        return Pad(Centre(Panel(content, theme.FRAME, (10, 10)).sized(self.width)), 16)
