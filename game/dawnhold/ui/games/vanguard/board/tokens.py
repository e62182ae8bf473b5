"""This module draws the figures on the board, with their badges. `size` is a cell's."""

from functools import partial

from pygame import FRect, Vector2

from dawnhold.games.vanguard.events import Figure, WaveLeft
from dawnhold.games.vanguard.state import letter
from dawnhold.games.vanguard.view.view import HeroView, View
from dawnhold.ui.games.vanguard.board import church, overlord
from dawnhold.ui.games.vanguard.playback.display_state import DisplayState
from dawnhold.ui.table.badges import draw_badge, draw_selected
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art, vector
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.widgets import Chip
from dawnhold.ui.toolkit.widgets.pictures import draw_segments

_SHIELD = "M10 14L50 4L90 14V52Q86 82 50 97Q14 82 10 52Z"
_CRACK = vector.path("M66 8L56 24L66 30", stroke=theme.INK, width=6)
_EXPOSED = "#9fdc7c"
_MINION_COLOURS = ("#e8a79a", theme.SOUL, theme.GOLD, theme.ARCANE)
_BADGE_SPOTS = {
    "letter": ((-0.36, -0.35), (-0.56, -0.4)),
    "dice": ((0.04, -0.38), (0, -0.62)),
    "held": ((0.36, -0.35), (0.56, -0.4)),
    "summons": ((0.3, -0.12), (0.48, 0.36)),
    "armor": ((-0.35, 0.32), (-0.56, 0.38)),
    "minions": ((0.35, 0.34), (0.22, 0.62)),
}
"""Each badge lies so many cells from the middle of an Abomination, and of an Overlord."""


def badge_spot(
    canvas: Canvas, of_overlord: bool, centre: Vector2, size: float, badge: str
) -> Vector2:
    """Return where a wave's badge goes. An Overlord's are on his rim, to leave his face clear."""
    middle = overlord.middle(canvas, centre, size) if of_overlord else centre
    return middle + Vector2(_BADGE_SPOTS[badge][of_overlord]) * size


def draw_wave(
    canvas: Canvas, wave: Figure, view: View, centre: Vector2, size: float, zoom: float
) -> None:
    card = view.rules.demons[wave.demon]
    if card.overlord:
        if wave.wounded and zoom == 1:
            overlord.draw_rage(canvas, centre, size)
        overlord.draw_figure(canvas, card.portrait, centre, size, zoom)
    else:
        canvas.token(card.portrait, theme.EMBER, art.HEXAGON, centre, size * 0.94, zoom=zoom)
    if zoom < 1:
        return
    spot_of = partial(badge_spot, canvas, card.overlord, centre, size)
    draw_badge(canvas, spot_of("letter"), size, theme.EMBER, text=letter(wave.id))
    if wave.armor or wave.exposed:
        spot = spot_of("armor")
        fill = _EXPOSED if wave.exposed else theme.STEEL
        crack = _CRACK if wave.exposed else ""
        canvas.shape(
            vector.path(_SHIELD, fill, theme.INK, 7) + crack, around(spot, size * 0.34), (100, 100)
        )
        canvas.text(str(wave.armor), spot, size * 0.22, theme.INK, "bold", 0.5)
    pitch = min(0.27, 0.44 / max(1, len(wave.minions) - 1))
    for number, name in enumerate(reversed(wave.minions)):
        colour = _MINION_COLOURS[list(view.rules.minions).index(name) % len(_MINION_COLOURS)]
        spot = spot_of("minions") - Vector2(pitch * number * size, 0)
        draw_badge(canvas, spot, size, colour, icon=view.rules.minions[name].icon)
    if wave.held:
        draw_badge(canvas, spot_of("held"), size, theme.SKY, icon="hourglass")
    if card.overlord:
        return  # his health is in the top bar
    if max(wave.health, card.tiers[view.tier - 1].hp) > 1 and wave.health:
        health = Chip(str(wave.health), theme.BLOOD, "hearts", size * 0.2, solid=True)
        health.draw_at(
            canvas, (centre.x + size * 0.19, centre.y + size * (0.1 if wave.minions else 0.34))
        )


def draw_leaving(
    canvas: Canvas, event: WaveLeft, view: View, centre: Vector2, size: float, progress: float
) -> None:
    if view.rules.demons[event.wave.demon].overlord:
        return  # he has a death of his own
    if event.how != "fled":
        canvas.glow(centre, size, theme.GOLD, 2 * (1 - progress))
    portrait, swell = view.rules.demons[event.wave.demon].portrait, 1 + progress * 0.4
    canvas.token(portrait, theme.EMBER, art.HEXAGON, centre, size * 0.94, 1 - progress, swell)


def draw_hero(
    canvas: Canvas,
    hero: HeroView,
    display: DisplayState,
    centre: Vector2,
    size: float,
    *,
    selected: bool,
) -> None:
    card, health = hero.card, display.health[hero.card.name]
    if selected:
        draw_selected(canvas, centre, size)
    rim = theme.FAINT if hero.status == "Done" and display.phase == "Defense" else card.colour
    canvas.token(card.portrait, rim, art.CIRCLE, centre - Vector2(0, size * 0.05), size * 0.88)
    bar = around(centre + Vector2(0, size * 0.38), size * 0.74, size * 0.15)
    canvas.box(bar, theme.INK, radius=4)
    draw_segments(
        canvas,
        bar.inflate(size * -0.06, size * -0.06),
        health,
        max(health, hero.max_health),
        theme.BLOOD,
    )
    if hero.guard and display.phase == "Defense":
        spot = centre + Vector2(-0.35, -0.2) * size
        shield = vector.path(_SHIELD, theme.SKY, theme.INK, 7)
        canvas.shape(shield, around(spot, size * 0.34), (100, 100))
        canvas.text(str(hero.guard), spot, size * 0.22, theme.INK, "bold", 0.5)
    if display.taunter == card.name:
        draw_badge(canvas, centre + Vector2(0.35, -0.35) * size, size, theme.GOLD, icon="horn-call")


def draw_church(canvas: Canvas, rect: FRect, display: DisplayState, at_risk: int) -> None:
    """Draw the church's wounds and health, with the damage to expect hatched, and any ward."""
    church.draw_damage(canvas, rect, display.church, display.church_most)
    height = max(16.0, min(rect.width, rect.height) * 0.15)
    plate = FRect(0, 0, rect.width * 0.9, height).move_to(midbottom=(rect.centerx, rect.bottom - 3))
    canvas.box(plate, theme.INK, theme.BRASS)
    bar = FRect(
        plate.x + height * 0.3, plate.y + height * 0.28, plate.width - height * 1.5, height * 0.44
    )
    draw_segments(canvas, bar, display.church, display.church_most, theme.GOLD, at_risk)
    canvas.text(
        str(display.church),
        (plate.right - height * 0.6, plate.centery),
        height * 0.72,
        theme.GOLD,
        "bold",
        0.5,
    )
    if display.ward:
        Chip(f"Ward {display.ward}", theme.SKY, size=height * 0.6, solid=True).draw_at(
            canvas, (rect.centerx, plate.y - height * 0.6)
        )
