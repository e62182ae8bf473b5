"""This module draws the dice, shots, cards and banners that pass over the board in playback."""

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
    if event and (roll := table.display.roll):
        _draw_attack(canvas, geometry, roll, progress if event is roll else None)
    match event:
        case ev.TierBegan():
            staging.draw_banner(canvas, room, f"Tier {'I' * event.tier}", theme.GOLD, passing)
        case ev.TierWon():
            staging.draw_banner(canvas, room, "The Tier is won", theme.SOUL, passing)
        case ev.CardFound() | ev.OmenDrawn():
            face_of = faces.item_face if isinstance(event, ev.CardFound) else faces.omen_face
            face = face_of(event.card, table.view.rules)
            drawn = table.cached("card", event.card, lambda: card(face, 240, 110))
            staging.draw_reveal(canvas, room, drawn, progress)
    staging.draw_floaters(canvas, table.playback.floaters, geometry.centre, room)


def _draw_attack(
    canvas: Canvas, geometry: Geometry, roll: ev.AttackRolled, progress: float | None
) -> None:
    """Draw an attack. With no progress, the dice have landed and lie there while hits are dealt."""
    ends = [geometry.centre(field) for field in roll.targets]
    start = geometry.centre(roll.origin) if roll.origin else ends[0]
    if progress is not None:
        colour = theme.EMBER if roll.wave is not None or roll.victim else theme.SKY
        for end in ends:
            staging.draw_shot(canvas, start, end, colour, progress)
    room, clear = geometry.frame.view, geometry.size / 2 + 40
    top, bottom = sorted((start.y, ends[0].y))
    y = bottom + clear if bottom + clear + 30 < room.bottom else top - clear - 20
    near, landed = ((start.x + ends[0].x) / 2, y), 1 if progress is None else progress
    staging.draw_roll(canvas, roll.faces, roll.accuracy, near, room, landed)
