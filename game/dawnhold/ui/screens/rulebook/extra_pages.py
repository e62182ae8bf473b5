"""The rulebook's cover, its key hints, and the page for a search that found nothing."""

from collections.abc import Callable
from functools import partial

from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.screens.rulebook import style
from dawnhold.ui.screens.rulebook.typesetting import Typesetter
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.widgets import (
    Button,
    Centre,
    Column,
    Icon,
    Illustration,
    KeyCap,
    Label,
    Pad,
    Row,
    Rule,
    Text,
    Widget,
    title,
)

_HINTS = {"Chapter": ("←", "→"), "Section": ("tab",), "Scroll": ("↑", "↓")}
_ADVICE = "Try fewer words, a card’s name, or the number of a rule."


def cover_page(game_ui: GameUI, type: Typesetter) -> Widget:
    picture = Illustration(f"covers/{game_ui.game.name}", 1.5).sized(type.size * 12, type.size * 8)
    words = Column(
        title(game_ui.game.title, type.size * 2.2, style.RUBRIC),
        Rule(theme.BRASS, tipped=True),
        Text(game_ui.tagline, type.size + 2, style.BLACK),
        Text(f"{game_ui.players}  ·  {game_ui.length}", type.size - 1, style.FADED, "semibold"),
    )
    framed = style.Boxed(picture, style.BLACK, theme.BRASS, 2, (3, 3))
    return Pad(Row(framed, words.grows(), gap=24), (0, 10))


def key_hints(*, found: bool) -> Widget:
    wanted = {"See in its place": ("return",), **_HINTS} if found else _HINTS
    hints = (
        Row(*map(KeyCap, keys), Label(does, theme.CAPTION, theme.MUTED), gap=4)
        for does, keys in wanted.items()
    )
    return Pad(Row(*hints, gap=18), (10, 0))


def nothing_found(query: str, likely: str, look_for: Callable[[str], object]) -> Widget:
    offer = Button(f"Search for “{likely}”", partial(look_for, likely), key="return", id="likely")
    words = Column(
        Centre(Icon("book", 56, style.FADED)),
        Text(f"No rule or card matches “{query}”", theme.NAME, style.RUBRIC, "semibold", 0.5),
        Text(_ADVICE, colour=style.BLACK, align=0.5),
        Centre(offer) if likely else None,
        gap=12,
    )
    return Centre(words, down=0.4)
