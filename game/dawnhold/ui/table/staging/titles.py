"""Announcements: a banner, a card held up, and a boss's title card and health bar."""

from pygame import FRect, Vector2

from dawnhold.ui.table.staging import brush
from dawnhold.ui.table.staging.brush import Colours
from dawnhold.ui.table.staging.motion import ease_out, scatter, span
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.paint.fonts import Face, em_width
from dawnhold.ui.toolkit.widgets import Widget


def draw_reveal(canvas: Canvas, room: FRect, card: Widget, progress: float) -> None:
    """Draw a card held up in the middle of the room."""
    rise, width = round(30 * (1 - ease(progress * 6))), card.width()
    card.place(around((room.centerx, room.centery + rise), width, card.height(width) + 8))
    card.draw(canvas)


def draw_banner(canvas: Canvas, room: FRect, text: str, colour: str, progress: float) -> None:
    """Draw a banner that opens and closes again. Its progress is `Timeline.passing`."""
    opening = ease(min(progress, 1 - progress) * 6)
    size = min(34.0, round((room.width - 90) / max(1.0, em_width(text, "display"))))
    band = around(room.center, room.width, round(76 * opening))
    if band.height > 2:
        canvas.dim(band, 0.82)
        for y in (band.top, band.bottom - 1):
            canvas.fill(FRect(band.x, y, band.width, 1.5), colour)
        with canvas.clipped(band):
            canvas.text(text, room.center, size, colour, "display", 0.5)


def draw_title_card(
    canvas: Canvas,
    room: FRect,
    portrait: str,
    name: str,
    epithet: str,
    progress: float,
    colour: str = theme.EMBER,
) -> None:
    """Draw a boss's bust and name on a band across the room. Its progress is `Timeline.passing`."""
    tall = min(250.0, room.height * 0.5, room.width * 0.32)
    band = around(room.center, room.width, round(tall * ease(min(progress, 1 - progress) * 8)))
    if band.height < 4:
        return
    colours, away = Colours.of(colour), 1 - ease_out(progress * 4)
    face = Vector2(room.x + tall * 0.62 - away * tall + progress * 14, room.centery)
    left = room.x + tall * 1.25
    width = room.right - 24 - left
    middle = Vector2(left + width / 2 + away * width, room.centery)
    canvas.fill(band, theme.darker(colour, 0.92))
    with canvas.clipped(band):
        for n in range(12):
            rays = [brush.heading(n * 30 + progress * 24 + turn, room.width) for turn in (0, 13)]
            brush.polygon(
                canvas, [face, face + rays[0], face + rays[1]], theme.darker(colour, 0.87)
            )
        brush.glow(canvas, face, tall * 0.8, colour)
        canvas.put(art.bust(portrait, canvas.length(tall)), face)
        for n in range(18):
            risen = (scatter(n, 1) + progress * (0.4 + scatter(n, 2))) % 1
            spot = room.x + room.width * scatter(n) + 30 * risen, band.bottom - tall * risen
            brush.glow(canvas, spot, 12, colour)
            brush.dot(canvas, spot, 2.6 * (1 - risen), colours.core)
        size = _fitted(name, "display", width, theme.SCORE)
        canvas.text(name, middle - (0, 22), size, theme.IVORY, "display", 0.5, outlined=True)
        rule = Vector2(width / 2 * ease_out(span(progress, 0.12, 0.45)), 0)
        under = middle + Vector2(0, 18)
        brush.stroke(canvas, [under - rule, under, under + rule], 4, colour)
        size = _fitted(epithet, "semibold", width, theme.SUBTITLE)
        canvas.text(epithet, under + Vector2(0, 28), size, colours.core, "semibold", 0.5)
    for y in (band.top, band.bottom - 3):
        canvas.fill(FRect(band.x, y, band.width, 3), colour)


def draw_boss_bar(
    canvas: Canvas,
    rect: FRect,
    portrait: str,
    name: str,
    health: int,
    most: int,
    draining: float = 0,
    colour: str = theme.BLOOD,
) -> None:
    """Draw a boss's face, name and health in a strip about 34 high.

    `draining` is health that has just been lost, which shows pale. Ease it to 0 during the hit.
    """
    canvas.panel(rect, theme.WARNING)
    height, numbers = rect.height, f"{health} / {most}"
    canvas.token(
        portrait, theme.EMBER, art.HEXAGON, (rect.x + height * 0.7, rect.centery), height * 1.2
    )
    size = _fitted(name, "display", rect.width * 0.3, theme.LARGE)
    left = canvas.text(name, (rect.x + height * 1.45, rect.centery), size, theme.IVORY, "display")
    canvas.text(numbers, (rect.right - 12, rect.centery), theme.LARGE, theme.IVORY, "bold", 1)
    right = rect.right - 24 - em_width(f"{most} / {most}", "bold") * theme.LARGE
    track = FRect(left + 12, rect.y + height * 0.27, right - left - 12, height * 0.46)
    canvas.fill(track.inflate(3, 3), theme.INK)
    canvas.fill(track, theme.TRACK)
    layers = (
        (health + draining, theme.GLINT, 1),
        (health, theme.darker(colour, 0.3), 1),
        (health, colour, 0.6),
        (health, theme.lighter(colour, 0.45), 0.15),
    )
    for amount, shade, depth in layers:
        if amount > 0:
            filled = track.width * min(1, amount / most)
            canvas.fill(FRect(track.topleft, (filled, track.height * depth)), shade)
    for mark in range(step := 1 if most <= 20 else 5 if most <= 100 else 50, most, step):
        canvas.fill(FRect(track.x + track.width * mark / most, track.y, 1, track.height), theme.INK)


def _fitted(text: str, face: Face, width: float, largest: int) -> int:
    """Return the largest size, up to a limit, at which a line of text fits a width."""
    return max(1, min(largest, int(width / max(1.0, em_width(text, face)))))
