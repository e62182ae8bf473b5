"""The main menu's pictures: the wordmark, the games' cards and the tiles under them."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from dawnhold.engine.text import capitalised
from dawnhold.ui.screens.game_lists import thumbnail, when
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.screens.records.daily import DailyDeal
from dawnhold.ui.screens.saves.summary import SaveSummary
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import fonts, vector
from dawnhold.ui.toolkit.paint.cache import sprite
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.prompts import prompt
from dawnhold.ui.toolkit.widgets import (
    Centre,
    Column,
    Do,
    Drawn,
    Icon,
    Illustration,
    KeyCap,
    Label,
    Layers,
    Pad,
    Pressable,
    Row,
    Rule,
    Space,
    Text,
    Widget,
    title,
)

_GILT = theme.GLINT, theme.GLINT, theme.PALE_GOLD, theme.GOLD, theme.DARK_GOLD, theme.DARK_GOLD
_WORDMARK_SHADOW = "#07081a"
_GAME_TITLE = 23


class Wordmark(Widget):
    def __init__(self, text: str, size: float) -> None:
        self.text, self.size = text, size
        self.sized(height=size * 1.1)

    def draw(self, canvas: Canvas) -> None:
        canvas.put(_gilded(self.text, canvas.length(self.size)), self.rect.center)


@sprite
def _gilded(text: str, pixels: int) -> pygame.Surface:
    letters = fonts.lettering(text, pixels, theme.WHITE, "display").copy()
    gilt = pygame.Surface((1, len(_GILT)), pygame.SRCALPHA)
    for row, colour in enumerate(_GILT):
        gilt.set_at((0, row), colour)
    gilt = pygame.transform.smoothscale(gilt, letters.size)
    letters.blit(gilt, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    shadow = fonts.lettering(text, pixels, _WORDMARK_SHADOW, "display")
    image = pygame.Surface(letters.size, pygame.SRCALPHA)
    image.blit(shadow, (0, max(1, pixels // 28)))
    image.blit(letters, (0, 0))
    return image


def motto(text: str, size: float) -> Widget:
    """Return a line of text between two brass flourishes."""
    words = Label(text, size, theme.PAPER, align=0.5)
    left, right = (Drawn(paint).sized(4 * size, 10) for paint in (_to_the_left, _to_the_right))
    return Centre(Row(left, words, right, gap=14))


def _to_the_left(canvas: Canvas, rect: FRect) -> None:
    _flourish(canvas, rect, rect.width - 5, 0)


def _to_the_right(canvas: Canvas, rect: FRect) -> None:
    _flourish(canvas, rect, 5, rect.width)


def _flourish(canvas: Canvas, rect: FRect, root: float, tip: float) -> None:
    outline = f"M{root} 4L{tip} 5L{root} 6ZM{root - 5} 5l5 -4l5 4l-5 4Z"
    canvas.shape(vector.path(outline, theme.GOLD, opacity=0.8), rect)


class _Framed(Pressable):
    skins = theme.BUTTON, theme.BUTTON_HOT

    def skin(self) -> theme.Skin:
        return self.skins[self.hot]


def game_card(game_ui: GameUI, key: str, choose: Do, small: bool) -> Widget:
    cover = Layers(
        Illustration(f"covers/{game_ui.game.name}", 1.6),
        Drawn(_mount),
        Pad(Centre(KeyCap(key), 0, 0), 6),
    )
    facts = _fact("player", game_ui.players), _fact("hourglass", game_ui.length)
    words = Column(
        title(game_ui.game.title, theme.SUBHEAD if small else _GAME_TITLE, align=0.5),
        Text(game_ui.tagline, theme.CAPTION if small else theme.BODY, theme.TEXT, align=0.5),
        Space(),
        Rule(theme.darker(theme.BRASS, 0.55)),
        Column(*map(Centre, facts), gap=0) if small else Centre(Row(*facts, gap=18)),
        gap=1 if small else 4,
    )
    face = Column(cover, Pad(words, (4 if small else 14, 3 if small else 6)).grows(), gap=3)
    card = _Framed(game_ui.game.name, face, choose, key=key, padding=7)
    card.skins = theme.CARD, theme.SELECTED
    return card


def _mount(canvas: Canvas, rect: FRect) -> None:
    canvas.box(around(rect.center, rect.width + 2, rect.height + 2), edge=theme.INK, radius=2)


def _fact(icon: str, text: str) -> Widget:
    return Row(Icon(icon, 14, theme.GOLD), Label(text, theme.CAPTION, theme.MUTED), gap=5)


def continue_tile(saved: SaveSummary, resume: Do, small: bool) -> Widget:
    """Return the latest game's tile, which is the menu's one gold button."""
    ink = theme.ON_PRIMARY
    name = Row(
        title("Continue", theme.SUBHEAD, ink).grows(),
        Label(prompt("return"), theme.BADGE, ink, "semibold"),
    )
    tile = _tile(
        "Continue",
        _cover(saved, small),
        name,
        [saved.game_ui.game.title, saved.played, saved.standing],
        resume,
        ink,
    )
    tile.key, tile.skins = "return", (theme.PRIMARY, theme.PRIMARY_HOT)
    return tile


def save_tile(saved: SaveSummary, resume: Do, small: bool) -> Widget:
    name = Label(saved.game_ui.game.title, theme.LEAD, face="semibold")
    lines = [saved.played, saved.standing, when(saved.changed)]
    return _tile(f"Continue:{saved.path.stem}", _cover(saved, small), name, lines, resume)


def daily_tile(today: Sequence[DailyDeal], show: Do, small: bool) -> Widget:
    """Return the tile that names today's games, and says how many have been played."""
    ended = [each.record for each in today if each.record]
    icon = "trophy" if any(record.won for record in ended) else "moon-sun"
    picture = Centre(Icon(icon, 32 if small else 42, theme.GOLD)).sized(40 if small else 58)
    name = Row(Label("Daily games", theme.LEAD, face="semibold").grows(), KeyCap("d"))
    games = ", ".join("✓ " * bool(it.record) + capitalised(it.daily.noun) for it in today)
    state = f"{len(ended)} of {len(today)} played today"
    if waiting := sum(bool(each.unfinished) and not each.record for each in today):
        state = f"{waiting} in progress"
    tile = _tile("Daily games", picture, name, [games, state], show)
    tile.key, tile.skins = "d", (theme.BUTTON_DAILY, theme.BUTTON_HOT)
    return tile


def _cover(saved: SaveSummary, small: bool) -> Widget:
    side = 52 if small else 62
    return Layers(thumbnail(saved.game_ui.game.name).sized(side, side), Drawn(_mount))


def _tile(
    id: str, picture: Widget, name: Widget, lines: list[str], action: Do, ink: str | None = None
) -> _Framed:
    face: fonts.Face = "semibold" if ink else "regular"
    small_print = (Label(line, theme.CAPTION, ink or theme.MUTED, face) for line in lines)
    words = Column(name, *small_print, gap=-1)
    return _Framed(id, Row(picture, words.grows(), gap=10), action, padding=(9, 7))
