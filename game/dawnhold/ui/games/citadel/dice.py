"""Draws the d4, the d20 and the coin."""

import math

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from dawnhold.games.citadel.events import AttackRolled
from dawnhold.games.citadel.rules.combat import ATTACK_DIE, DAMAGE_DIE
from dawnhold.ui.games.citadel.style import RIMS, SEAT_COLOURS
from dawnhold.ui.table.staging import DICE_LAND
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import fonts, vector
from dawnhold.ui.toolkit.paint.cache import sprite
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.widgets.pictures import MISS

_COIN_SHADE, _COIN_ENGRAVING = "#a8742a", "#6b4715"
_BODIES = {DAMAGE_DIE: "M50 4L97 90H3Z", ATTACK_DIE: "M50 2L93 26V74L50 98L7 74V26Z"}
_FACES = {DAMAGE_DIE: "M50 12L88 82H12Z", ATTACK_DIE: "M50 14L86 73H14Z"}
_EDGES = {DAMAGE_DIE: "M3 90L12 82M97 90L88 82", ATTACK_DIE: "M7 26L50 14L93 26L86 73L50 98L14 73Z"}
COIN_LANDS = 0.5


@sprite
def _die(sides: int, face: int, pixels: int, colour: str) -> pygame.Surface:
    body = vector.path(_BODIES[sides], theme.darker(colour, 0.22), theme.INK, 4)
    body += vector.path(_EDGES[sides], stroke=theme.darker(colour, 0.5), width=2)
    body += vector.path(_FACES[sides], colour, theme.darker(colour, 0.35), 1.5)
    image = vector.rasterise(body, 100, 100, pixels / 100)
    size, level = (0.56, 0.58) if sides == DAMAGE_DIE else (0.42, 0.52)
    number = fonts.lettering(str(face), pixels * size, theme.PIP, "bold")
    image.blit(number, number.get_rect(center=(pixels * 0.53, pixels * level)))
    return image


def draw_die(
    canvas: Canvas, sides: int, face: int, at: Point, size: float, colour: str, progress: float = 1
) -> None:
    """Draw a rolling die. Until it lands, its faces depend on the time and not on the result."""
    if progress >= DICE_LAND:
        canvas.put(_die(sides, face, canvas.length(size), colour), at)
        return
    left, face = 1 - progress / DICE_LAND, (int(progress * 20) * 7 + round(at[0])) % sides + 1
    image = _die(sides, face, canvas.length(size), theme.PAPER)
    hop = abs(math.sin(left * 5)) * left * size * 0.3
    canvas.put(pygame.transform.rotozoom(image, left * 300, 1), (at[0], at[1] - hop))


def tray_of(roll: AttackRolled, near: Point, room: FRect) -> FRect:
    """Return the place of an attack's tray, as near to a point as the room allows."""
    return around(near, 56 * len(roll.d20s) + 200, 68).clamp(room)


def draw_attack(canvas: Canvas, roll: AttackRolled, tray: FRect, progress: float) -> None:
    """Draw a tray with the d20 against the AC, and the d4 of a hit with what is added to it."""
    canvas.panel(tray, theme.CALLOUT)
    x, y = tray.x + 36, tray.centery
    for face in roll.d20s:
        colour = theme.GOLD if face >= roll.ac else MISS
        draw_die(canvas, ATTACK_DIE, face, (x, y), 52, colour, progress)
        x += 56
    landed = progress >= DICE_LAND
    canvas.text(f"needs {roll.ac}+", (x + 18, y + 13), theme.SMALL, theme.MUTED, "semibold", 0.5)
    verdict = "Attack" if not landed else f"Hit for {roll.damage}" if roll.hit else "Miss"
    colour = theme.GOLD if landed and roll.hit else theme.TEXT
    canvas.text(verdict, (x + 18, y - 10), theme.SUBHEAD, colour, "bold", 0.5)
    if roll.d4 or not landed:
        draw_die(canvas, DAMAGE_DIE, roll.d4 or 1, (x + 98, y), 44, theme.PAPER, progress)
    if roll.d4 and landed:
        added = f"{roll.damage - roll.d4:+}".replace("-", "−")
        canvas.text(added, (x + 140, y + 2), theme.SUBHEAD, theme.TEXT, "bold", 0.5)


def draw_coin(canvas: Canvas, centre: Point, first: int, progress: float) -> None:
    """Draw the tossed coin, which lands showing the flag of the side that starts."""
    left = max(0.0, 1 - progress / COIN_LANDS)
    half_turns = left * left * 7
    image = _coin((first + round(half_turns)) % 2, canvas.length(120))
    height = max(2, round(image.height * abs(math.cos(half_turns * math.pi))))
    at = Vector2(centre) - (0, math.sin(left * math.pi) * 70)
    canvas.glow(at, 130, theme.GOLD, 0.6)
    canvas.put(pygame.transform.smoothscale(image, (image.width, height)), at)


@sprite
def _coin(seat: int, pixels: int) -> pygame.Surface:
    body = vector.gradient("g", theme.PALE_GOLD, _COIN_SHADE)
    body += vector.path(vector.circle(50, 50, 47), "url(#g)", theme.INK, 3)
    beads = vector.dashed(vector.round_box(9, 9, 82, 82, 41), 1, 5)
    body += vector.path(beads, stroke=_COIN_ENGRAVING, width=2)
    enamel = theme.darker(SEAT_COLOURS[seat], 0.3)
    body += vector.path(vector.circle(50, 50, 35), enamel, _COIN_ENGRAVING, 2)
    image = vector.rasterise(body, 100, 100, pixels / 100)
    flag = fonts.icon("castle-flag", round(pixels * 0.46), RIMS[seat])
    image.blit(flag, flag.get_rect(center=image.get_rect().center))
    return image
