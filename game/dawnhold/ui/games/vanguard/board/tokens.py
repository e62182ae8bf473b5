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
_HEART = vector.path(
    "M50 97L12 56Q-2 36 10 18Q32 -2 50 20Q68 -2 90 18Q102 36 88 56Z",
    theme.lighter(theme.BLOOD, 0.3),
    theme.INK,
    6,
)
_EXPOSED, AIM = "#9fdc7c", "#ffd0a0"
_MINION_COLOURS = ("#e8a79a", theme.SOUL, theme.GOLD, theme.ARCANE)
_BADGE_SPOTS = {
    "letter": ((-0.36, -0.38), (-0.56, -0.4)),
    "dice": ((0.28, -0.41), (0, -0.62)),
    "held": ((-0.38, -0.13), (0.56, -0.4)),
    "summons": ((0.38, -0.13), (0.58, 0.36)),
    "armor": ((-0.37, 0.15), (-0.56, 0.38)),
    "health": ((0.37, 0.15), (0, 0)),
    "minions": ((0, 0.39), (0, 0.62)),
}
"""Each badge lies so many cells from the middle of an Abomination, and of an Overlord.

They keep to the rim, since the face is all that tells one kind of demon from another.
"""
_SMALL_BADGE = 0.82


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
    spot_of = partial(_badge_spot, canvas, card.overlord, centre, size)
    small = size * _SMALL_BADGE
    draw_badge(canvas, spot_of("letter"), size, theme.EMBER, text=letter(wave.id))
    if wave.held:
        draw_badge(canvas, spot_of("held"), small, theme.SKY, icon="hourglass")
    if wave.armor or (wave.exposed and view.exposure_matters(wave)):
        plate = shield(_EXPOSED) + _CRACK if wave.exposed else shield(theme.STEEL)
        _draw_emblem(canvas, plate, wave.armor, spot_of("armor"), size)
    has_health = wave.health and max(wave.health, card.tiers[view.tier - 1].hp) > 1
    if has_health and not card.overlord:  # his is in the top bar
        _draw_emblem(canvas, _HEART, wave.health, spot_of("health"), size)
    last = len(wave.minions) - 1
    pitch = size * min(0.26, 0.74 / max(1, last))
    for number, name in enumerate(reversed(wave.minions)):
        colour = _MINION_COLOURS[list(view.rules.minions).index(name) % len(_MINION_COLOURS)]
        spot = spot_of("minions") + Vector2(pitch * (last / 2 - number), 0)
        draw_badge(canvas, spot, small, colour, icon=view.rules.minions[name].icon)


def draw_intent(
    canvas: Canvas, wave: Figure, view: View, centre: Vector2, size: float, dice: int, summons: int
) -> None:
    """Draw the dice with which a wave will attack, and the Minions that it will gain."""
    spot_of = partial(_badge_spot, canvas, view.rules.demons[wave.demon].overlord, centre, size)
    if summons > 0:
        draw_badge(canvas, spot_of("summons"), size * 0.9, theme.ARCANE, text=f"+{summons}")
    if dice:
        tag = around(spot_of("dice"), size * (0.3 + 0.11 * len(str(dice))), size * 0.25)
        canvas.box(tag, AIM, theme.INK, 99)
        canvas.icon("crossed-swords", (tag.x + size * 0.13, tag.centery), size * 0.16, theme.INK)
        end = tag.right - size * 0.07, tag.centery
        canvas.text(str(dice), end, size * 0.2, theme.INK, "bold", 1)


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
        _draw_emblem(canvas, shield(theme.SKY), hero.guard, spot, size)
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


def _badge_spot(
    canvas: Canvas, of_overlord: bool, centre: Vector2, size: float, badge: str
) -> Vector2:
    middle = overlord.middle(canvas, centre, size) if of_overlord else centre
    return middle + Vector2(_BADGE_SPOTS[badge][of_overlord]) * size


def shield(colour: str) -> str:
    return vector.path(_SHIELD, colour, theme.INK, 7)


def _draw_emblem(canvas: Canvas, shape: str, number: int, spot: Vector2, size: float) -> None:
    """Draw a number on a shield or a heart."""
    canvas.shape(shape, around(spot, size * 0.32), (100, 100))
    canvas.text(str(number), spot, size * (0.22 if number < 10 else 0.18), theme.INK, "bold", 0.5)
