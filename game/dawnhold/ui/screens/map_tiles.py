"""Maps as tiles to choose among."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from dawnhold.custom_maps.library import MapEntry
from dawnhold.tiled.model import TiledMap
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_art import BoardArt, draw_thumbnail
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets import (
    Column,
    Drawn,
    Icon,
    Label,
    Pressable,
    Widget,
    caption,
    tile_name,
)


class MapTiles:
    """Makes the tiles, and caches each map's thumbnail from one build to the next."""

    def __init__(self) -> None:
        self._pictures: dict[TiledMap, BoardArt] = {}

    def tile(
        self, entry: MapEntry, chosen: bool, choose: Callable[[], object], small: bool
    ) -> Widget:
        picture: Widget = Icon("broken-bottle", 48, theme.EMBER).explains(entry.unreadable)
        if entry.tiled:
            art = self._pictures.setdefault(entry.tiled, BoardArt(entry.tiled))
            picture = Drawn(partial(_draw_veiled if entry.example else draw_thumbnail, picture=art))
        colour = theme.EMBER if entry.error else theme.MUTED
        face = Column(
            picture.sized(height=96 if small else 150),
            tile_name(entry.name, chosen),
            caption(entry.about, colour, align=0.5) if entry.about else None,
            Label(entry.place, theme.CAPTION, theme.MUTED, align=0.5) if entry.own else None,
            gap=3,
        )
        id = f"board:{entry.path if entry.own else entry.name}"
        return Pressable(id, face, choose, on=chosen).sized(210)


def _draw_veiled(canvas: Canvas, rect: FRect, picture: BoardArt) -> None:
    """Draw an example of a board, dimmed under a die so that nobody expects this very one."""
    draw_thumbnail(canvas, rect, picture)
    canvas.box(rect, theme.INK, opacity=0.6)
    canvas.icon("perspective-dice-random", rect.center, rect.height * 0.5, theme.GOLD)
