"""Tooltips and passing notices, which float above a scene."""

from functools import lru_cache

from pygame import FRect, Vector2

from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.focus import Spot
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets import Column, Panel, Text, Widget, caption

_WIDEST = 350
_APART = 10


def tip_of(spot: Spot, screen: Vector2) -> Widget | None:
    """Return a widget's tooltip, placed beside it and within the screen."""
    whole = spot.widget.tip_clear_of
    owner = whole.rect.move(-spot.local(Vector2())) if whole else spot.showing
    return _placed_tip(spot.widget, tuple(owner), tuple(screen))


def draw_tip(canvas: Canvas, spot: Spot, screen: Vector2) -> None:
    if tip := tip_of(spot, screen):
        tip.draw(canvas)


def draw_notice(canvas: Canvas, notice: str, screen: Vector2, height: float) -> None:
    panel = Panel(Text(notice, colour=theme.TEXT, align=0.5), theme.CALLOUT, (18, 9))
    width = min(panel.width(), screen.x * 0.45)
    rect = FRect(0, 0, width, panel.height(width))
    rect.midbottom = screen.x / 2, screen.y * height
    panel.place(rect.clamp((0, 0), screen))
    panel.draw(canvas)


@lru_cache(maxsize=1)
def _placed_tip(widget: Widget, at: tuple[float, ...], size: tuple[float, ...]) -> Widget | None:
    if not widget.tip and not widget.why_not:
        return None
    body = (
        caption(widget.tip, theme.TEXT)
        if isinstance(widget.tip, str)
        else widget.tip and widget.tip()
    )
    refusal = caption(widget.why_not, theme.EMBER) if widget.why_not else None
    panel = Panel(Column(body, refusal), theme.CALLOUT, (12, 10))
    screen, owner = FRect(0, 0, *size).inflate(-12, -12), FRect(*at)
    width = min(panel.width(), _WIDEST)
    while panel.height(width) > screen.height and width < 2 * _WIDEST:
        width += 60
    rect = FRect(0, 0, width, panel.height(width))
    above = rect.move_to(midbottom=(owner.centerx, owner.top - _APART))
    below = rect.move_to(midtop=(owner.centerx, owner.bottom + _APART))
    right = rect.move_to(topleft=(owner.right + _APART, owner.top))
    left = rect.move_to(topright=(owner.left - _APART, owner.top))
    places = [above, below] if owner.centery > screen.centery else [below, above]
    clamped = [place.clamp(screen) for place in (*places, right, left)]
    panel.place(next((place for place in clamped if not place.colliderect(owner)), clamped[0]))
    return panel
