"""Maps as tiles to choose among."""

from collections.abc import Callable
from functools import partial
from weakref import WeakKeyDictionary

from pygame import FRect, Surface
from pygame.transform import smoothscale

from dawnhold.custom_maps.library import MapEntry
from dawnhold.engine.errors import MapError
from dawnhold.tiled.loader import load
from dawnhold.tiled.model import TiledMap
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_art import thumbnail
from dawnhold.ui.toolkit.paint.cache import sprite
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

_THUMBNAIL_PIXELS, _BROKEN = 360, 48
_thumbnails: WeakKeyDictionary[TiledMap, Surface | None] = WeakKeyDictionary()
"""Each lasts as long as the library keeps its map, which is until one of its files is edited."""


class MapTiles:
    """Makes the tiles. A map's images are unpacked when it first comes into view, and not kept."""

    def __init__(self) -> None:
        self._last_drawn: TiledMap | None = None
        """This is held so that the next map can share its tileset's pixels."""

    def tile(
        self, entry: MapEntry, chosen: bool, choose: Callable[[], object], small: bool
    ) -> Widget:
        picture: Widget = Icon("broken-bottle", _BROKEN, theme.EMBER).explains(entry.unreadable)
        if entry.tiled:
            picture = Drawn(partial(self._draw, entry=entry))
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

    def _draw(self, canvas: Canvas, rect: FRect, entry: MapEntry) -> None:
        """Draw a map as large as fits. A generator's example is dimmed under a die."""
        if not (picture := self._thumbnail(entry)):
            canvas.icon("broken-bottle", rect.center, _BROKEN, theme.EMBER)
            below = rect.centerx, rect.centery + 0.75 * _BROKEN
            canvas.text("An image is damaged", below, theme.CAPTION, theme.EMBER, align=0.5)
            return
        canvas.put(_scaled(picture, picture.get_rect().fit(canvas.pixels(rect)).size), rect.center)
        if entry.example:
            canvas.box(rect, theme.INK, opacity=0.6)
            canvas.icon("perspective-dice-random", rect.center, rect.height * 0.5, theme.GOLD)

    def _thumbnail(self, entry: MapEntry) -> Surface | None:
        """Return a map's small picture, or None if one of its images is damaged."""
        assert entry.tiled
        if entry.tiled not in _thumbnails:
            try:
                self._last_drawn = entry.tiled if entry.example else load(entry.path)
                _thumbnails[entry.tiled] = thumbnail(self._last_drawn, _THUMBNAIL_PIXELS)
            except MapError:
                _thumbnails[entry.tiled] = None
        return _thumbnails[entry.tiled]


@sprite
def _scaled(picture: Surface, size: tuple[int, int]) -> Surface:
    return smoothscale(picture, size)
