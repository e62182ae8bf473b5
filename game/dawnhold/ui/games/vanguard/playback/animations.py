"""This module draws the cards, banners and words that pass over the board in playback."""

from dawnhold.games.vanguard import events as ev
from dawnhold.ui.games.vanguard import faces
from dawnhold.ui.games.vanguard.board.geometry import Geometry
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table import staging
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets import card


def draw(canvas: Canvas, geometry: Geometry, table: VanguardTable) -> None:
    event, progress, room = table.playback.event, table.playback.progress, geometry.frame.view
    passing = table.playback.passing
    match event:
        case ev.TierWon():
            staging.draw_banner(canvas, room, "The Tier is won", theme.SOUL, passing)
        case ev.CardFound() | ev.OmenDrawn():
            face_of = faces.item_face if isinstance(event, ev.CardFound) else faces.omen_face
            face = face_of(event.card, table.view.rules)
            drawn = table.cached("card", event.card, lambda: card(face, 240, 110))
            staging.draw_reveal(canvas, room, drawn, progress)
    staging.draw_floaters(canvas, table.playback.floaters, geometry.centre, room)
