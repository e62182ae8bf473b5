"""A plaque lines up a wave's Armor, Minions and master, and each hit flies to what takes it."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.cards.models import Cards
from dawnhold.ui.games.vanguard.board import tokens
from dawnhold.ui.table import staging
from dawnhold.ui.table.staging import Colours, brush, dice, span
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art, vector
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.widgets import Chip

_PITCH = 62
_FIRST_LANDS, _LAST_LANDS, _GAP, _FLIGHT = 0.32, 0.72, 0.17, 0.3
"""These are shares of the beat."""


@dataclass(frozen=True)
class Slot:
    """A slot is a demon, or the Armor that stands before one."""

    demon: str | None
    strength: int
    """This many hits break it."""
    landings: tuple[float, ...]
    """Its hits land at these shares of the beat."""


def slots(hit: ev.WaveHit) -> list[Slot]:
    """Return what a wave puts in the way of hits, in order. The master takes all that are left."""
    gap = min(_GAP, (_LAST_LANDS - _FIRST_LANDS) / max(1, hit.hits - 1))
    times = tuple(_FIRST_LANDS + gap * number for number in range(hit.hits))
    found = []
    for number, (demon, armor) in enumerate(hit.defences, start=1):
        if armor:
            found.append(Slot(None, armor, times[:armor]))
        if number == len(hit.defences):
            found.append(Slot(demon, hit.wave.health + hit.damage, times[armor:]))
        else:
            found.append(Slot(demon, 1, times[armor : armor + 1]))
        times = times[armor + 1 :]
    return found


def plaque_for(hit: ev.WaveHit, room: FRect) -> FRect:
    """Return a rectangle of the plaque's size."""
    count = len(slots(hit))
    pitch = min(_PITCH, (room.width - 16) / count)
    return FRect(0, 0, pitch * count + 16, pitch + 34)


def draw(
    canvas: Canvas,
    hit: ev.WaveHit,
    roll: ev.AttackRolled,
    rules: Cards,
    tray: FRect,
    plaque: FRect,
    wave: Vector2,
    progress: float,
) -> None:
    """Draw the tray, the plaque with a pointer to its wave, and the dice that pass between them."""
    lined_up = slots(hit)
    pitch = (plaque.width - 16) / len(lined_up)
    hits = [number for number, face in enumerate(roll.faces) if face >= roll.accuracy]
    throws = [(n, k, time) for n, it in enumerate(lined_up) for k, time in enumerate(it.landings)]
    gone = [die for die, throw in zip(hits, throws, strict=False) if progress > throw[2] - _FLIGHT]
    dice.draw_roll(canvas, roll.faces, roll.accuracy, tray.center, tray.inflate(40, 40), 1, gone)
    _draw_plaque(canvas, plaque, wave)
    if hit.defences and (pierced := hit.wave.armor - hit.defences[-1][1]) > 0:
        note = Chip(f"{pierced} Armor pierced", theme.STEEL, "cracked-shield", solid=True)
        note.draw_at(canvas, (plaque.centerx, plaque.top - 8))
    centres = [
        Vector2(plaque.x + 8 + (n + 0.5) * pitch, plaque.y + 5 + pitch / 2)
        for n in range(len(lined_up))
    ]
    for slot, centre in zip(lined_up, centres, strict=True):
        _draw_slot(canvas, slot, rules, centre, pitch * 0.9, progress)
    for die, (n, k, time) in zip(hits, throws, strict=False):
        face, count = roll.faces[die], len(lined_up[n].landings)
        if progress >= time:
            across = (k - (count - 1) / 2) * min(22, pitch * 0.75 / max(1, count - 1))
            canvas.die(face, (centres[n].x + across, plaque.bottom - 17), 22, theme.GOLD)
        else:
            image, flown = (
                art.die(face, canvas.length(28), theme.GOLD),
                span(progress, time - _FLIGHT, time),
            )
            seat = dice.seat_in(tray, die)
            staging.draw_flight(canvas, seat, centres[n], 16, theme.GOLD, flown, image, 0.1)


def _draw_plaque(canvas: Canvas, plaque: FRect, wave: Vector2) -> None:
    edge = Vector2(around(wave, 1).clamp(plaque.inflate(-24, -24)).center)
    if way := wave - edge:
        side = way.normalize().rotate(90) * 16
        brush.polygon(canvas, [edge + side, edge + way * 0.62, edge - side], theme.EMBER, theme.INK)
    canvas.panel(plaque, theme.WARNING)


def _draw_slot(
    canvas: Canvas, slot: Slot, rules: Cards, centre: Vector2, size: float, progress: float
) -> None:
    landed: Sequence[float] = [time for time in slot.landings if time <= progress]
    left = max(0, slot.strength - len(landed))
    since = span(progress, landed[-1], landed[-1] + 0.25) if landed else 1
    colour, at = (
        theme.EMBER if slot.demon else theme.STEEL,
        centre + staging.shake(since, size * 1.5),
    )
    if slot.demon:
        card = rules.demons.get(slot.demon) or rules.minions[slot.demon]
        canvas.token(card.portrait, colour, art.HEXAGON, at, size, 1 if left else 0.35)
        if slot.strength > 1:
            health = Chip(str(left), theme.BLOOD, "hearts", size * 0.28, solid=True)
            health.draw_at(canvas, (centre.x, centre.y + size * 0.36))
    else:
        shield = vector.shape(tokens.shield(theme.STEEL), 100, 100, canvas.length(size * 0.9) / 100)
        canvas.put(shield, at, 1 if left else 0.35)
        canvas.text(str(slot.strength), at, size * 0.48, theme.INK, "bold", 0.5)
    if slot.demon and not left:
        for turn in (45, 135):
            arm = brush.heading(turn, size * 0.55)
            brush.stroke(canvas, [centre - arm, centre, centre + arm], size * 0.17, theme.BLOOD)
    if since < 1:
        spray = staging.SPARKS if left else staging.SHARDS
        spray.draw(canvas, centre, size * 0.75, Colours.of(colour), since)
